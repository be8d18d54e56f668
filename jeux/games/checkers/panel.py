"""What the side panel says at checkers."""

from jeux.core.language import _
from jeux.core.match import Step
from jeux.games.checkers.rules import Move, State
from jeux.games.checkers.scene import CheckersScene
from jeux.ui.scenes.panel_content import MoveLabel, SquaresPanel


class CheckersPanel(SquaresPanel[State, Move]):
    scene: CheckersScene

    def prompt(self) -> str:
        if len(self.scene.picker.path) > 1:
            return (
                _("Jump again, or stop here.")
                if self.scene.picker.move
                else _("Jump again: the chain goes on.")
            )
        if not self.scene.picker.path and self.scene.rules.bound_to_capture(self.state):
            return _("You must capture: jump with a marked piece.")
        return super().prompt()

    def hint_title(self, step: Step[State, Move]) -> str:
        """It names no squares, since the hint's marks hide their numbers."""
        if step.move and step.move.captured:
            return _("Jump with the marked piece.")
        return _("Move the marked piece.")

    def score(self, seat: int) -> str:
        return str(len(self.state.pieces[seat]))

    def move_label(self, step: Step[State, Move]) -> MoveLabel:
        if step.move and step.move.crowns:
            return MoveLabel(step.text, _("crowned"), is_notable=True)
        count = len(step.move.captured) if step.move else 0
        note = _("takes {count}", count=count) if count else ""
        return MoveLabel(step.text, note, is_notable=count > 0)
