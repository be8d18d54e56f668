"""Checkers on padded bitboards: with a spare bit after every two rows, a diagonal is a shift by 4 or 5.

A position is the seat to act, its pieces, the other's pieces, and the kings of both.
A move is the square left and the square reached, and above them the pieces that are captured.
"""

from collections.abc import Callable, Hashable, Iterable
from functools import cache, lru_cache
from typing import cast

from jeux.ai.search_board import LOST, Position, SearchBoard, bits
from jeux.games.checkers.board import (
    BEHIND,
    BIT,
    DIAGONALS,
    FAR_ROW,
    FORWARD,
    NEXT,
    SQUARES,
    Direction,
)
from jeux.games.checkers.endgame import Prospect, endgame_table, is_in_table
from jeux.games.checkers.network import Network
from jeux.games.checkers.rules import DARK, NO_PROGRESS_PLIES, Squares, State

ALL = sum(BIT.values())
WIDTH = ALL.bit_length()


def _mask(squares: Iterable[int]) -> int:
    return sum(BIT[square] for square in squares)


def _jump_table(directions: tuple[Direction, ...]) -> dict[int, list[tuple[int, int]]]:
    """From each square, the one that a jump passes over and the one on which it lands."""
    return {
        BIT[square]: [
            (BIT[NEXT[square, way]], BIT[BEHIND[square, way]])
            for way in directions
            if (square, way) in BEHIND
        ]
        for square in SQUARES
    }


CROWNING = [_mask(row) for row in FAR_ROW]
MAN_JUMPS, KING_JUMPS = [_jump_table(directions) for directions in FORWARD], _jump_table(DIAGONALS)


class CheckersBoard(SearchBoard[State]):
    def __init__(self, forced_capture: bool) -> None:
        self.forced_capture = forced_capture
        self._evaluator = _evaluator(forced_capture)

    def position(self, state: State) -> Position:
        return _position(state.key)

    def earlier_positions(self, state: State) -> list[Position]:
        return [_position(key) for key in state.draw_history.positions]

    def moves(self, position: Position) -> tuple[list[int], list[int]]:
        jumps = self.captures(position, 0)
        if jumps and self.forced_capture:
            return jumps, []
        seat, mine, theirs, kings = position
        free = ALL ^ mine ^ theirs
        down, up = (mine, mine & kings) if seat == DARK else (mine & kings, mine)
        return jumps, [
            *_steps(down & free >> 4, 4),
            *_steps(down & free >> 5, 5),
            *_steps(free & up >> 4, 4),
            *_steps(free & up >> 5, 5),
        ]

    def captures(self, position: Position, needed: int) -> list[int]:
        jumpers = _jumpers(position)
        if not jumpers:
            return []
        seat, mine, theirs, kings = position
        jumps = []
        for origin in bits(jumpers):
            jump_table = KING_JUMPS if origin & kings else MAN_JUMPS[seat]
            chains = [(origin, 0)]
            for square, captured in chains:
                longer = [
                    (landing, captured | over)
                    for over, landing in jump_table[square]
                    if over & theirs & ~captured and not landing & (mine ^ origin | theirs)
                ]
                chains += longer
                if captured and not (longer and self.forced_capture):
                    jumps.append(origin ^ square | captured << WIDTH)
        return sorted(jumps, key=int.bit_count, reverse=True)

    def must_respond(self, position: Position) -> bool:
        return self.forced_capture and _jumpers(position) != 0

    def after(self, position: Position, move: int) -> Position:
        seat, mine, theirs, kings = position
        ends, captured = move & ALL, move >> WIDTH
        mine ^= ends
        kings &= ~captured
        kings ^= ends if ends & kings else ends & mine & CROWNING[seat]
        return 1 - seat, theirs ^ captured, mine, kings

    def evaluate(self, position: Position) -> int:
        return self._evaluator(position)

    def is_mopping_up(self, position: Position) -> bool:
        """One piece against one counts too: the quickest win may have been to give a king away."""
        _seat, mine, theirs, _kings = position
        return theirs.bit_count() == 1 or (theirs.bit_count() == 2 and mine.bit_count() >= 4)


class EndgameBoard(CheckersBoard):
    """The same, with the endgame table in place of the network wherever it reaches."""

    def prospect(self, position: Position) -> Prospect | None:
        _seat, mine, theirs, kings = position
        if not is_in_table(mine, theirs, kings):
            return None
        return endgame_table(self.forced_capture).prospect(mine, theirs)

    def evaluate(self, position: Position) -> int:
        """A win that takes too long is left to the network: few opponents hold out for forty moves."""
        prospect = self.prospect(position)
        if prospect is None or prospect.plies > NO_PROGRESS_PLIES:
            return self._evaluator(position)
        return prospect.value()


@cache
def _evaluator(forced_capture: bool) -> Callable[[Position], int]:
    network = Network(forced_capture, {bit: square for square, bit in BIT.items()})

    @lru_cache(maxsize=1 << 14)
    def evaluate(position: Position) -> int:
        return network.value(*position) if _can_step(position) or _jumpers(position) else LOST

    return evaluate


def _position(key: Hashable) -> Position:
    pieces, kings, seat = cast(tuple[tuple[Squares, Squares], Squares, int], key)
    return seat, _mask(pieces[seat]), _mask(pieces[1 - seat]), _mask(kings)


@lru_cache(maxsize=1 << 13)
def _steps(upper_ends: int, shift: int) -> tuple[int, ...]:
    return tuple(end | end << shift for end in bits(upper_ends))


def _can_step(position: Position) -> bool:
    seat, mine, theirs, kings = position
    down, up = (mine, mine & kings) if seat == DARK else (mine & kings, mine)
    return (down << 4 | down << 5 | up >> 4 | up >> 5) & (ALL ^ mine ^ theirs) != 0


def _jumpers(position: Position) -> int:
    seat, mine, theirs, kings = position
    free = ALL ^ mine ^ theirs
    down = (free >> 4 & theirs) >> 4 | (free >> 5 & theirs) >> 5
    up = (free << 4 & theirs) << 4 | (free << 5 & theirs) << 5
    return mine & (down | up & kings if seat == DARK else up | down & kings)
