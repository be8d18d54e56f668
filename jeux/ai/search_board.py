"""A game as the search sees it: a tuple of integers, which is far quicker to play on than the rules."""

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
    """A move is any integer. Like moves get the same one in any position, for the history heuristic."""

    # What one quiet move could gain at most. Setting it turns on futility and null-move pruning.
    FUTILITY_MARGIN: ClassVar[int | None] = None

    @abstractmethod
    def position(self, state: State) -> Position: ...

    def earlier_positions(self, state: State) -> list[Position]:
        """The positions that could still be repeated, in a game that a repetition draws."""
        return []

    @abstractmethod
    def moves(self, position: Position) -> tuple[list[int], list[int]]:
        """The tactical moves, best first, and the quiet ones, which may be reduced. Empty at the end."""

    @abstractmethod
    def after(self, position: Position, move: int) -> Position | None:
        """None if the move proves illegal: `moves` may be pseudo-legal, since most are never played."""

    @abstractmethod
    def evaluate(self, position: Position) -> int:
        """The static evaluation, for the seat to act."""

    def evaluate_naively(self, position: Position) -> int:
        """For a search of depth 0, which must know nothing of the reply: not even what is threatened."""
        return self.evaluate(position)

    def terminal_value(self, position: Position) -> int:
        """The value of a position in which there is no legal move."""
        return LOST

    def captures(self, position: Position, needed: int) -> list[int]:
        """The moves of the quiescence search.

        Delta pruning: only a board with a `FUTILITY_MARGIN` may leave out those that cannot gain `needed`.
        """
        return []

    def must_respond(self, position: Position) -> bool:
        """Whether the seat to act faces a check or a forced capture, and so cannot stand pat."""
        return False

    def null_move(self, position: Position) -> Position | None:
        """The position after a pass, for null-move pruning. None where zugzwang is likely."""
        return None

    def is_mopping_up(self, position: Position) -> bool:
        """Whether the seat to act has only to finish the game."""
        return False


AnySearchBoard = SearchBoard[Any]


def bits(mask: int) -> Iterator[int]:
    """Each set bit of a bitboard, as a bitboard of its own."""
    while mask:
        lowest = mask & -mask
        yield lowest
        mask ^= lowest
