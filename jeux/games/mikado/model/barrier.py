"""The Mikado laid flat on the table, where it keeps the other players' fingers away."""

import math

import numpy as np

from jeux.core.language import _
from jeux.games.mikado.model.geometry import (
    Flags,
    Floats,
    closest,
    from_above,
    heading,
    length,
    point_along,
    to_the_left,
)
from jeux.games.mikado.model.moves import Barrier
from jeux.games.mikado.model.sticks import (
    ARM,
    LENGTH,
    MIKADO,
    RADIUS,
    THICKNESS,
    Heap,
    Stick,
    ends_of,
    heap_of,
)

MARGIN = THICKNESS + 1.0  # from the axis of any stick
BESIDE = 7.0
SLIDES = np.array([0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6, 0.8, -0.8])  # along its neighbour, in lengths


def barrier_stick(barrier: Barrier) -> Stick:
    laid = _laid(np.array([(barrier.x, barrier.y)]), barrier.degrees)
    return heap_of([MIKADO], np.insert(laid, 2, RADIUS, axis=2))[0]


def barrier_refusal(heap: Heap, barrier: Barrier) -> str | None:
    """Why it cannot be laid there, or None if it can."""
    laid = _laid(np.array([(barrier.x, barrier.y)]), barrier.degrees)
    if not _is_on_table(laid).all():
        return _("The barrier must lie on the table.")
    if not _is_apart(laid, from_above(ends_of(heap))).all():
        return _("The barrier must lie flat on the table, touching no stick.")
    return None


def barriers_beside(heap: Heap) -> list[Barrier]:
    """For each side of each stick, the place alongside it, nearest its middle, where the barrier fits."""
    plan = from_above(ends_of(heap))
    places = []
    for stick in plan:
        forward = heading(stick)
        degrees = round(math.degrees(math.atan2(forward[1], forward[0]))) % 180
        for aside in (BESIDE * to_the_left(forward), -BESIDE * to_the_left(forward)):
            middles = np.rint(point_along(stick, 0.5 + SLIDES) + aside)
            laid = _laid(middles, degrees)
            fitting = middles[_is_on_table(laid) & _is_apart(laid, plan)]
            places += [Barrier(int(x), int(y), degrees) for x, y in fitting[:1]]
    return list(dict.fromkeys(places))


def _laid(middles: Floats, degrees: int) -> Floats:
    """Barriers seen from above."""
    angle = math.radians(degrees)
    half = np.array([math.cos(angle), math.sin(angle)]) * LENGTH / 2
    return np.stack((middles - half, middles + half), axis=1)


def _is_on_table(laid: Floats) -> Flags:
    furthest: Floats = length(laid).max(axis=1)
    return furthest <= ARM


def _is_apart(laid: Floats, plan: Floats) -> Flags:
    nearest: Floats = closest(laid[:, None], plan)[2].min(axis=1)
    return nearest >= MARGIN
