"""Which stick lies on which, and at what points the one may bear on the other.

Most of a step's time goes here, so places seen from above are complex numbers: numpy is far quicker with
one array of those than with an array of pairs.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from jeux.games.mikado.model.geometry import TINY, Floats, Indices, closest_places, pairs, within_ends
from jeux.games.mikado.model.sticks import BUNDLE, LEVEL, THICKNESS, TOUCHING

Places = NDArray[np.complex128]

NEAR = THICKNESS + 4.0  # two sticks any further apart, seen from above, cannot meet within a step
OVERLAP = 2.85  # any closer, and the one that is on top stays on top

# Sticks that are nearly parallel touch on their flanks, far from where their axes cross, and would rock on
# a single point. So each may also bear where its axis is this far to the side of the other's.
FLANKS = np.array([-2.75, -1.8, 1.8, 2.75])
NEARLY_PARALLEL = 0.5  # the sine of the angle between them
STEEPEST = 1.5  # a contact pushes sideways at most this much harder than it pushes up


class Lines(NamedTuple):
    """Sticks seen from above."""

    start: Places
    span: Places

    def among(self, sticks: Indices) -> Self:
        return type(self)(self.start[sticks], self.span[sticks])

    def at(self, along: Floats) -> Places:
        return self.start + along * self.span

    def nearest_along(self, places: Places) -> Floats:
        return within_ends(((places - self.start) / self.span).real)


@dataclass(frozen=True)
class Contacts:
    """The pairs of sticks of which one is over the other, or about to be, and their bearing points."""

    near: tuple[Indices, Indices]  # these pairs, and those that are level and about to meet
    touching: Indices  # the sticks that are beside, over or under another, with no air seen from above
    upper: Indices
    lower: Indices
    apart: Floats  # seen from above
    # The rest has an entry for each point.
    pair: Indices
    flank: Indices  # 0 where the axes are nearest, and from 1 for FLANKS
    along_upper: Floats
    along_lower: Floats
    rise: Floats  # how far the upper axis must be above the lower one
    slope: Places  # the level force on the upper stick, for each unit of load

    @property
    def names(self) -> tuple[Indices, Indices, Indices]:
        """What tells each point from the others, and stays the same from step to step."""
        return self.upper[self.pair], self.lower[self.pair], self.flank

    def is_covered(self, stick: int) -> bool:
        """Whether anything lies over the stick, touching it or not."""
        return bool((self.apart[self.lower == stick] < TOUCHING).any())


class Layers:
    """Remembers which of two sticks is on top for as long as they overlap, so that none passes through."""

    def __init__(self) -> None:
        # 1 where the later stick of a pair is on top, -1 where the earlier is, 0 where they are level or far.
        self._order = np.zeros(len(pairs(len(BUNDLE))[0]))

    def contacts(self, ends: Floats) -> Contacts:
        later, earlier = pairs(len(ends))
        a, b = (ends[..., 0] + 1j * ends[..., 1]).T
        lines = Lines(a, b - a)
        along_later, along_earlier, apart = _closest(lines.among(later), lines.among(earlier))
        height, tilt = ends[:, 0, 2], ends[:, 1, 2] - ends[:, 0, 2]
        rise = height[later] + tilt[later] * along_later - height[earlier] - tilt[earlier] * along_earlier

        order = self._order[: len(later)]
        undecided = (apart > OVERLAP) | (order == 0)
        near = apart < NEAR
        stacked = near & (abs(rise) > LEVEL)
        np.copyto(order, np.copysign(stacked, rise), where=undecided)

        found = np.flatnonzero(order)
        later_on_top = order[found] > 0
        upper = np.where(later_on_top, later[found], earlier[found])
        lower = np.where(later_on_top, earlier[found], later[found])
        nearest = np.where(later_on_top, along_later[found], along_earlier[found])
        points = _bearing_points(lines.among(upper), lines.among(lower), nearest)
        touching = np.concatenate((later[apart < TOUCHING], earlier[apart < TOUCHING]))
        return Contacts((later[near], earlier[near]), touching, upper, lower, apart[found], *points)


def _closest(first: Lines, second: Lines) -> tuple[Floats, Floats, Floats]:
    one, other, apart = first.span.conj(), second.span.conj(), first.start - second.start
    squares = (one * first.span).real, (other * second.span).real
    along_one, along_other = closest_places(
        *squares, (one * second.span).real, (one * apart).real, (other * apart).real
    )
    return along_one, along_other, np.abs(first.at(along_one) - second.at(along_other))


def _bearing_points(
    above: Lines, below: Lines, nearest: Floats
) -> tuple[Indices, Indices, Floats, Floats, Floats, Places]:
    # Turned so that the lower stick lies along the real axis, the imaginary part is how far aside a place is.
    turn = np.abs(below.span) / below.span
    aside, across = ((above.start - below.start) * turn).imag, (above.span * turn).imag
    parallel = np.flatnonzero(abs(across) < NEARLY_PARALLEL * np.abs(above.span))
    flanks = within_ends((FLANKS - aside[parallel, None]) / (across[parallel, None] + TINY))
    pair = np.concatenate((np.arange(len(nearest)), parallel.repeat(len(FLANKS))))
    flank = np.concatenate((np.zeros(len(nearest), int), np.arange(flanks.size) % len(FLANKS) + 1))
    along_upper = np.concatenate((nearest, flanks.ravel()))

    above, below = above.among(pair), below.among(pair)
    along_lower = below.nearest_along(above.at(along_upper))
    on_lower = below.at(along_lower)
    past_a_tip = (along_lower == 0) | (along_lower == 1)
    along_upper = np.where(past_a_tip, above.nearest_along(on_lower), along_upper)

    offset = above.at(along_upper) - on_lower
    apart = np.abs(offset)
    points = np.flatnonzero(apart < OVERLAP)
    rise = np.sqrt(THICKNESS**2 - apart[points] ** 2)
    slope = offset[points] / np.maximum(rise, apart[points] / STEEPEST)
    return pair[points], flank[points], along_upper[points], along_lower[points], rise, slope
