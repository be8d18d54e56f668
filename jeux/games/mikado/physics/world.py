"""Sticks on a table, a fixed step at a time. pymunk moves them about, numpy up and down."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from jeux.games.mikado.model.geometry import TINY, Floats, from_above, length, span
from jeux.games.mikado.model.sticks import BUNDLE, LENGTH, RADIUS
from jeux.games.mikado.physics.anti_tunnelling import kept_apart
from jeux.games.mikado.physics.contacts import FLANKS, Layers
from jeux.games.mikado.physics.planar import STICK_FRICTION, TABLE, TABLE_FRICTION, PlanarWorld
from jeux.games.mikado.physics.vertical import GRAVITY, Prop, fall, springs_of

STEPS_A_SECOND = 120
STEP = 1 / STEPS_A_SECOND  # never varied: pymunk would scale the impulses that it remembers

FASTEST_SLIDE = 330.0  # less than a stick's thickness in a step, so that none jumps over another's side
FASTEST_REBOUND = 120.0
STEEPEST_TILT = 0.9 * LENGTH  # between the two ends
HEAVIEST_PUSH = 4 * GRAVITY  # a blow does not count for more, when it comes to sliding off
SOFTEST_KNOCK = 150.0

UNNOTICED = np.array([0.005, 0.005, 0.5])  # the contacts are not looked for again until an end goes so far
STILL = 0.01  # a stick whose ends stay within this for CALM_STEPS is at rest
CALM_STEPS = 8

# Left to itself for this many steps, a heap starts to cling to its slopes, so that nothing rocks for ever.
FREE_SETTLING = 72
ROUGHENING = 12
LONGEST_SETTLING = 6 * STEPS_A_SECOND

WAKING_STEP = 0.02
WAKING_ROUNDS = 100
BEDDED_IN = 1.15  # a contact found at rest holds this much more than the slope that it rests on


class Knock(NamedTuple):
    """A stick that has just been stopped in its fall."""

    stick: int
    speed: float


class World:
    def __init__(self) -> None:
        self.plan = PlanarWorld()
        self.ends = np.zeros((0, 2, 3))  # replaced at each step, never changed in place
        self.floor = np.zeros((0, 2))  # how low each end can go
        self.knocks: list[Knock] = []  # those of the last step
        self._speeds = np.zeros((0, 2))
        self._layers = Layers()
        self._holds = np.full((len(BUNDLE), len(BUNDLE)), STICK_FRICTION)  # by upper and lower stick
        self._bore = np.zeros((len(BUNDLE), len(BUNDLE), len(FLANKS) + 1), bool)  # by a point's name
        self._calm_steps = self._settling = 0
        self._find_contacts()
        self._calm_ends = self.ends

    @classmethod
    def at_rest(cls, ends: Floats) -> "World":
        """A heap in which nothing moves until something is touched, whatever engine or rounding made it."""
        world = cls()
        world._place(ends)
        world._bed_in()
        return world

    @property
    def is_still(self) -> bool:
        return self._calm_steps >= CALM_STEPS

    def add(self, ends: Floats, speeds: Floats, slide: Floats, spin: float) -> None:
        """Bring in a stick that is falling, with the upward speed of each end."""
        self._place(ends[None])
        self._speeds[-1] = speeds
        body = self.plan.bodies[-1]
        body.velocity, body.angular_velocity = (slide[0], slide[1]), spin
        self._find_contacts()
        self._rub(np.zeros(self.floor.size + len(self.contacts.pair)))
        self._calm_ends, self._calm_steps = self.ends, 0

    def step(self, props: Sequence[Prop] = (), held: int | None = None) -> None:
        """Go on by STEP seconds. A stick that is held is left out of `is_still`."""
        before = self.ends
        self._slide()
        self._rub(self._fall(props))
        self._guard(before)
        stirred = length(self.ends - self._calm_ends).max(axis=1) > STILL
        if held is not None:
            stirred[held] = False
        self._calm_steps += 1
        if stirred.any():
            self._calm_ends, self._calm_steps = self.ends, 0

    def settle(self) -> bool:
        """One step of a heap left to itself. True once it is at rest, when it needs no more steps."""
        if not self._settling:
            self._calm_steps = 0
        self._settling += 1
        self.step()
        return self.is_still or self._settling >= LONGEST_SETTLING

    def _place(self, ends: Floats) -> None:
        for stick in ends:
            self.plan.add(stick)
        self.ends = np.concatenate((self.ends, ends))
        self._set_heights(self.ends[..., 2])
        self.floor = np.full((len(self.ends), 2), RADIUS)
        self._speeds = np.concatenate((self._speeds, np.zeros((len(ends), 2))))

    def _bed_in(self) -> None:
        """Let the heights find their balance with nothing sliding, and take each slope as one that holds."""
        for _round in range(WAKING_ROUNDS):
            self._set_plan(self.plan.ends(self._reach()))
            self._find_contacts()
            before = self.ends[..., 2]
            loads = self._sink((), WAKING_STEP)
            if abs(self.ends[..., 2] - before).max() < STILL / 10:
                break
        contacts = self.contacts
        bearing = loads[self.floor.size :] > 0
        pair = contacts.pair[bearing]
        steepness = np.abs(contacts.slope[bearing]) * BEDDED_IN
        np.maximum.at(self._holds, (contacts.upper[pair], contacts.lower[pair]), steepness)
        self._rub(loads)
        self._calm_ends = self.ends

    def _reach(self) -> Floats:
        tilt = span(self.ends)[:, 2]
        return np.sqrt(LENGTH**2 - tilt**2) / 2

    def _set_heights(self, heights: Floats) -> None:
        self.ends = self.ends.copy()
        self.ends[..., 2] = np.minimum(heights, heights[:, ::-1] + STEEPEST_TILT)

    def _set_plan(self, plan: Floats) -> None:
        self.ends = self.ends.copy()
        self.ends[..., :2] = plan

    def _find_contacts(self) -> None:
        self.contacts = self._layers.contacts(self.ends)
        self._surveyed = self.ends

    def _slide(self) -> None:
        self.plan.space.step(STEP)
        plan = self.plan.ends(self._reach())
        speeds = length(plan - from_above(self.ends)).max(axis=1) / STEP
        for stick in np.flatnonzero(speeds > FASTEST_SLIDE).tolist():
            self.plan.slow(stick, FASTEST_SLIDE / speeds[stick])
        self._set_plan(plan)
        if (abs(self.ends - self._surveyed) > UNNOTICED).any():
            self._find_contacts()

    def _sink(self, props: Sequence[Prop], seconds: float) -> Floats:
        """Move the heights on, and give the load on each spring."""
        names, ends = self.contacts.names, self.floor.size
        springs = springs_of(self.floor, self.contacts, self._bore[names], props)
        heights, loads = fall(self.ends[..., 2], self._speeds, springs, seconds)
        self._set_heights(heights)
        self._bore[:] = False
        self._bore[names] = loads[ends : ends + len(self.contacts.pair)] > 0
        return loads

    def _fall(self, props: Sequence[Prop]) -> Floats:
        before = self.ends[..., 2]
        loads = self._sink(props, STEP)
        speeds = np.minimum((self.ends[..., 2] - before) / STEP, FASTEST_REBOUND)
        checked = (np.minimum(speeds, 0.0) - self._speeds).max(axis=1)
        knocked = np.flatnonzero(checked > SOFTEST_KNOCK).tolist()
        self.knocks = [Knock(stick, float(checked[stick])) for stick in knocked]
        self._speeds = speeds
        return loads

    def _guard(self, before: Floats) -> None:
        ends = kept_apart(before, self.ends, *self.contacts.near)
        if ends is not self.ends:
            for stick in np.flatnonzero((ends != self.ends).any(axis=(1, 2))).tolist():
                self.plan.put(stick, ends[stick])
                self._speeds[stick] = 0.0
            self.ends = ends

    def _rub(self, loads: Floats) -> None:
        """Turn the loads into friction, and into a push wherever a slope is too steep for it."""
        contacts, ends = self.contacts, self.floor.size
        on_table, on_points = loads[:ends], loads[ends : ends + len(contacts.pair)]
        upper, lower = contacts.upper, contacts.lower
        load = np.bincount(contacts.pair, on_points, len(upper))
        shares = on_points / (load[contacts.pair] + TINY)

        def mean(values: Floats) -> Floats:
            return np.bincount(contacts.pair, values * shares, len(upper)).astype(float)

        along_upper, along_lower = mean(contacts.along_upper), mean(contacts.along_lower)
        slope = mean(contacts.slope.real) + 1j * mean(contacts.slope.imag)
        roughness = 1 + max(0, self._settling - FREE_SETTLING) / ROUGHENING
        for pair in np.flatnonzero(abs(slope) > self._holds[upper, lower] * roughness).tolist():
            force = slope[pair] * min(load[pair], HEAVIEST_PUSH)
            self.plan.push(upper[pair], along_upper[pair], force)
            self.plan.push(lower[pair], along_lower[pair], -force)

        sticks, tips = np.divmod(np.arange(ends), 2)
        upper_first = upper > lower
        self.plan.rub(
            np.concatenate((sticks, np.maximum(upper, lower))),
            np.concatenate((TABLE + tips, np.minimum(upper, lower))),
            np.concatenate((on_table * TABLE_FRICTION, load * STICK_FRICTION)),
            np.concatenate((tips, np.where(upper_first, along_upper, along_lower))),
            np.concatenate((tips, np.where(upper_first, along_lower, along_upper))),
        )
