"""Where a stick can be held. Fingers need room, the lever needs less, and the barrier keeps both away."""

from enum import StrEnum
from typing import NamedTuple

import numpy as np

from jeux.core.language import N_, _
from jeux.games.mikado.model.geometry import (
    Flags,
    Floats,
    closest,
    from_above,
    length,
    nearest_along,
    point_along,
)
from jeux.games.mikado.model.results import with_barrier
from jeux.games.mikado.model.sticks import LENGTH, LEVEL, RADIUS, TOUCHING, Heap, Stick, ends_of


class Hold(StrEnum):
    PINCH = "pinch"  # between two fingers
    TILT = "tilt"  # between two fingers near an end, which rises first
    PRESS = "press"  # a finger on a tip that lies on the table
    LEVER = "lever"  # the point of the Mikado slipped underneath


ROOM = {
    Hold.PINCH: 7.0,
    Hold.TILT: 7.0,
    Hold.PRESS: 7.0,
    Hold.LEVER: 2.5,
}  # to the axis of any stick that lies higher
BARRIER_ROOM = 14.0
TAPER = 10.0  # the length of a stick's point
ON_THE_TABLE = RADIUS + 0.2

SPOTS = np.round(np.linspace(0.0, 1.0, 101), 2)  # the places along a stick where a hand may hold it
TIPS = (SPOTS * LENGTH < TAPER / 2) | ((1 - SPOTS) * LENGTH < TAPER / 2)
END_SHARE = 0.22  # of the length: a pinch so near to an end tilts the stick
NEAR_ENDS = np.minimum(SPOTS, 1 - SPOTS) <= END_SHARE

NO_FINGERS = N_("Another stick lies too close over it: there is no room for your fingers.")
NO_ROOM = {
    Hold.PINCH: NO_FINGERS,
    Hold.TILT: NO_FINGERS,
    Hold.PRESS: N_("Another stick lies too close over this tip: there is no room for your finger."),
    Hold.LEVER: N_("Another stick lies right over it: even the Mikado cannot get in there."),
}


class Grip(NamedTuple):
    stick: int  # from 0, in the order of the heap
    along: float  # one of SPOTS: 0 at end a, 1 at end b
    hold: Hold = Hold.PINCH


class Reach:
    """What a hand can get at in a heap that lies still."""

    def __init__(self, heap: Heap, barrier: Stick | None = None, guards: bool = False) -> None:
        self.ends = ends_of(with_barrier(heap, barrier))
        self._sticks, self._guards = len(heap), guards
        self._rooms: dict[int, tuple[Floats, Flags]] = {}

    def free_spots(self, stick: int, hold: Hold) -> Flags:
        """For each of SPOTS, whether the stick can be held there in that way."""
        room, barred = self._room(stick)
        return self._suits(stick, hold) & (room >= ROOM[hold]) & ~barred

    def nearest_grip(self, stick: int, along: float, hold: Hold, within: float = LENGTH) -> Grip | None:
        """The free spot nearest to a place on the stick, if there is one within so many millimetres."""
        away = np.where(self.free_spots(stick, hold), abs(SPOTS - along) * LENGTH, np.inf)
        spot = int(away.argmin())
        return Grip(stick, float(SPOTS[spot]), hold) if away[spot] <= within else None

    def refusal(self, grip: Grip) -> str | None:
        """Why the stick cannot be held like that, or None if it can."""
        spot = int(abs(SPOTS - grip.along).argmin())
        room, barred = self._room(grip.stick)
        if not self._suits(grip.stick, grip.hold)[spot]:
            if grip.hold == Hold.PRESS:
                return _("Only a tip that lies on the table can be pressed.")
            return _("The very tip is too thin to hold.") if TIPS[spot] else _("Tilt a stick by an end.")
        if barred[spot]:
            return _("The barrier keeps your fingers away from there.")
        return _(NO_ROOM[grip.hold]) if room[spot] < ROOM[grip.hold] else None

    def touches_nothing(self, stick: int) -> bool:
        """Whether the stick lies apart, with nothing on it, under it or above it."""
        plan = from_above(self.ends)
        return bool((closest(plan[stick], np.delete(plan, stick, axis=0))[2] > TOUCHING).all())

    def _suits(self, stick: int, hold: Hold) -> Flags:
        if hold != Hold.PRESS:
            return ~TIPS & NEAR_ENDS if hold == Hold.TILT else ~TIPS
        is_down: Flags = self.ends[stick, np.rint(SPOTS).astype(int), 2] <= ON_THE_TABLE
        return TIPS & is_down

    def _room(self, stick: int) -> tuple[Floats, Flags]:
        if stick not in self._rooms:
            apart, rise = _neighbours(self.ends, stick)
            barred = apart[:, self._sticks :].min(axis=1, initial=np.inf) < BARRIER_ROOM
            barred |= self._guards and barred.any()
            self._rooms[stick] = np.where(rise > LEVEL, apart, np.inf).min(axis=1), barred
        return self._rooms[stick]


def guarded(heap: Heap, barrier: Stick) -> list[int]:
    """The sticks that a barrier which `guards` keeps every hand away from."""
    spots, laid = from_above(point_along(ends_of(heap)[:, None], SPOTS)), from_above(ends_of([barrier])[0])
    apart = length(point_along(laid, nearest_along(laid, spots)) - spots)
    return np.flatnonzero(apart.min(axis=1) < BARRIER_ROOM).tolist()


def _neighbours(ends: Floats, stick: int) -> tuple[Floats, Floats]:
    """From each spot to the nearest point of each stick: how far it is from above, and how much higher."""
    spots = point_along(ends[stick], SPOTS)[:, None]
    along = nearest_along(from_above(ends), from_above(spots))
    offset = point_along(ends, along) - spots
    return length(from_above(offset)), offset[..., 2]
