"""Sticks on a table, a fixed step at a time. Operator splitting: pymunk slides them, numpy raises them."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from jeux.games.mikado.model.geometry import Floats, length
from jeux.games.mikado.model.sticks import BUNDLE, LENGTH, RADIUS
from jeux.games.mikado.physics.anti_tunnelling import TunnellingGuard
from jeux.games.mikado.physics.contacts import POINTS_A_PAIR, Layers, Places, places_of
from jeux.games.mikado.physics.planar import PlanarWorld
from jeux.games.mikado.physics.slopes import Slopes, Towing
from jeux.games.mikado.physics.vertical import Prop, implicit_step, springs_of

STEPS_A_SECOND = 120
STEP = 1 / STEPS_A_SECOND  # never varied: pymunk would scale the impulses of its warm start

FASTEST_REBOUND = 120.0
SLOWEST_COASTING = 1.0  # an end that is slower keeps no momentum, so that a balanced see-saw does not drift
STEEPEST_TILT = 0.9 * LENGTH  # between the two ends
SOFTEST_KNOCK = 150.0

UNNOTICED = np.array([0.005, 0.005, 0.5])  # the contacts are not looked for again until an end goes so far
STILL = 0.01  # a stick whose ends stay within this for CALM_STEPS is at rest
CALM_STEPS = 8

# Left to itself for this many steps, a heap starts to cling to its slopes, so that nothing rocks for ever.
FREE_SETTLING = 72
ROUGHENING = 12
RATTLING_ROUGHNESS = 0.1
LONGEST_SETTLING = 6 * STEPS_A_SECOND

RELAXING_STEP = 0.02
RELAXING_ROUNDS = 100
SLOW_TIPPING = 0.3  # in a round, in which a free fall would go 4 mm

SIDES = np.array([-1.0, 1.0])  # of a stick's middle, for its ends a and b


class Knock(NamedTuple):
    """A stick that has just been stopped in its fall."""

    stick: int
    speed: float


class World:
    def __init__(self) -> None:
        self.ends = np.zeros((0, 2, 3))  # replaced at each step, never changed in place
        self.floor = np.zeros((0, 2))  # how low each end can go
        self.knocks: list[Knock] = []  # those of the last step
        self._speeds = np.zeros((0, 2))  # upwards, of each end
        self._trim = np.zeros((0, 2))  # an upward acceleration of each end, too slight to see
        self._loads = np.zeros(0)  # on the table under each end, and then on each bearing point
        self._layers = Layers()
        self._guard = TunnellingGuard(0)
        self._slopes = Slopes()
        self._bore = np.zeros((len(BUNDLE), len(BUNDLE), POINTS_A_PAIR), bool)  # the points last loaded
        self._calm_steps = self._settling = 0
        self._find_contacts()
        self._calm_ends = self.ends

    @classmethod
    def at_rest(cls, ends: Floats) -> "World":
        """A heap in which nothing moves until something is touched, whatever engine or rounding made it."""
        world = cls()
        world._append(ends)
        world._relax()
        return world

    @cached_property
    def plan(self) -> PlanarWorld:
        """Built on first use, since a heap that is only looked at needs no pymunk."""
        plan = PlanarWorld(STEP)
        for stick in self.ends:
            plan.add(stick)
        plan.set_friction(self.contacts, self._loads)
        return plan

    @property
    def is_still(self) -> bool:
        return self._calm_steps >= CALM_STEPS

    def add(self, ends: Floats, speeds: Floats, slide: Floats, spin: float) -> None:
        """Bring in a stick that is falling, with the upward speed of each end."""
        self.plan.add(ends)
        self.plan.put(-1, ends, complex(*slide), spin)
        self._append(ends[None])
        self._speeds[-1] = speeds
        self._find_contacts()
        self.plan.set_friction(self.contacts, np.zeros(self.floor.size + len(self.contacts.points.rise)))
        self._calm_ends, self._calm_steps = self.ends, 0

    def step(self, props: Sequence[Prop] = (), held: int | None = None) -> None:
        """Go on by STEP seconds. A stick that is held is left out of `is_still`."""
        before, reach = self.ends, self._reach()
        self._set_places(*self.plan.step(reach), reach)
        if (abs(self.ends - self._surveyed) > UNNOTICED).any():
            self._find_contacts()
        self._fall(props)
        self._set_level_forces(None if held is None else self._drag(held, before))
        self._prevent_tunnelling(before)
        stirred = length(self.ends - self._calm_ends) > STILL
        if held is not None:
            stirred[held] = False
        self._calm_steps += 1
        if stirred.any():
            self._calm_ends, self._calm_steps = self.ends, 0

    def rattle(self) -> None:
        """One step of a heap that has just landed. It still vibrates, which shakes perched sticks off."""
        self._slopes.roughness = RATTLING_ROUGHNESS
        self.step()

    def settle(self) -> bool:
        """One step of a heap left to itself. True once it is at rest, when it needs no more steps."""
        if not self._settling:
            self._calm_steps = 0
        self._settling += 1
        self._slopes.roughness = 1 + max(0, self._settling - FREE_SETTLING) / ROUGHENING
        self.step()
        return self.is_still or self._settling >= LONGEST_SETTLING

    def _append(self, ends: Floats) -> None:
        self.ends = np.concatenate((self.ends, ends))
        self._set_heights(self.ends[..., 2])
        self.floor = np.full((len(self.ends), 2), RADIUS)
        self._speeds = np.concatenate((self._speeds, np.zeros((len(ends), 2))))
        self._trim = np.zeros_like(self._speeds)
        self._guard = TunnellingGuard(len(self.ends))

    def _relax(self) -> None:
        """Quasi-static relaxation: the heights find their balance while nothing slides."""
        a, b = places_of(self.ends).T
        middles, headings = (a + b) / 2, np.exp(1j * np.angle(b - a))
        last_drift = np.full_like(self.floor, np.inf)
        for _round in range(RELAXING_ROUNDS):
            self._set_places(middles, headings, self._reach())
            self._find_contacts()
            before = self.ends[..., 2]
            self._solve_heights((), RELAXING_STEP)
            drift = self.ends[..., 2] - before
            if abs(drift - last_drift).max() < STILL and abs(drift).max() < SLOW_TIPPING:
                # A see-saw that another engine left all but balanced is trimmed, and does not tip by itself.
                self._trim = -drift / RELAXING_STEP**2
                break
            last_drift = drift
        self._slopes.bed_in(self.ends, self.contacts, self._loads)
        self._calm_ends = self.ends

    def _reach(self) -> Floats:
        """Half of each stick's length, seen from above."""
        tilt = self.ends[:, 1, 2] - self.ends[:, 0, 2]
        return np.sqrt(LENGTH**2 - tilt**2) / 2

    def _set_heights(self, heights: Floats) -> None:
        self.ends = self.ends.copy()
        self.ends[..., 2] = np.minimum(heights, heights[:, ::-1] + STEEPEST_TILT)

    def _set_places(self, middles: Places, headings: Places, reach: Floats) -> None:
        places = middles[:, None] + (headings * reach)[:, None] * SIDES
        self.ends = self.ends.copy()
        self.ends[..., 0], self.ends[..., 1] = places.real, places.imag

    def _find_contacts(self) -> None:
        self.contacts = self._layers.contacts(self.ends)
        self._surveyed = self.ends

    def _solve_heights(self, props: Sequence[Prop], seconds: float) -> None:
        points = self.contacts.points
        names = points.upper, points.lower, points.flank
        springs = springs_of(self.floor, points, self._bore[names], props)
        speeds = self._speeds + self._trim * seconds
        heights, loads = implicit_step(self.ends[..., 2], speeds, springs, seconds)
        self._set_heights(heights)
        self._loads = loads[: len(loads) - len(props)]
        self._bore[:] = False
        self._bore[names] = self._loads[self.floor.size :] > 0

    def _fall(self, props: Sequence[Prop]) -> None:
        before = self.ends[..., 2]
        self._solve_heights(props, STEP)
        speeds = np.minimum((self.ends[..., 2] - before) / STEP, FASTEST_REBOUND)
        braking = np.minimum(speeds, 0.0) - self._speeds
        braking = np.maximum(braking[:, 0], braking[:, 1])
        knocked = (braking > SOFTEST_KNOCK).nonzero()[0].tolist()
        self.knocks = [Knock(stick, float(braking[stick])) for stick in knocked]
        self._speeds = speeds * (abs(speeds) > SLOWEST_COASTING)

    def _drag(self, held: int, before: Floats) -> Towing:
        x, y, _z = (self.ends[held] - before[held]).sum(axis=0).tolist()
        shift = complex(x, y) / 2
        return Towing(held, shift / abs(shift) if abs(shift) > STILL else 0j)

    def _set_level_forces(self, drag: Towing | None) -> None:
        """Turn this step's loads into the friction and the slips of the next."""
        self._slopes.unbrace(self.ends)
        rolling, slips = self._slopes.shed(self.ends, self._speeds, self.contacts.points, self._loads, drag)
        self.plan.set_friction(self.contacts, self._loads, rolling, drag)
        self.plan.set_slips(slips)

    def _prevent_tunnelling(self, before: Floats) -> None:
        ends = self._guard.kept_apart(before, self.ends, *self.contacts.near)
        if ends is not self.ends:
            for stick in np.flatnonzero((ends != self.ends).any(axis=(1, 2))).tolist():
                self.plan.put(stick, ends[stick])
                self._speeds[stick] = 0.0
            self.ends = ends
