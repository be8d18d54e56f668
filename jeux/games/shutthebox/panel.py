"""What the side panel says at shut the box."""

from collections.abc import Sequence

from jeux.core.language import _, ngettext
from jeux.core.match import Step
from jeux.core.outcome import Outcome
from jeux.games.shutthebox.rules import Move, State
from jeux.games.shutthebox.scene import ShutTheBoxScene, ends_turn
from jeux.games.shutthebox.scores import Scores
from jeux.ui.dice.panel import DicePanel
from jeux.ui.scenes.panel_content import MoveLabel
from jeux.ui.widgets.buttons import Action

NO_SCORE = "–"


class ShutTheBoxPanel(DicePanel[State, Move]):
    scene: ShutTheBoxScene

    def instruction(self) -> str:
        state, total = self.state, sum(self.state.throw)
        if self.scene.must_pass:
            return _("No free numbers make {total}: the turn ends.", total=total)
        if self.scene.picker.path:
            picked = sum(map(int, self.scene.picker.path))
            return _("That makes {sum}: cover {missing} more.", sum=picked, missing=total - picked)
        if state.throw:
            return _("Cover free numbers that add up to {total}.", total=total)
        if len(self.scene.rolls) > 1:
            return _("7, 8 and 9 are covered: throw one die or two.")
        return super().instruction()

    def tools(self) -> Sequence[Action]:
        if self.scene.rules.players == self.scene.rules.options["rounds"] == 1:
            return super().tools()
        scores = Action("scores", _("Scores"), lambda: self.host.services.stack.open(Scores(self)), "star")
        return [scores, *super().tools()]

    def score(self, seat: int) -> str:
        return str(self.state.totals[seat]) if self.state.scores[seat] else NO_SCORE

    def play_label(self, step: Step[State, Move]) -> MoveLabel:
        label = _("Covers {numbers}", numbers=step.text)
        if not ends_turn(step):
            return MoveLabel(label)
        left = step.after.scores[step.seat][-1]
        return MoveLabel(label, _("{sum} left", sum=left) if left else _("shut"), is_notable=True)

    def end_title(self, outcome: Outcome) -> str | None:
        if self.scene.rules.players > 1:
            return None
        return _("The box is shut!") if outcome.winners else _("The box stays open")

    def end_detail(self, outcome: Outcome) -> str:
        lowest, rounds = int(min(outcome.scores)), self.scene.rules.options["rounds"]
        if self.scene.rules.players > 1:
            return _("The lowest score is {score}.", score=lowest)
        if rounds > 1:
            return _("The score over {rounds} rounds is {score}.", rounds=rounds, score=lowest)
        if not lowest:
            return _("All nine numbers are covered, which takes luck as well as skill.")
        return ngettext("{count} point is left.", "{count} points are left.", lowest)
