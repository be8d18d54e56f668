"""The ladder of puzzles, in chapters. `python -m tools.assets.puzzle_ladder` makes it."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from jeux.core.assets import ASSETS
from jeux.core.language import N_
from jeux.core.record import read_versioned
from jeux.core.system.files import read_bytes
from jeux.games.triangle.puzzles.puzzle import Puzzle
from jeux.games.triangle.rules import TriangleRules

FORMAT = 1
LADDER = ASSETS / "puzzles" / "triangle.json"

TITLES = {
    "first": N_("First jumps"),
    "hole": N_("The marked hole"),
    "crowd": N_("A growing crowd"),
    "white": N_("The white peg"),
    "stuck": N_("Dead ends"),
    "pattern": N_("Patterns"),
    "medley": N_("A bit of everything"),
    "full": N_("The full board"),
}


class Rung(NamedTuple):
    """A puzzle of the ladder, with what was worked out when it was made."""

    id: str  # progress is kept against this
    puzzle: Puzzle
    difficulty: float


class Chapter(NamedTuple):
    id: str
    title: str  # still to be translated
    rungs: tuple[Rung, ...]  # the easiest first


@cache
def ladder() -> tuple[Chapter, ...]:
    chapters = read_versioned(read_bytes(LADDER), FORMAT)["chapters"]
    return tuple(
        Chapter(name, TITLES[name], tuple(_rung(**entry) for entry in entries))
        for name, entries in chapters.items()
    )


@cache
def rungs() -> tuple[Rung, ...]:
    return tuple(rung for chapter in ladder() for rung in chapter.rungs)


def place_of(puzzle: Puzzle) -> tuple[Chapter, int] | None:
    """The chapter that holds a puzzle, up to symmetry, and its index there."""
    places = {rung.id: (chapter, index) for chapter in ladder() for index, rung in enumerate(chapter.rungs)}
    return places.get(puzzle.id)


def rung_after(puzzle: Puzzle) -> Rung | None:
    return {rung.id: following for rung, following in pairwise(rungs())}.get(puzzle.id)


def _rung(id: str, position: str, goal: str, difficulty: float) -> Rung:
    rules = TriangleRules(options={"goal": goal})
    return Rung(id, Puzzle(rules.parse_position(position).pegs, rules.goal), difficulty)
