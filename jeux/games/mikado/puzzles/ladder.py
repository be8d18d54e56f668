"""Mikado's ladder. `python -m tools.assets.mikado_ladder` makes it."""

import hashlib
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from jeux.core.assets import ASSETS
from jeux.core.language import N_
from jeux.core.puzzles.ladder import Chapter, Ladder, Rung
from jeux.core.record import read_versioned
from jeux.core.system.files import read_bytes

FORMAT = 1
LADDER = ASSETS / "puzzles" / "mikado.json"
ID_LENGTH = 16


class Topic(NamedTuple):
    """What a chapter is called, and the idea that it brings. Both are still to be translated."""

    title: str
    idea: str


TOPICS = {
    "top": Topic(N_("On top"), N_("Take every stick, with no fault. Begin with one that has nothing on it.")),
    "pull": Topic(N_("Pulling"), N_("Some sticks cannot be lifted. Hold one, and drag it along its length.")),
    "roll": Topic(N_("Rolling"), N_("A stick can also roll away. Hold it, and drag it sideways.")),
    "tilt": Topic(
        N_("Raising an end"), N_("Hold a stick near one end until that end rises, then drag it out.")
    ),
    "press": Topic(N_("Pressing a tip"), N_("Press a tip that lies on the table, and the far end rises.")),
    "seesaw": Topic(N_("See-saws"), N_("Beware: a stick on top may be holding another one down.")),
    "order": Topic(N_("The right order"), N_("The easiest stick is not always the one to take first.")),
    "lever": Topic(N_("The lever"), N_("Win the Mikado first: it is the black stick, and makes a lever.")),
    "lanes": Topic(N_("Narrow lanes"), N_("Drag slowly and very straight: the way out is narrow.")),
    "knots": Topic(N_("Knots"), N_("Look from all sides first, and use all that you have learnt.")),
}


class HeapPuzzle(NamedTuple):
    position: str
    solution: tuple[str, ...]  # set gestures that clear it with no fault

    @property
    def sticks(self) -> int:
        return len(self.solution)


def id_of(position: str) -> str:
    return hashlib.sha256(position.encode()).hexdigest()[:ID_LENGTH]


@cache
def ladder() -> Ladder[HeapPuzzle]:
    entries = read_versioned(read_bytes(LADDER), FORMAT)["puzzles"]
    return Ladder(
        Chapter(name, TOPICS[name].title, tuple(map(_rung, some)))
        for name, some in groupby(entries, itemgetter("chapter"))
    )


def _rung(entry: dict[str, Any]) -> Rung[HeapPuzzle]:
    puzzle = HeapPuzzle(entry["position"], tuple(entry["solution"]))
    return Rung(id_of(puzzle.position), puzzle, entry["difficulty"])
