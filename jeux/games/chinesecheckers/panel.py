"""What the side panel says at Chinese checkers."""

from collections.abc import Sequence

from jeux.core.language import _, ngettext
from jeux.core.match import Step
from jeux.core.rules import PASS_TEXT
from jeux.games.chinesecheckers.board import NEIGHBOURS
from jeux.games.chinesecheckers.rules import PASS, PEGS, Move, State, is_swap
from jeux.games.chinesecheckers.scene import ChineseCheckersScene
from jeux.ui.scenes.panel_content import MoveLabel, PathPanel
from jeux.ui.widgets.buttons import Action


class ChineseCheckersPanel(PathPanel[State, Move]):
    scene: ChineseCheckersScene

    def prompt(self) -> str:
        if self.scene.picker.move == PASS:
            return _("None of your pegs can move: you must pass.")
        if len(self.scene.picker.path) > 1:
            return _("Jump again, or stop here.")
        if any(hole in self.state.taken for hole in self.scene.targets()):
            return _("Click a green dot, or the ringed peg to take its place.")
        if self.scene.picker.path:
            return _("Click a green dot: your peg will go there.")
        return _("Choose a peg, and move it towards your flag.")

    def actions(self) -> Sequence[Action]:
        if self.scene.picker.move == PASS:
            return [self.host.move_action(PASS_TEXT, _("Pass"))]
        return super().actions()

    def hint_title(self, step: Step[State, Move]) -> str:
        move = step.move
        if move is None or move == PASS:
            return _("Pass your turn.")
        if is_swap(step.before, move):
            return _("Swap these two pegs.")
        if _is_step(move):
            return _("Take one step.")
        return ngettext("Make {count} jump.", "Make {count} jumps.", len(move.route) - 1)

    def score(self, seat: int) -> str:
        return f"{len(self.state.pegs[seat] & self.scene.rules.goal(seat))}/{PEGS}"

    def move_label(self, step: Step[State, Move]) -> MoveLabel:
        move, goal = step.move, self.scene.rules.goal(step.seat)
        if move is None or move == PASS:
            return MoveLabel(_("Passes"))
        if is_swap(step.before, move):
            label = _("Swap")
        elif _is_step(move):
            label = _("One step")
        else:
            label = ngettext("{count} jump", "{count} jumps", len(move.route) - 1)
        has_arrived = move.target in goal and move.origin not in goal
        return MoveLabel(label, _("arrives") if has_arrived else "", has_arrived)


def _is_step(move: Move) -> bool:
    return len(move.route) == 2 and move.target in NEIGHBOURS[move.origin]
