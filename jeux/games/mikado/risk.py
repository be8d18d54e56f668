"""A heuristic for which gestures seem safe, from what a player could see of the heap."""

from collections import defaultdict
from collections.abc import Collection
from random import Random

from jeux.games.mikado.model.geometry import closest, from_above
from jeux.games.mikado.model.grips import ON_THE_TABLE
from jeux.games.mikado.model.moves import Gesture, Technique
from jeux.games.mikado.model.sticks import Crossing, Heap, crossings, ends_of

RESTING = 0.1  # with less air than this between them, one stick seems to lie on the other

# Risks are rough odds of a fault. Other things being equal, the plainest gesture is the safest.
FUSS = {
    Technique.LIFT: 0.0,
    Technique.PULL: 0.1,
    Technique.FLICK: 0.15,
    Technique.ROLL: 0.2,
    Technique.TILT: 0.22,
    Technique.PRESS: 0.25,
}
HOLDING_DOWN = 0.01  # for each stick beneath
TIPPING = 0.35  # for one that is a see-saw, which this one's weight may be all that keeps still
SLIPPING_UNDER = 0.2
DRAGGING = 1.0
RAISING = 3.0


class RiskEstimator:
    """It overlooks a share of the crossings, as a beginner does. One that `weighs` also sees see-saws."""

    def __init__(self, heap: Heap, random: Random, overlooks: float = 0.0, weighs: bool = False) -> None:
        self._over: dict[int, list[Crossing]] = defaultdict(list)
        self._under: dict[int, list[Crossing]] = defaultdict(list)
        self._ends = ends_of(heap)
        for crossing in crossings(self._ends):
            if random.random() >= overlooks:
                self._over[crossing.lower].append(crossing)
                self._under[crossing.upper].append(crossing)
        self._see_saws = {stick for stick in range(len(heap)) if weighs and self._would_tip(stick)}

    def risk(self, gesture: Gesture) -> float:
        stick, technique = gesture.stick, gesture.technique
        propping = sum(TIPPING if below in self._see_saws else HOLDING_DOWN for below in self._props(stick))
        risk = FUSS[technique] + propping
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

    def peelable(self, barred: Collection[int]) -> set[int]:
        """Topological peeling: the sticks that come free in turn, from the top, if some may not be taken."""
        taken: set[int] = set()
        left = set(range(len(self._ends))).difference(barred)
        while free := {stick for stick in left if all(over.upper in taken for over in self._over[stick])}:
            taken |= free
            left -= free
        return taken

    def _props(self, stick: int) -> list[int]:
        return [below.lower for below in self._under[stick] if below.gap < RESTING]

    def _would_tip(self, stick: int) -> bool:
        """Whether all that holds it up is to one side of its middle, so that it needs a weight on it."""
        plan = from_above(self._ends)
        places = closest(plan[stick], plan[self._props(stick)])[0].tolist()
        places += [end for end in (0, 1) if self._ends[stick, end, 2] <= ON_THE_TABLE]
        return not min(places, default=1) <= 0.5 <= max(places, default=0)
