"""The star of 121 holes, numbered in reading order, and its six corners."""

import math

ROW_LENGTHS = (1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1)
ROW_HEIGHT = math.sqrt(3) / 2
HEXAGON_RADIUS = 4  # in steps from the centre; the corners lie beyond
MIDDLE_ROW = len(ROW_LENGTHS) // 2

# Doubled hex coordinates: half spacings to the right of the centre, and rows down. All are integers.
_CELLS = [
    (column, row - MIDDLE_ROW)
    for row, length in enumerate(ROW_LENGTHS)
    for column in range(1 - length, length, 2)
]
_HOLE_AT = {cell: hole for hole, cell in enumerate(_CELLS, 1)}
_DIRECTIONS = ((-1, -1), (1, -1), (-2, 0), (2, 0), (-1, 1), (1, 1))

HOLES = tuple(_HOLE_AT.values())

# From the centre, in hole spacings, with y downwards.
XY = {hole: (column / 2, row * ROW_HEIGHT) for (column, row), hole in _HOLE_AT.items()}


def _away(hole: int, direction: tuple[int, int], steps: int) -> int | None:
    column, row = _CELLS[hole - 1]
    return _HOLE_AT.get((column + steps * direction[0], row + steps * direction[1]))


def _depth(hole: int, corner: int) -> int:
    """How many rows from the centre a hole lies, towards that corner."""
    column, row = _CELLS[hole - 1]
    towards = (row, (row - column) // 2, (-row - column) // 2)
    return (*towards, *(-rows for rows in towards))[corner - 1]


def distance(hole: int, other: int) -> int:
    """In steps, on an empty board."""
    return max(_depth(hole, corner) - _depth(other, corner) for corner in CORNERS)


NEIGHBOURS = {
    hole: [other for direction in _DIRECTIONS if (other := _away(hole, direction, 1))] for hole in HOLES
}

# From each hole, the holes that a jump can land in, each with the one that it passes over.
JUMPS = {
    hole: {
        landing: over
        for direction in _DIRECTIONS
        if (over := _away(hole, direction, 1)) and (landing := _away(hole, direction, 2))
    }
    for hole in HOLES
}

# Corner 1 is at the bottom, and the others follow clockwise.
OPPOSITE = {1: 4, 2: 5, 3: 6, 4: 1, 5: 2, 6: 3}
CORNERS = {
    corner: frozenset(hole for hole in HOLES if _depth(hole, corner) > HEXAGON_RADIUS) for corner in OPPOSITE
}
