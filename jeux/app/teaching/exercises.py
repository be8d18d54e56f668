"""Reads a lesson, `assets/lessons/<game>.toml`: a list of exercises, played by seat 0 under booklet rules.

    [[exercises]]
    position = "..."             # left out for the usual set-up
    options = { cube = false }   # if any are needed
    moves = ["roll = 3-1", "8/5 6/5 | 24/20"]
    title.en = "..."             # each text has its `.fr` too
    task.en = "..."
    praise.en = "..."
    retry.en = "..."             # what a wrong move is told, if the usual words will not do

`moves` are played in order, by the pupil or, when another seat is to act, by the tutor. `=` gives a roll its
dice, and `|` parts the moves that are accepted. The first is the one shown; `*` after it accepts any other.
"""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from jeux import catalog
from jeux.app.teaching.markup import worded
from jeux.core.assets import ASSETS
from jeux.core.match import AnyMatch, Match
from jeux.core.options import BOOKLET
from jeux.core.player import Player

PUPIL = 0
ANY_MOVE = "*"


class Turn(NamedTuple):
    moves: tuple[str, ...]
    result: str | None


@dataclass(frozen=True)
class Exercise:
    game_id: str
    position: str | None
    options: Mapping[str, object]
    turns: tuple[Turn, ...]
    title: str
    task: str
    praise: str
    retry: str

    def new_match(self) -> AnyMatch:
        rules = catalog.rules(self.game_id)(None, BOOKLET, self.options)
        players = [Player(level=None if seat == PUPIL else 1) for seat in range(rules.players)]
        return Match(rules, self.position, seed=0, players=players)


def read_lesson(game_id: str, language: str) -> list[Exercise]:
    lesson = tomllib.loads((ASSETS / "lessons" / f"{game_id}.toml").read_text(encoding="utf-8"))
    return [_exercise(game_id, table, language) for table in lesson["exercises"]]


def _exercise(game_id: str, table: dict[str, Any], language: str) -> Exercise:
    texts = [
        worded(table[name][language], language) if name in table else ""
        for name in ("title", "task", "praise", "retry")
    ]
    turns = tuple(map(_turn, table["moves"]))
    return Exercise(game_id, table.get("position"), table.get("options", {}), turns, *texts)


def _turn(text: str) -> Turn:
    moves, _equals, result = text.partition(" = ")
    return Turn(tuple(moves.split(" | ")), result or None)
