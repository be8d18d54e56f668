"""The 31 sticks, and the text that says where they lie. All lengths are millimetres, z up from the table."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from jeux.core.errors import BadPosition, unreadable_position
from jeux.core.language import _
from jeux.games.mikado.model.geometry import Floats, closest, from_above, height_along, length, pairs, span

LENGTH = 180.0
THICKNESS = 3.0
RADIUS = THICKNESS / 2
TOUCHING = THICKNESS + 0.2  # between two axes
LEVEL = 0.9  # two sticks whose heights differ by less meet side-on

TABLE_RADIUS = 300.0  # the bundle must fall within this circle
ARM = 450.0  # a hand reaches this far
WORLD_RADIUS = 1000.0  # and nothing ever lies beyond this
CEILING = 250.0

MIKADO = "black"
POINTS = {MIKADO: 20, "blue": 10, "green": 5, "red": 3, "yellow": 2}
COUNTS = {MIKADO: 1, "blue": 7, "green": 6, "red": 6, "yellow": 11}
BUNDLE = tuple(Counter(COUNTS).elements())

# How far a position text may stray from the ideal: it may have been rounded, or come from another engine.
LENGTH_SLACK = 2.0
LOWEST_END = 1.0
NEAREST_AXES = 1.5

EXAMPLE = "black -90,0,1.5 90,0,1.5;blue 0,-60,6 0,119.94,1.5"
NUMBER = r"[-+]?(?:[0-9]{1,9}(?:\.[0-9]{0,20})?|\.[0-9]{1,20})(?:[eE][-+]?[0-9]{1,2})?"

Point = tuple[float, float, float]


class Stick(NamedTuple):
    colour: str
    a: Point
    b: Point


Heap = tuple[Stick, ...]


class Crossing(NamedTuple):
    upper: int
    lower: int
    gap: float  # the air between them


def ends_of(heap: Sequence[Stick]) -> Floats:
    """The heap as an array: stick, end, coordinate."""
    return np.array([(stick.a, stick.b) for stick in heap], dtype=float).reshape(-1, 2, 3)


def heap_of(colours: Sequence[str], ends: Floats) -> Heap:
    """Sticks placed as finely as a position text can tell, so that a heap and its text are the same thing."""
    rounded = (np.round(ends, 2) + 0.0).tolist()  # adding zero turns -0.0 into 0.0
    return tuple(Stick(colour, tuple(a), tuple(b)) for colour, (a, b) in zip(colours, rounded, strict=True))


def colours_of(heap: Heap) -> tuple[str, ...]:
    return tuple(stick.colour for stick in heap)


def crossings(ends: Floats) -> list[Crossing]:
    """Every two sticks that overlap when seen from above."""
    later, earlier = pairs(len(ends))
    first, second = ends[later], ends[earlier]
    along_first, along_second, apart = closest(from_above(first), from_above(second))
    rise = height_along(first, along_first) - height_along(second, along_second)
    upper, lower = np.where(rise > 0, later, earlier), np.where(rise > 0, earlier, later)
    gaps = np.hypot(rise, apart) - THICKNESS
    overlapping = np.flatnonzero(apart < THICKNESS * 0.95)  # not those that merely lie side by side
    return [Crossing(int(upper[pair]), int(lower[pair]), float(gaps[pair])) for pair in overlapping]


def nearest_axes(ends: Floats) -> float:
    later, earlier = pairs(len(ends))
    return float(closest(ends[later], ends[earlier])[2].min(initial=np.inf))


def heap_text(heap: Heap) -> str:
    return ";".join(f"{stick.colour} {_point_text(stick.a)} {_point_text(stick.b)}" for stick in heap)


def parse_heap(text: str) -> Heap:
    """Raises BadPosition if the text is malformed. `impossibility` says whether the heap can be."""
    point = rf"({NUMBER}),\s*({NUMBER}),\s*({NUMBER})"
    pattern = re.compile(rf"\s*({'|'.join(POINTS)})\s+{point}\s+{point}\s*")
    colours, numbers = [], []
    for part in text.split(";") if text else ():
        found = pattern.fullmatch(part)
        if not found:
            raise unreadable_position(EXAMPLE)
        colours.append(found[1])
        numbers += [float(number) for number in found.groups()[1:]]
    if Counter(colours) - Counter(COUNTS):
        raise BadPosition(_("The bundle has only 1 black stick, 7 blue, 6 green, 6 red and 11 yellow."))
    return heap_of(colours, np.array(numbers).reshape(-1, 2, 3))


def impossibility(ends: Floats) -> str | None:
    """Why no sticks can lie so, if that is the case."""
    heights = ends[..., 2]
    if not ((length(from_above(ends)) <= WORLD_RADIUS) & (heights <= CEILING)).all():
        return _("A stick is too far from the middle of the table.")
    if (abs(length(span(ends)) - LENGTH) > LENGTH_SLACK).any():
        return _("Every stick is 180 mm long.")
    if (heights < LOWEST_END).any():
        return _("A stick cannot sink into the table.")
    if nearest_axes(ends) < NEAREST_AXES:
        return _("Two sticks cannot pass through each other.")
    return None


def _point_text(point: Point) -> str:
    return ",".join(f"{coordinate:.2f}" for coordinate in point)
