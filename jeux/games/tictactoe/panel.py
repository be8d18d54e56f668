"""What the side panel says at tic-tac-toe. The board has no coordinates, so squares are named in words."""

from jeux.core.language import N_, _
from jeux.core.match import Step
from jeux.games.tictactoe.rules import Move, State
from jeux.games.tictactoe.scene import TicTacToeScene
from jeux.ui.scenes.panel_content import MoveLabel, PathPanel

WHERE = {
    "a3": N_("at the top left"),
    "b3": N_("at the top"),
    "c3": N_("at the top right"),
    "a2": N_("on the left"),
    "b2": N_("in the centre"),
    "c2": N_("on the right"),
    "a1": N_("at the bottom left"),
    "b1": N_("at the bottom"),
    "c1": N_("at the bottom right"),
}


class TicTacToePanel(PathPanel[State, Move]):
    scene: TicTacToeScene

    shows_moves = False

    def prompt(self) -> str:
        if self.state.to_act:
            return _("Put a nought on a free square.")
        return _("Put a cross on a free square.")

    def hint_title(self, step: Step[State, Move]) -> str:
        return _("Play {where}.", where=self.move_label(step).label)

    def move_label(self, step: Step[State, Move]) -> MoveLabel:
        return MoveLabel(_(WHERE[step.text]))
