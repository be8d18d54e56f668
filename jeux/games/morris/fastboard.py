"""Morris for the search: the men of a side are a bitboard of 24 bits.

A position is the seat to act, its men, the other's men, and the two hands in the same order.
A move is the points that the mover leaves and takes, and above them the man that is removed.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import NamedTuple, cast

from jeux.ai.search_board import LOST, Position, SearchBoard, bits
from jeux.games.morris.board import LINES, NEIGHBOURS, POINTS
from jeux.games.morris.rules import FEWEST_MEN, Men, State

MAN = 100
MOBILITY = 9  # for each free point beside one's men
CROSSING = 4  # for each man on a point where four lines meet
MILL = 4  # for each man in one
THREAT, DOUBLE_THREAT = 12, 60
LOW_MOBILITY_PENALTY = (150, 50, 20)  # for having no free point, only one, or only two
FLYING_BONUS = 50  # three men who fly are nearly as good as four who don't
REMOVALS_TRIED = 2  # of the men that a mill could take, in the quiescence search

WIDTH = len(POINTS)
BIT = {point: 1 << index for index, point in enumerate(POINTS)}
ALL = (1 << WIDTH) - 1


def _mask(points: Iterable[str]) -> int:
    return sum(BIT[point] for point in points)


_LINES = [_mask(line) for line in LINES]
BESIDE = {BIT[point]: _mask(NEIGHBOURS[point]) for point in POINTS}
PAIRS = {point: [line ^ point for line in _LINES if line & point] for point in BESIDE}
CROSSINGS = sum(point for point, beside in BESIDE.items() if beside.bit_count() == 4)


class SideFeatures(NamedTuple):
    """The features that depend on one side's men alone, so that they can be memoised."""

    beside: int  # the points next to them
    gaps: int  # the points on which one more man closes a mill
    within_reach: int  # those of the gaps into which a man can slide
    removable: int
    value: int


@lru_cache(maxsize=1 << 15)
def side_features(men: int) -> SideFeatures:
    beside = gaps = within_reach = in_mills = 0
    for man in bits(men):
        beside |= BESIDE[man]
    for line in _LINES:
        missing = line & ~men
        if not missing:
            in_mills |= line
        elif missing in BESIDE:
            gaps |= missing
            if BESIDE[missing] & men & ~line:
                within_reach |= missing
    value = MAN * men.bit_count() + MILL * in_mills.bit_count() + CROSSING * (men & CROSSINGS).bit_count()
    return SideFeatures(beside, gaps, within_reach, men ^ in_mills or men, value)


class MorrisBoard(SearchBoard[State]):
    def __init__(self, flying: bool) -> None:
        self.flying = flying

    def position(self, state: State) -> Position:
        return _position(state.key)

    def earlier_positions(self, state: State) -> list[Position]:
        return [_position(key) for key in state.draw_history.positions]

    def moves(self, position: Position) -> tuple[list[int], list[int]]:
        _seat, mine, theirs, in_hand, _their_hand = position
        if mine.bit_count() + in_hand < FEWEST_MEN:
            return [], []
        steps = self._steps(position, ALL ^ mine ^ theirs)
        gaps, their_gaps = side_features(mine).gaps & ~theirs, side_features(theirs).gaps & ~mine
        if not gaps | their_gaps:
            return [], steps
        mills = [step for step in steps if step & gaps and _closes_mill(mine, step)]
        blocks = [step for step in steps if step & their_gaps and step not in mills]
        quiet = [step for step in steps if not step & their_gaps and step not in mills]
        removals = _removals(mine, theirs) if mills else []
        return [step | removal for removal in removals for step in mills] + blocks, quiet

    def captures(self, position: Position, needed: int) -> list[int]:
        _seat, mine, theirs, in_hand, _their_hand = position
        own = side_features(mine)
        gaps = (own.gaps if in_hand or self._flies(mine, in_hand) else own.within_reach) & ~theirs
        if not gaps:
            return []
        mills = [step for step in self._steps(position, gaps) if _closes_mill(mine, step)]
        return [step | removal for removal in _removals(mine, theirs)[:REMOVALS_TRIED] for step in mills]

    def _flies(self, men: int, in_hand: int) -> bool:
        return self.flying and not in_hand and men.bit_count() == FEWEST_MEN

    def _steps(self, position: Position, targets: int) -> list[int]:
        _seat, mine, _theirs, in_hand, _their_hand = position
        if in_hand:
            return list(bits(targets))
        if self._flies(mine, in_hand):
            return [origin | target for origin in bits(mine) for target in bits(targets)]
        reached = targets & side_features(mine).beside
        return [origin | target for target in bits(reached) for origin in bits(BESIDE[target] & mine)]

    def after(self, position: Position, move: int) -> Position:
        seat, mine, theirs, in_hand, their_hand = position
        return 1 - seat, theirs ^ move >> WIDTH, mine ^ move & ALL, their_hand, in_hand and in_hand - 1

    def evaluate(self, position: Position) -> int:
        _seat, mine, theirs, in_hand, their_hand = position
        free = ALL ^ mine ^ theirs
        if mine.bit_count() + in_hand < FEWEST_MEN:
            return LOST
        if not (side_features(mine).beside & free or in_hand or self._flies(mine, in_hand)):
            return LOST
        return self._side_value(mine, in_hand, free) - self._side_value(theirs, their_hand, free)

    def _side_value(self, men: int, in_hand: int, free: int) -> int:
        beside, gaps, within_reach, _removable, value = side_features(men)
        if self._flies(men, in_hand):
            return value + FLYING_BONUS + (THREAT if gaps & free else 0)
        mobility = (beside & free).bit_count()
        value += MAN * in_hand + MOBILITY * mobility
        if mobility < len(LOW_MOBILITY_PENALTY) and not in_hand:
            value -= LOW_MOBILITY_PENALTY[mobility]
        if threats := (gaps if in_hand else within_reach) & free:
            value += THREAT if threats in BESIDE else DOUBLE_THREAT
        return value

    def is_mopping_up(self, position: Position) -> bool:
        _seat, mine, theirs, _in_hand, their_hand = position
        return theirs.bit_count() + their_hand == FEWEST_MEN and mine.bit_count() >= 2 * FEWEST_MEN


def _position(key: Hashable) -> Position:
    men, in_hand, seat = cast(tuple[tuple[Men, Men], tuple[int, int], int], key)
    return seat, _mask(men[seat]), _mask(men[1 - seat]), in_hand[seat], in_hand[1 - seat]


def _closes_mill(men: int, step: int) -> bool:
    row, column = PAIRS[step & ~men]
    staying = men & ~step
    return staying & row == row or staying & column == column


def _removals(mine: int, theirs: int) -> list[int]:
    """Each man that a mill could take, as the upper half of a move. Those who threaten a mill come first."""
    _beside, gaps, _within_reach, removable, _worth = side_features(theirs)
    dangerous = 0
    for gap in bits(gaps & ~mine):
        dangerous |= sum(pair for pair in PAIRS[gap] if theirs & pair == pair)
    return [*bits((removable & dangerous) << WIDTH), *bits((removable & ~dangerous) << WIDTH)] or [0]
