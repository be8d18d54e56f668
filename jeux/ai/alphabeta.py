"""Alpha-beta search for two sides, with iterative deepening, so that it can stop at any time.

This is its root; `negamax.py` has the tree below.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from jeux.ai.negamax import INFINITY, PRUNING_DEPTH, WIN_THRESHOLD, BudgetSpent, Negamax
from jeux.ai.search_board import DRAWN, WON, Position

CHOOSING_SHARE = 0.2  # of a comparison's nodes, to find the rival move; the rest go to the two alone
UNREDUCED_ROOT_MOVES = 3  # the best so far, which always get the full depth

Label = TypeVar("Label")


@dataclass
class RootMove(Generic[Label]):
    """A move that the player may make now."""

    move: Label
    position: Position  # where it leads
    terminal_value: int | None = None  # its value, if it ends the game
    bias: int = 0  # added to its value, unless that is a sure win or loss
    value: int = DRAWN  # as far as it was searched; exact only for the best move


class Search(Negamax):
    """One search from one position."""

    def best(self, position: Position, root_moves: Iterable[RootMove[Label]]) -> RootMove[Label]:
        """Iterative deepening. However small the budget, each move gets a static evaluation."""
        seat = position[0]
        self._path.add(position)
        ranked = self._ranked_statically(seat, root_moves)
        with suppress(BudgetSpent):
            for depth in range(1, self.budget.depth + 1):
                self._search_root(seat, ranked, depth)
                if abs(ranked[0].value) >= WON - depth:
                    break
        return ranked[0]

    def side_by_side(
        self, position: Position, played: RootMove[Label], others: Iterable[RootMove[Label]]
    ) -> Iterator[tuple[RootMove[Label], RootMove[Label]]]:
        """A move and the best of the others, with their exact values, after each depth that both reach."""
        seat = position[0]
        self._path.add(position)
        ranked = self._ranked_statically(seat, others)
        played.value = self._static_eval(seat, played)
        with suppress(BudgetSpent):
            for depth in range(1, self.budget.depth + 1):
                self._search_root(seat, [played], depth)
                self._search_root(seat, ranked, depth)
                yield replace(played), replace(ranked[0])
                if self.nodes > CHOOSING_SHARE * self.budget.nodes:
                    del ranked[1:]

    def principal_variation(self, position: Position) -> Iterator[Position]:
        """The positions that the search expects to follow this one, as far as its table remembers."""
        seen = {position}
        while (entry := self.transpositions.get(position)) and entry[-1] is not None:
            child = self.board.after(position, entry[-1])
            if child is None or child in seen:
                return
            yield child
            seen.add(child)
            position = child

    def _ranked_statically(self, seat: int, root_moves: Iterable[RootMove[Label]]) -> list[RootMove[Label]]:
        ranked = list(root_moves)
        for root_move in ranked:
            root_move.value = self._static_eval(seat, root_move)
        return sorted(ranked, key=_biased_value, reverse=True)

    def _static_eval(self, seat: int, root_move: RootMove[Label]) -> int:
        if root_move.terminal_value is not None:
            return root_move.terminal_value
        if root_move.position in self._path:
            return DRAWN
        evaluate = self.board.evaluate if self.budget.depth else self.board.evaluate_naively
        value = evaluate(root_move.position)
        return value if root_move.position[0] == seat else -value

    def _search_root(self, seat: int, ranked: list[RootMove[Label]], depth: int) -> None:
        """One iteration. A better move goes to the front at once, so an unfinished one is not wasted."""
        to_beat = -INFINITY
        for index, root_move in enumerate(tuple(ranked)):
            alpha = to_beat - root_move.bias if abs(to_beat) < WIN_THRESHOLD else to_beat
            if root_move.terminal_value is None:
                reduction = int(self._is_reduced_at_root(root_move, index, depth))
                root_move.value = self._search_child(
                    seat, root_move.position, depth - 1, alpha, INFINITY, 1, index > 0, reduction
                )
            if root_move.value > alpha:
                to_beat = _biased_value(root_move)
                ranked.insert(0, ranked.pop(index))

    def _is_reduced_at_root(self, root_move: RootMove[Label], rank: int, depth: int) -> bool:
        """Late move reduction at the root: a move that has ranked low so far gets a ply less."""
        if rank < UNREDUCED_ROOT_MOVES or depth <= PRUNING_DEPTH or self.board.FUTILITY_MARGIN is None:
            return False
        return not self.board.must_respond(root_move.position)


def _biased_value(root_move: RootMove[Label]) -> int:
    return root_move.value + root_move.bias if abs(root_move.value) < WIN_THRESHOLD else root_move.value
