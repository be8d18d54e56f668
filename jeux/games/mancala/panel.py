"""What the side panel says at mancala."""

from jeux.core.language import _
from jeux.core.match import Step
from jeux.games.mancala.board import STORES
from jeux.games.mancala.rules import Move, State
from jeux.games.mancala.scene import MancalaScene
from jeux.ui.scenes.panel_content import MoveLabel, PathPanel


class MancalaPanel(PathPanel[State, Move]):
    scene: MancalaScene

    def prompt(self) -> str:
        if self.match.last and self.match.last.seat == self.state.to_act:
            return _("Your last stone fell in your store: play again!")
        return _("Choose a cup on your side to sow its stones.")

    def hint_title(self, step: Step[State, Move]) -> str:
        return _("Sow cup no. {number}.", number=step.text)

    def score(self, seat: int) -> str:
        return str(self.scene.counts()[STORES[seat]])

    def move_label(self, step: Step[State, Move]) -> MoveLabel:
        label = _("Cup {number}", number=step.text)
        if step.move is None:
            return MoveLabel(label)
        sowing = self.scene.rules.sowing(step.before, step.move)
        if sowing.captured:
            return MoveLabel(label, _("takes {count}", count=sum(sowing.captured.values())), is_notable=True)
        if sowing.extra_turn:
            return MoveLabel(label, _("plays again"), is_notable=True)
        return MoveLabel(label, _("sows {count}", count=len(sowing.sown)))
