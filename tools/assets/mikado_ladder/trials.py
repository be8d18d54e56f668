"""What the real physics makes of a heap: proofs, the unsteady hand, and the ways round an idea."""

import math
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.model.moves import Gesture, Technique, read_move
from jeux.games.mikado.model.state import State
from jeux.games.mikado.model.sticks import crossings, ends_of
from jeux.games.mikado.puzzles.solver import ClearingSearch
from jeux.games.mikado.rules import MikadoRules
from tools.assets.mikado_ladder.rehearsal import RULES, trial

HARSH_TRIES = 3
REHEARSALS_TO_A_STICK = 6

HEIGHTS: dict[str, Callable[[Floats], Floats]] = {
    "middle": lambda heights: heights.mean(axis=1),
    "top end": lambda heights: heights.max(axis=1),
    "low end": lambda heights: heights.min(axis=1),
}
FREEDOMS = ("nothing over it", "nothing on it", "room for fingers")
RESTING = 0.1  # millimetres of air


def after(state: State, gesture: Gesture, seed: int = 0) -> State | None:
    """None after a fault."""
    result = trial(state.heap, gesture, seed).result
    return RULES.apply(state, replace(gesture, result=result)) if result else None


def is_sure(state: State, gesture: Gesture, swing: float) -> bool:
    """Whether it hardly stirs the heap, and still wins with a hand that swings by so many millimetres."""
    shaken = replace(gesture, tremor=swing)
    harsh = (trial(state.heap, shaken, seed, is_harsh=True).result for seed in range(HARSH_TRIES))
    return trial(state.heap, gesture).is_quiet and all(harsh)


def proof(
    state: State, techniques: Collection[Technique], swing: float, preferred: Sequence[Gesture] = ()
) -> list[str] | None:
    """A clearing by sure gestures of those techniques. The search is bounded."""
    rules = _Handicapped(techniques)

    def rehearse(state: State, gesture: Gesture) -> State | None:
        return after(state, gesture) if is_sure(state, gesture, swing) else None

    return ClearingSearch(rules, rehearse, REHEARSALS_TO_A_STICK * len(state.heap)).solve(state, preferred)


def can_clear(state: State, techniques: Collection[Technique]) -> bool:
    """With a steady hand. The search is exhaustive, so it is for small heaps."""
    return ClearingSearch(_Handicapped(techniques), after, math.inf).solve(state) is not None


def steps(position: str, solution: Sequence[str]) -> Iterator[tuple[State, Gesture]]:
    """Each gesture of a sound solution, with the state that it is made in."""
    state: State | None = RULES.parse_position(position)
    for gesture in map(read_move, solution):
        assert state is not None
        assert isinstance(gesture, Gesture)
        yield state, gesture
        state = after(state, gesture)


def highest_free(state: State, height: str = "middle", freedom: str = FREEDOMS[0]) -> Gesture | None:
    """The lift of the highest free stick, by one reading of each word."""
    ends = ends_of(state.heap)
    most_air = {"nothing over it": math.inf, "nothing on it": RESTING}.get(freedom, -math.inf)
    covered = {crossing.lower for crossing in crossings(ends) if crossing.gap < most_air}
    for stick in np.argsort(-HEIGHTS[height](ends[..., 2]), kind="stable").tolist():
        lift = Gesture(Technique.LIFT, stick)
        if stick not in covered and RULES.refusal(state, lift) is None:
            return lift
    return None


def falls_to_highest(state: State) -> bool:
    """Whether always lifting the highest free stick clears it, by any reading of the words."""
    return any(highest_clears(state, *reading) for reading in product(HEIGHTS, FREEDOMS))


def highest_clears(state: State | None, height: str = "middle", freedom: str = FREEDOMS[0]) -> bool:
    while state and state.heap:
        lift = highest_free(state, height, freedom)
        state = after(state, lift) if lift else None
    return state is not None


class _Handicapped(MikadoRules):
    def __init__(self, techniques: Collection[Technique]) -> None:
        super().__init__(1)
        self._techniques = techniques

    def gestures(self, state: State) -> Iterator[Gesture]:
        return (gesture for gesture in super().gestures(state) if gesture.technique in self._techniques)
