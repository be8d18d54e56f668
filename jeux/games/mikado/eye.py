"""What a player makes of a heap by looking at it: which gestures seem safe."""

from collections import defaultdict
from random import Random

from jeux.games.mikado.moves import Gesture, Technique
from jeux.games.mikado.sticks import Crossing, Heap, crossings, ends_of

RESTING = 0.1  # with less air than this between them, one stick seems to lie on the other

# Risks are rough odds of a fault. Other things being equal, the plainest gesture is the safest.
FUSS = {
    Technique.LIFT: 0.0,
    Technique.PULL: 0.1,
    Technique.FLICK: 0.15,
    Technique.ROLL: 0.2,
    Technique.PRESS: 0.25,
}
HOLDING_DOWN = 0.01  # each stick beneath may be a see-saw that only this one's weight keeps still
SLIPPING_UNDER = 0.2
DRAGGING = 1.0
RAISING = 3.0


class Eye:
    """It overlooks a share of the crossings, as a beginner does."""

    def __init__(self, heap: Heap, random: Random, overlooks: float = 0.0) -> None:
        self._over: dict[int, list[Crossing]] = defaultdict(list)
        self._under: dict[int, list[Crossing]] = defaultdict(list)
        for crossing in crossings(ends_of(heap)):
            if random.random() >= overlooks:
                self._over[crossing.lower].append(crossing)
                self._under[crossing.upper].append(crossing)

    def risk(self, gesture: Gesture) -> float:
        stick, technique = gesture.stick, gesture.technique
        risk = FUSS[technique] + HOLDING_DOWN * sum(below.gap < RESTING for below in self._under[stick])
        for above in self._over[stick]:
            if technique in (Technique.PULL, Technique.ROLL):
                risk += DRAGGING if above.gap < RESTING else SLIPPING_UNDER
            elif technique == Technique.LIFT or above.gap < RESTING:
                risk += RAISING
            else:
                risk += DRAGGING
        return risk

    def sees_free(self, stick: int) -> bool:
        return not self._over[stick]
