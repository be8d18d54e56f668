"""Reads a lesson, `assets/lessons/<game>.toml`: a list of exercises, played by seat 0.

    players = 1                  # left out for the usual number

    [[exercises]]
    when = "cube, not gammons"   # left out if it is taught under all rules
    position = "..."             # left out for the usual set-up
    options = { cube = false }   # only to keep out of the way what is taught later
    moves = ["roll = 3-1", "8/5 6/5 | 24/20"]
    title.en = "..."             # each text has its `.fr` too
    task.en = "..."
    praise.en = "..."
    retry.en = "..."             # what a wrong move is told, if there is a likely one

    [[exercises.variants]]       # any number of them, after their exercise
    when = "capture=empty"       # if this holds, the keys that follow replace the exercise's
    praise.en = "..."

A lesson is played under the rule set and the house rules that the pupil has chosen, and `when` is asked of
those, as `conditions.py` describes. Ways to play (a match's length, a lone player's mode) are left as usual.

`moves` are played in order, by the pupil or, when another seat is to act, by the tutor. `=` gives a roll its
dice, and `|` parts the moves that are accepted, of which the first is the one shown. After it, `*` accepts
any other. In a game of skill, `+10` accepts whatever wins ten points, and nothing that does not.
"""

import tomllib
from dataclasses import dataclass
from typing import Any, NamedTuple

from jeux.app.teaching.conditions import all_hold, parse_conditions
from jeux.app.teaching.markup import worded
from jeux.core.assets import ASSETS
from jeux.core.match import AnyMatch, Match, Step
from jeux.core.player import Player
from jeux.core.rules import AnyRules

PUPIL = 0
ANY_MOVE = "*"
TEXTS = ("title", "task", "praise", "retry")

Table = dict[str, Any]  # as TOML calls it


class Turn(NamedTuple):
    moves: tuple[str, ...]
    is_open: bool  # to any other move as well
    dice: str | None
    gain: int | None

    @property
    def model(self) -> str:
        return self.moves[0]

    def allows(self, match: AnyMatch, text: str) -> bool:
        """Raises IllegalMove if the rules do not."""
        move = match.rules.parse_move(match.state, text)
        return self.is_open or any(match.rules.parse_move(match.state, right) == move for right in self.moves)

    def is_met_by(self, step: Step[Any, Any]) -> bool:
        """A move that is allowed can still fail, as a drop does when its sticks leave the table."""
        if self.gain is None:
            return bool(step.after != step.before)
        return bool(step.after.scores[PUPIL] - step.before.scores[PUPIL] == self.gain)


@dataclass(frozen=True)
class Exercise:
    rules: AnyRules
    position: str | None
    turns: tuple[Turn, ...]
    title: str
    task: str
    praise: str
    retry: str

    @property
    def game_id(self) -> str:
        return self.rules.GAME.id

    def new_match(self) -> AnyMatch:
        players = [Player(level=None if seat == PUPIL else 1) for seat in range(self.rules.players)]
        return Match(self.rules, self.position, seed=0, players=players)


def read_lesson(chosen: AnyRules, language: str) -> list[Exercise]:
    """The exercises that teach these rules."""
    lesson = tomllib.loads((ASSETS / "lessons" / f"{chosen.GAME.id}.toml").read_text(encoding="utf-8"))
    rules = type(chosen)(lesson.get("players"), chosen.rule_set, _house_rules(chosen))
    tables = [_varied(table, rules) for table in lesson["exercises"] if _applies(table, rules)]
    return [_exercise(table, rules, language) for table in tables]


def _house_rules(rules: AnyRules) -> dict[str, object]:
    """Those that the set-up card offers: a puzzle's goal or a script's odd value would not fit the lesson."""
    return {
        option.name: value
        for option in rules.OPTIONS
        if not (option.prominent or option.solo)
        if (value := rules.options[option.name]) in (option.choices or (False, True))
    }


def _applies(table: Table, rules: AnyRules) -> bool:
    return all_hold(parse_conditions(table.get("when")), rules)


def _varied(table: Table, rules: AnyRules) -> Table:
    for variant in table.get("variants", ()):
        if _applies(variant, rules):
            table = table | variant
    return table


def _exercise(table: Table, rules: AnyRules, language: str) -> Exercise:
    return Exercise(
        type(rules)(rules.players, rules.rule_set, rules.options | table.get("options", {})),
        table.get("position"),
        tuple(map(_turn, table["moves"])),
        *(worded(table[name][language], language) if name in table else "" for name in TEXTS),
    )


def _turn(text: str) -> Turn:
    choices, _equals, dice = text.partition(" = ")
    *moves, last = choices.split(" | ")
    gain = int(last) if last.startswith("+") else None
    is_open = last == ANY_MOVE or gain is not None
    return Turn(tuple(moves if is_open else [*moves, last]), is_open, dice or None, gain)
