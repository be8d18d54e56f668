"""Reading and writing matches as files and pasted text. docs/files.md describes the formats."""

import re
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import overload

from jeux import catalog
from jeux.core.errors import BadFile
from jeux.core.language import _
from jeux.core.match import AnyMatch
from jeux.core.notation.base import Notation
from jeux.core.notation.decoding import decode, tidy
from jeux.core.notation.movetext import RESULTS, UNFINISHED
from jeux.core.notation.splitting import RawGame, split_games
from jeux.core.notation.tags import known
from jeux.core.record import read_record, write_record
from jeux.core.system.files import LARGEST_FILE, MEGABYTE, read_bytes, write_whole
from jeux.database.reading import DATABASE_SUFFIX, read_all
from jeux.database.summary import Summary

OWN_SUFFIX = ".jeux"
SAMPLE = 100_000  # characters of a pasted text, from which its format is told
FENCE = re.compile(r"```(?<![^\n]```)[a-z]*")  # a Markdown code fence, from a forum or a chat


@dataclass(frozen=True)
class Heading:
    """What a list shows of a game. Whatever the file does not say is empty."""

    game: str
    players: tuple[str, ...]  # by seat
    event: str
    date: str
    result: str  # 1-0 for a win by seat 0, 0-1 or 1/2-1/2


class Collection(Sequence[AnyMatch]):
    """A lazy sequence of a file's games. Each is replayed on access, so a bad one spoils no other."""

    def __init__(self, headings: list[Heading], replay: Callable[[int], AnyMatch]) -> None:
        self.headings = headings
        self._replay = replay

    def __len__(self) -> int:
        return len(self.headings)

    @overload
    def __getitem__(self, index: int) -> AnyMatch: ...
    @overload
    def __getitem__(self, index: slice) -> list[AnyMatch]: ...
    def __getitem__(self, index: int | slice) -> AnyMatch | list[AnyMatch]:
        chosen = range(len(self))[index]
        return self._replay(chosen) if isinstance(chosen, int) else [self._replay(one) for one in chosen]


def suffixes(game_id: str) -> tuple[str, ...]:
    """The formats in which a game can be saved, ours first."""
    suffix = catalog.game(game_id).suffix
    return (OWN_SUFFIX, suffix) if suffix else (OWN_SUFFIX,)


def name_of(suffix: str) -> str:
    return "Jeux" if suffix == OWN_SUFFIX else suffix[1:].upper()


def readable_suffixes() -> tuple[str, ...]:
    return (OWN_SUFFIX, *_games_by_suffix())


def read_matches(path: Path) -> Collection:
    suffix = path.suffix.lower()
    if suffix == OWN_SUFFIX:
        return _read_jeux(read_bytes(path))
    if suffix == DATABASE_SUFFIX:
        return _read_database(path)
    if suffix not in _games_by_suffix():
        raise BadFile(_("{name} is not a kind of file that Jeux knows.", name=path.name))
    found = _read_notation(tidy(decode(read_bytes(path))), catalog.notation(_games_by_suffix()[suffix]))
    if not found:
        raise BadFile(_("There is no game in {name}.", name=path.name))
    return found


def read_pasted(text: str) -> Collection:
    """The games in a text of any of the formats."""
    if len(text) > LARGEST_FILE:
        raise BadFile(_("This text is larger than {size} MB.", size=LARGEST_FILE // MEGABYTE))
    text = FENCE.sub("", text)
    if re.match(r'\ufeff?\s*\{\s*"\w+"\s*:', text):
        return _read_jeux(text.encode(errors="replace"))
    text = tidy(text)
    notations = map(catalog.notation, _games_by_suffix().values())
    found = _read_notation(text, max(notations, key=lambda notation: _format_score(text[:SAMPLE], notation)))
    if not found:
        raise BadFile(_("There is no game in this text."))
    return found


def export_text(match: AnyMatch, suffix: str) -> str:
    game = match.rules.GAME
    if suffix.lower() not in suffixes(game.id):
        offered = ", ".join(suffixes(game.id))
        raise BadFile(_("{game} is saved in these kinds of file: {known}", game=_(game.name), known=offered))
    return write_record(match) if suffix.lower() == OWN_SUFFIX else catalog.notation(game.id).write(match)


def write_match(path: Path, match: AnyMatch) -> None:
    write_whole(path, export_text(match, path.suffix))


def _games_by_suffix() -> dict[str, str]:
    return {game.suffix: game.id for game in map(catalog.game, catalog.GAMES) if game.suffix}


def _read_jeux(data: bytes) -> Collection:
    match = read_record(data, catalog.rules)
    names = tuple(player.name for player in match.players)
    return Collection([_heading(match.rules.GAME.id, names, match.tags)], lambda _one: match.at(match.cursor))


def _read_database(path: Path) -> Collection:
    games = read_all(path)
    headings = [_heading_of(summary) for summary, _stored in games]
    return Collection(headings, lambda index: games[index][1].replay())


def _heading_of(summary: Summary) -> Heading:
    names = tuple(player.name for player in summary.players)
    day = time.strftime("%Y.%m.%d", time.localtime(summary.played_at))
    return Heading(summary.game, names, _(catalog.game(summary.game).name), day, "")


def _read_notation(text: str, notation: Notation) -> Collection:
    entries = list(split_games(text, notation.MOVE))
    game_id = notation.RULES.GAME.id
    headings = [_heading(game_id, notation.names(entry.tags), entry.tags) for entry in entries]
    return Collection(headings, lambda index: notation.read(entries[index], index + 1))


def _heading(game_id: str, names: tuple[str, ...], tags: dict[str, str]) -> Heading:
    result = RESULTS.get(known(tags, "Result"), UNFINISHED)
    event, date = known(tags, "Event"), known(tags, "Date")
    return Heading(game_id, names, event, date, "" if result == UNFINISHED else result)


def _format_score(sample: str, notation: Notation) -> int:
    """Format sniffing: how many games and moves of a sample look like this notation."""

    def signs(entry: RawGame) -> int:
        return notation.claims(entry.tags) + len(notation.MOVE.findall(entry.movetext))

    return sum(map(signs, split_games(sample, notation.MOVE)))
