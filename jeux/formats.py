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
from jeux.core.notation.movetext import UNFINISHED, result_of
from jeux.core.notation.splitting import RawGame, split_games
from jeux.core.notation.tags import known
from jeux.core.record import read_record, write_record
from jeux.core.system.files import LARGEST_FILE, MEGABYTE, read_bytes, write_whole
from jeux.database.reading import DATABASE_SUFFIX, read_all
from jeux.database.summary import Summary

OWN_SUFFIX, MATCH_SUFFIX, TEXT_SUFFIX = ".jeux", ".mat", ".txt"
BACKGAMMON = "backgammon"  # the game of match files. Its modules are imported late, as the catalog's are
DECLINED = {".sgf": "SGF", ".xg": "eXtreme Gammon", ".xgp": "eXtreme Gammon"}
SGF = re.compile(r"\s*\(\s*;\s*[A-Z]{1,2}\[")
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
    if suffix == MATCH_SUFFIX:
        return OWN_SUFFIX, MATCH_SUFFIX, TEXT_SUFFIX
    return (OWN_SUFFIX, suffix) if suffix else (OWN_SUFFIX,)


def name_of(suffix: str) -> str:
    return "Jeux" if suffix == OWN_SUFFIX else suffix[1:].upper()


def readable_suffixes() -> tuple[str, ...]:
    return (OWN_SUFFIX, *_games_by_suffix(), MATCH_SUFFIX, TEXT_SUFFIX)


def read_matches(path: Path) -> Collection:
    suffix = path.suffix.lower()
    if suffix == OWN_SUFFIX:
        return _read_jeux(read_bytes(path))
    if suffix == DATABASE_SUFFIX:
        return _read_database(path)
    if suffix in DECLINED:
        raise _declined(DECLINED[suffix])
    if suffix not in readable_suffixes():
        raise BadFile(_("{name} is not a kind of file that Jeux knows.", name=path.name))
    text = read_text(path)
    if suffix in _games_by_suffix():
        found = _read_notation(text, catalog.notation(_games_by_suffix()[suffix]))
    else:
        found = _read_by_content(text)
    if not found:
        raise BadFile(_("There is no game in {name}.", name=path.name))
    return found


def read_text(path: Path) -> str:
    return tidy(decode(read_bytes(path)))


def read_pasted(text: str) -> Collection:
    """The games in a text of any of the formats."""
    if len(text) > LARGEST_FILE:
        raise BadFile(_("This text is larger than {size} MB.", size=LARGEST_FILE // MEGABYTE))
    found = _read_by_content(text)
    if not found:
        raise BadFile(_("There is no game in this text."))
    return found


def export_text(match: AnyMatch, suffix: str) -> str:
    game = match.rules.GAME
    if suffix.lower() not in suffixes(game.id):
        offered = ", ".join(suffixes(game.id))
        raise BadFile(_("{game} is saved in these kinds of file: {known}", game=_(game.name), known=offered))
    if suffix.lower() == OWN_SUFFIX:
        return write_record(match)
    if game.id == BACKGAMMON:
        from jeux.games.backgammon.match_file import writing

        return writing.write_match(match)
    return catalog.notation(game.id).write(match)


def xgid_of(match: AnyMatch) -> str | None:
    """The position as eXtreme Gammon writes it. None for any game but backgammon."""
    if match.rules.GAME.id != BACKGAMMON:
        return None
    from jeux.games.backgammon.model.position import xgid_text

    return xgid_text(match.state)


def game_of_position(text: str) -> str | None:
    """The game of which a text says that it is a position, whether or not it can be read as one."""
    from jeux.games.backgammon.model import gnuid, xgid
    from jeux.games.chess import fen

    if xgid.SIGN.search(text[:SAMPLE]) or gnuid.LABEL.search(text[:SAMPLE]):
        return BACKGAMMON
    return "chess" if fen.ADDRESS.fullmatch(text[:SAMPLE]) else None


def write_match(path: Path, match: AnyMatch) -> None:
    write_whole(path, export_text(match, path.suffix))


def _games_by_suffix() -> dict[str, str]:
    """Those whose files are tags and movetext."""
    return {
        game.suffix: game.id
        for game in map(catalog.game, catalog.GAMES)
        if game.suffix not in ("", MATCH_SUFFIX)
    }


def _declined(name: str) -> BadFile:
    return BadFile(_("Jeux does not read {format} files. Export the match as a .mat file.", format=name))


def _read_by_content(text: str) -> Collection:
    text = FENCE.sub("", text)
    if re.match(r'\ufeff?\s*\{\s*"\w+"\s*:', text):
        return _read_jeux(text.encode(errors="replace"))
    text = tidy(text)
    if SGF.match(text):
        raise _declined("SGF")
    if matches := _read_match_file(text):
        return matches
    notations = map(catalog.notation, _games_by_suffix().values())
    return _read_notation(text, max(notations, key=lambda notation: _format_score(text[:SAMPLE], notation)))


def _read_match_file(text: str) -> Collection | None:
    from jeux.games.backgammon.match_file import reading, splitting, tags

    if not splitting.is_match_file(text[:SAMPLE]):
        return None
    entries = list(splitting.split_matches(text))
    headings = [
        Heading(BACKGAMMON, reading.names(entry), tags.event(entry.tags), known(entry.tags, tags.DATE), "")
        for entry in entries
    ]
    return Collection(headings, lambda index: reading.read_match(entries[index]))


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
    result = result_of(known(tags, "Result"))
    event, date = known(tags, "Event"), known(tags, "Date")
    return Heading(game_id, names, event, date, "" if result == UNFINISHED else result)


def _format_score(sample: str, notation: Notation) -> int:
    """Format sniffing: how many games and moves of a sample look like this notation."""

    def signs(entry: RawGame) -> int:
        return notation.claims(entry.tags) + len(notation.MOVE.findall(entry.movetext))

    return sum(map(signs, split_games(sample, notation.MOVE)))
