"""The reader and writer that PGN and PDN share. A game's notation adds only what is peculiar to it."""

import re
from abc import ABC, abstractmethod
from functools import partial
from typing import Any, ClassVar

from jeux.core.errors import BadFile, Error
from jeux.core.language import _
from jeux.core.match import LONGEST_GAME, AnyMatch, Match
from jeux.core.notation.clock_times import clock_tags, read_clock
from jeux.core.notation.main_line import BadWord, play_main_line
from jeux.core.notation.movetext import DRAWN, FIRST_WINS, SECOND_WINS, UNFINISHED, Movetext, result_of
from jeux.core.notation.reading import Reading
from jeux.core.notation.recorded_end import (
    ABOUT_THE_END,
    RECORDED_END,
    end_marker,
    is_recorded_end,
    recorded_result,
)
from jeux.core.notation.splitting import RawGame, moves_in_a_comment
from jeux.core.notation.tags import ENDING, ROSTER, RULES, UNKNOWN, known, write_tags
from jeux.core.notation.variations import VariationReader
from jeux.core.notation.writing import MovetextWriter
from jeux.core.player import LEVELS, Player
from jeux.core.record import too_long
from jeux.core.rules import DRAW, TIMEOUT, AnyRules

SWITCHES = {"on": True, "off": False}

# What a match holds in its own way, besides the names, and so does not keep among its tags.
ABOUT_THE_MATCH = ("SetUp", "FEN", "GameType", "Variant", RULES, ENDING)


class Notation(ABC):
    RULES: ClassVar[type[AnyRules]]
    USUAL_RULE_SET: ClassVar[str]  # what other programs play
    SEATS: ClassVar[tuple[str, str]]  # the tag that names each seat's player
    MOVE: ClassVar[re.Pattern[str]]  # what looks like a move, legal or not
    FIXED_TAGS: ClassVar[dict[str, str]] = {}
    CLOSING_WORDS: ClassVar[dict[str, str]] = {}  # what may follow the last move, with its result

    @abstractmethod
    def other_game(self, tags: dict[str, str], moves: list[str]) -> str | None:
        """The name of the game, if it is another that shares this notation. Raises BadFile on a suspicion."""

    @abstractmethod
    def claims(self, tags: dict[str, str]) -> bool:
        """Whether these tags can only be of this notation."""

    @abstractmethod
    def first_ply(self, start: Any) -> int:
        """How many plies the move numbers count before a starting position."""

    def after_odds(self, position: str | None, moves: list[str]) -> tuple[str | None, int]:
        """Where play begins if one player was given moves in advance, and how many written moves it took."""
        return position, 0

    def readings(self, moves: list[str]) -> list[Reading]:
        """The ways in which a game's words may be meant, the likeliest first."""
        return [Reading()]

    def names(self, tags: dict[str, str]) -> tuple[str, ...]:
        return tuple(known(tags, seat) for seat in self.SEATS)

    def read(self, entry: RawGame, number: int) -> AnyMatch:
        """The match at its end. `number` is the game's place in its file, for the error to name."""
        try:
            movetext = Movetext(entry.movetext, entry.comments())
            tags = self._with_closing_words(entry.tags, movetext)
            match = self._match(tags, movetext)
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
        if hidden := moves_in_a_comment(entry, self.MOVE):
            warning = _("A semicolon begins a comment, so these moves were not played: {moves}", moves=hidden)
            match.warning = f"{match.warning} {warning}".strip()
        match.date = None  # the tag has it, if anything does
        match.tags = self._other_tags(tags) | {RECORDED_END: end_marker(match, match.node)}
        return match

    def write(self, match: AnyMatch) -> str:
        """The game up to the cursor."""
        tags = self._tags(match)
        moves = MovetextWriter(match, self.first_ply(match.start)).text(tags["Result"])
        return f"{write_tags(tags)}\n{moves}\n\n"

    def _with_closing_words(self, tags: dict[str, str], movetext: Movetext) -> dict[str, str]:
        """Words such as "Drawn" become a comment, and the result if the tags have none."""
        if movetext.main.last.text == DRAW:  # as we spell it, it is a move
            return tags
        for closing, result in self.CLOSING_WORDS.items():
            if movetext.close_with(["and", *closing.split()]) or movetext.close_with(closing.split()):
                has_result = result_of(tags.get("Result", "")) != UNFINISHED
                return tags if has_result else tags | {"Result": result}
        return tags

    def _match(self, tags: dict[str, str], movetext: Movetext) -> AnyMatch:
        moves = movetext.main.moves
        words = [move.text for move in moves]
        if other := self.other_game(tags, words):
            raise BadFile(_("This is a game of {name}, which is not in the box.", name=other))
        rules = self._rules(tags.get(RULES, ""))
        position, given = self.after_odds(known(tags, "FEN") or None, words)
        new_match = partial(Match, rules, position, players=[Player(name) for name in self.names(tags)])
        try:
            line, doubt = play_main_line(new_match, self.readings(words[given:]), words[given:])
        except BadWord as error:
            raise _BadMove(moves[given + error.index], error.why) from error
        match = line.match
        if tags.get(ENDING) in (*rules.endings(), TIMEOUT):
            match.replay(tags[ENDING])
        VariationReader(match, movetext, self._for_variations(movetext, line.reading), line.nodes).read()
        if len(match.tree) > LONGEST_GAME:
            raise too_long()
        read_clock(match, tags, self.SEATS)
        match.warning = " ".join(filter(None, (doubt, match.warning)))
        return match

    def _for_variations(self, movetext: Movetext, reading: Reading) -> Reading:
        """The main line's reading, unless that left a doubt which the variations settle."""
        if not movetext.variations:
            return reading
        main = [move.text for move in movetext.main.moves]
        others = [move.text for line in movetext.variations for move in line.moves]
        likeliest = self.readings(main + others)[0]
        return likeliest if all(likeliest.guess(word) == reading.guess(word) for word in main) else reading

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
        if not is_recorded_end(match, match.node):
            others = {name: value for name, value in others.items() if name not in ABOUT_THE_END}
        others.pop("Result", None)
        date = {"Date": match.date.isoformat().replace("-", ".")} if match.date else {}
        names = {tag: seat_name(match, seat) for seat, tag in enumerate(self.SEATS)}
        tags = ROSTER | date | names | {"Result": _result(match)} | self.FIXED_TAGS
        tags |= clock_tags(match, self.SEATS) | others
        rules = match.rules
        if (start := rules.position_text(match.start)) != rules.position_text(rules.start()):
            tags |= {"SetUp": "1", "FEN": start}
        if (rules.rule_set, rules.options) != (self.USUAL_RULE_SET, self._rules("").options):
            switches = {value: word for word, value in SWITCHES.items()}
            settings = (f"{name}={switches[value]}" for name, value in rules.options.items())
            tags[RULES] = " ".join((rules.rule_set, *settings))
        if match.last and match.last.move is None:
            tags[ENDING] = match.last.text
            if match.last.text == TIMEOUT:
                tags["Termination"] = "time forfeit"
        return tags


class _BadMove(Exception):
    """A written move, and why it cannot be played."""


def seat_name(match: AnyMatch, seat: int) -> str:
    """Whoever made that seat's moves, even if it has changed hands since."""
    names = dict.fromkeys(_player_name(step.player) for step in match.played if step.seat == seat)
    return " / ".join(filter(None, names)) or _player_name(match.players[seat]) or UNKNOWN


def _player_name(player: Player) -> str:
    if player.is_person:
        return player.name
    name = player.name or _("Computer")
    if player.level in LEVELS:
        return _("{name} (level {level})", name=name, level=player.level)
    return _("{name} (engine)", name=name)


def _result(match: AnyMatch) -> str:
    """A win on the board comes first, then the file's word, as its players may not have claimed a draw."""
    outcome = match.outcome
    if outcome and outcome.winners:
        return (FIRST_WINS, SECOND_WINS)[outcome.winners[0]]
    result = recorded_result(match, match.node)
    return DRAWN if outcome and result == UNFINISHED else result
