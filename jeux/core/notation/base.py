"""The reader and writer that PGN and PDN share. A game's notation adds only what is peculiar to it."""

import re
import textwrap
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar

from jeux.core.errors import BadFile, Error, IllegalMove
from jeux.core.language import _
from jeux.core.match import AnyMatch, Match
from jeux.core.notation.movetext import (
    DRAWN,
    FIRST_WINS,
    RESULTS,
    SECOND_WINS,
    UNFINISHED,
    WrittenMove,
    main_line,
)
from jeux.core.notation.splitting import RawGame
from jeux.core.notation.tags import ENDING, ROSTER, RULES, UNKNOWN, known, write_tags
from jeux.core.player import Player
from jeux.core.rules import AnyRules

LINE_LENGTH = 79
SWITCHES = {"on": True, "off": False}

# Where the file left the game. What it says of the end holds only as long as the match stands there.
RECORDED_END = "JeuxRecordedEnd"
ABOUT_THE_END = ("Result", "Termination", "PlyCount")
# What a match holds in its own way, besides the names, and so does not keep among its tags.
ABOUT_THE_MATCH = ("SetUp", "FEN", "GameType", "Variant", RULES, ENDING)


class Notation(ABC):
    RULES: ClassVar[type[AnyRules]]
    USUAL_RULE_SET: ClassVar[str]  # what other programs play
    SEATS: ClassVar[tuple[str, str]]  # the tag that names each seat's player
    MOVE: ClassVar[re.Pattern[str]]  # what looks like a move, legal or not
    FIXED_TAGS: ClassVar[dict[str, str]] = {}

    @abstractmethod
    def other_game(self, tags: dict[str, str], moves: list[str]) -> str | None:
        """The name of the game, if it is another that shares this notation."""

    @abstractmethod
    def claims(self, tags: dict[str, str]) -> bool:
        """Whether these tags can only be of this notation."""

    @abstractmethod
    def first_ply(self, start: Any) -> int:
        """How many plies the move numbers count before a starting position."""

    def position(self, fen: str) -> str:
        """The position text that a FEN tag means."""
        return fen

    def after_odds(self, position: str | None, moves: list[str]) -> tuple[str | None, int]:
        """Where play begins if one player was given moves in advance, and how many written moves it took."""
        return position, 0

    def readings(self, moves: list[str]) -> list[list[str]]:
        """The move texts that a game's words may mean, the likeliest first."""
        return [moves]

    def names(self, tags: dict[str, str]) -> tuple[str, ...]:
        return tuple(known(tags, seat) for seat in self.SEATS)

    def read(self, entry: RawGame, number: int) -> AnyMatch:
        """The match at its end. `number` is the game's place in its file, for the error to name."""
        try:
            match = self._match(entry.tags, main_line(entry.movetext))
        except _BadMove as error:
            move, why = error.args
            message = _(
                "Game {game}, move {number} ({move}): {why}",
                game=number,
                number=move.number,
                move=move.text,
                why=why,
            )
            raise BadFile(message) from error
        except Error as error:
            raise BadFile(_("Game {game}: {why}", game=number, why=error)) from error
        match.players = tuple(Player(name) for name in self.names(entry.tags))
        match.tags = self._other_tags(entry.tags) | {RECORDED_END: _end_marker(match)}
        return match

    def write(self, match: AnyMatch) -> str:
        tags = self._tags(match)
        moves = " ".join((*self._numbered(match), tags["Result"]))
        lines = textwrap.wrap(moves, LINE_LENGTH, break_on_hyphens=False)
        return write_tags(tags) + "\n" + "\n".join(lines).replace("_", " ") + "\n\n"

    def _match(self, tags: dict[str, str], moves: list[WrittenMove]) -> AnyMatch:
        words = [move.text for move in moves]
        if other := self.other_game(tags, words):
            raise BadFile(_("This is a game of {name}, which is not in the box.", name=other))
        rules = self._rules(tags.get(RULES, ""))
        position = self.position(tags["FEN"]) if known(tags, "FEN") else None
        position, given = self.after_odds(position, words)
        failures = []
        for texts in self.readings(words[given:]):
            match = Match(rules, position)
            try:
                for text in texts:
                    match.replay(text)
            except IllegalMove as error:
                failures.append((match.cursor, error))
                continue
            if tags.get(ENDING) in rules.endings():
                match.replay(tags[ENDING])
            return match
        furthest, why = max(failures, key=lambda failure: failure[0])
        raise _BadMove(moves[given + furthest], why)

    def _rules(self, tag: str) -> AnyRules:
        """The tag reads like `booklet forced_capture=on`."""
        rule_set, *settings = tag.split() or [self.USUAL_RULE_SET]
        pairs = (setting.partition("=") for setting in settings)
        return self.RULES(None, rule_set, {name: SWITCHES.get(value, value) for name, _is, value in pairs})

    def _other_tags(self, tags: dict[str, str]) -> dict[str, str]:
        held = (*self.SEATS, *ABOUT_THE_MATCH, RECORDED_END)
        return {name: value for name, value in tags.items() if name not in held}

    def _tags(self, match: AnyMatch) -> dict[str, str]:
        others = self._other_tags(match.tags)
        if match.tags.get(RECORDED_END) != _end_marker(match):
            others = {name: value for name, value in others.items() if name not in ABOUT_THE_END}
        names = {seat: player.name or UNKNOWN for seat, player in zip(self.SEATS, match.players, strict=True)}
        result = _result(match, others.pop("Result", ""))
        tags = ROSTER | names | {"Result": result} | self.FIXED_TAGS | others
        rules = match.rules
        if (start := rules.position_text(match.start)) != rules.position_text(rules.start()):
            tags |= {"SetUp": "1", "FEN": start}
        if (rules.rule_set, rules.options) != (self.USUAL_RULE_SET, self._rules("").options):
            switches = {value: word for word, value in SWITCHES.items()}
            settings = (f"{name}={switches[value]}" for name, value in rules.options.items())
            tags[RULES] = " ".join((rules.rule_set, *settings))
        if match.last and match.last.move is None:
            tags[ENDING] = match.last.text
        return tags

    def _numbered(self, match: AnyMatch) -> Iterator[str]:
        """An underscore ties each number to its move until the lines are wrapped."""
        first = self.first_ply(match.start)
        texts = [step.text for step in match.played if step.move is not None]
        for ply, text in enumerate(texts, first):
            if ply % 2 == 0:
                yield f"{ply // 2 + 1}._{text}"
            else:
                yield f"{ply // 2 + 1}..._{text}" if ply == first else text


class _BadMove(Exception):
    """A written move, and why it cannot be played."""


def _end_marker(match: AnyMatch) -> str:
    """The ply and the position, to tell later whether the match still stands where its file left it."""
    return f"{match.cursor} {match.rules.position_text(match.state)}"


def _result(match: AnyMatch, recorded: str) -> str:
    """A win on the board comes first, then the file's word, as its players may not have claimed a draw."""
    outcome = match.outcome
    if outcome and outcome.winners:
        return (FIRST_WINS, SECOND_WINS)[outcome.winners[0]]
    result = RESULTS.get(recorded, UNFINISHED)
    return DRAWN if outcome and result == UNFINISHED else result
