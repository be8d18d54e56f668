"""What the side panel says at tic-tac-toe."""

from jeux.core.language import _
from jeux.games.tictactoe.rules import Move, State
from jeux.games.tictactoe.scene import TicTacToeScene
from jeux.ui.scenes.panel_content import PathPanel


class TicTacToePanel(PathPanel[State, Move]):
    scene: TicTacToeScene

    def prompt(self) -> str:
        if self.state.to_act:
            return _("Put a nought on a free square.")
        return _("Put a cross on a free square.")
