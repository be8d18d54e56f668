"""Reads a lesson, `assets/lessons/<game>.toml`: a list of exercises, played by seat 0 under booklet rules.

    players = 1                  # left out for the usual number

    [[exercises]]
    position = "..."             # left out for the usual set-up
    options = { cube = false }   # if any are needed
    moves = ["roll = 3-1", "8/5 6/5 | 24/20"]
    title.en = "..."             # each text has its `.fr` too
    task.en = "..."
    praise.en = "..."
    retry.en = "..."             # what a wrong move is told, if there is a likely one

`moves` are played in order, by the pupil or, when another seat is to act, by the tutor. `=` gives a roll its
dice, and `|` parts the moves that are accepted, of which the first is the one shown. After it, `*` accepts
any other. In a game of skill, `+10` accepts whatever wins ten points, and nothing that does not.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from jeux import catalog
from jeux.app.teaching.markup import worded
from jeux.core.assets import ASSETS
from jeux.core.match import AnyMatch, Match, Step
from jeux.core.options import BOOKLET
from jeux.core.player import Player

PUPIL = 0
ANY_MOVE = "*"
TEXTS = ("title", "task", "praise", "retry")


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
    game_id: str
    players: int | None
    position: str | None
    options: Mapping[str, object]
    turns: tuple[Turn, ...]
    title: str
    task: str
    praise: str
    retry: str

    def new_match(self) -> AnyMatch:
        rules = catalog.rules(self.game_id)(self.players, BOOKLET, self.options)
        players = [Player(level=None if seat == PUPIL else 1) for seat in range(rules.players)]
        return Match(rules, self.position, seed=0, players=players)


def read_lesson(game_id: str, language: str) -> list[Exercise]:
    lesson = tomllib.loads((ASSETS / "lessons" / f"{game_id}.toml").read_text(encoding="utf-8"))
    return [
        Exercise(
            game_id,
            lesson.get("players"),
            table.get("position"),
            table.get("options", {}),
            tuple(map(_turn, table["moves"])),
            *(worded(table[name][language], language) if name in table else "" for name in TEXTS),
        )
        for table in lesson["exercises"]
    ]


def _turn(text: str) -> Turn:
    choices, _equals, dice = text.partition(" = ")
    *moves, last = choices.split(" | ")
    gain = int(last) if last.startswith("+") else None
    is_open = last == ANY_MOVE or gain is not None
    return Turn(tuple(moves if is_open else [*moves, last]), is_open, dice or None, gain)
