"""The locks that may be found in a handful, and those that differ from one by a stick or two.

A lock is a heap in which no stick can be lifted, and its key is the stick that opens it.
"""

import math
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from jeux.games.mikado.model.geometry import Indices
from jeux.games.mikado.model.sticks import LENGTH
from tools.assets.mikado_ladder.search.costs import HOPELESS, LOCKS, PLAIN_TIPPING
from tools.assets.mikado_ladder.search.handfuls import Pose, in_the_air, rounded, scattered
from tools.assets.mikado_ladder.search.survey import Quarry, Survey

FOUNDING_STICKS, FOUNDERS = 20, {4: 1000, 5: 600}  # sub-heaps that are tried, by size
NEWCOMERS = 12
SIZES = range(4, 10)
OTHER_IDEA = 20.0  # the cost of a lock that the wanted gesture does not open yet
ALONGSIDE, BEYOND = (3.4, 7.0), (2.0, 14.0)  # millimetres from the key's axis, and from its tip
NUDGE, TURN = 10.0, 0.12  # how far a stick is moved, and in radians


class Lock(NamedTuple):
    cost: float
    poses: tuple[Pose, ...]
    key: int


def founders(idea: str, random: np.random.Generator) -> list[Lock]:
    """Among the sticks of a handful taken at random. The best comes first."""
    poses = scattered(FOUNDING_STICKS, random)
    quarry = Quarry(in_the_air(poses))
    batches = (quarry.sample(size, count, random) for size, count in FOUNDERS.items())
    return sorted(_locks(idea, poses, quarry, batches))


def mutants(idea: str, lock: Lock, random: np.random.Generator) -> list[Lock]:
    """The best comes first."""
    poses = (*lock.poses, *(_newcomer(lock, random) for _stick in range(NEWCOMERS)))
    return sorted(_locks(idea, poses, Quarry(in_the_air(poses)), _children(len(lock.poses))))


def _children(size: int) -> Iterator[Indices]:
    """Each has lost one stick or none, and gained up to two."""
    for lost, gained in ((1, 0), (0, 1), (1, 1), (0, 2)):
        if size - lost + gained in SIZES:
            newcomers = list(combinations(range(size, size + NEWCOMERS), gained))
            yield np.array(
                [(*kept, *new) for kept in combinations(range(size), size - lost) for new in newcomers]
            )


def _newcomer(lock: Lock, random: np.random.Generator) -> Pose:
    """A stick beside the key, or across its way out, or like one that is there, or anywhere."""
    key, side, layer = lock.poses[lock.key], random.choice((-1, 1)), random.uniform(-0.2, 1.2)
    forward = np.array([math.cos(key.heading), math.sin(key.heading)])
    left = np.array([-forward[1], forward[0]])
    match random.integers(6):
        case 0 | 1:
            place = forward * random.uniform(-1, 1) * LENGTH / 2 + left * side * random.uniform(*ALONGSIDE)
            return rounded(place + key[:2], key.heading + random.normal(0, TURN / 20), layer)
        case 2:
            place = forward * side * (LENGTH / 2 + random.uniform(*BEYOND)) + left * random.normal(
                0, LENGTH / 5
            )
            return rounded(place + key[:2], key.heading + math.pi / 2 + random.normal(0, TURN), layer)
        case 3 | 4:
            x, y, heading, layer = lock.poses[random.integers(len(lock.poses))]
            return rounded(random.normal((x, y), NUDGE), random.normal(heading, TURN), layer + 1e-3)
    return scattered(1, random)[0]


def _locks(idea: str, poses: tuple[Pose, ...], quarry: Quarry, batches: Iterator[Indices]) -> Iterator[Lock]:
    for batch in batches:
        batch = batch[~quarry.grazes[batch[:, :, None], batch[:, None]].any(axis=(1, 2))]
        if len(batch):
            batch = batch[(Survey(quarry, batch).lift_shifts > PLAIN_TIPPING).all(axis=1)]
        if len(batch):
            survey = Survey(quarry, batch)
            costs = np.minimum(LOCKS[idea](survey), OTHER_IDEA + LOCKS["pull"](survey))
            costs[~survey.releases(survey.is_covered)] = HOPELESS
            for sticks, by_key in zip(batch, costs, strict=True):
                if by_key.min() < HOPELESS:
                    yield Lock(
                        float(by_key.min()), tuple(poses[stick] for stick in sticks), int(by_key.argmin())
                    )
