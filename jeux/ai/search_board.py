"""A game as the search sees it: a few whole numbers, which are far quicker to play on than the rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar, Generic

from jeux.core.rules import State

Position = tuple[int, ...]  # the seat to act comes first; equal tuples are the same position

# Values are for the seat to act, in hundredths of a man, a pawn, a stone or a step.
WON = 1_000_000
LOST = -WON
DRAWN = 0


class SearchBoard(ABC, Generic[State]):
    """A move is any whole number, so long as like moves get the same one in different positions."""

    # What one quiet move could gain at most. Where that can be told, hopeless lines are given up early.
    FUTILITY_MARGIN: ClassVar[int | None] = None

    @abstractmethod
    def position(self, state: State) -> Position: ...

    def earlier_positions(self, state: State) -> list[Position]:
        """The positions of the lull, in a game that a repetition draws."""
        return []

    @abstractmethod
    def moves(self, position: Position) -> tuple[list[int], list[int]]:
        """The lively moves, best first, and the quiet ones, which get less thought. None at the end."""

    @abstractmethod
    def after(self, position: Position, move: int) -> Position | None:
        """None if the move proves illegal, which a board may leave until now to find out."""

    @abstractmethod
    def evaluate(self, position: Position) -> int:
        """How the seat to act stands at a glance."""

    def terminal_value(self, position: Position) -> int:
        """The value of a position in which there is no legal move."""
        return LOST

    def captures(self, position: Position, needed: int) -> list[int]:
        """The moves to play out before a glance is trusted.

        A board with a `MARGIN`, and no other, may leave out those that cannot gain what is needed.
        """
        return []

    def must_respond(self, position: Position) -> bool:
        """Whether the seat to act must answer something, as a check, and so cannot be judged at a glance."""
        return False

    def null_move(self, position: Position) -> Position | None:
        """The position with the turn given away, unless having to move may be a burden there."""
        return None

    def is_mopping_up(self, position: Position) -> bool:
        """Whether the seat to act has only to finish the game."""
        return False


AnySearchBoard = SearchBoard[Any]


def bits(mask: int) -> Iterator[int]:
    """Each member of a set of places, as a set of one."""
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest
