"""The Mikado laid flat on the table, where it keeps the other players' fingers away."""

import math

import numpy as np

from jeux.core.language import _
from jeux.games.mikado.geometry import Floats, closest, from_above, heading, length, point_along, to_the_left
from jeux.games.mikado.hand import ARM
from jeux.games.mikado.moves import Barrier
from jeux.games.mikado.sticks import LENGTH, MIKADO, RADIUS, THICKNESS, Heap, Stick, ends_of, heap_of

MARGIN = THICKNESS + 1.0  # from the axis of any stick
BESIDE = 7.0
SLIDES = (0.0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.8, -0.8)  # along its neighbour, as shares of the length


def barrier_stick(barrier: Barrier) -> Stick:
    angle = math.radians(barrier.degrees)
    middle = np.array([barrier.x, barrier.y, RADIUS])
    half = np.array([math.cos(angle), math.sin(angle), 0.0]) * LENGTH / 2
    return heap_of([MIKADO], np.array([(middle - half, middle + half)]))[0]


def barrier_refusal(heap: Heap, barrier: Barrier) -> str | None:
    """Why it cannot be laid there, or None if it can."""
    return _refusal(from_above(ends_of(heap)), barrier)


def barriers_beside(heap: Heap) -> list[Barrier]:
    """For each side of each stick, the place alongside it, nearest its middle, where the barrier fits."""
    plan = from_above(ends_of(heap))
    places = []
    for stick in plan:
        forward = heading(stick)
        degrees = round(math.degrees(math.atan2(forward[1], forward[0]))) % 180
        for aside in (BESIDE * to_the_left(forward), -BESIDE * to_the_left(forward)):
            middles = point_along(stick, 0.5 + np.array(SLIDES)) + aside
            tried = (Barrier(round(x), round(y), degrees) for x, y in middles.tolist())
            places.append(next((barrier for barrier in tried if not _refusal(plan, barrier)), None))
    return [barrier for barrier in dict.fromkeys(places) if barrier]


def _refusal(plan: Floats, barrier: Barrier) -> str | None:
    laid = from_above(ends_of([barrier_stick(barrier)])[0])
    if length(laid).max() > ARM:
        return _("The barrier must lie on the table.")
    if (closest(laid, plan)[2] < MARGIN).any():
        return _("The barrier must lie flat on the table, touching no stick.")
    return None
