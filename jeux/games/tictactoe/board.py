"""The nine squares, and the eight lines of three."""

SIDE = 3

# fmt: off
SQUARES = (
    "a3", "b3", "c3",
    "a2", "b2", "c2",
    "a1", "b1", "c1",
)
# fmt: on

_ROWS = [SQUARES[first : first + SIDE] for first in range(0, len(SQUARES), SIDE)]
_COLUMNS = [SQUARES[first::SIDE] for first in range(SIDE)]
_DIAGONALS = [("a3", "b2", "c1"), ("a1", "b2", "c3")]
LINES = (*_ROWS, *_COLUMNS, *_DIAGONALS)
