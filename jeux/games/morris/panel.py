"""What the side panel says at morris."""

from jeux.core.language import _
from jeux.core.match import Step
from jeux.games.morris.rules import Move, State, in_mill
from jeux.games.morris.scene import MorrisScene
from jeux.ui.scenes.panel_content import MoveLabel, PathPanel


class MorrisPanel(PathPanel[State, Move]):
    scene: MorrisScene

    pairs_moves = True

    def prompt(self) -> str:
        if self.scene.must_remove():
            return _("A mill! Take one of your opponent's men.")
        if self.state.is_placing:
            return _("Place a man on a free point.")
        if self.scene.rules.may_fly(self.state):
            return _("With three men left, you may fly to any free point.")
        return _("Slide one of your men to the next point.")

    def hint_title(self, step: Step[State, Move]) -> str | None:
        if step.move is None:
            return None
        if step.move.origin is None:
            return _("Place a man on {point}.", point=step.move.target)
        return _("Move from {origin} to {target}.", origin=step.move.origin, target=step.move.target)

    def score(self, seat: int) -> str:
        return str(self.state.men_left(seat))

    def move_label(self, step: Step[State, Move]) -> MoveLabel:
        is_mill = step.move is not None and in_mill(step.after.theirs, step.move.target)
        return MoveLabel(step.text, _("mill") if is_mill else "", is_mill)
