"""A way to clear a heap with no fault: depth-first search, with each gesture tried in the simulation."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

from jeux.ai.cancellation import raise_if_cancelled
from jeux.games.mikado.model.moves import Gesture, Technique, read_move
from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.model.sticks import Heap, crossings, ends_of
from jeux.games.mikado.physics.set_gestures import SetAttempt
from jeux.games.mikado.risk import RiskEstimator
from jeux.games.mikado.rules import MikadoRules, State

MOST_REHEARSALS = 400  # a count and not a time, so that every machine gives the same answer


def solve(
    rules: MikadoRules, state: State, preferred: Sequence[Gesture] = (), rehearsals: int = MOST_REHEARSALS
) -> list[str] | None:
    """The moves that take every stick, or None if so many rehearsals find none. Raises JobCancelled."""
    clearing = _ClearingSearch(rules, rehearsals).clear(state, tuple(range(len(state.heap))), preferred)
    return None if clearing is None else [gesture.text for gesture in clearing]


def remaining(start_heap: Heap, solution: Sequence[str], taken: Sequence[int]) -> list[Gesture]:
    """A solution's gestures for the sticks that are left, all numbered as the heap now lies.

    `taken` has each stick that the player took, counted from 0 in the heap of that moment.
    """
    sticks, gestures = list(range(len(start_heap))), []
    for move in map(read_move, solution):
        assert isinstance(move, Gesture), "a solution is made of set gestures"
        gestures.append(replace(move, stick=sticks.pop(move.stick)))
    for stick in taken:
        gestures = _renumbered(gestures, stick)
    return gestures


def worth_trying(rules: MikadoRules, state: State) -> list[Gesture]:
    """The legal gestures from the safest-looking, without those that cannot win or that repeat another."""
    covered = {crossing.lower for crossing in crossings(ends_of(state.heap))}

    def is_worthwhile(gesture: Gesture) -> bool:
        if gesture.stick in covered:
            return gesture.technique != Technique.LIFT
        return gesture.technique not in (Technique.PULL, Technique.ROLL)  # they would only lift it

    estimator = RiskEstimator(state.heap, Random(0), weighs=True)
    return sorted(filter(is_worthwhile, rules.gestures(state)), key=estimator.risk)


def after_taking(rules: MikadoRules, state: State, gesture: Gesture, seed: int = 0) -> State | None:
    """What a legal gesture leaves, or None if it is a fault. `seed` only shapes its tremor."""
    attempt = SetAttempt(state.heap, state.barrier, gesture, rules.tolerance, Random(seed))
    while attempt.verdict is None:
        raise_if_cancelled()
        attempt.step()
    if attempt.verdict != Verdict.TAKEN:
        return None
    return rules.apply(state, replace(gesture, result=attempt.result()))


class _ClearingSearch:
    def __init__(self, rules: MikadoRules, rehearsals: int) -> None:
        self._rules, self._rehearsals = rules, rehearsals
        # A clean take hardly moves the rest, so a position is known by the sticks that are left.
        self._dead_ends: set[tuple[int, ...]] = set()

    def clear(
        self, state: State, left: tuple[int, ...], preferred: Sequence[Gesture]
    ) -> list[Gesture] | None:
        """`left` has each stick's number in the heap that the search began with."""
        if not left:
            return []
        for gesture in self._gestures(state, preferred):
            others = left[: gesture.stick] + left[gesture.stick + 1 :]
            if self._rehearsals <= 0:
                return None
            if others in self._dead_ends:
                continue
            self._rehearsals -= 1
            if after := after_taking(self._rules, state, gesture):
                rest = self.clear(after, others, _renumbered(preferred, gesture.stick))
                if rest is not None:
                    return [gesture, *rest]
        self._dead_ends.add(left)
        return None

    def _gestures(self, state: State, preferred: Sequence[Gesture]) -> Iterator[Gesture]:
        yield from (gesture for gesture in preferred if self._rules.refusal(state, gesture) is None)
        yield from (gesture for gesture in worth_trying(self._rules, state) if gesture not in preferred)


def _renumbered(gestures: Sequence[Gesture], taken: int) -> list[Gesture]:
    """For the heap without that stick."""
    kept = (gesture for gesture in gestures if gesture.stick != taken)
    return [replace(gesture, stick=gesture.stick - (gesture.stick > taken)) for gesture in kept]
