"""The alpha-beta search below the root, to a given depth.

It is a principal variation search in negamax form, with quiescence search and late move reductions.
A board with a `FUTILITY_MARGIN` also gets forward pruning.
"""

import math
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from jeux.ai.move_ordering import MoveOrdering
from jeux.ai.search_board import DRAWN, LOST, WON, AnySearchBoard, Position
from jeux.ai.transpositions import TranspositionTable

MAX_DEPTH = 60
MAX_PLY = 120  # the longest line, quiescence search included
WIN_THRESHOLD = WON - 10 * MAX_PLY  # beyond this, a value counts the plies to the end
INFINITY = WON + 1
NODES_PER_CLOCK_CHECK = 16

PRUNING_DEPTH = 3  # futility and late move pruning apply up to this depth, and reductions from it on
LATE_MOVE_LIMITS = (0, 6, 10, 18)  # late move pruning: the quiet moves to try, by remaining depth
# Late move reductions, by depth and move index: a quiet move that is ordered late is seldom the best.
REDUCTIONS = [
    [int(0.5 + math.log(depth or 1) * math.log(move_index or 1) / 2) for move_index in range(64)]
    for depth in range(MAX_PLY)
]


@dataclass(frozen=True)
class Budget:
    seconds: float = math.inf
    nodes: float = math.inf
    depth: int = MAX_DEPTH  # 0 is a static evaluation of each root move
    clock: Callable[[], float] = time.perf_counter


class BudgetSpent(Exception):
    """The budget has run out in the middle of a line."""


class Negamax:
    """Any repetition of a position counts as a draw."""

    def __init__(
        self, board: AnySearchBoard, budget: Budget, earlier_positions: Iterable[Position] = ()
    ) -> None:
        self.board = board
        self.budget = budget
        self.nodes = 0
        self._deadline = budget.clock() + budget.seconds
        self._path = set(earlier_positions)
        self.transpositions = TranspositionTable()
        self._ordering = MoveOrdering(board)

    def _search_child(
        self,
        seat: int,
        child: Position,
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
        null_window: bool = False,
        reduction: int = 0,
    ) -> int:
        """The value of a move for the seat that made it.

        Null-window search: a later move is searched in full only if it beats alpha, first at reduced depth.
        """
        if reduction:
            value = self._search_child(seat, child, max(depth - reduction, 1), alpha, alpha + 1, ply)
            if value <= alpha:
                return value
        if null_window and beta - alpha > 1:
            value = self._search_child(seat, child, depth, alpha, alpha + 1, ply)
            if not alpha < value < beta:
                return value
        if child[0] == seat:
            return self._negamax(child, depth, alpha, beta, ply)
        return -self._negamax(child, depth, -beta, -alpha, ply)

    def _negamax(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> int:
        if position in self._path:
            return DRAWN
        if depth <= 0 or ply >= MAX_DEPTH:
            return self._quiescence(position, alpha, beta, ply)
        self._count_node()
        hash_move = None
        if entry := self.transpositions.get(position):
            stored_depth, lower, upper, hash_move = entry
            if stored_depth >= depth:
                if (lower := _add_win_distance(lower, ply)) >= beta:
                    return lower
                if (upper := _add_win_distance(upper, ply)) <= alpha or lower == upper:
                    return upper
        quiet_limit = None
        must_respond = self.board.must_respond(position)
        margin = self.board.FUTILITY_MARGIN
        if margin and not must_respond and beta - alpha == 1 and abs(beta) < WIN_THRESHOLD:
            static_value = self.board.evaluate(position)
            if static_value >= beta and self._prunes_by_null_move_or_futility(
                position, static_value, depth, beta, ply
            ):
                return beta
            if depth <= PRUNING_DEPTH:
                # Futility pruning: no quiet move can make up so much, so only tactical moves are tried.
                is_futile = static_value + margin * depth <= alpha
                quiet_limit = 0 if is_futile else LATE_MOVE_LIMITS[depth]
        self._path.add(position)
        extended = depth + must_respond  # check extension: a forced reply costs no depth
        value, move = self._search_moves(position, hash_move, quiet_limit, extended, alpha, beta, ply)
        self._path.remove(position)
        stored = _add_win_distance(value, -ply)
        lower, upper = stored if value > alpha else LOST, stored if value < beta else WON
        self.transpositions.store(position, (depth, lower, upper, move))
        return value

    def _prunes_by_null_move_or_futility(
        self, position: Position, static_value: int, depth: int, beta: int, ply: int
    ) -> bool:
        """Reverse futility and null-move pruning: beta holds by a wide margin, or even after a pass."""
        if depth <= PRUNING_DEPTH and static_value - (self.board.FUTILITY_MARGIN or 0) * depth >= beta:
            return True
        skipped = self.board.null_move(position) if depth > 1 else None
        if skipped is None:
            return False
        self._path.add(position)  # so that the other side cannot pass back for nothing
        value = -self._negamax(skipped, depth - 3 - depth // 4, -beta, 1 - beta, ply + 1)
        self._path.remove(position)
        return value >= beta

    def _search_moves(
        self,
        position: Position,
        hash_move: int | None,
        quiet_limit: int | None,
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
    ) -> tuple[int, int | None]:
        """The best value and move. `quiet_limit` is the number of quiet moves to try, or None for all."""
        seat, after = position[0], self.board.after
        history = self._ordering.history[seat]
        best = -INFINITY
        for move_index, move in self._ordering.moves(position, hash_move, quiet_limit, ply):
            child = after(position, move)
            if child is None:
                continue
            null_window = best > -INFINITY
            is_reduced = null_window and depth >= PRUNING_DEPTH
            reduction = REDUCTIONS[depth][min(move_index, 63)] if is_reduced else 0
            if reduction and self.board.FUTILITY_MARGIN:
                # Less on the principal variation, and for a move that looks good, as a threat does.
                reduction = max(reduction - (beta - alpha > 1) - (-self.board.evaluate(child) > alpha), 0)
            value = self._search_child(seat, child, depth - 1, alpha, beta, ply + 1, null_window, reduction)
            if value > best:
                best = value
                if value > alpha:
                    alpha, hash_move = value, move
                if value >= beta:
                    history[move] += depth * depth
                    if move_index:
                        self._ordering.killers[ply] = move
                    break
            if move_index:
                history[move] -= depth
        if quiet_limit is not None and best < beta:
            return alpha, hash_move  # a move that was left out may be far better than those that were tried
        if best == -INFINITY:
            return _add_win_distance(self.board.terminal_value(position), ply), None
        return best, hash_move

    def _quiescence(self, position: Position, alpha: int, beta: int, ply: int) -> int:
        """Quiescence search: play the captures out, as a static evaluation is wrong in mid-exchange."""
        self._count_node()
        board = self.board
        if board.must_respond(position) and ply < MAX_PLY:
            tactical, quiet = board.moves(position)
            best, moves = LOST + ply, tactical + quiet
        else:
            best = board.evaluate(position)
            if not -WIN_THRESHOLD < best < WIN_THRESHOLD:
                return _add_win_distance(best, ply)
            if best >= beta or ply >= MAX_PLY:
                return best  # stand pat
            moves = board.captures(position, alpha - best)
            if board.FUTILITY_MARGIN:
                best = max(best, alpha)  # all that is known of the captures that delta pruning left out
        for move in moves:
            child = board.after(position, move)
            if child is None:
                continue
            if child[0] == position[0]:
                value = self._quiescence(child, max(alpha, best), beta, ply + 1)
            else:
                value = -self._quiescence(child, -beta, -max(alpha, best), ply + 1)
            if value >= beta:
                return value
            best = max(best, value)
        return best

    def _count_node(self) -> None:
        self.nodes += 1
        if self.nodes % NODES_PER_CLOCK_CHECK == 0 and (
            self.nodes >= self.budget.nodes or self.budget.clock() >= self._deadline
        ):
            raise BudgetSpent


def _add_win_distance(value: int, plies: int) -> int:
    """The same value, seen from so many plies before: a win is worth less the longer it takes."""
    if value > WIN_THRESHOLD:
        return value - plies
    return value + plies if value < -WIN_THRESHOLD else value
