"""The computer at tic-tac-toe. At its best it sees to the end of the game, and never loses."""

import math
from typing import ClassVar

from jeux.ai.searching import Level, SearchingBot
from jeux.core.language import _
from jeux.games.tictactoe.board import LINES, SQUARES
from jeux.games.tictactoe.fastboard import TicTacToeBoard
from jeux.games.tictactoe.rules import Marks, Move, State, lines_of

CENTRE = "b2"
CORNERS = ("a1", "a3", "c1", "c3")


class TicTacToeBot(SearchingBot[State, Move]):
    LEVELS: ClassVar = {
        1: Level(depth=0),
        2: Level(depth=2, lapses=0.4),
        3: Level(depth=2),
        4: Level(depth=6, lapses=0.3),
        5: Level(depth=len(SQUARES) - 1),  # the ninth mark cannot be refuted
    }
    LEAST_SECONDS = math.inf  # the whole game is seen in a moment, and is never cut short

    def board(self, state: State) -> TicTacToeBoard:
        return TicTacToeBoard()

    def explain(self, state: State, move: Move) -> str:
        mine = state.mine | {move}
        if lines_of(mine):
            return _("Makes three in a row.")
        if move in _gaps(state.theirs, state.mine):
            return _("Blocks your opponent's line.")
        threats = _gaps(mine, state.theirs)
        if len(threats) > 1:
            return _("Makes two threats at once.")
        if threats - _gaps(state.mine, state.theirs):
            return _("Threatens to make three in a row.")
        if len(_gaps(state.theirs | {move}, state.mine)) > 1:
            return _("Takes a square from which your opponent would make two threats.")
        if move == CENTRE:
            return _("Takes the centre, where four lines cross.")
        if move in CORNERS:
            return _("Takes a corner, where three lines meet.")
        return _("Takes the middle of a side.")


def _gaps(marks: Marks, others: Marks) -> set[str]:
    """The free squares on which one more of these marks makes a line."""
    missing = (set(line) - marks for line in LINES)
    return {square for squares in missing if len(squares) == 1 for square in squares} - others
