"""Which stick lies on which, and at what points the one may bear on the other."""

from dataclasses import dataclass

import numpy as np

from jeux.games.mikado.geometry import (
    TINY,
    Floats,
    Indices,
    closest,
    from_above,
    heading,
    height_along,
    length,
    nearest_along,
    pairs,
    point_along,
    to_the_left,
    within_ends,
)
from jeux.games.mikado.sticks import BUNDLE, THICKNESS

NEAR = THICKNESS + 4.0  # two sticks any further apart, seen from above, cannot meet within a step
OVERLAP = 2.85  # any closer, and the one that is on top stays on top
LEVEL = 0.9  # two sticks whose heights differ by less meet side-on
CROSSED = 0.3  # unless they are this close, when it is too late for that

# Sticks that are nearly parallel touch on their flanks, far from where their axes cross, and would rock on
# a single point. So each may also bear where its axis is this far to the side of the other's.
FLANKS = np.array([-2.75, -1.8, 1.8, 2.75])
NEARLY_PARALLEL = 0.87  # the cosine of the angle between them
STEEPEST = 1.5  # a contact pushes sideways at most this much harder than it pushes up


@dataclass(frozen=True)
class Contacts:
    """The pairs of sticks of which one is over the other, or about to be, and their bearing points."""

    upper: Indices
    lower: Indices
    # The rest has an entry for each point.
    pair: Indices
    along_upper: Floats
    along_lower: Floats
    rise: Floats  # how far the upper axis must be above the lower one
    slope: Floats  # the level force on the upper stick, for each unit of load


class Layers:
    """Remembers which of two sticks is on top for as long as they overlap, so that none passes through."""

    def __init__(self) -> None:
        # 1 where the later stick of a pair is on top, -1 where the earlier is, 0 where they are level or far.
        self._order = np.zeros(len(pairs(len(BUNDLE))[0]))

    def contacts(self, ends: Floats) -> Contacts:
        later, earlier = pairs(len(ends))
        plan = np.ascontiguousarray(from_above(ends))
        along_first, along_second, apart = closest(plan.take(later, axis=0), plan.take(earlier, axis=0))
        first, second = ends.take(later, axis=0), ends.take(earlier, axis=0)
        rise = height_along(first, along_first) - height_along(second, along_second)

        order = self._order[: len(later)]
        undecided = (apart > OVERLAP) | (order == 0)
        stacked = (apart < NEAR) & ((abs(rise) > LEVEL) | (apart < CROSSED))
        order[undecided] = (np.copysign(1.0, rise) * stacked)[undecided]

        found = np.flatnonzero(order)
        first_on_top = order[found] > 0
        upper = np.where(first_on_top, later[found], earlier[found])
        lower = np.where(first_on_top, earlier[found], later[found])
        nearest = np.where(first_on_top, along_first[found], along_second[found])
        return _bearing_points(plan, upper, lower, nearest)


def _bearing_points(plan: Floats, upper: Indices, lower: Indices, nearest: Floats) -> Contacts:
    left = to_the_left(heading(plan))
    parallel = np.flatnonzero(abs(np.vecdot(left[upper], left[lower])) > NEARLY_PARALLEL)
    under = lower[parallel]
    aside = np.vecdot(plan[upper[parallel]] - plan[under, :1], left[under, None])
    flanks = within_ends((FLANKS - aside[:, :1]) / (aside[:, 1:] - aside[:, :1] + TINY))
    pair = np.concatenate((np.arange(len(upper)), parallel.repeat(len(FLANKS))))
    along_upper = np.concatenate((nearest, flanks.ravel()))

    above, below = plan.take(upper[pair], axis=0), plan.take(lower[pair], axis=0)
    along_lower = nearest_along(below, point_along(above, along_upper))
    on_lower = point_along(below, along_lower)
    past_a_tip = (along_lower == 0) | (along_lower == 1)
    along_upper = np.where(past_a_tip, nearest_along(above, on_lower), along_upper)

    offset = point_along(above, along_upper) - on_lower
    apart = length(offset)
    points = np.flatnonzero(apart < OVERLAP)
    offset, apart = offset[points], apart[points]
    rise = np.sqrt(THICKNESS**2 - apart**2)
    slope = offset / np.maximum(rise, apart / STEEPEST)[:, None]
    return Contacts(upper, lower, pair[points], along_upper[points], along_lower[points], rise, slope)
