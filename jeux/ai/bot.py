"""What a computer player can be asked."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple

from jeux.ai import values
from jeux.core.chance import Chance
from jeux.core.outcome import Outcome
from jeux.core.player import BEST_LEVEL
from jeux.core.rules import Move, Rules, State

EVEN = 0.5  # the win share of a draw
LONGEST_VARIATION = 8  # plies; the far end of a line has hardly been searched
ESTIMATE_SECONDS = 0.05
PROOF_SECONDS = 0.5  # to find the better move

Shares = tuple[float, ...]  # by seat


class Variation(NamedTuple, Generic[Move]):
    """A move, the play that is expected to follow it, and what that is worth to its player."""

    moves: list[Move]
    share: float
    value: str  # in words; empty where there is nothing to measure it by


class Proof(NamedTuple, Generic[Move]):
    """That a move was a mistake."""

    loss: float  # of its player's win share
    better: Variation[Move]
    played: Variation[Move] | None  # the mistake, and what follows it

    @staticmethod
    def of(played: Variation[Move], better: Variation[Move]) -> "Proof[Move]":
        return Proof(better.share - played.share, better, played)


class Bot(ABC, Generic[State, Move]):
    """Plays one game under given rules. It is made afresh for each task, and never sees future dice."""

    TAKES_ENGINE: ClassVar[bool] = False  # whether it has an ENGINE_LEVEL, which an outside program plays
    CLEAR_LOSS: ClassVar[float] = 0.03  # of the win share: a smaller one could be the bot's own error
    CLOCK_TICK: ClassVar[float] = 0.001  # about the seconds between two of its readings of the clock

    engine = ""  # the path of that program, for the ENGINE_LEVEL and for advice
    # A bot that thinks for long must read this often: in the worker, that is where a cancelled job stops.
    clock: Callable[[], float] = staticmethod(time.perf_counter)

    def __init__(self, rules: Rules[State, Move], random: Random | None = None) -> None:
        self.rules = rules
        self.random = random or Random()

    @classmethod
    def installed_engine(cls) -> str | None:
        """The path of an outside program on this machine that can play the ENGINE_LEVEL."""
        return None

    @classmethod
    def engine_to_consult(cls, chosen: str) -> str:
        """The path of the program that the player has chosen, or else of any that is installed."""
        return (chosen or cls.installed_engine() or "") if cls.TAKES_ENGINE else ""

    @classmethod
    def can_consult(cls, engine: str) -> bool:
        """Whether that program answers as an engine for this game."""
        return False

    def as_played(self, move: Move, level: int) -> Move:
        """A chosen move as a seat of that level carries it out, in a game that takes a steady hand."""
        return move

    @abstractmethod
    def choose(self, state: State, level: int, seconds: float) -> Move:
        """A legal move in a game that is not over, as that level plays, within about that time."""

    @abstractmethod
    def explain(self, state: State, move: Move) -> str:
        """One true sentence for the player about what the move does."""

    def is_true_of(self, reason: str, state: State, move: Move) -> bool:
        """Whether what explains another move could be said of this one too."""
        return reason == self.explain(state, move)

    @abstractmethod
    def win_shares(self, state: State, seconds: float) -> tuple[float, ...]:
        """How well each seat stands in a game that is not over, from 0 (lost) to 1 (won)."""

    def standing(self, state: State, seconds: float = 0) -> Shares:
        """The win shares in a game that may be over."""
        outcome = self.rules.outcome(state)
        return shares(outcome) if outcome else self.win_shares(state, seconds)

    def advise(self, state: State, seconds: float) -> Variation[Move]:
        """The best level's move, for a hint."""
        return self.variation(state, self.choose(state, BEST_LEVEL, seconds))

    def variation(self, state: State, move: Move) -> Variation[Move]:
        """A move that is left to chance is worth what the position is worth before it."""
        after = state if is_left_to_chance(self.rules, state, move) else self.rules.apply(state, move)
        share = self.standing(after, ESTIMATE_SECONDS)[state.to_act]
        is_open_contest = self.rules.players > 1 and not self.rules.outcome(after)
        return Variation([move], share, values.in_chances(share) if is_open_contest else "")

    def survey(self, states: Sequence[State]) -> list[Shares]:
        """A quick estimate for each of these states, none of which ends the game."""
        return [self.win_shares(state, ESTIMATE_SECONDS) for state in states]

    def is_suspect(self, before: float, after: float) -> bool:
        """Whether a move deserves a closer look, if the survey gives its player these win shares."""
        return before - after >= self.CLEAR_LOSS

    def prove_mistake(self, state: State, move: Move, after: State, effort: float) -> Proof[Move] | None:
        """None unless another move is clearly better. `effort` is a share of the most that may be spent."""
        better = self.variation(state, self.choose(state, BEST_LEVEL, PROOF_SECONDS))
        loss = better.share - self.standing(after, ESTIMATE_SECONDS)[state.to_act]
        is_same = self.rules.move_text(state, better.moves[0]) == self.rules.move_text(state, move)
        if is_same or loss < self.CLEAR_LOSS:
            return None
        has_answer = not self.rules.outcome(after) and not is_left_to_chance(self.rules, state, move)
        answer = [self.choose(after, BEST_LEVEL, ESTIMATE_SECONDS)] if has_answer else []
        return Proof(loss, better, Variation([move, *answer], better.share - loss, ""))


def is_left_to_chance(rules: Rules[State, Move], state: State, move: Move) -> bool:
    """Whether dice or physics decide what comes of a move."""
    return rules.result_of(state, move, Chance(0, 0)) is not None


def shares(outcome: Outcome) -> tuple[float, ...]:
    """The win share of each seat in a game that is over."""
    seats = range(len(outcome.scores))
    is_draw = not outcome.winners and len(seats) > 1
    return tuple(EVEN if is_draw else float(seat in outcome.winners) for seat in seats)


AnyBot = Bot[Any, Any]
