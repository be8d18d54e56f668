"""What a computer player can be asked."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple

from jeux.ai import values
from jeux.core.chance import Chance
from jeux.core.outcome import Outcome
from jeux.core.player import BEST_LEVEL
from jeux.core.rules import Move, Rules, State

EVEN = 0.5  # the win share of a draw
LONGEST_VARIATION = 8  # plies; the far end of a line has hardly been searched


class Variation(NamedTuple, Generic[Move]):
    """A move, the play that is expected to follow it, and what that is worth to its player."""

    moves: list[Move]
    share: float
    value: str  # in words; empty where there is nothing to measure it by


class Bot(ABC, Generic[State, Move]):
    """Plays one game under given rules. It is made afresh for each task, and never sees future dice."""

    TAKES_ENGINE: ClassVar[bool] = False  # whether it has an ENGINE_LEVEL, which an outside program plays

    engine = ""  # the path of that program; with none, any that is installed
    # A bot that thinks for long must read this often: in the worker, that is where a cancelled job stops.
    clock: Callable[[], float] = staticmethod(time.perf_counter)

    def __init__(self, rules: Rules[State, Move], random: Random | None = None) -> None:
        self.rules = rules
        self.random = random or Random()

    @classmethod
    def installed_engine(cls) -> str | None:
        """The path of an outside program on this machine that can play the ENGINE_LEVEL."""
        return None

    def as_played(self, move: Move, level: int) -> Move:
        """A chosen move as a seat of that level carries it out, in a game that takes a steady hand."""
        return move

    @abstractmethod
    def choose(self, state: State, level: int, seconds: float) -> Move:
        """A legal move in a game that is not over, as that level plays, within about that time."""

    @abstractmethod
    def explain(self, state: State, move: Move) -> str:
        """One true sentence for the player about what the move does."""

    @abstractmethod
    def win_shares(self, state: State, seconds: float) -> tuple[float, ...]:
        """How well each seat stands in a game that is not over, from 0 (lost) to 1 (won)."""

    def advise(self, state: State, seconds: float) -> Variation[Move]:
        """The best level's move, for a hint."""
        return self.variation(state, self.choose(state, BEST_LEVEL, seconds))

    def variation(self, state: State, move: Move) -> Variation[Move]:
        """A move that is left to chance is worth what the position is worth before it."""
        after = state if is_left_to_chance(self.rules, state, move) else self.rules.apply(state, move)
        outcome = self.rules.outcome(after)
        share = (shares(outcome) if outcome else self.win_shares(after, 0))[state.to_act]
        is_open_contest = self.rules.players > 1 and not outcome
        return Variation([move], share, values.in_chances(share) if is_open_contest else "")


def is_left_to_chance(rules: Rules[State, Move], state: State, move: Move) -> bool:
    """Whether dice or physics decide what comes of a move."""
    return rules.result_of(state, move, Chance(0, 0)) is not None


def shares(outcome: Outcome) -> tuple[float, ...]:
    """The win share of each seat in a game that is over."""
    seats = range(len(outcome.scores))
    is_draw = not outcome.winners and len(seats) > 1
    return tuple(EVEN if is_draw else float(seat in outcome.winners) for seat in seats)


AnyBot = Bot[Any, Any]
