"""How much room each set gesture has, for thousands of sticks at once: swept volumes, and room for the hand.

Seen from above, every sub-heap of a heap lies alike. So where two sticks would meet is worked out once, and
only their heights there are compared for each sub-heap.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from jeux.games.mikado.model.geometry import (
    Flags,
    Floats,
    Indices,
    closest,
    from_above,
    heading,
    length,
    nearest_along,
    point_along,
    to_the_left,
)
from jeux.games.mikado.model.grips import ON_THE_TABLE, ROOM, SPOTS, TIPS, Hold
from jeux.games.mikado.model.moves import Technique
from jeux.games.mikado.model.sticks import LENGTH, LEVEL, RADIUS, THICKNESS
from jeux.games.mikado.physics.hand import RAISED, TAKEN_AT
from jeux.games.mikado.physics.set_gestures import (
    FURTHEST_DRAW,
    FURTHEST_ROLL,
    WITHIN,
    every_gesture,
    wanted_grip,
)

GESTURES = tuple(every_gesture(1, has_lever=True))  # the last axis of every answer
TECHNIQUES = np.array([gesture.technique for gesture in GESTURES])

# A stick leaves by one of six paths: by end a or b, to the left or right, or by a raised end a or b.
WAYS = [0, 1, 2, 3, 0, 1]
TOWARDS_B = np.array([-1, 1, 0, 0, -1, 1])
RISES = np.array([(0, 0)] * 4 + [(1, 0), (0, 1)]) * RAISED / (1 - TAKEN_AT)
FURTHEST = np.array([FURTHEST_DRAW, FURTHEST_DRAW, FURTHEST_ROLL, FURTHEST_ROLL])
PATHS = [0, 1, 2, 3, 4, 5, 5, 4, 4, 5]  # of each gesture but the lift

POSES = 60  # along a way
OVERLAP = (
    2.2  # between two axes seen from above; a stick that is only grazed gives way by too little to count
)
NEVER = 1000.0  # how far a stick would have to go, to meet one that is not in its way
SHADOW_WEIGHT = 4.0
SAMPLED = np.r_[0, 3:98:4, 97, 100]  # of SPOTS


class Passing(NamedTuple):
    """Where one stick passes another. Each array is by stick, other stick and way, and then by moment."""

    travel: Floats
    along: Floats
    along_other: Floats
    apart: Floats


class Room(NamedTuple):
    """In millimetres of air, by stick and gesture. Below zero the way is blocked."""

    overhead: Floats
    beside: Floats


class Sweeps:
    def __init__(self, ends: Floats) -> None:
        plan = from_above(ends)
        self._passing = _passing(plan)
        spots = point_along(plan[:, None, None], SPOTS[SAMPLED])
        self._spot_along = nearest_along(plan[None, :, None], spots)
        self._spot_apart = length(point_along(plan[None, :, None], self._spot_along) - spots)

    @cached_property
    def interference(self) -> Floats:
        """How much each other stick may be in a stick's way: by lying across its line, or along it."""
        travel = self._passing.travel[:, :, :2, 0]
        is_ahead = ((travel > 0) & (travel < LENGTH / 2)).any(axis=2)
        shadow = (self._spot_apart < ROOM[Hold.PINCH]).mean(axis=2)
        interference: Floats = is_ahead + (SHADOW_WEIGHT * shadow) ** 2
        return interference

    def room(self, sticks: Indices, own: Floats, others: Indices, heights: Floats, is_over: Flags) -> Room:
        """For each stick, whose ends are at its `own` heights, among a row of `others` at theirs.

        `is_over` says which of them cross over it.
        """
        travel, along, along_other, apart = (
            table[sticks[:, None], others][:, :, WAYS] for table in self._passing
        )
        other = _height(heights[:, :, None, None], along_other)
        crosses = travel[..., 0] == 0
        is_under = crosses[..., 0] & ~is_over
        rise = _heights_on_paths(own, travel, along) - other
        is_above = np.where(crosses, is_over[..., None], rise[..., 0] < 0)

        first, last, nearest = np.moveaxis(travel, -1, 0)
        way_out = np.where(crosses & is_above, last, 0.0).max(axis=1, keepdims=True)
        way_out = np.where((first <= way_out) & is_above, last, 0.0).max(axis=1, keepdims=True)
        share = np.clip((way_out - first) / np.maximum(last - first, 1.0), 0.0, 1.0)
        rises = np.stack((rise[..., 0], rise[..., 0] + share * (rise[..., 1] - rise[..., 0])))
        air = np.where(is_above, -rises, rises).min(axis=0) - THICKNESS
        is_met = (first <= way_out) & ~is_under[..., None] & (is_above | (air < 0))
        overhead = np.where(is_met, air, np.inf).min(axis=1)
        overhead[way_out[:, 0] >= FURTHEST[WAYS]] = -np.inf

        is_beside = (first == NEVER) & (nearest <= way_out) & (abs(rise[..., 2]) < RADIUS)
        beside = np.where(is_beside, apart[..., 2] - THICKNESS, np.inf).min(axis=1)

        lift = np.where(is_over.any(axis=1), -np.inf, np.inf)
        overhead = np.column_stack((lift, overhead[:, PATHS]))
        overhead[~self._has_grip(sticks, own, others, heights)] = -np.inf
        return Room(overhead, np.column_stack((lift, beside[:, PATHS])))

    def _has_grip(self, sticks: Indices, own: Floats, others: Indices, heights: Floats) -> Flags:
        pairs = sticks[:, None], others
        spots = _height(own[:, None], SPOTS[SAMPLED])
        rise = _height(heights[:, :, None], self._spot_along[pairs]) - spots[:, None]
        room = np.where(rise > LEVEL, self._spot_apart[pairs], np.inf).min(axis=1)
        is_free = SUITED & (room[:, None] >= NEEDED[:, None])
        is_free[:, TECHNIQUES == Technique.PRESS] &= spots[:, None] <= ON_THE_TABLE
        has_grip: Flags = is_free.any(axis=2)
        return has_grip


def _suited_spots() -> Flags:
    suited = []
    for gesture in GESTURES:
        _stick, along, hold = wanted_grip(gesture)
        is_within = abs(SPOTS - along) * LENGTH <= WITHIN.get(gesture.technique, LENGTH)
        suited.append(is_within & ((hold == Hold.PRESS) == TIPS))
    return np.array(suited)[:, SAMPLED]


SUITED = _suited_spots()
NEEDED = np.array([ROOM[wanted_grip(gesture).hold] for gesture in GESTURES])


def _passing(plan: Floats) -> Passing:
    """The moments are the first and the last at which two sticks overlap, and the nearest."""
    forward = heading(plan)
    ways = np.stack((-forward, forward, to_the_left(forward), -to_the_left(forward)), axis=1)
    travel = FURTHEST[:, None] * np.linspace(0.0, 1.0, POSES)
    poses = plan[:, None, None] + (ways[:, :, None] * travel[..., None])[..., None, :]
    along, along_other, apart = closest(poses[:, None], plan[None, :, None, None])
    apart[np.eye(len(plan), dtype=bool)] = NEVER
    overlaps = apart < OVERLAP
    last = POSES - 1 - overlaps[..., ::-1].argmax(axis=-1)
    moments = np.stack((overlaps.argmax(axis=-1), last, np.round(apart, 1).argmin(axis=-1)), axis=-1)
    tables = np.broadcast_arrays(travel, along, along_other, apart)
    passing = Passing(*(np.take_along_axis(table, moments, axis=-1) for table in tables))
    passing.travel[~overlaps.any(axis=-1), :2] = NEVER
    return passing


def _heights_on_paths(own: Floats, travel: Floats, along: Floats) -> Floats:
    """Drawn lengthwise, a stick follows its own line, except that the table stops a leading tip."""
    starts = own[:, None] + RISES
    slopes = (starts[..., 1] - starts[..., 0]) / LENGTH * TOWARDS_B
    ends = starts[:, None, :, None] + (slopes[:, None, :, None] * travel)[..., None]
    return _height(np.maximum(ends, RADIUS), along)


def _height(ends: Floats, along: Floats) -> Floats:
    return ends[..., 0] + (ends[..., 1] - ends[..., 0]) * along
