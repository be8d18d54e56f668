"""Tic-tac-toe for the search: the marks of a side are nine bits, and a move is one."""

from jeux.ai.board import DRAWN, LOST, Board, Position, bits
from jeux.games.tictactoe.board import LINES, SQUARES
from jeux.games.tictactoe.rules import State

BIT = {square: 1 << index for index, square in enumerate(SQUARES)}
FULL = sum(BIT.values())
_LINES = [sum(BIT[square] for square in line) for line in LINES]

# By the marks of one side: whether they make a line, and the squares on which one more would.
HAS_LINE = [any(marks & line == line for line in _LINES) for marks in range(FULL + 1)]
GAPS = [sum(bit for bit in bits(FULL ^ marks) if HAS_LINE[marks | bit]) for marks in range(FULL + 1)]


class TicTacToeBoard(Board[State]):
    def position(self, state: State) -> Position:
        mine, theirs = (sum(BIT[square] for square in marks) for marks in (state.mine, state.theirs))
        return state.to_act, mine, theirs

    def moves(self, position: Position) -> tuple[list[int], list[int]]:
        _seat, mine, theirs = position
        free = 0 if HAS_LINE[theirs] else FULL ^ mine ^ theirs
        urgent = GAPS[mine] & free or GAPS[theirs] & free
        # No move is called quiet: those get less thought, and this game is to be played exactly.
        return [*bits(urgent), *bits(free ^ urgent)], []

    def after(self, position: Position, move: int) -> Position:
        seat, mine, theirs = position
        return 1 - seat, theirs, mine | move

    def evaluate(self, position: Position) -> int:
        return LOST if HAS_LINE[position[2]] else DRAWN

    def verdict(self, position: Position) -> int:
        return self.evaluate(position)
