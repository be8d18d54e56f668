"""A last guard against tunnelling, for two sticks that the forces have failed to keep apart.

It happens in a violent gesture, to sticks that close like scissors: neither is on top of the other, and they
are not level. The faster one's step is then cut short, by bisection.
"""

import numpy as np

from jeux.games.mikado.model.geometry import TINY, Floats, Indices, closest_places, length
from jeux.games.mikado.model.sticks import NEAREST_AXES

NEAREST = NEAREST_AXES + 0.1  # so that, even when rounded, what is left is a possible position
CUTS = (0.5, 0.25)  # after these, a stick that still offends does not move at all


class TunnellingGuard:
    """Conservative advancement: two sticks are not measured again until they could have closed their gap."""

    def __init__(self, sticks: int) -> None:
        self._least_apart = np.zeros((sticks, sticks))  # a lower bound on the distance between two axes

    def kept_apart(self, before: Floats, after: Floats, first: Indices, second: Indices) -> Floats:
        """`after` itself if none of these pairs goes into or through each other, or else a shorter step."""
        travel = _travel(before, after)
        self._least_apart -= travel + travel[:, None]
        at_risk = self._least_apart[first, second] < NEAREST
        if not at_risk.any():
            return after
        first, second = first[at_risk], second[at_risk]
        cuts, was = iter(CUTS), None
        while True:
            now, closing = _between(after[first], after[second]), travel[first] + travel[second]
            self._least_apart[first, second] = apart = length(now)
            suspect = (closing > TINY) & (apart < np.maximum(NEAREST, closing - NEAREST_AXES))
            if not suspect.any():
                return after
            was = _between(before[first], before[second]) if was is None else was
            goes_into, goes_through = apart < np.minimum(NEAREST, length(was)), np.vecdot(was, now) < 0
            faster = np.where(travel[first] > travel[second], first, second)
            sticks = faster[suspect & (goes_into | goes_through)]
            if not len(sticks):
                return after
            after = after.copy()
            after[sticks] = before[sticks] + (after[sticks] - before[sticks]) * next(cuts, 0.0)
            travel = _travel(before, after)


def _travel(before: Floats, after: Floats) -> Floats:
    """No point of a stick goes further than the faster of its ends."""
    by_end = length(after - before)
    return np.maximum(by_end[:, 0], by_end[:, 1])


def _between(first: Floats, second: Floats) -> Floats:
    """The shortest way from each second stick to its first."""
    # One Gram matrix gives all the dot products, which is quicker than taking them one by one.
    vectors = np.empty((len(first), 3, 3))
    vectors[:, 0], vectors[:, 1] = first[:, 1] - first[:, 0], second[:, 1] - second[:, 0]
    vectors[:, 2] = first[:, 0] - second[:, 0]
    dots = (vectors @ vectors.mT).T
    along_first, along_second = closest_places(dots[0, 0], dots[1, 1], dots[0, 1], dots[0, 2], dots[1, 2])
    return vectors[:, 2] + vectors[:, 0] * along_first[:, None] - vectors[:, 1] * along_second[:, None]
