"""Looks among the millions of sub-heaps of a fall for locks of low cost, by mutation and selection.

Few sub-heaps are locks with a key, but many of those that differ from such a lock by one stick.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

import numpy as np

from jeux.games.mikado.model.geometry import Floats, Indices
from jeux.games.mikado.model.heap_codes import HeapSeed
from tools.assets.mikado_ladder.cache import DISK
from tools.assets.mikado_ladder.search.costs import HOPELESS, LOCKS
from tools.assets.mikado_ladder.search.falls import fall
from tools.assets.mikado_ladder.search.survey import FAULT, Quarry, Sticks, Survey

FOUNDERS = {4: 1200, 5: 900, 6: 500}  # by size
SIZES = range(4, 11)
GENERATIONS, PARENTS_TO_AN_IDEA, CHILDREN = 6, 2, 12
IN_THE_WAY = 3.0  # how much likelier than a crossing stick one is added that hinders the key
KEPT_TO_A_KEY = 3


class Find(NamedTuple):
    cost: float
    seed: HeapSeed
    sticks: Sticks
    key: int | None = None


@DISK.keeps("falls", "balance", "sweeps", "survey", "costs", "evolution")
def finds(seed: HeapSeed) -> dict[str, list[Find]]:
    """The best sub-heaps of that fall, for each of LOCKS."""
    return _Evolution(seed).run()


class _Evolution:
    def __init__(self, seed: HeapSeed) -> None:
        self._seed, self._quarry = seed, Quarry(fall(seed))
        self._random = np.random.default_rng(seed.luck)
        self._seen: set[Sticks] = set()
        self._bred: set[Sticks] = set()
        self._finds: dict[str, list[Find]] = defaultdict(list)

    def run(self) -> dict[str, list[Find]]:
        for size, count in FOUNDERS.items():
            self._weigh(self._locks(self._quarry.sample(size, count, self._random)))
        for _generation in range(GENERATIONS):
            for brood in self._broods():
                self._weigh(self._locks(brood))
        return {idea: _best(found, KEPT_TO_A_KEY) for idea, found in self._finds.items()}

    def _broods(self) -> list[Indices]:
        """By size. Each child has lost a stick, gained one, or both."""
        broods = defaultdict(list)
        for idea in LOCKS:
            childless = [find for find in self._finds[idea] if find.sticks not in self._bred]
            for parent in _best(childless, 1)[:PARENTS_TO_AN_IDEA]:
                self._bred.add(parent.sticks)
                copies = np.tile(parent.sticks, (CHILDREN, 1))
                smaller = np.sort(self._random.permuted(copies, axis=1)[:, 1:])
                bias: Floats = IN_THE_WAY * self._quarry.sweeps.interference[parent.key]
                grown = (self._quarry.grown(batch, self._random, bias) for batch in (smaller, copies))
                for brood in (smaller, *grown):
                    broods[brood.shape[1]].append(brood)
        return [np.concatenate(alike) for size, alike in broods.items() if size in SIZES]

    def _locks(self, batch: Indices) -> Indices:
        """Those that have not been seen before."""
        fresh = sorted(set(map(tuple, batch.tolist())) - self._seen)
        self._seen.update(fresh)
        if not fresh:
            return batch[:0]
        survey = Survey(self._quarry, np.array(fresh))
        locks: Indices = survey.batch[(survey.lift_shifts > FAULT).all(axis=1)]
        return locks

    def _weigh(self, locks: Indices) -> None:
        if not len(locks):
            return
        survey = Survey(self._quarry, locks)
        is_key = survey.releases(survey.is_covered)
        has_key = is_key.any(axis=1)
        if has_key.any():
            survey = Survey(self._quarry, locks[has_key])
            for idea, cost in LOCKS.items():
                costs = np.where(is_key[has_key], cost(survey), HOPELESS)
                keys = survey.batch[survey.best(-costs)].tolist()
                for sticks, least, key in zip(
                    survey.batch.tolist(), costs.min(axis=1).tolist(), keys, strict=True
                ):
                    if least < HOPELESS:
                        self._finds[idea].append(Find(least, self._seed, tuple(sticks), key))


def _best(found: list[Find], to_a_key: int) -> list[Find]:
    keys: Counter[int | None] = Counter()
    best = []
    for find in sorted(found):
        keys[find.key] += 1
        if keys[find.key] <= to_a_key:
            best.append(find)
    return best
