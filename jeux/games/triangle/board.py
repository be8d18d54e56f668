"""The fifteen holes, numbered from the apex row by row, and the jumps between them."""

import math
from functools import lru_cache
from itertools import permutations
from typing import NamedTuple

ROWS = 5
ROW_HEIGHT = math.sqrt(3) / 2
APEX = 1

Pegs = frozenset[int]


class Jump(NamedTuple):
    origin: int
    over: int
    target: int


# Barycentric coordinates: a hole's distance in rows from the base, the left side and the right.
_CELLS = [(ROWS - 1 - row, place, row - place) for row in range(ROWS) for place in range(row + 1)]
_HOLE_AT: dict[tuple[int, ...], int] = {cell: hole for hole, cell in enumerate(_CELLS, APEX)}

HOLES = tuple(_HOLE_AT.values())
ROW = {hole: left + right for (_base, left, right), hole in _HOLE_AT.items()}  # the apex is row 0

# From the centre, in hole spacings, with y downwards.
XY = {
    hole: ((left - right) / 2, ((ROWS - 1) / 3 - base) * ROW_HEIGHT)
    for (base, left, right), hole in _HOLE_AT.items()
}

# The three rotations and three reflections, each as a map of the holes. The first is the identity.
SYMMETRIES = tuple(
    {hole: _HOLE_AT[tuple(cell[side] for side in sides)] for cell, hole in _HOLE_AT.items()}
    for sides in permutations(range(3))
)
MIRROR = SYMMETRIES[1]  # left for right


def _away(hole: int, direction: tuple[int, ...], steps: int) -> int | None:
    cell = _CELLS[hole - APEX]
    return _HOLE_AT.get(tuple(rows + steps * change for rows, change in zip(cell, direction, strict=True)))


_DIRECTIONS = tuple(permutations((1, 0, -1)))

NEIGHBOURS = {
    hole: [other for direction in _DIRECTIONS if (other := _away(hole, direction, 1))] for hole in HOLES
}

JUMPS = tuple(
    sorted(
        Jump(hole, over, target)
        for hole in HOLES
        for direction in _DIRECTIONS
        if (over := _away(hole, direction, 1)) and (target := _away(hole, direction, 2))
    )
)


_JUMPS_FROM = {hole: [jump for jump in JUMPS if jump.origin == hole] for hole in HOLES}


@lru_cache(maxsize=4096)  # the solver asks again and again, and one start leads to about so many layouts
def open_jumps(pegs: Pegs) -> tuple[Jump, ...]:
    from_pegs = (jump for hole in sorted(pegs) for jump in _JUMPS_FROM[hole])
    return tuple(jump for jump in from_pegs if jump.over in pegs and jump.target not in pegs)


def pegs_text(pegs: Pegs) -> str:
    return "".join("o" if hole in pegs else "." for hole in HOLES)
