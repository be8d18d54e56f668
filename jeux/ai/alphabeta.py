"""Alpha-beta search for two sides, a ply deeper each time, until its budget is spent."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from jeux.ai.search_board import DRAWN, LOST, WON, AnySearchBoard, Position

DEEPEST = 60
LONGEST_LINE = 120  # plies, with every forced answer and capture played out
DECIDED = WON - 10 * LONGEST_LINE  # beyond this, a value counts the plies to the end
UNBOUNDED = WON + 1
TABLE_SIZE = 50_000  # positions, of about 500 bytes each: more than a move at the table fills
NODES_PER_LOOK = 16  # at the clock

SHALLOW = 3  # with no more plies to go than this, a glance may cut a line short
QUIET_MOVES_TRIED = (0, 6, 10, 18)  # by the plies to go, in such a line
FRONT_RUNNERS = 3  # of the choices, which always get the full depth
REDUCTIONS = [
    [int(0.5 + math.log(depth or 1) * math.log(tried or 1) / 2) for tried in range(64)]
    for depth in range(LONGEST_LINE)
]

Label = TypeVar("Label")


@dataclass
class Choice(Generic[Label]):
    """A move that the player may make now."""

    move: Label
    position: Position  # where it leads
    final: int | None = None  # its value, if it ends the game
    leaning: int = 0  # added to its value, unless that is a sure win or loss
    value: int = DRAWN  # as far as it was searched; exact only for the best choice


@dataclass(frozen=True)
class Budget:
    seconds: float = math.inf
    nodes: float = math.inf
    depth: int = DEEPEST  # 0 is a mere glance at each choice
    clock: Callable[[], float] = time.perf_counter


class _Spent(Exception):
    """The budget has run out in the middle of a line."""


class Search:
    """One question, asked of a board. To come back to an earlier position is taken for a draw."""

    def __init__(self, board: AnySearchBoard, budget: Budget, earlier: Iterable[Position] = ()) -> None:
        self.board = board
        self.budget = budget
        self.nodes = 0
        self._deadline = budget.clock() + budget.seconds
        self._line = set(earlier)
        # For each position: the depth searched, the least and the most that it is worth, and its best move.
        self.table: dict[Position, tuple[int, int, int, int | None]] = {}
        # For each seat, how often and how deep each quiet move has refuted a line.
        self._merits: defaultdict[int, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
        self._killers: dict[int, int] = {}  # for each ply, the last quiet move to do so

    def best(self, position: Position, choices: Iterable[Choice[Label]]) -> Choice[Label]:
        """The best choice. However small the budget, each gets a glance."""
        seat = position[0]
        self._line.add(position)
        ranked = list(choices)
        for choice in ranked:
            choice.value = self._glance(seat, choice)
        ranked.sort(key=_leaning_value, reverse=True)
        with suppress(_Spent):
            for depth in range(1, self.budget.depth + 1):
                self._rank(seat, ranked, depth)
                if abs(ranked[0].value) >= WON - depth:
                    break
        return ranked[0]

    def _glance(self, seat: int, choice: Choice[Label]) -> int:
        if choice.final is not None:
            return choice.final
        if choice.position in self._line:
            return DRAWN
        value = self.board.evaluate(choice.position)
        return value if choice.position[0] == seat else -value

    def _rank(self, seat: int, ranked: list[Choice[Label]], depth: int) -> None:
        """Bring each better choice to the front at once, so that an unfinished round is not wasted."""
        to_beat = -UNBOUNDED
        for index, choice in enumerate(tuple(ranked)):
            alpha = to_beat - choice.leaning if abs(to_beat) < DECIDED else to_beat
            if choice.final is None:
                reduction = int(self._is_outsider(choice, index, depth))
                choice.value = self._try(
                    seat, choice.position, depth - 1, alpha, UNBOUNDED, 1, index > 0, reduction
                )
            if choice.value > alpha:
                to_beat = _leaning_value(choice)
                ranked.insert(0, ranked.pop(index))

    def _is_outsider(self, choice: Choice[Label], rank: int, depth: int) -> bool:
        """Whether a choice has done so badly until now that it gets a ply less."""
        is_late = rank >= FRONT_RUNNERS and depth > SHALLOW
        return is_late and self.board.MARGIN is not None and not self.board.is_pressed(choice.position)

    def _try(
        self,
        seat: int,
        child: Position,
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
        doubted: bool = False,
        reduction: int = 0,
    ) -> int:
        """The value of a move for the seat that made it. A doubted one must first prove better than alpha."""
        if reduction:
            value = self._try(seat, child, max(depth - reduction, 1), alpha, alpha + 1, ply)
            if value <= alpha:
                return value
        if doubted and beta - alpha > 1:
            value = self._try(seat, child, depth, alpha, alpha + 1, ply)
            if not alpha < value < beta:
                return value
        if child[0] == seat:
            return self._value(child, depth, alpha, beta, ply)
        return -self._value(child, depth, -beta, -alpha, ply)

    def _value(self, position: Position, depth: int, alpha: int, beta: int, ply: int) -> int:
        if position in self._line:
            return DRAWN
        if depth <= 0 or ply >= DEEPEST:
            return self._settle(position, alpha, beta, ply)
        self._count_node()
        favourite = None
        if entry := self.table.get(position):
            known_depth, least, most, favourite = entry
            if known_depth >= depth:
                if (least := _later(least, ply)) >= beta:
                    return least
                if (most := _later(most, ply)) <= alpha or least == most:
                    return most
        quiet_moves = None
        pressed = self.board.is_pressed(position)
        if self.board.MARGIN and not pressed and beta - alpha == 1 and abs(beta) < DECIDED:
            standing = self.board.evaluate(position)
            if standing >= beta and self._is_safely_ahead(position, standing, depth, beta, ply):
                return beta
            if depth <= SHALLOW:
                hopeless = standing + self.board.MARGIN * depth <= alpha
                quiet_moves = 0 if hopeless else QUIET_MOVES_TRIED[depth]
        self._line.add(position)
        value, move = self._expand(position, favourite, quiet_moves, depth + pressed, alpha, beta, ply)
        self._line.remove(position)
        self._remember(position, depth, _later(value, -ply), value > alpha, value < beta, move)
        return value

    def _is_safely_ahead(self, position: Position, standing: int, depth: int, beta: int, ply: int) -> bool:
        """Whether the seat to act holds beta with room to spare, or even if it gives up its turn."""
        if depth <= SHALLOW and standing - (self.board.MARGIN or 0) * depth >= beta:
            return True
        passed = self.board.passed(position) if depth > 1 else None
        if passed is None:
            return False
        self._line.add(position)  # so that the other side cannot pass back for nothing
        value = -self._value(passed, depth - 3 - depth // 4, -beta, 1 - beta, ply + 1)
        self._line.remove(position)
        return value >= beta

    def _expand(
        self,
        position: Position,
        favourite: int | None,
        quiet_moves: int | None,
        depth: int,
        alpha: int,
        beta: int,
        ply: int,
    ) -> tuple[int, int | None]:
        """Try the moves in their likeliest order: all of them, or only so many of the quiet ones."""
        seat, after = position[0], self.board.after
        merits = self._merits[seat]
        best = -UNBOUNDED
        for lateness, move in self._in_order(position, favourite, quiet_moves, ply):
            child = after(position, move)
            if child is None:
                continue
            doubted = best > -UNBOUNDED
            reduction = REDUCTIONS[depth][min(lateness, 63)] if depth >= SHALLOW and doubted else 0
            value = self._try(seat, child, depth - 1, alpha, beta, ply + 1, doubted, reduction)
            if value > best:
                best = value
                if value > alpha:
                    alpha, favourite = value, move
                if value >= beta:
                    merits[move] += depth * depth
                    if lateness:
                        self._killers[ply] = move
                    break
            if lateness:
                merits[move] -= depth
        if quiet_moves is not None and best < beta:
            return alpha, favourite  # a move that was left out may be far better than those that were tried
        if best == -UNBOUNDED:
            return _later(self.board.verdict(position), ply), None
        return best, favourite

    def _in_order(
        self, position: Position, favourite: int | None, quiet_moves: int | None, ply: int
    ) -> Iterable[tuple[int, int]]:
        """Each move, with its rank among the quiet ones. The favourite often spares listing the rest."""
        if favourite is not None:
            yield 0, favourite
        lively, quiet = self.board.moves(position)
        for move in lively:
            if move != favourite:
                yield 0, move
        if quiet_moves != 0:
            quiet.sort(key=self._merits[position[0]].__getitem__, reverse=True)
            if (killer := self._killers.get(ply)) in quiet:
                quiet.insert(0, quiet.pop(quiet.index(killer)))
            for lateness, move in enumerate(quiet[:quiet_moves], 1):
                if move != favourite:
                    yield lateness, move

    def _settle(self, position: Position, alpha: int, beta: int, ply: int) -> int:
        """Play the captures out, until the position is quiet enough for a glance."""
        self._count_node()
        board = self.board
        if board.is_pressed(position) and ply < LONGEST_LINE:
            lively, quiet = board.moves(position)
            best, moves = LOST + ply, lively + quiet
        else:
            best = board.evaluate(position)
            if not -DECIDED < best < DECIDED:
                return _later(best, ply)
            if best >= beta or ply >= LONGEST_LINE:
                return best
            moves = board.captures(position, alpha - best)
            if board.MARGIN:
                best = max(best, alpha)  # all that is known of the captures that were left out
        for move in moves:
            child = board.after(position, move)
            if child is None:
                continue
            if child[0] == position[0]:
                value = self._settle(child, max(alpha, best), beta, ply + 1)
            else:
                value = -self._settle(child, -beta, -max(alpha, best), ply + 1)
            if value >= beta:
                return value
            best = max(best, value)
        return best

    def _remember(
        self, position: Position, depth: int, value: int, at_least: bool, at_most: bool, move: int | None
    ) -> None:
        if len(self.table) >= TABLE_SIZE:
            self._forget_shallowest()
        self.table[position] = (depth, value if at_least else LOST, value if at_most else WON, move)

    def _forget_shallowest(self) -> None:
        """Keep at most half of the table: the positions that cost the most to search."""
        depths = sorted(entry[0] for entry in self.table.values())
        median = depths[len(depths) // 2]
        self.table = {position: entry for position, entry in self.table.items() if entry[0] > median}

    def _count_node(self) -> None:
        self.nodes += 1
        if self.nodes % NODES_PER_LOOK == 0 and (
            self.nodes >= self.budget.nodes or self.budget.clock() >= self._deadline
        ):
            raise _Spent


def _leaning_value(choice: Choice[Label]) -> int:
    return choice.value + choice.leaning if abs(choice.value) < DECIDED else choice.value


def _later(value: int, plies: int) -> int:
    """The same value, seen from so many plies before: a win is worth less the longer it takes."""
    if value > DECIDED:
        return value - plies
    return value + plies if value < -DECIDED else value
