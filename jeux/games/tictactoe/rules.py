"""Tic-tac-toe: three in a row, a column or a diagonal."""

import re
from dataclasses import dataclass

from jeux.core.errors import BadPosition, unreadable_move, unreadable_position
from jeux.core.language import N_, _
from jeux.core.move_paths import MovePath, PathRules
from jeux.core.outcome import Outcome
from jeux.core.rules import by_seat
from jeux.games import tictactoe
from jeux.games.tictactoe.board import LINES, SQUARES

LETTERS = "xo"

Marks = frozenset[str]
Move = str  # the square that is marked


@dataclass(frozen=True)
class State:
    marks: tuple[Marks, Marks]  # the squares that each seat holds
    to_act: int

    @property
    def mine(self) -> Marks:
        return self.marks[self.to_act]

    @property
    def theirs(self) -> Marks:
        return self.marks[1 - self.to_act]

    @property
    def free(self) -> list[str]:
        return [square for square in SQUARES if square not in self.mine and square not in self.theirs]

    @property
    def winning_lines(self) -> list[tuple[str, ...]]:
        """The line that the last mark made, each from end to end. One mark can make two."""
        return lines_of(self.theirs)


def lines_of(marks: Marks) -> list[tuple[str, ...]]:
    return [line for line in LINES if marks.issuperset(line)]


class TicTacToeRules(PathRules[State, Move]):
    GAME = tictactoe.GAME
    OPEN_START = True

    def start(self) -> State:
        return State((Marks(), Marks()), to_act=0)

    def legal_moves(self, state: State) -> list[Move]:
        return [] if state.winning_lines else state.free

    def apply(self, state: State, move: Move) -> State:
        mine = state.mine | {move}
        marks = by_seat(state.to_act, mine, state.theirs)
        return State(marks, 1 - state.to_act)

    def outcome(self, state: State) -> Outcome | None:
        if state.winning_lines:
            return Outcome.win(1 - state.to_act, N_("three in a row"))
        if not state.free:
            return Outcome.draw(N_("full board"))
        return None

    def paths(self, state: State) -> dict[MovePath, Move]:
        return {(square,): square for square in self.legal_moves(state)}

    def refusal(self, state: State, path: MovePath) -> str:
        return _("This square is already taken.")

    def move_text(self, state: State, move: Move) -> str:
        return move

    def parse_move(self, state: State, text: str) -> Move:
        if text.lower() not in SQUARES:
            raise unreadable_move(text, "a1, b2, c3")
        return self.move_along(state, (text.lower(),))

    def position_text(self, state: State) -> str:
        letters = {square: LETTERS[seat] for seat in (0, 1) for square in state.marks[seat]}
        board = "".join(letters.get(square, ".") for square in SQUARES)
        return f"{board} {LETTERS[state.to_act]}"

    def parse_position(self, text: str) -> State:
        found = re.fullmatch(r"([xo.]{9})\s+([xo])", text)
        if not found:
            raise unreadable_position(self.position_text(self.start()))
        board = dict(zip(SQUARES, found[1], strict=True))
        crosses, noughts = (Marks(square for square in SQUARES if board[square] == mark) for mark in LETTERS)
        state = State((crosses, noughts), LETTERS.index(found[2]))
        if len(state.theirs) - len(state.mine) not in (0, 1):
            raise BadPosition(_("Players take turns: the one to move has as many marks, or one fewer."))
        if lines_of(state.mine):
            raise BadPosition(_("The game ends as soon as a player has three in a row."))
        return state
