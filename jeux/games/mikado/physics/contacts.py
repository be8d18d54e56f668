"""Collision detection: which stick lies on which, and at what points the one may bear on the other.

Places seen from above are complex numbers. A change of frame is then one division, and numpy is far quicker
with one array of those than with an array of pairs.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from jeux.games.mikado.model.geometry import TINY, Floats, Indices, pairs, within_ends
from jeux.games.mikado.model.sticks import BUNDLE, LEVEL, THICKNESS, TOUCHING

Places = NDArray[np.complex128]

NEAR = THICKNESS + 4.0  # two sticks any further apart, seen from above, cannot meet within a step
OVERLAP = 2.85  # any closer, and the one that is on top stays on top

# Contact manifold: sticks that are nearly parallel touch on their flanks, far from where their axes cross,
# and would rock on a single point. So besides the point where it touches first, one may bear on the other
# wherever its axis is this far to the side.
FLANKS = np.array([-2.75, -1.8, 1.8, 2.75])
POINTS_A_PAIR = 1 + len(FLANKS)
NEARLY_PARALLEL = 0.5  # the sine of the angle between them
LEAST_RISE = 0.3  # keeps the slope finite where two axes are level


class Lines(NamedTuple):
    """Sticks seen from above, each in the frame of another: that one runs from 0 to 1 on the real axis."""

    start: Places
    span: Places

    @classmethod
    def between(cls, starts: Places, spans: Places, sticks: Indices, others: Indices) -> Self:
        frame = 1 / spans[others]
        return cls((starts[sticks] - starts[others]) * frame, spans[sticks] * frame)

    def at(self, along: Floats) -> Places:
        return self.start + along * self.span

    def passing(self, aside: Floats | float) -> Floats:
        """The place on each stick that comes nearest to being so far to the left of the other's line."""
        return within_ends((aside - self.start.imag) / (self.span.imag + TINY))

    def nearest_along(self, along_other: Floats) -> Floats:
        return within_ends(((along_other - self.start) / self.span).real)


class BearingPoints(NamedTuple):
    """Where one stick would rest on another, if it came down far enough."""

    upper: Indices
    lower: Indices
    flank: Indices  # 0 where they touch first, and from 1 for FLANKS
    along_upper: Floats
    along_lower: Floats
    rise: Floats  # how far the upper axis must be above the lower one
    slope: Places  # the level force on the upper stick, for each unit of load


@dataclass(frozen=True)
class Contacts:
    """The pairs of sticks of which one is over the other, or about to be, and their bearing points."""

    near: tuple[Indices, Indices]  # these pairs, and those that are level and about to meet
    near_apart: Floats  # seen from above
    upper: Indices
    lower: Indices
    apart: Floats  # seen from above
    points: BearingPoints

    @property
    def touching(self) -> Indices:
        """The sticks that are beside, over or under another, with no air seen from above."""
        is_touching = self.near_apart < TOUCHING
        return np.concatenate([sticks[is_touching] for sticks in self.near])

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
        starts, tips = places_of(ends).T
        spans = tips - starts + TINY  # a position text may stand a stick upright
        lines = Lines.between(starts, spans, later, earlier)
        along_earlier = within_ends(lines.at(lines.passing(0.0)).real)
        along_later = lines.nearest_along(along_earlier)
        apart = abs(lines.at(along_later) - along_earlier) * abs(spans)[earlier]
        height, tilt = ends[:, 0, 2], ends[:, 1, 2] - ends[:, 0, 2]
        rise = height[later] + tilt[later] * along_later - height[earlier] - tilt[earlier] * along_earlier

        order = self._order[: len(later)]
        undecided = (apart > OVERLAP) | (order == 0)
        near = apart < NEAR
        stacked = near & (abs(rise) > LEVEL)
        np.copyto(order, np.copysign(stacked, rise), where=undecided)

        (found,) = order.nonzero()
        later_on_top, first, second = order[found] > 0, later[found], earlier[found]
        upper, lower = np.where(later_on_top, first, second), np.where(later_on_top, second, first)
        found_apart = apart[found]
        overlapping = found_apart < OVERLAP
        points = _bearing_points(starts, spans, height, tilt, upper[overlapping], lower[overlapping])
        return Contacts((later[near], earlier[near]), apart[near], upper, lower, found_apart, points)


def places_of(ends: Floats) -> Places:
    return ends[..., 0] + 1j * ends[..., 1]


def _bearing_points(
    starts: Places, spans: Places, height: Floats, tilt: Floats, upper: Indices, lower: Indices
) -> BearingPoints:
    """Worked out on a grid, with a column for each pair and a row for each of its points."""
    lines, frame = Lines.between(starts, spans, upper, lower), spans[lower]
    scale = abs(frame)
    aside = np.empty((POINTS_A_PAIR, len(upper)))
    aside[0] = _first_touch(tilt[upper] - tilt[lower] * lines.span.real, lines.span.imag * scale)
    aside[1:] = FLANKS[:, None]
    along_upper = lines.passing(aside / scale)
    beside = lines.at(along_upper).real
    along_lower = within_ends(beside)
    is_past_a_tip = along_lower != beside
    along_upper = np.where(is_past_a_tip, lines.nearest_along(along_lower), along_upper)
    offset = (lines.at(along_upper) - along_lower) * frame
    above = height[upper] + tilt[upper] * along_upper - height[lower] - tilt[lower] * along_lower

    bears = abs(offset) < OVERLAP
    bears[1:] &= abs(lines.span.imag) < NEARLY_PARALLEL * abs(lines.span)
    bears[1:] &= along_upper[1:] != along_upper[0]  # past a tip, several come to the same point
    flank, pair = bears.nonzero()
    offset = offset[bears]
    rise = np.sqrt(THICKNESS**2 - abs(offset) ** 2)
    # A stick that has run into another's side is pushed along the line between their axes, nearly level.
    slope = offset / np.minimum(rise, np.maximum(above[bears], LEAST_RISE))
    alongs = along_upper[bears], along_lower[bears]
    return BearingPoints(upper[pair], lower[pair], flank, *alongs, rise, slope)


def _first_touch(climb: Floats, across: Floats) -> Floats:
    """How far left of the lower axis a stick touches, if it climbs so much as it goes so far across.

    The contact normal is square to both axes, so a tilted stick lies on the other's shoulder, not on its top.
    """
    aside: Floats = -THICKNESS * climb * np.sign(across) / (np.hypot(climb, across) + TINY)
    return aside.clip(FLANKS[0], FLANKS[-1])
