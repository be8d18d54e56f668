"""Guesses about the sub-heaps of a fall, which spare the search nearly all of its simulations.

They only choose what is worth simulating: nothing is proved by them.
"""

import math
from functools import cached_property

import numpy as np

from jeux.games.mikado.model.geometry import Flags, Floats, Indices, closest, from_above, heading
from jeux.games.mikado.model.sticks import TOUCHING
from tools.assets.mikado_ladder.search.balance import Balance
from tools.assets.mikado_ladder.search.sweeps import Room, Sweeps

ROOMY = 0.7  # millimetres of air that forgive an unsteady hand
QUIET, FAULT = 0.5, 1.2  # by which another stick moves: surely allowed, and surely not
CROSSING = 0.3  # between two axes seen from above; any further apart, they only graze, and may slip
ELBOW_ROOM, SHALLOW = 6.0, math.radians(16)  # sticks that pass nearer, or cross flatter, crowd each other
SAFE_FROM_TIP = 6.0  # a crossing that is nearer to one may slip off too
STRAY = 1e-6  # the chance of a stick that crosses nothing, against one that does

Sticks = tuple[int, ...]  # a sub-heap, by the numbers of its sticks in the fall, in rising order


class Quarry:
    """A fall, and all that its sub-heaps have in common."""

    def __init__(self, ends: Floats) -> None:
        self.ends = ends
        self.balance = Balance(ends)
        self.crosses = self.balance.is_over | self.balance.is_over.T
        apart = closest(from_above(ends)[:, None], from_above(ends)[None])[2]
        self.grazes = (apart > CROSSING) & (apart < TOUCHING)
        self.grazes |= self.crosses & (self.balance.from_tip < SAFE_FROM_TIP)
        is_shallow = abs(heading(ends) @ heading(ends).T) > math.cos(SHALLOW)
        self.crowds = (apart < ELBOW_ROOM) & ((apart > CROSSING) | is_shallow & self.crosses)

    @cached_property
    def sweeps(self) -> Sweeps:
        return Sweeps(self.ends)

    def sample(self, size: int, count: int, random: np.random.Generator) -> Indices:
        """Up to so many sub-heaps that hang together."""
        batch = random.integers(len(self.ends), size=(count, 1))
        while batch.shape[1] < size:
            batch = self.grown(batch, random)
        return np.unique(batch, axis=0)

    def grown(self, batch: Indices, random: np.random.Generator, bias: Floats | float = 0.0) -> Indices:
        """By one stick, the likelier the more it crosses. An exponential race draws it by weight."""
        weights = self.crosses[batch].sum(axis=1) + bias + STRAY
        np.put_along_axis(weights, batch, 0.0, axis=1)
        drawn = (weights / random.exponential(size=weights.shape)).argmax(axis=1)
        return np.sort(np.column_stack((batch, drawn)))


class Survey:
    """A batch of sub-heaps of one size. Each array is by sub-heap, and then by the place of a stick in it."""

    def __init__(self, quarry: Quarry, batch: Indices) -> None:
        self.quarry, self.batch = quarry, batch
        self.heights = quarry.balance.heights(batch)
        self._is_over = quarry.balance.is_over[batch[:, None], batch[:, :, None]]
        self.is_covered: Flags = self._is_over.sum(axis=2) > 0
        self._shifts = np.full(batch.shape, np.nan)

    @cached_property
    def room(self) -> Room:
        count, size = self.batch.shape
        heaps = np.repeat(np.arange(count), size)
        own, is_over = self.heights.reshape(-1, 2), self._is_over.reshape(-1, size)
        room = self.quarry.sweeps.room(
            self.batch.ravel(), own, self.batch[heaps], self.heights[heaps], is_over
        )
        return Room(*(air.reshape(count, size, -1) for air in room))

    @property
    def lift_shifts(self) -> Floats:
        return self.shifts(~self.is_covered)

    @property
    def highest_free(self) -> Flags:
        return self.best(np.where(self.is_covered, 0.0, self.heights.sum(axis=2)))

    def shifts(self, wanted: Flags) -> Floats:
        """How far another stick moves when one is taken. It is slow, so it is infinite unless wanted."""
        unknown = wanted & np.isnan(self._shifts)
        heaps, places = unknown.nonzero()
        self._shifts[unknown] = self.quarry.balance.shifts(self.batch[heaps], self.heights[heaps], places)
        return np.where(wanted, self._shifts, np.inf)

    def best(self, merits: Floats | Flags) -> Flags:
        """One stick of each sub-heap."""
        flags: Flags = np.arange(self.batch.shape[1]) == merits.argmax(axis=1)[:, None]
        return flags

    def without(self, taken: Flags) -> Indices:
        """What is left, for each stick that is taken."""
        heaps, places = taken.nonzero()
        size = self.batch.shape[1]
        left: Indices = self.batch[heaps][np.arange(size) != places[:, None]].reshape(-1, size - 1)
        return left

    def releases(self, candidates: Flags) -> Flags:
        """Which of those sticks can go quietly, and leave a heap that plain lifts will clear."""
        releases = self.shifts(candidates) < QUIET
        left = self.without(releases)
        if len(left) and left.shape[1] > 2:
            rest = Survey(self.quarry, left)
            is_liftable = rest.lift_shifts < QUIET
            releases[releases] = rest.releases(rest.best(is_liftable) & is_liftable).any(axis=1)
        return releases

    def count_pairs(self, relation: Flags) -> Floats:
        counts: Floats = relation[self.batch[:, :, None], self.batch[:, None]].sum(axis=(1, 2)) / 2
        return counts
