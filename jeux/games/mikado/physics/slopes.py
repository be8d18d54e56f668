"""Which sticks slip off a slope or roll, given the loads that they bear."""

import math
from typing import NamedTuple

import numpy as np

from jeux.games.mikado.model.geometry import (
    TINY,
    Flags,
    Floats,
    Indices,
    closest,
    height_along,
    length,
)
from jeux.games.mikado.model.sticks import BUNDLE, RADIUS, TOUCHING
from jeux.games.mikado.physics.contacts import BearingPoints, Contacts, Places, places_of

TABLE_FRICTION = 0.6
STICK_FRICTION = 0.35
# Rolling resistance, as a share of the load: a stick rolls across its axis far sooner than it slides.
TABLE_ROLLING = 0.2 / RADIUS
STICK_ROLLING = 0.1 / RADIUS

GIVING_WAY = 0.5  # of the speed that would keep a stick from being raised; all of it would sustain a rattle
GROOVE_GAP = 0.05  # a stick this near to a second shoulder lies on both

BEDDED_IN = 1.15  # a stick found at rest bears this much more than what then urges it to slip or roll
UNBRACED = 0.3  # until a neighbour that it may have leant on has moved this far

# What a stick may rub on is numbered: the other sticks, then the table under its end a and under its end b.
TABLE = len(BUNDLE)
RUBBED = TABLE + 2
KEYS = len(BUNDLE) * RUBBED  # a friction joint's key is its upper stick times RUBBED, plus what that rubs on


class Slip(NamedTuple):
    """A slope that sheds the upper of two sticks."""

    upper: int
    lower: int
    force: complex  # level, x + iy
    speed: float  # the least at which it does
    is_free: bool  # to go faster: no slope on its other side holds it


class Towing(NamedTuple):
    """The stick in the hand, and the level direction, x + iy, in which it goes: 0 if it goes in none."""

    stick: int
    direction: complex


class Slopes:
    """Which sticks roll, and which slip: a round stick that lies on another's shoulder is pushed off it.

    `loads` are always those on the table under each end, and then those on the bearing points.
    """

    def __init__(self) -> None:
        self.roughness = 1.0  # every contact holds this many times what it would
        self._steepest_held = np.full((len(BUNDLE), RUBBED), STICK_FRICTION)  # by upper and lower stick
        self._urge_held = np.ones(len(BUNDLE))
        self._braces = np.zeros((len(BUNDLE), len(BUNDLE)), bool)
        self._bedded_ends: Floats | None = None

    def bed_in(self, ends: Floats, contacts: Contacts, loads: Floats) -> None:
        """Take every slope as one that holds. A stick that ought to slip is braced by something beside it."""
        points, bearing = contacts.points, loads[2 * len(ends) :] > 0
        steepness = abs(points.slope) * bearing * BEDDED_IN
        np.maximum.at(self._steepest_held, (points.upper, points.lower), steepness)
        urge = _urge_to_roll(_lefts(ends), points, loads)
        self._urge_held[: len(ends)] = np.maximum(urge * BEDDED_IN, 1.0)

        first, second = contacts.near
        along_first, along_second, apart = closest(ends[first], ends[second])
        rise = height_along(ends[first], along_first) - height_along(ends[second], along_second)
        is_side_on = apart > abs(rise) * math.hypot(1, STICK_FRICTION)
        self._braces[first, second] = self._braces[second, first] = is_side_on & (apart < TOUCHING)
        self._bedded_ends = ends

    def unbrace(self, ends: Floats) -> None:
        """Leave to plain friction the sticks whose braces have moved."""
        if self._bedded_ends is None:
            return
        moved, _ends = (length(ends[: len(self._bedded_ends)] - self._bedded_ends) > UNBRACED).nonzero()
        _moved, freed = self._braces[moved].nonzero()
        if len(freed):
            self._braces[moved] = False
            self._steepest_held[freed] = self._steepest_held[:, freed] = STICK_FRICTION
            self._urge_held[freed] = 1.0

    def shed(
        self, ends: Floats, speeds: Floats, points: BearingPoints, loads: Floats, drag: Towing | None
    ) -> tuple[Flags, list[Slip]]:
        """The sticks that roll, and the slips: under those, and wherever a force leaves its friction cone."""
        lefts = _lefts(ends)
        is_free = ~_in_a_groove(ends[..., 2], lefts, points)
        urge_held = self._urge_held[: len(ends)] * self.roughness
        rolling = is_free & (_urge_to_roll(lefts, points, loads, drag) > urge_held)
        if drag:
            rolling[drag.stick] = False
        steepest = self._steepest_held * self.roughness
        steepest[rolling.nonzero()] = TINY

        loads = loads[speeds.size :]
        keys, pushes = points.upper * RUBBED + points.lower, points.slope * loads
        raising = _along(speeds, points.upper, points.along_upper) * loads
        by_point = (loads, pushes.real, pushes.imag, raising)
        load, x, y, rise = (np.bincount(keys, values, KEYS) for values in by_point)
        slips = []
        for key in (x * x + y * y > (steepest.ravel() * load) ** 2).nonzero()[0].tolist():
            upper, lower = divmod(key, RUBBED)
            force = complex(x[key], y[key])
            speed = GIVING_WAY * rise[key] / max(abs(force), STICK_FRICTION * load[key])
            slips.append(Slip(upper, lower, force, max(float(speed), 0.0), bool(is_free[upper])))
        return rolling, slips


def _along(by_end: Floats, sticks: Indices, along: Floats) -> Floats:
    """Linear interpolation of what is known at the ends of each stick."""
    at_a, at_b = by_end[:, 0][sticks], by_end[:, 1][sticks]
    return at_a + (at_b - at_a) * along


def _lefts(ends: Floats) -> Places:
    """The level direction across each stick."""
    a, b = places_of(ends).T
    lefts: Places = 1j * (b - a) / abs(b - a)
    return lefts


def _in_a_groove(heights: Floats, lefts: Places, points: BearingPoints) -> Flags:
    """The sticks that touch a shoulder on either side.

    Stiff springs give such a stick's whole load to one side or the other, so it would rattle between them,
    and work the groove open.
    """
    upper_heights = _along(heights, points.upper, points.along_upper)
    lower_heights = _along(heights, points.lower, points.along_lower)
    touches = upper_heights - lower_heights < points.rise + GROOVE_GAP
    across = (points.slope / lefts[points.upper]).real * touches
    on_left, on_right = np.zeros((2, len(heights)), bool)
    on_left[points.upper[across < -STICK_ROLLING]] = True
    on_right[points.upper[across > STICK_ROLLING]] = True
    both: Flags = on_left & on_right
    return both


def _urge_to_roll(lefts: Places, points: BearingPoints, loads: Floats, drag: Towing | None = None) -> Floats:
    """For each stick, what pushes it across its axis, as a share of what resists its rolling."""
    sticks = len(lefts)
    on_table, on_points = loads[: 2 * sticks], loads[2 * sticks :]
    push = np.bincount(points.upper, (points.slope / lefts[points.upper]).real * on_points, sticks)
    below = TABLE_ROLLING * (on_table[::2] + on_table[1::2])
    below += STICK_ROLLING * np.bincount(points.upper, on_points, sticks)
    # The top of a rolling stick goes twice as fast as its axis, so friction there counts twice.
    friction = STICK_FRICTION * on_points
    above = 2 * np.bincount(points.lower, friction, sticks)
    if drag and drag.direction:
        on_top = 2 * np.bincount(points.lower, friction * (points.upper == drag.stick), sticks)
        beneath = np.bincount(points.upper, friction * (points.lower == drag.stick), sticks)
        push = push + (on_top + beneath) * (drag.direction / lefts).real
        above = above - on_top
    urge: Floats = abs(push) / (below + above + TINY)
    return urge
