"""The 24 points of the three squares, and the lines that join them."""

# fmt: off
POINTS = (
    "a7",             "d7",             "g7",
          "b6",       "d6",       "f6",
                "c5", "d5", "e5",
    "a4", "b4", "c4",       "e4", "f4", "g4",
                "c3", "d3", "e3",
          "b2",       "d2",       "f2",
    "a1",             "d1",             "g1",
)
# fmt: on

_ROWS = [POINTS[first : first + 3] for first in range(0, len(POINTS), 3)]
_COLUMNS = [tuple(sorted(POINTS)[first : first + 3]) for first in range(0, len(POINTS), 3)]
LINES = (*_ROWS, *_COLUMNS)

LINES_THROUGH = {point: [line for line in LINES if point in line] for point in POINTS}

NEIGHBOURS = {
    point: [
        other
        for line in LINES_THROUGH[point]
        for other in line
        if abs(line.index(other) - line.index(point)) == 1
    ]
    for point in POINTS
}
