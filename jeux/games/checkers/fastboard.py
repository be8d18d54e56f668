"""Checkers for the search. With a spare bit after every two rows, each diagonal is a shift by four or five.

A position is the seat to act, its pieces, the other's pieces, and the kings of both.
A move is the square left and the square reached, and above them the pieces that are captured.
"""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import cast

from jeux.ai.board import LOST, Board, Position, bits
from jeux.games.checkers.board import (
    BEHIND,
    DIAGONALS,
    FAR_ROW,
    FORWARD,
    NEXT,
    SIZE,
    SQUARES,
    Direction,
    row_and_column,
)
from jeux.games.checkers.rules import DARK, Squares, State

MAN, KING = 100, 140
BY_ROW = (9, 0, 1, 3, 5, 10, 16, 0)  # of a man, from its own side: those at home keep the enemy uncrowned
BY_COLUMN = (-3, 0, 3, 5, 5, 3, 0, -3)
KING_IN_CENTRE = 3  # for each step from the edges
FREEDOM = 2  # for each square that one can step to
RUNAWAY = 16  # for each man who is past all the enemy's men
SIMPLICITY = 900  # times a lead's share of the pieces: with few left, exchanges are the way to win
PROGRESS = 6  # for each row that a man of the stronger side has come, in the endgame
CLOSING_IN = 8  # for each step by which a king of the stronger side nears its prey
NEAR, FAR = 2, 6  # steps: a king need come no nearer than the one, and gains nothing at the other
FRONT_ROW = 2  # as the men are set up
REFUGE = 25  # for a king of the weaker side in a double corner
ENDGAME, FEW = 10, 8  # pieces

BIT = {square: 1 << (square - 1 + (square - 1) // SIZE) for square in SQUARES}
CELL = {BIT[square]: row_and_column(square) for square in SQUARES}
ALL = sum(CELL)
WIDTH = ALL.bit_length()


def _mask(squares: Iterable[int]) -> int:
    return sum(BIT[square] for square in squares)


def _leaps(directions: tuple[Direction, ...]) -> dict[int, list[tuple[int, int]]]:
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
DOUBLE_CORNERS = _mask((1, 5, 28, 32))
MAN_LEAPS, KING_LEAPS = [_leaps(directions) for directions in FORWARD], _leaps(DIAGONALS)


class CheckersBoard(Board[State]):
    def __init__(self, forced_capture: bool) -> None:
        self.forced_capture = forced_capture

    def position(self, state: State) -> Position:
        return _position(state.key)

    def earlier(self, state: State) -> list[Position]:
        return [_position(key) for key in state.lull.positions]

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
            leaps = KING_LEAPS if origin & kings else MAN_LEAPS[seat]
            chains = [(origin, 0)]
            for square, captured in chains:
                longer = [
                    (landing, captured | over)
                    for over, landing in leaps[square]
                    if over & theirs & ~captured and not landing & (mine ^ origin | theirs)
                ]
                chains += longer
                if captured and not (longer and self.forced_capture):
                    jumps.append(origin ^ square | captured << WIDTH)
        return sorted(jumps, key=int.bit_count, reverse=True)

    def is_pressed(self, position: Position) -> bool:
        return self.forced_capture and _jumpers(position) != 0

    def after(self, position: Position, move: int) -> Position:
        seat, mine, theirs, kings = position
        ends, captured = move & ALL, move >> WIDTH
        mine ^= ends
        kings &= ~captured
        kings ^= ends if ends & kings else ends & mine & CROWNING[seat]
        return 1 - seat, theirs ^ captured, mine, kings

    def evaluate(self, position: Position) -> int:
        return _evaluate(position)

    def is_mopping_up(self, position: Position) -> bool:
        """One piece against one counts too: the quickest win may have been to give a king away."""
        _seat, mine, theirs, _kings = position
        return theirs.bit_count() == 1 or (theirs.bit_count() == 2 and mine.bit_count() >= 4)


@lru_cache(maxsize=1 << 16)
def _evaluate(position: Position) -> int:
    seat, mine, theirs, kings = position
    dark, light = (mine, theirs) if seat == DARK else (theirs, mine)
    free = ALL ^ mine ^ theirs
    dark_steps, light_steps = _reach(dark, dark & kings) & free, _reach(light & kings, light) & free
    if not (dark_steps if seat == DARK else light_steps) and not _jumpers(position):
        return LOST
    dark_worth, dark_placing, before_dark = _army(DARK, dark, dark & kings)
    light_worth, light_placing, before_light = _army(1 - DARK, light, light & kings)
    pieces = (mine | theirs).bit_count()
    lead = dark.bit_count() - light.bit_count()
    value = dark_worth - light_worth + dark_placing - light_placing
    value += FREEDOM * (dark_steps.bit_count() - light_steps.bit_count())
    value += RUNAWAY * (
        (dark & ~kings & ~before_light).bit_count() - (light & ~kings & ~before_dark).bit_count()
    )
    if pieces < FEW:
        value += int(SIMPLICITY * (lead / pieces - lead / FEW))
    if lead and pieces <= ENDGAME:
        value += _hunt(DARK, dark, light, kings) if lead > 0 else -_hunt(1 - DARK, light, dark, kings)
    return value if seat == DARK else -value


def _position(key: Hashable) -> Position:
    pieces, kings, seat = cast(tuple[tuple[Squares, Squares], Squares, int], key)
    return seat, _mask(pieces[seat]), _mask(pieces[1 - seat]), _mask(kings)


@lru_cache(maxsize=1 << 13)
def _steps(upper_ends: int, shift: int) -> tuple[int, ...]:
    return tuple(end | end << shift for end in bits(upper_ends))


def _reach(down: int, up: int) -> int:
    return down << 4 | down << 5 | up >> 4 | up >> 5


def _jumpers(position: Position) -> int:
    seat, mine, theirs, kings = position
    free = ALL ^ mine ^ theirs
    down = (free >> 4 & theirs) >> 4 | (free >> 5 & theirs) >> 5
    up = (free << 4 & theirs) << 4 | (free << 5 & theirs) << 5
    return mine & (down | up & kings if seat == DARK else up | down & kings)


@lru_cache(maxsize=1 << 15)
def _army(seat: int, pieces: int, kings: int) -> tuple[int, int, int]:
    """What a side's pieces are worth, how well they stand, and the squares that its men may yet reach."""
    men = pieces ^ kings
    placing = 0
    for piece in bits(pieces):
        row, column = CELL[piece]
        if piece & kings:
            placing += KING_IN_CENTRE * (min(row, SIZE - 1 - row) + min(column, SIZE - 1 - column))
        else:
            placing += BY_ROW[row if seat == DARK else SIZE - 1 - row] + BY_COLUMN[column]
    ahead, front = 0, men
    while front:
        front = ALL & (_reach(front, 0) if seat == DARK else _reach(0, front))
        ahead |= front
    return MAN * men.bit_count() + KING * kings.bit_count(), placing, ahead


def _hunt(seat: int, stronger: int, weaker: int, kings: int) -> int:
    """What the stronger side gains by crowning, closing in, and clearing the double corners."""
    prey = weaker & kings or weaker
    gain = -REFUGE * (weaker & kings & DOUBLE_CORNERS).bit_count()
    for piece in bits(stronger):
        if not piece & kings:
            row = CELL[piece][0]
            gain += PROGRESS * ((row if seat == DARK else SIZE - 1 - row) - FRONT_ROW)
        elif prey:
            gain += CLOSING_IN * (FAR - max(_steps_to(piece, prey), NEAR))
    return gain


@lru_cache(maxsize=1 << 13)
def _steps_to(king: int, prey: int) -> int:
    steps, reached = 0, king
    while not reached & prey:
        steps, reached = steps + 1, ALL & _reach(reached, reached)
    return steps
