"""The sub-heaps that each chapter tries, the most promising first."""

from collections.abc import Callable, Iterator
from functools import cache

import numpy as np

from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.moves import Technique
from tools.assets.mikado_ladder.search.costs import HOPELESS
from tools.assets.mikado_ladder.search.evolution import Find, finds
from tools.assets.mikado_ladder.search.falls import fall
from tools.assets.mikado_ladder.search.planning import plan
from tools.assets.mikado_ladder.search.survey import Quarry, Survey

FALLS, FALLS_FOR_KNOTS = 220, 10
TIGHT = (1.0, -0.85, -1.0, 0.85)  # twists; a looser fall has hardly any locks
LOOSE = (0.45, -0.3)  # and a large heap that is tighter can hardly ever be cleared
SAMPLES = 400


def seeds(count: int = FALLS, twists: tuple[float, ...] = TIGHT) -> list[HeapSeed]:
    return [HeapSeed(luck, twists[luck % len(twists)]) for luck in range(count)]


@cache
def evolved(idea: str) -> list[Find]:
    """The best lock for each key."""
    found = sorted(find for seed in seeds() for find in finds(seed).get(idea, ()))
    return sorted({(find.seed, find.key): find for find in reversed(found)}.values())


def sampled(cost: Callable[[Survey], Floats], size: int) -> Iterator[Find]:
    """For an idea that is common enough to be met at random."""
    for seed in seeds():
        quarry = Quarry(fall(seed))
        batch = quarry.sample(size, SAMPLES, np.random.default_rng(size))
        costs = cost(Survey(quarry, batch))
        if costs.min() < HOPELESS:
            yield Find(costs.min(), seed, tuple(batch[costs.argmin()].tolist()))


def knots(size: int) -> list[Find]:
    """Those that seem to have a way out, from the one that needs the most besides lifts."""
    found = []
    for seed in seeds(FALLS_FOR_KNOTS, LOOSE):
        sticks = tuple(Quarry(fall(seed)).sample(size, 1, np.random.default_rng(size))[0].tolist())
        if planned := plan(seed, sticks):
            found.append(Find(sum(gesture.technique == Technique.LIFT for gesture in planned), seed, sticks))
    return sorted(found)
