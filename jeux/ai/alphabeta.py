"""Alpha-beta search for two sides, with iterative deepening, so that it can stop at any time.

It is a principal variation search in negamax form, with a transposition table, quiescence search, late move
reductions, and killer and history heuristics. A board with a `FUTILITY_MARGIN` also gets forward pruning.
"""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from jeux.ai.search_board import DRAWN, LOST, WON, AnySearchBoard, Position

MAX_DEPTH = 60
MAX_PLY = 120  # the longest line, quiescence search included
WIN_THRESHOLD = WON - 10 * MAX_PLY  # beyond this, a value counts the plies to the end
INFINITY = WON + 1
MAX_TRANSPOSITIONS = 50_000  # entries of about 500 bytes each: more than a move at the table fills
NODES_PER_CLOCK_CHECK = 16
CHOOSING_SHARE = 0.2  # of a comparison's nodes, to find the rival move; the rest go to the two alone

PRUNING_DEPTH = 3  # futility and late move pruning apply up to this depth, and reductions from it on
LATE_MOVE_LIMITS = (0, 6, 10, 18)  # late move pruning: the quiet moves to try, by remaining depth
UNREDUCED_ROOT_MOVES = 3  # the best so far, which always get the full depth
# Late move reductions, by depth and move index: a quiet move that is ordered late is seldom the best.
REDUCTIONS = [
    [int(0.5 + math.log(depth or 1) * math.log(move_index or 1) / 2) for move_index in range(64)]
    for depth in range(MAX_PLY)
]

Label = TypeVar("Label")


@dataclass
class RootMove(Generic[Label]):
    """A move that the player may make now."""

    move: Label
    position: Position  # where it leads
    terminal_value: int | None = None  # its value, if it ends the game
    bias: int = 0  # added to its value, unless that is a sure win or loss
    value: int = DRAWN  # as far as it was searched; exact only for the best move


@dataclass(frozen=True)
class Budget:
    seconds: float = math.inf
    nodes: float = math.inf
    depth: int = MAX_DEPTH  # 0 is a static evaluation of each root move
    clock: Callable[[], float] = time.perf_counter


class _BudgetSpent(Exception):
    """The budget has run out in the middle of a line."""


class Search:
    """One search from one position. Any repetition of a position counts as a draw."""

    def __init__(
        self, board: AnySearchBoard, budget: Budget, earlier_positions: Iterable[Position] = ()
    ) -> None:
        self.board = board
        self.budget = budget
        self.nodes = 0
        self._deadline = budget.clock() + budget.seconds
        self._path = set(earlier_positions)
        # Transposition table: the depth searched, a lower and an upper bound on the value, and the best move.
        self.transpositions: dict[Position, tuple[int, int, int, int | None]] = {}
        # History heuristic: for each seat, how often and how deep each quiet move has caused a cutoff.
        self._history: defaultdict[int, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
        self._killers: dict[int, int] = {}  # killer heuristic: for each ply, the last quiet move to do so

    def best(self, position: Position, root_moves: Iterable[RootMove[Label]]) -> RootMove[Label]:
        """Iterative deepening. However small the budget, each move gets a static evaluation."""
        seat = position[0]
        self._path.add(position)
        ranked = self._ranked_statically(seat, root_moves)
        with suppress(_BudgetSpent):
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
        with suppress(_BudgetSpent):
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
        value = self.board.evaluate(root_move.position)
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
        self._store(position, depth, _add_win_distance(value, -ply), value > alpha, value < beta, move)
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
        history = self._history[seat]
        best = -INFINITY
        for move_index, move in self._ordered_moves(position, hash_move, quiet_limit, ply):
            child = after(position, move)
            if child is None:
                continue
            null_window = best > -INFINITY
            is_reduced = null_window and depth >= PRUNING_DEPTH
            reduction = REDUCTIONS[depth][min(move_index, 63)] if is_reduced else 0
            value = self._search_child(seat, child, depth - 1, alpha, beta, ply + 1, null_window, reduction)
            if value > best:
                best = value
                if value > alpha:
                    alpha, hash_move = value, move
                if value >= beta:
                    history[move] += depth * depth
                    if move_index:
                        self._killers[ply] = move
                    break
            if move_index:
                history[move] -= depth
        if quiet_limit is not None and best < beta:
            return alpha, hash_move  # a move that was left out may be far better than those that were tried
        if best == -INFINITY:
            return _add_win_distance(self.board.terminal_value(position), ply), None
        return best, hash_move

    def _ordered_moves(
        self, position: Position, hash_move: int | None, quiet_limit: int | None, ply: int
    ) -> Iterable[tuple[int, int]]:
        """Move ordering: the hash move, tactical moves, the killer, then quiet moves by their history.

        Each comes with its index among the quiet ones, or 0. It is lazy, as the hash move often cuts off.
        """
        if hash_move is not None:
            yield 0, hash_move
        tactical, quiet = self.board.moves(position)
        for move in tactical:
            if move != hash_move:
                yield 0, move
        if quiet_limit != 0:
            quiet.sort(key=self._history[position[0]].__getitem__, reverse=True)
            if (killer := self._killers.get(ply)) in quiet:
                quiet.insert(0, quiet.pop(quiet.index(killer)))
            for move_index, move in enumerate(quiet[:quiet_limit], 1):
                if move != hash_move:
                    yield move_index, move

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

    def _store(
        self,
        position: Position,
        depth: int,
        value: int,
        is_lower_bound: bool,
        is_upper_bound: bool,
        move: int | None,
    ) -> None:
        if len(self.transpositions) >= MAX_TRANSPOSITIONS:
            self._evict_shallowest()
        lower = value if is_lower_bound else LOST
        upper = value if is_upper_bound else WON
        self.transpositions[position] = depth, lower, upper, move

    def _evict_shallowest(self) -> None:
        """Keep at most half of the table: the positions that cost the most to search."""
        depths = sorted(entry[0] for entry in self.transpositions.values())
        median = depths[len(depths) // 2]
        self.transpositions = {
            position: entry for position, entry in self.transpositions.items() if entry[0] > median
        }

    def _count_node(self) -> None:
        self.nodes += 1
        if self.nodes % NODES_PER_CLOCK_CHECK == 0 and (
            self.nodes >= self.budget.nodes or self.budget.clock() >= self._deadline
        ):
            raise _BudgetSpent


def _biased_value(root_move: RootMove[Label]) -> int:
    return root_move.value + root_move.bias if abs(root_move.value) < WIN_THRESHOLD else root_move.value


def _add_win_distance(value: int, plies: int) -> int:
    """The same value, seen from so many plies before: a win is worth less the longer it takes."""
    if value > WIN_THRESHOLD:
        return value - plies
    return value + plies if value < -WIN_THRESHOLD else value
