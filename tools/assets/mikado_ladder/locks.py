"""Breeds a handful into a lock that needs one gesture, by hill climbing. The physics vets every step."""

from dataclasses import replace
from itertools import islice

import numpy as np

from jeux.games.mikado.model.moves import Gesture, Technique
from jeux.games.mikado.model.sticks import MIKADO, crossings, ends_of
from tools.assets.mikado_ladder.cache import DISK
from tools.assets.mikado_ladder.heaps import laid_out
from tools.assets.mikado_ladder.rehearsal import RULES
from tools.assets.mikado_ladder.search.costs import LOCKS, OPENERS
from tools.assets.mikado_ladder.search.handfuls import in_the_air
from tools.assets.mikado_ladder.search.mutation import OTHER_IDEA, Lock, founders, mutants
from tools.assets.mikado_ladder.trials import after, is_sure

GENERATIONS, VETTED = 20, 3  # and the candidates of each that are simulated
GOOD_ENOUGH = 0.5
SWING = 0.9  # millimetres, of the hand that must be able to open it


@DISK.keeps("handfuls", "balance", "sweeps", "survey", "costs", "mutation", "locks", "heaps")
def bred(idea: str, luck: int) -> Lock:
    random, lock = np.random.default_rng([luck, list(LOCKS).index(idea)]), None
    while lock is None:
        lock = _first_sound(idea, founders(idea, random))
    for _generation in range(GENERATIONS):
        if lock.cost > GOOD_ENOUGH:
            better = [mutant for mutant in mutants(idea, lock, random) if mutant.cost < lock.cost]
            lock = _first_sound(idea, better) or lock
    return lock


def _first_sound(idea: str, locks: list[Lock]) -> Lock | None:
    return next((lock for lock in islice(locks, VETTED) if _is_sound(idea, lock)), None)


def _is_sound(idea: str, lock: Lock) -> bool:
    """Once it has really fallen, no free stick can be lifted, and the idea's gesture wins the key."""
    heap = laid_out(in_the_air(lock.poses))
    if heap is None:
        return False
    state = replace(RULES.start(), heap=heap, won=((MIKADO,),))
    covered = {crossing.lower for crossing in crossings(ends_of(heap))}
    lifts = (Gesture(Technique.LIFT, stick) for stick in range(len(heap)) if stick not in covered)
    if any(RULES.refusal(state, lift) is None and after(state, lift) for lift in lifts):
        return False
    ways = (way for way in RULES.gestures(state) if (way.technique, way.stick) == (OPENERS[idea], lock.key))
    return lock.cost >= OTHER_IDEA or any(is_sure(state, way, SWING) for way in ways)
