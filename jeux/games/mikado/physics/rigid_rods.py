"""Sticks as rigid rods in three dimensions, for as long as they are too upright or too fast for `World`.

A fall is chaotic: one bit rounded otherwise ends as another heap. So this uses only + - * /, sqrt and
bincount, which round alike on every processor, and never `@`, `vecdot`, `einsum` or a sine.

Arrays have x, y and z as their first index, which is the quickest for numpy. A stick has a mass of 1.
"""

from typing import NamedTuple

import numpy as np

from jeux.games.mikado.model.geometry import TINY, Floats, Indices, pairs
from jeux.games.mikado.model.sticks import LENGTH, RADIUS, THICKNESS
from jeux.games.mikado.physics.planar import MOMENT
from jeux.games.mikado.physics.slopes import STICK_FRICTION, TABLE_FRICTION
from jeux.games.mikado.physics.vertical import GRAVITY

HALF = LENGTH / 2
TIPS = np.array([[-HALF], [HALF]])
UP = np.array([[0.0], [0.0], [1.0]])

LONGEST_STEP = 1 / 300
LONGEST_STRIDE = 2.0  # of any end in one step
MARGIN = 0.3  # a contact is taken up this much sooner than its speed asks for

# The solver works harder where the rods have begun to sink into each other, as they do under a knot's load.
FEWEST_ROUNDS = 6
MOST_ROUNDS = 22
ROUNDS_PER_OVERLAP = 40  # for each millimetre
WARM_START = 0.97  # the share of the last step's forces that is the first guess at this one's
OVER_RELAXATION = 1.2

MENDING_RATE = 100.0  # Baumgarte stabilisation: an overlap is undone at so many times its depth a second
DEEPEST_OVERLAP = 0.6
MOST_SEPARATIONS = 4


class RodContacts(NamedTuple):
    """Where rods touch each other or the table, or could within a step."""

    names: Indices  # the same from step to step
    normals: Floats  # from the second body to the first
    gaps: Floats
    friction: Floats
    # The rest has an entry for the first body of every contact, and then for the second.
    bodies: Indices
    arms: Floats  # how far from the body's middle
    slots: Indices  # where the body's six numbers are in a flattened pose or motion

    @property
    def deepest_overlap(self) -> float:
        return -float(self.gaps.min(initial=0.0))


class RigidRods:
    """They neither bounce nor spin about their own axes. The table is one more body, which never moves."""

    def __init__(self, ends: Floats, velocities: Floats) -> None:
        self._count = count = len(ends)
        self._pose = _from_ends(ends)  # for each body, its middle and then its axis
        self._middles, self._axes = self._pose[:3], self._pose[3:]
        self._motion = _from_ends(velocities)  # how fast the pose changes
        self._is_free = np.append(np.ones(count), 0.0)
        self._forces = np.zeros(
            (3, len(pairs(count)[0]) + 2 * count)
        )  # of the last step, by a contact's name
        self._next_seconds = LONGEST_STEP
        self._contacts = self._find_contacts()
        self.velocities = velocities  # of the ends
        self.fastest = 0.0  # the speed of the fastest end
        self.jolts = np.zeros(count)  # how much the last step changed the velocity of either end

    @property
    def ends(self) -> Floats:
        return _at_ends(self._pose)

    def step(self) -> float:
        """Semi-implicit Euler. The faster the rods go, the shorter the step: this gives its seconds."""
        seconds = self._next_seconds
        self._motion[2, :-1] -= GRAVITY * seconds
        self._solve_contacts(seconds)
        before, self.velocities = self.velocities, _at_ends(self._motion)
        self.jolts = _norm((self.velocities - before).T).max(axis=0)
        self.fastest = float(_norm(self.velocities.T).max())
        self._next_seconds = min(LONGEST_STEP, LONGEST_STRIDE / (self.fastest + TINY))
        self._move(self._motion * seconds)
        self._separate()
        return seconds

    def _move(self, change: Floats) -> None:
        self._pose += change
        self._axes[:, :-1] /= _norm(self._axes[:, :-1])
        self._contacts = self._find_contacts()

    def _find_contacts(self) -> RodContacts:
        """Speculative contacts: those about to close are included, so that no rod jumps through another."""
        first, second = pairs(self._count)
        reach = (_norm(self._motion[:3]) + _norm(self._motion[3:]) * HALF) * self._next_seconds
        on_first, on_second, between = _nearest_points(self._pose.take(first, 1), self._pose.take(second, 1))
        apart = _norm(between)
        near = np.flatnonzero(apart < THICKNESS + MARGIN + reach[first] + reach[second])
        heights = self._middles[2] + self._axes[2] * TIPS - RADIUS
        tips, rods = np.nonzero((heights < MARGIN + reach)[:, :-1])
        bodies = np.concatenate((first[near], rods, second[near], np.full(len(rods), self._count)))
        return RodContacts(
            names=np.concatenate((near, len(first) + 2 * rods + tips)),
            normals=np.concatenate((between[:, near] / apart[near], UP.repeat(len(rods), axis=1)), axis=1),
            gaps=np.concatenate((apart[near] - THICKNESS, heights[tips, rods])),
            friction=np.repeat((STICK_FRICTION, TABLE_FRICTION), (len(near), len(rods))),
            bodies=bodies,
            arms=np.concatenate((on_first[near], TIPS[tips, 0], on_second[near], np.zeros(len(rods)))),
            slots=(np.arange(6)[:, None] * (self._count + 1) + bodies).ravel(),
        )

    def _solve_contacts(self, seconds: float) -> None:
        """Projected gradient descent with Nesterov's momentum, which takes all the contacts at once."""
        contacts = self._contacts
        count = len(contacts.names)
        rates = self._rates(np.ones(count))
        closing = contacts.normals * np.maximum(contacts.gaps / seconds, contacts.gaps * MENDING_RATE)
        impulses = guess = self._forces[:, contacts.names] * (WARM_START * seconds)
        rounds = min(FEWEST_ROUNDS + int(contacts.deepest_overlap * ROUNDS_PER_OVERLAP), MOST_ROUNDS)
        for done in range(rounds):
            motion = self._kicked(self._motion, guess).take(contacts.bodies, axis=1)
            at_points = motion[:3] + motion[3:] * contacts.arms
            excess = at_points[:, :count] - at_points[:, count:] + closing
            last, impulses = impulses, _within_friction_cones(guess - rates * excess, contacts)
            guess = impulses + done / (done + 3) * (impulses - last)
        self._motion = self._kicked(self._motion, impulses)
        self._forces[:] = 0.0
        self._forces[:, contacts.names] = impulses / seconds

    def _separate(self) -> None:
        """Position projection: rods that a hard blow drove into each other are moved apart, at no speed."""
        for _separation in range(MOST_SEPARATIONS):
            if self._contacts.deepest_overlap <= DEEPEST_OVERLAP:
                break
            overlaps = np.maximum(-self._contacts.gaps, 0.0)
            pushes = self._contacts.normals * (overlaps * self._rates(np.sign(overlaps)))
            self._move(self._kicked(np.zeros_like(self._pose), pushes))

    def _kicked(self, motion: Floats, impulses: Floats) -> Floats:
        """The motion after an impulse at each contact."""
        on_both = np.concatenate((impulses, -impulses), axis=1)
        kicks = np.concatenate((on_both, on_both * (self._contacts.arms / MOMENT)))
        changes = np.bincount(self._contacts.slots, kicks.ravel(), motion.size).reshape(motion.shape)
        kicked: Floats = motion + changes * self._is_free
        kicked[3:] -= self._axes * _dot(kicked[3:], self._axes)  # an axis turns, and never stretches
        return kicked

    def _rates(self, is_active: Floats) -> Floats:
        """Mass splitting: the more active contacts a rod has, the less of its correction each may make."""
        bodies, levers = self._contacts.bodies, abs(self._contacts.arms)
        counted = np.concatenate((is_active, is_active))
        crowds = np.bincount(bodies, counted, self._count + 1) * self._is_free
        leverage = np.bincount(bodies, levers * counted, self._count + 1)
        of_first, of_second = (crowds[bodies] + leverage[bodies] * levers / MOMENT).reshape(2, -1)
        rates: Floats = OVER_RELAXATION / (of_first + of_second + TINY)
        return rates


def _within_friction_cones(impulses: Floats, contacts: RodContacts) -> Floats:
    """Coulomb's law: a contact never pulls, and rubs only in proportion to its load."""
    loads = _dot(impulses, contacts.normals)
    rubs = impulses - loads * contacts.normals
    loads = np.maximum(loads, 0.0)
    grip = np.minimum(1.0, contacts.friction * loads / (_norm(rubs) + TINY))
    possible: Floats = loads * contacts.normals + rubs * grip
    return possible


def _nearest_points(first: Floats, second: Floats) -> tuple[Floats, Floats, Floats]:
    """For each two poses, how far from either middle the nearest points are, and the way between those."""
    one, other, apart = first[3:], second[3:], first[:3] - second[:3]
    cosine, along_one, along_other = _dot(one, other), _dot(one, apart), _dot(other, apart)
    on_one = _on_rod((cosine * along_other - along_one) / (1 - cosine * cosine + TINY))
    on_other = _on_rod(along_other + cosine * on_one)
    on_one = _on_rod(cosine * on_other - along_one)
    return on_one, on_other, apart + on_one * one - on_other * other


def _on_rod(from_middle: Floats) -> Floats:
    return np.minimum(np.maximum(from_middle, -HALF), HALF)


def _from_ends(ends: Floats) -> Floats:
    """The places of the ends as a pose, or their velocities as a motion, with the table added last."""
    a, b = np.concatenate((ends, np.zeros((1, 2, 3)))).transpose(1, 2, 0)
    return np.ascontiguousarray(np.vstack(((a + b) / 2, (b - a) / LENGTH)))


def _at_ends(pose: Floats) -> Floats:
    """A pose as the places of the ends, or a motion as their velocities: by stick, end and coordinate."""
    rods = pose.T[:-1, None]
    ends: Floats = rods[..., :3] + rods[..., 3:] * TIPS
    return ends


def _dot(first: Floats, second: Floats) -> Floats:
    products = first * second
    sums: Floats = products[0] + products[1] + products[2]
    return sums


def _norm(vectors: Floats) -> Floats:
    return np.sqrt(_dot(vectors, vectors))
