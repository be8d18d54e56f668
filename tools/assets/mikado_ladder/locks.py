"""The locks that the physics bears out: no lift opens them, and a gesture does with a hand that swings."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from jeux.games.mikado.model.moves import Technique
from jeux.games.mikado.model.sticks import MIKADO
from tools.assets.mikado_ladder.heaps import laid_out
from tools.assets.mikado_ladder.rehearsal import RULES
from tools.assets.mikado_ladder.search.evolution import Find
from tools.assets.mikado_ladder.search.falls import fall
from tools.assets.mikado_ladder.search.sources import evolved
from tools.assets.mikado_ladder.trials import after, is_sure

SWINGS = (0.6, 0.5)
SHORTLIST = 170


def sure_locks(idea: str, technique: Technique, shortlist: int = SHORTLIST) -> Iterator[Find]:
    """The most forgiving first. The key is mostly the see-saw itself, which bears on its holder."""
    given: set[Find] = set()
    for swing in SWINGS:
        for find in evolved(idea)[:shortlist]:
            if find not in given and _opens(find, technique, swing):
                given.add(find)
                yield find


@cache
def _opens(find: Find, technique: Technique, swing: float) -> bool:
    heap = laid_out(fall(find.seed)[list(find.sticks)])
    if heap is None or find.key is None:
        return False
    state, key = replace(RULES.start(), heap=heap, won=((MIKADO,),)), find.sticks.index(find.key)
    gestures = [gesture for gesture in RULES.gestures(state) if gesture.stick == key]
    if any(after(state, gesture) for gesture in gestures if gesture.technique == Technique.LIFT):
        return False
    return any(is_sure(state, gesture, swing) for gesture in gestures if gesture.technique == technique)
