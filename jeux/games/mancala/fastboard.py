"""Mancala for the search: a side's six cups are six bytes of one number, so that sowing is an addition.

A position is the seat to act, its cups, the other's cups, and by how many stones its store is ahead.
A move is the cup together with the stones in it.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from jeux.ai.search_board import Position, SearchBoard
from jeux.games.mancala.board import CUPS, CUPS_A_SIDE, PITS, STORES, next_pit, opposite
from jeux.games.mancala.rules import ANY, STONES, State

STONE = 100
KEPT, KEPT_FOR_SWEEP = 10, 30  # for each stone on one's own side
MOBILITY = 20  # for each cup that one can sow

BYTE = 8
CUP = (1 << BYTE) - 1
STORE = STORES[0]


def _packed(cups: list[int] | tuple[int, ...]) -> int:
    return int.from_bytes(bytes(cups), "little")


def _sowing(move: int) -> tuple[int, int, int, int]:
    """What a move adds to the mover's cups, the other's and the store, and its last pit, as for seat 0."""
    stones, pit = divmod(move, CUPS_A_SIDE)
    emptied = stones << BYTE * pit
    pits = [0] * PITS
    for _stone in range(stones):
        pit = next_pit(pit, 0)
        pits[pit] += 1
    return _packed(pits[:STORE]) - emptied, _packed(pits[STORE + 1 : STORES[1]]), pits[STORE], pit


SOWINGS = [_sowing(move) for move in range((STONES + 1) * CUPS_A_SIDE)]


@lru_cache(maxsize=1 << 14)
def _moves(cups: int) -> tuple[int, ...]:
    """From the cup that is nearest to the store."""
    stones = cups.to_bytes(CUPS_A_SIDE, "little")
    return tuple(stones[cup] * CUPS_A_SIDE + cup for cup in reversed(CUPS[0]) if stones[cup])


def _count(cups: int) -> int:
    """The sum of the bytes, by casting out 255s, as one casts out nines to sum decimal digits."""
    return cups % CUP


class MancalaBoard(SearchBoard[State]):
    """A finished game is worth its margin, so that the computer plays for every stone."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        self.extra_turn: bool = options["extra_turn"]
        self.any_cup_captures: bool = options["capture"] == ANY
        self.sweep: bool = options["sweep"]
        self.kept = KEPT_FOR_SWEEP if self.sweep else KEPT

    def position(self, state: State) -> Position:
        seat = state.to_act
        mine, theirs = (_packed([state.pits[cup] for cup in CUPS[side]]) for side in (seat, 1 - seat))
        return seat, mine, theirs, state.stores[seat] - state.stores[1 - seat]

    def moves(self, position: Position) -> tuple[list[int], list[int]]:
        if not position[2]:
            return [], []
        tactical = self.captures(position, 0)
        return tactical, [move for move in _moves(position[1]) if move not in tactical]

    def captures(self, position: Position, needed: int) -> list[int]:
        """Extra turns first, then captures by size."""
        _seat, mine, theirs, _lead = position
        if not theirs:
            return []
        gains = []
        for move in _moves(mine):
            to_mine, to_theirs, _stored, last = SOWINGS[move]
            if last == STORE and self.extra_turn:
                gains.append((STONES, -move, move))
            elif last < STORE and (self.any_cup_captures or mine + to_mine >> BYTE * last & CUP == 1):
                taken = theirs + to_theirs >> BYTE * (STORE - 1 - last) & CUP
                if taken:
                    gains.append((taken, -move, move))
        gains.sort(reverse=True)
        return [gain[-1] for gain in gains]

    def after(self, position: Position, move: int) -> Position:
        seat, mine, theirs, lead = position
        to_mine, to_theirs, stored, last = SOWINGS[move]
        mine, theirs, lead = mine + to_mine, theirs + to_theirs, lead + stored
        if last < STORE:
            facing = BYTE * (opposite(last) - STORE - 1)
            taken = theirs >> facing & CUP
            if self.any_cup_captures:
                theirs, lead = theirs - (taken << facing), lead + taken
            elif taken and mine >> BYTE * last & CUP == 1:
                mine, theirs, lead = mine - (1 << BYTE * last), theirs - (taken << facing), lead + taken + 1
        if self.sweep and not (mine and theirs):
            return 1 - seat, 0, 0, _count(theirs) - _count(mine) - lead
        if last == STORE and self.extra_turn and mine:
            return seat, mine, theirs, lead
        return 1 - seat, theirs, mine, -lead

    def evaluate(self, position: Position) -> int:
        _seat, mine, theirs, lead = position
        if not (mine and theirs):
            return STONE * lead
        mobility = len(_moves(mine)) - len(_moves(theirs))
        return STONE * lead + self.kept * (_count(mine) - _count(theirs)) + MOBILITY * mobility

    def terminal_value(self, position: Position) -> int:
        return self.evaluate(position)
