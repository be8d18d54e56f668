"""The last word on two sticks that the forces have failed to keep apart.

It happens in a violent gesture, to sticks that close like scissors: neither is on top of the other, and they
are not level. The faster one's step is then cut short.
"""

import numpy as np

from jeux.games.mikado.model.geometry import TINY, Floats, Indices, closest, length, point_along
from jeux.games.mikado.model.sticks import NEAREST_AXES

NEAREST = NEAREST_AXES + 0.1  # so that, even when rounded, what is left is a possible position
CUTS = (0.5, 0.5, 0.5)  # after these, a stick that still offends does not move at all


def kept_apart(before: Floats, after: Floats, first: Indices, second: Indices) -> Floats:
    """`after` itself if none of these pairs goes into or through each other, or else a shorter step."""
    cuts = iter(CUTS)
    while len(sticks := _offenders(before, after, first, second)):
        after = after.copy()
        after[sticks] = before[sticks] + (after[sticks] - before[sticks]) * next(cuts, 0.0)
    return after


def _offenders(before: Floats, after: Floats, first: Indices, second: Indices) -> Indices:
    travel = length(after - before).max(axis=1)
    closing = travel[first] + travel[second]
    moving = closing > TINY
    first, second, closing = first[moving], second[moving], closing[moving]
    suspect = closest(after[first], after[second])[2] < np.maximum(NEAREST, closing - NEAREST_AXES)
    first, second = first[suspect], second[suspect]
    if not len(first):
        return np.empty(0, np.intp)
    was, now = _between(before[first], before[second]), _between(after[first], after[second])
    offends = (length(now) < np.minimum(NEAREST, length(was))) | (np.vecdot(was, now) < 0)
    faster: Indices = np.where(travel[first] > travel[second], first, second)[offends]
    return faster


def _between(first: Floats, second: Floats) -> Floats:
    along_first, along_second, _apart = closest(first, second)
    return point_along(first, along_first) - point_along(second, along_second)
