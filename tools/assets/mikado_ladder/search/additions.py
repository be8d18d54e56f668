"""Heaps that are a lock with two more sticks, one of which a gesture wins from under the others."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np

from jeux.games.mikado.model.geometry import Flags
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.sticks import BUNDLE
from tools.assets.mikado_ladder.cache import DISK
from tools.assets.mikado_ladder.search.costs import HOPELESS, LANE, LOCKS, PULL
from tools.assets.mikado_ladder.search.evolution import Find
from tools.assets.mikado_ladder.search.falls import fall
from tools.assets.mikado_ladder.search.survey import QUIET, ROOMY, Quarry, Survey
from tools.assets.mikado_ladder.search.sweeps import TECHNIQUES

GUESSES = ("falls", "balance", "sweeps", "survey", "costs", "additions")


@DISK.keeps(*GUESSES)
def shortcuts_by(lock: Find) -> dict[str, Find]:
    """For each of LOCKS: the lock with two more sticks, of which the gesture wins one from under another."""
    others = sorted(set(range(len(BUNDLE))).difference(lock.sticks))
    batch = np.array([(*lock.sticks, *added) for added in combinations(others, 2)])
    return dict(_shortcuts(Survey(Quarry(fall(lock.seed)), batch), lock.seed))


def _shortcuts(survey: Survey, seed: HeapSeed) -> Iterator[tuple[str, Find]]:
    quarry, batch = survey.quarry, survey.batch
    is_crossed = quarry.balance.is_over & ~quarry.grazes
    is_key = survey.shifts(is_crossed[batch[:, None], batch[:, :, None]].sum(axis=2) > 0) < QUIET
    is_key[:, :-2] = False
    flaws = survey.count_pairs(quarry.grazes) + survey.count_pairs(quarry.crowds) / 2
    flaws += HOPELESS * (quarry.crosses[batch[:, None], batch[:, :, None]].sum(axis=2).min(axis=1) == 0)
    for idea, cost in LOCKS.items():
        costs = np.where(is_key, cost(survey) + flaws[:, None], HOPELESS)
        if idea == "lanes":
            costs[~_is_in_lane(survey)] = HOPELESS
        heap, place = np.unravel_index(costs.argmin(), costs.shape)
        if costs[heap, place] < HOPELESS:
            yield idea, Find(costs[heap, place], seed, tuple(batch[heap].tolist()), int(batch[heap, place]))


def _is_in_lane(survey: Survey) -> Flags:
    overhead, beside = (air[..., TECHNIQUES == PULL] for air in survey.room)
    return ((overhead > ROOMY) & (beside > LANE[0]) & (beside < LANE[1])).sum(axis=2) > 0
