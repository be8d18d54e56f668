"""The triangle's ladder. `python -m tools.assets.puzzle_ladder` makes it."""

from functools import cache

from jeux.core.assets import ASSETS
from jeux.core.language import N_
from jeux.core.puzzles.ladder import Chapter, Ladder, Rung
from jeux.core.record import read_versioned
from jeux.core.system.files import read_bytes
from jeux.games.triangle.puzzles.puzzle import Puzzle
from jeux.games.triangle.rules import TriangleRules

FORMAT = 1
LADDER = ASSETS / "puzzles" / "triangle.json"
SWEEPS = "sweep"

TITLES = {
    "first": N_("First jumps"),
    "hole": N_("The marked hole"),
    SWEEPS: N_("The long sweep"),
    "stuck": N_("Dead ends"),
    "white": N_("The white peg"),
    "pattern": N_("Patterns"),
    "crowd": N_("A growing crowd"),
    "medley": N_("A bit of everything"),
    "full": N_("The full board"),
}


@cache
def ladder() -> Ladder[Puzzle]:
    chapters = read_versioned(read_bytes(LADDER), FORMAT)["chapters"]
    return Ladder(
        Chapter(name, TITLES[name], tuple(_rung(**entry) for entry in entries))
        for name, entries in chapters.items()
    )


def _rung(id: str, position: str, goal: str, difficulty: float) -> Rung[Puzzle]:
    rules = TriangleRules(options={"goal": goal})
    return Rung(id, Puzzle(rules.parse_position(position).pegs, rules.goal), difficulty)
