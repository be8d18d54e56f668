"""The computer at Mikado. It looks for a safe gesture, and at the higher levels simulates it first."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from jeux.ai.bot import Bot
from jeux.core.language import _
from jeux.core.player import BEST_LEVEL
from jeux.games.mikado.model import names
from jeux.games.mikado.model.barrier import barrier_stick, barriers_beside
from jeux.games.mikado.model.grips import guarded
from jeux.games.mikado.model.moves import Barrier, Fall, Gesture, Move, Pass
from jeux.games.mikado.model.results import Verdict, with_barrier
from jeux.games.mikado.model.state import State
from jeux.games.mikado.model.sticks import POINTS
from jeux.games.mikado.physics.set_gestures import SetAttempt, every_gesture, grip_for
from jeux.games.mikado.risk import RiskEstimator
from jeux.games.mikado.rules import MikadoRules


class Skill(NamedTuple):
    overlooks: float  # the share of the crossings that it does not see
    tremor: float  # of its hand, in millimetres
    rehearsals: float  # how many gestures it may simulate before it chooses
    is_shrewd: bool  # it sees see-saws, and lays the barrier


LEVELS = {
    1: Skill(overlooks=0.32, tremor=1.5, rehearsals=0, is_shrewd=False),
    2: Skill(overlooks=0.12, tremor=0.9, rehearsals=0, is_shrewd=False),
    3: Skill(overlooks=0.05, tremor=0.5, rehearsals=0, is_shrewd=True),
    4: Skill(overlooks=0.02, tremor=0.2, rehearsals=2, is_shrewd=True),
    5: Skill(overlooks=0.0, tremor=0.0, rehearsals=math.inf, is_shrewd=True),
}
GREED = 0.004  # the risk that it accepts for each point
NOISE = 0.015
SHORTEST_REHEARSAL = 0.03  # seconds; taking hold cannot be broken off, so it is not begun with less in hand
SPREAD = 1.5  # of the points still to be shared out, for the root of their number


class MikadoBot(Bot[State, Move]):
    rules: MikadoRules

    def choose(self, state: State, level: int, seconds: float) -> Move:
        deadline = self.clock() + seconds
        skill = LEVELS[min(level, BEST_LEVEL)]
        if state.is_before_drop:
            return Fall()
        if state.is_laying:
            return self._best_barrier(state) if skill.is_shrewd else Pass()
        first = None
        for tried, gesture in enumerate(self._likeliest(state, skill)):
            first = first or gesture
            verdict = self._rehearse(state, gesture, deadline) if tried < skill.rehearsals else None
            if verdict == Verdict.TAKEN:
                return gesture
            if verdict is None:
                return Fall() if self.rules.may_drop(state) else gesture
        return Fall() if self.rules.may_drop(state) else first or Pass()

    def as_played(self, move: Move, level: int) -> Move:
        """With the tremor of that level's hand."""
        tremor = LEVELS[min(level, BEST_LEVEL)].tremor
        return replace(move, tremor=tremor) if isinstance(move, Gesture) else move

    def _likeliest(self, state: State, skill: Skill) -> Iterator[Gesture]:
        """The legal gestures, from the one that looks best."""
        estimator = RiskEstimator(
            with_barrier(state.heap, state.barrier), self.random, skill.overlooks, weighs=skill.is_shrewd
        )
        reach = state.reach()
        noise = NOISE * (1 + state.faults_in_a_row)  # so that it does not make the same fault again and again
        appeal = [GREED * POINTS[stick.colour] + self.random.gauss(0, noise) for stick in state.heap]
        gestures = every_gesture(len(state.heap), state.has_lever)
        ranked = sorted(gestures, key=lambda gesture: estimator.risk(gesture) - appeal[gesture.stick])
        return (gesture for gesture in ranked if grip_for(reach, gesture))

    def _rehearse(self, state: State, gesture: Gesture, deadline: float = math.inf) -> Verdict | None:
        """What would come of it, or None if there is no time to tell."""
        if self.clock() + SHORTEST_REHEARSAL >= deadline:
            return None
        attempt = SetAttempt(state.heap, state.barrier, gesture, self.rules.tolerance, self.random)
        while attempt.verdict is None and self.clock() < deadline:
            attempt.step()
        return attempt.verdict

    def _best_barrier(self, state: State) -> Move:
        """The one that leaves the fewest points within easy reach."""
        estimator = RiskEstimator(state.heap, self.random)

        def left_to_others(move: Barrier | Pass) -> int:
            barred = guarded(state.heap, barrier_stick(move)) if isinstance(move, Barrier) else []
            return sum(POINTS[state.heap[stick].colour] for stick in estimator.peelable(barred))

        moves: list[Barrier | Pass] = [Pass(), *barriers_beside(state.heap)]
        return min(moves, key=left_to_others)

    def explain(self, state: State, move: Move) -> str:
        if isinstance(move, Gesture):
            how = names.how(move.technique, state.heap[move.stick].colour)
            if self._rehearse(state, move) == Verdict.TAKEN:
                return _("{how}: it comes away cleanly.", how=how)
            return _("{how}, but expect a fault.", how=how)
        if isinstance(move, Barrier):
            return _("Lay the Mikado here, to keep the others' fingers away.")
        if isinstance(move, Fall):
            return _("Gather the sticks and drop them again.") if state.heap else _("Let the bundle fall.")
        return (
            _("Keep the Mikado in hand.") if state.is_laying else _("The barrier guards every stick: pass.")
        )

    def win_shares(self, state: State, seconds: float) -> tuple[float, ...]:
        """Alone, the share of tries that succeed. In company, each lead against the points that are left."""
        if self.rules.players == 1:
            taken = len(state.won[0]) + 1
            return (taken / (taken + state.faults[0] + 1),)
        left = sum(POINTS[colour] for colour in state.bundle)
        scores = np.array(state.scores, dtype=float)
        can_win = scores + left >= scores.max()
        estimator = RiskEstimator(state.heap, self.random)
        picker = (state.to_act + (state.is_laying or state.is_before_drop)) % self.rules.players
        scores[picker] += sum(
            POINTS[stick.colour] for at, stick in enumerate(state.heap) if estimator.sees_free(at)
        )
        odds = np.exp((scores - scores.max()) / (SPREAD * math.sqrt(left))) * can_win
        return tuple((odds / odds.sum()).tolist())
