"""Mikado: let the bundle fall, then take the sticks one by one, moving no other."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Self

from jeux.core.chance import Chance
from jeux.core.errors import BadPosition, IllegalMove
from jeux.core.language import N_, _, ngettext
from jeux.core.match import Match
from jeux.core.options import Option
from jeux.core.outcome import Outcome, SoloScore
from jeux.core.rules import Rules, places_by
from jeux.games import mikado
from jeux.games.mikado.model.barrier import barrier_refusal, barrier_stick, barriers_beside
from jeux.games.mikado.model.grips import Grip, Hold
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.moves import (
    Barrier,
    Fall,
    FreeGesture,
    Gesture,
    Move,
    Pass,
    Pick,
    Technique,
    read_move,
)
from jeux.games.mikado.model.results import FAULTS, Verdict, misfit, parse_result
from jeux.games.mikado.model.solo import FAULTS_ALLOWED, MODE_NAMES, SCORED, SoloMode, contest
from jeux.games.mikado.model.state import State
from jeux.games.mikado.model.sticks import (
    BUNDLE,
    TABLE_RADIUS,
    ends_of,
    heap_text,
    impossibility,
    parse_heap,
)
from jeux.games.mikado.physics.attempt import Attempt
from jeux.games.mikado.physics.drop import Drop
from jeux.games.mikado.physics.free_gestures import RepeatedAttempt
from jeux.games.mikado.physics.set_gestures import SetAttempt, every_gesture, grip_for, wanted_grip

FAULT_SECONDS = 10
FAULTS_TO_DROP_AGAIN = 6
GENTLE, USUAL, STRICT = 3, 1, 0.3  # tolerances, in millimetres
FINEST_TOLERANCE, WIDEST_TOLERANCE = 0.01, 100


def _is_tolerance(value: object) -> bool:
    if isinstance(value, bool) or not isinstance(value, int | float):
        return False
    return FINEST_TOLERANCE <= value <= WIDEST_TOLERANCE


class MikadoRules(Rules[State, Move]):
    GAME = mikado.GAME
    OPTIONS = (
        Option(
            "mode",
            N_("Playing alone"),
            booklet=SoloMode.PRACTICE.value,
            choices={mode.value: name for mode, name in MODE_NAMES.items()},
            also=lambda mode: mode == SoloMode.FAULTLESS.value,
            prominent=True,
            solo=True,
        ),
        Option(
            "forfeit",
            N_("A fault costs the stick"),
            booklet=False,
            at_table=True,
            solo=True,
            hidden=True,
            needs=lambda chosen: chosen.get("mode") in SCORED,
        ),
        Option(
            "tolerance",
            N_("How far another stick may move"),
            booklet=USUAL,
            choices={GENTLE: N_("Gentle: 3 mm"), USUAL: N_("Usual: 1 mm"), STRICT: N_("Strict: 0.3 mm")},
            also=_is_tolerance,
        ),
    )
    ENDINGS = ()
    WINNER_BEGINS = True

    @classmethod
    def alone(cls, mode: SoloMode) -> Self:
        """As the table plays that way."""
        return cls(1, options={"mode": mode.value, "forfeit": mode in SCORED})

    @property
    def tolerance(self) -> float:
        return float(self.options["tolerance"])

    @property
    def mode(self) -> SoloMode:
        """The ways of playing alone mean nothing in company."""
        return SoloMode(self.options["mode"]) if self.players == 1 else SoloMode.PRACTICE

    @property
    def forfeits(self) -> bool:
        """Whether a fault sets the stick aside. Without that, a game for points could only end on 160."""
        return self.players == 1 and (bool(self.options["forfeit"]) or self.mode is SoloMode.POINTS)

    @property
    def contest(self) -> SoloScore:
        """A score of nothing, under the title of the results that are compared with these rules'."""
        return contest(self.mode, self.tolerance, self.forfeits)

    def start(self) -> State:
        return State((), self.players - 1, ((),) * self.players, (0,) * self.players)

    def legal_moves(self, state: State) -> list[Move]:
        if state.is_before_drop:
            return [Fall()]
        if state.is_laying:
            return [*barriers_beside(state.heap), Pass()]
        moves: list[Move] = list(self.gestures(state))
        if not moves and state.barrier:
            moves.append(Pass())
        if self.may_drop(state):
            moves.append(Fall())
        return moves

    def gestures(self, state: State) -> Iterator[Gesture]:
        """The set gestures that the player has room for."""
        reach = state.reach()
        gestures = every_gesture(len(state.heap), state.has_lever)
        return (gesture for gesture in gestures if grip_for(reach, gesture))

    def may_drop(self, state: State) -> bool:
        if state.is_laying:
            return False
        if state.is_before_drop or state.faults_in_a_row >= FAULTS_TO_DROP_AGAIN:
            return True
        return bool(state.heap) and not state.barrier and not any(self.gestures(state))

    def act_out(self, state: State, move: Fall | Pick, chance: Chance) -> Drop | Attempt:
        """The move, ready to be watched a step at a time. It comes to just what `result_of` says."""
        if isinstance(move, Fall):
            place = (move.throw.x, move.throw.y) if move.throw else None
            return Drop(move.seed(chance), place, state.bundle)
        attempt: Attempt
        if isinstance(move, Gesture):
            attempt = SetAttempt(state.heap, state.barrier, move, self.tolerance, chance.generator())
        else:
            attempt = RepeatedAttempt(state.heap, state.barrier, move, self.tolerance)
        attempt.forfeits = self.forfeits
        return attempt

    def result_of(self, state: State, move: Move, chance: Chance) -> str | None:
        if not isinstance(move, Fall | Pick):
            return None
        action = self.act_out(state, move, chance)
        while not action.is_over:
            action.step()
        return action.result().text

    def with_result(self, state: State, move: Move, result: str) -> Move:
        if not isinstance(move, Fall | Pick):
            return super().with_result(state, move, result)
        parsed = parse_result(result)
        if isinstance(move, Fall):
            fits = parsed.fits_drop(state.bundle)
        else:
            fits = parsed.fits_pick(state.heap, state.barrier, move.stick, self.forfeits)
        if not fits:
            raise misfit()
        return replace(move, result=parsed)

    def apply(self, state: State, move: Move) -> State:
        if isinstance(move, Barrier):
            return self._next_turn(replace(state, barrier=barrier_stick(move), barrier_guards=move.guards))
        if isinstance(move, Pass):
            return self._next_turn(state)
        result = move.result
        assert result is not None, "a drop or a pick is applied with its result"
        if not state.is_before_drop:
            state = replace(state, seconds=round(state.seconds + result.seconds, 2))
        if result.verdict == Verdict.AGAIN:
            return state
        after = replace(state, heap=result.heap, barrier=result.barrier, faults_in_a_row=0)
        if not isinstance(move, Pick):
            return replace(after, to_act=0) if state.is_before_drop else after
        colour = state.heap[move.stick].colour
        if result.verdict in FAULTS:
            after = replace(after, forfeited=(*state.forfeited, colour)) if self.forfeits else after
            return self._after_fault(replace(after, faults_in_a_row=state.faults_in_a_row + 1))
        won = list(state.won)
        won[state.to_act] += (colour,)
        return replace(after, won=tuple(won))

    def _after_fault(self, state: State) -> State:
        faults = tuple(count + (seat == state.to_act) for seat, count in enumerate(state.faults))
        seconds = state.seconds + (FAULT_SECONDS if self.mode is SoloMode.CLOCK else 0)
        state = replace(state, faults=faults, seconds=seconds)
        if state.has_lever and self.players > 1:
            return replace(state, is_laying=True)
        return self._next_turn(state)

    def _next_turn(self, state: State) -> State:
        state = replace(state, to_act=(state.to_act + 1) % self.players, is_laying=False)
        return replace(state, barrier=None) if state.has_lever else state

    def outcome(self, state: State) -> Outcome | None:
        if self.mode is SoloMode.THREE_FAULTS and state.faults[0] >= FAULTS_ALLOWED:
            return Outcome((), state.scores, N_("third fault"))
        if self.mode is SoloMode.FAULTLESS and state.faults[0]:
            return Outcome((), state.scores, N_("a fault"))
        if state.heap or state.is_before_drop:
            return None
        winners = tuple(seat for seat, score in enumerate(state.scores) if score == max(state.scores))
        return Outcome(
            winners, state.scores, N_("no stick left") if state.forfeited else N_("every stick taken")
        )

    def places(self, state: State) -> tuple[int, ...]:
        return places_by([-score for score in state.scores])

    def solo_score(self, ended: State) -> SoloScore | None:
        is_whole_bundle = len(ended.heap) + len(ended.won[0]) + len(ended.forfeited) == len(BUNDLE)
        if self.mode not in SCORED or not is_whole_bundle or self.tolerance not in (GENTLE, USUAL, STRICT):
            return None
        return replace(self.contest, value=ended.seconds if self.contest.is_time else ended.scores[0])

    def move_text(self, state: State, move: Move) -> str:
        return move.text

    def parse_move(self, state: State, text: str) -> Move:
        move = read_move(text)
        if why := self.refusal(state, move):
            raise IllegalMove(why)
        return move

    def refusal(self, state: State, move: Move) -> str | None:
        """Which rule forbids the move, or None if it is legal."""
        if state.is_before_drop and not isinstance(move, Fall):
            return _("First let the bundle fall.")
        if state.is_laying:
            if isinstance(move, Barrier):
                return barrier_refusal(state.heap, move)
            return None if isinstance(move, Pass) else _("Your turn is over: lay the barrier, or pass.")
        if isinstance(move, Fall):
            return self._drop_refusal(state, move)
        if isinstance(move, Gesture):
            return self.grip_refusal(state, wanted_grip(move)) if not _has_grip(state, move) else None
        if isinstance(move, FreeGesture):
            return self.grip_refusal(state, move.grip)
        if isinstance(move, Barrier):
            return _("Only the player who has won the Mikado may lay it, at the end of their turn.")
        is_shut_out = state.barrier and not any(self.gestures(state))
        return None if is_shut_out else _("You may pass only when the barrier guards every stick.")

    def grip_refusal(self, state: State, grip: Grip) -> str | None:
        """Why the player to act may not take that hold, or None if they may."""
        if state.barrier and grip.stick == len(state.heap):
            return _("The barrier cannot be won, and must not be moved.")
        if not 0 <= grip.stick < len(state.heap):
            return ngettext(
                "There is only {count} stick.", "The sticks go from 1 to {count}.", len(state.heap)
            )
        if grip.hold == Hold.LEVER and not state.has_lever:
            return _("Only the player who has won the Mikado may use it as a lever.")
        return state.reach().refusal(grip)

    def _drop_refusal(self, state: State, move: Fall) -> str | None:
        if not self.may_drop(state):
            return _("The sticks may be dropped again only after six faults in a row.")
        if move.throw and math.hypot(move.throw.x, move.throw.y) > TABLE_RADIUS:
            return _("Hold the bundle over the table.")
        if move.throw and abs(move.throw.twist) > 1:
            return _("The twist goes from -1 to 1.")
        return None

    def position_text(self, state: State) -> str:
        return heap_text(state.heap)

    def parse_position(self, text: str) -> State:
        heap = parse_heap(text)
        if why := impossibility(ends_of(heap)):
            raise BadPosition(why)
        return replace(self.start(), heap=heap, to_act=0) if heap else self.start()


def wanted_heap(match: Match[State, Move]) -> HeapSeed | None:
    """The heap that the match's first drop is to give."""
    return HeapSeed.tagged(match.tags) if match.state.is_before_drop else None


def heap_code(match: Match[State, Move]) -> str | None:
    """The code of the heap that began the match. None unless the code would give that heap again."""
    for step in match.played:
        if isinstance(step.move, Fall) and step.before.is_before_drop and step.after.heap:
            is_repeatable = step.move.result and step.move.result.is_simulated_fall
            return step.move.seed(Chance(match.seed, step.throws - 1)).code if is_repeatable else None
    return None


def _has_grip(state: State, gesture: Gesture) -> bool:
    has_means = state.has_lever or gesture.technique != Technique.FLICK
    is_allowed = 0 <= gesture.stick < len(state.heap) and has_means
    return is_allowed and grip_for(state.reach(), gesture) is not None
