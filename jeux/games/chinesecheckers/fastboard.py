"""Chinese checkers for the search: a set of pegs is a bitboard, with a bit for each hole.

A position is a seat, its pegs, and all the other pegs. A move is the two holes whose contents change places.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from jeux.ai.search_board import LOST, WON, Position, SearchBoard, bits
from jeux.games.chinesecheckers.board import CORNERS, HOLES, JUMPS, NEIGHBOURS, OPPOSITE, XY, distance
from jeux.games.chinesecheckers.rules import PEGS, ChineseCheckersRules, State

STEP = 100
STRAGGLER_PENALTY = 2  # times a peg's distance squared: one that is left behind finds nothing to jump over
OFF_CENTRE_PENALTY = 7  # times the square of its distance from the straight way
LAST_PEGS = 3  # with no more than these outside the goal, each makes for a hole of its own
FAR_FROM_DONE = 12 * STEP  # before that: more than the way to those holes can cost
BLOCKING_PENALTY = 5 * STEP  # for a peg that bars the way out of its goal to one that cannot be swapped
FARTHEST = 100 * PEGS * STEP

PASS = 0


def mask(holes: Iterable[int]) -> int:
    return sum(1 << hole for hole in holes)


STEPS = {1 << hole: [1 << other for other in NEIGHBOURS[hole]] for hole in HOLES}
# From each hole: the hole jumped together with the landing, then each alone.
JUMP_TABLE = {
    1 << hole: [(mask((over, landing)), 1 << over, 1 << landing) for landing, over in JUMPS[hole].items()]
    for hole in HOLES
}


class Course:
    """The way from one corner to the opposite one."""

    def __init__(self, home: int) -> None:
        self.goal = mask(CORNERS[OPPOSITE[home]])
        tip = max(CORNERS[OPPOSITE[home]], key=lambda hole: abs(complex(*XY[hole])))
        self.rows = {1 << hole: distance(hole, tip) for hole in HOLES}
        self.costs = {1 << hole: _cost(hole, tip) for hole in HOLES}
        self._cost_at_home = self._cost(self.goal)
        self.remaining = lru_cache(maxsize=1 << 14)(self._remaining)

    def _cost(self, pegs: int) -> int:
        return sum(map(self.costs.__getitem__, bits(pegs)))

    def _remaining(self, pegs: int) -> int:
        """How far these pegs still have to go."""
        remaining = self._cost(pegs) - self._cost_at_home
        outside = pegs & ~self.goal
        if 0 < outside.bit_count() <= LAST_PEGS:
            for vacancy in bits(self.goal & ~pegs):
                remaining += STEP // 2 * min(_distance(peg, vacancy) for peg in bits(outside))
        elif outside:
            remaining += FAR_FROM_DONE
        return remaining

    def blockers(self, pegs: int, foreign: int) -> int:
        """How many pegs stand between the mouth of the goal and the foreign peg that is deepest in it."""
        deepest = min(map(self.rows.__getitem__, bits(foreign & self.goal)))
        return sum(self.rows[peg] > deepest for peg in bits(pegs & self.goal))


course = cache(Course)


def _cost(hole: int, tip: int) -> int:
    steps = distance(hole, tip)
    towards = complex(*XY[tip])
    aside = (complex(*XY[hole]) / towards).imag * abs(towards)
    return round(STEP * steps + STRAGGLER_PENALTY * steps**2 + OFF_CENTRE_PENALTY * aside**2)


@cache
def _distance(hole: int, other: int) -> int:
    return distance(hole.bit_length() - 1, other.bit_length() - 1)


class SoloBoard(SearchBoard[State]):
    """One seat plans several moves in a row, as if the other pegs stood still."""

    def __init__(self, rules: ChineseCheckersRules, seat: int, width: int) -> None:
        self.courses = [course(home) for home in rules.homes]
        self.swap: bool = rules.options["swap"]
        self.seat = seat
        self.width = width  # forward pruning: only so many moves are kept, those that gain the most ground

    def position(self, state: State) -> Position:
        mine = state.pegs[self.seat]
        return self.seat, mask(mine), mask(state.taken - mine)

    def moves(self, position: Position) -> tuple[list[int], list[int]]:
        seat, mine, others = position
        if self.is_over(position):
            return [], []
        costs, goal = self.courses[seat].costs, self.courses[seat].goal
        taken = mine | others
        closed = taken ^ others & goal if self.swap else taken
        gains = []
        for origin in bits(mine):
            within = goal if origin & goal else -1
            reached, seen = [origin], origin | ~within
            for hole in reached:
                for both, over, landing in JUMP_TABLE[hole]:
                    if taken & both == over and not landing & seen:
                        seen |= landing
                        reached.append(landing)
            open_holes = within & ~closed
            cost = costs[origin]
            gains += [(costs[target] - cost, origin | target) for target in reached[1:]]
            gains += [(costs[step] - cost, origin | step) for step in STEPS[origin] if step & open_holes]
        gains.sort()
        return [move for _loss, move in gains[: self.width]] or [PASS], []

    def is_over(self, position: Position) -> bool:
        return position[1] == self.courses[position[0]].goal

    def after(self, position: Position, move: int) -> Position:
        seat, mine, others = position
        return seat, mine ^ move, others ^ move if others & move else others

    def evaluate(self, position: Position) -> int:
        # Counted up from far away, so that a repetition, which is worth 0, is never tempting.
        return WON if self.is_over(position) else FARTHEST - self.remaining(*position)

    def terminal_value(self, position: Position) -> int:
        return self.evaluate(position)

    def remaining(self, seat: int, pegs: int, others: int) -> int:
        way = self.courses[seat]
        if self.swap or not others & way.goal:
            return way.remaining(pegs)
        return way.remaining(pegs) + BLOCKING_PENALTY * way.blockers(pegs, others)

    def is_mopping_up(self, position: Position) -> bool:
        seat, mine, _others = position
        return (mine & ~self.courses[seat].goal).bit_count() == 1


class DuelBoard(SoloBoard):
    """Two seats move in turn, and each may hinder the other."""

    def position(self, state: State) -> Position:
        return state.to_act, mask(state.mine), mask(state.taken - state.mine)

    def is_over(self, position: Position) -> bool:
        return position[2] == self.courses[1 - position[0]].goal

    def after(self, position: Position, move: int) -> Position:
        seat, mine, theirs = position
        return 1 - seat, theirs ^ move if theirs & move else theirs, mine ^ move

    def evaluate(self, position: Position) -> int:
        seat, mine, theirs = position
        if self.is_over(position):
            return LOST
        return self.remaining(1 - seat, theirs, mine) - self.remaining(seat, mine, theirs)
