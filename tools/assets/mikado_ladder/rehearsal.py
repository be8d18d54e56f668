"""One gesture, or one whole solution, in the real physics."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import jeux
from jeux.games.mikado.model.moves import Gesture
from jeux.games.mikado.model.results import Cause, Result, Verdict
from jeux.games.mikado.model.sticks import Heap
from jeux.games.mikado.physics.attempt import AttemptPhase
from jeux.games.mikado.physics.set_gestures import SetAttempt
from jeux.games.mikado.rules import USUAL, MikadoRules
from tools.assets.mikado_ladder.cache import DISK

RULES = MikadoRules(1)
QUIET = 0.6  # of the tolerance
LONGEST_STIR = (
    30  # steps, once the stick is clear; after a slower hand, a neighbour that creeps would be a fault
)


class Trial(NamedTuple):
    result: Result | None  # unless it was a fault
    is_quiet: bool
    cause: Cause | None


class _FullSwing(Random):
    """A tremor as wide as the gesture says along every axis, and not only on average."""

    def gauss(self, mu: float = 0.0, sigma: float = 1.0) -> float:
        return mu + self.choice((-sigma, sigma))


@DISK.keeps("rehearsal")
def trial(heap: Heap, gesture: Gesture, seed: int = 0, is_harsh: bool = False) -> Trial:
    attempt = SetAttempt(heap, None, gesture, USUAL, (_FullSwing if is_harsh else Random)(seed))
    strain, stir = 0.0, 0
    while attempt.verdict is None:
        attempt.step()
        strain = max(strain, attempt.strain.max())
        stir += attempt.phase == AttemptPhase.CLEAR
    if attempt.verdict != Verdict.TAKEN:
        return Trial(None, False, attempt.blame.cause if attempt.blame else None)
    return Trial(attempt.result(), strain < QUIET and stir < LONGEST_STIR, None)


@DISK.keeps("rehearsal")
def wins(position: str, solution: Sequence[str], tremor: float, seed: int) -> bool:
    """As a script would play it, with that tremor in every move."""
    match = jeux.start("mikado", players=1, position=position, seed=seed)
    for left, move in zip(range(len(solution), 0, -1), solution, strict=True):
        try:
            match.play(f"{move} ~{tremor:.2f}")
        except jeux.IllegalMove:  # the tremor has nudged a neighbour into the fingers' way
            return False
        if len(RULES.parse_position(match.position).heap) == left:
            return False
    return True
