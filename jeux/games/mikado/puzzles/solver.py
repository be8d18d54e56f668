"""A way to clear a heap with no fault: depth-first search, with each gesture tried in the simulation."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import filterfalse
from random import Random

from jeux.ai.cancellation import raise_if_cancelled
from jeux.games.mikado.model.moves import Gesture, Technique, read_move
from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.model.state import State
from jeux.games.mikado.model.sticks import Heap
from jeux.games.mikado.physics.set_gestures import SetAttempt
from jeux.games.mikado.risk import RiskEstimator
from jeux.games.mikado.rules import MikadoRules

MOST_REHEARSALS = 400  # a count and not a time, so that every machine gives the same answer


Rehearsal = Callable[[State, Gesture], State | None]  # what a gesture leaves, or None if it will not do


def solve(rules: MikadoRules, state: State, preferred: Sequence[Gesture] = ()) -> list[str] | None:
    """The moves that take every stick, or None if a bounded search finds none. Raises JobCancelled."""
    return ClearingSearch(rules, partial(after_taking, rules)).solve(state, preferred)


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
    """The legal gestures, the safest-looking first. To pull or roll an uncovered stick is to lift it."""
    estimator = RiskEstimator(state.heap, Random(0), weighs=True)

    def is_only_a_lift(gesture: Gesture) -> bool:
        return gesture.technique in (Technique.PULL, Technique.ROLL) and estimator.sees_free(gesture.stick)

    return sorted(filterfalse(is_only_a_lift, rules.gestures(state)), key=estimator.risk)


def after_taking(rules: MikadoRules, state: State, gesture: Gesture) -> State | None:
    """What a legal gesture leaves, or None if it is a fault."""
    attempt = SetAttempt(state.heap, state.barrier, gesture, rules.tolerance, Random(0))
    while attempt.verdict is None:
        raise_if_cancelled()
        attempt.step()
    if attempt.verdict != Verdict.TAKEN:
        return None
    return rules.apply(state, replace(gesture, result=attempt.result()))


class ClearingSearch:
    def __init__(self, rules: MikadoRules, rehearse: Rehearsal, rehearsals: float = MOST_REHEARSALS) -> None:
        self._rules, self._rehearse, self._rehearsals = rules, rehearse, rehearsals
        # A clean take hardly moves the rest, so a position is known by the sticks that are left.
        self._dead_ends: set[tuple[int, ...]] = set()

    def solve(self, state: State, preferred: Sequence[Gesture] = ()) -> list[str] | None:
        clearing = self._clear(state, tuple(range(len(state.heap))), preferred)
        return None if clearing is None else [gesture.text for gesture in clearing]

    def _clear(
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
            if after := self._rehearse(state, gesture):
                rest = self._clear(after, others, _renumbered(preferred, gesture.stick))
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
