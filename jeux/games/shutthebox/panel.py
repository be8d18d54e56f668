"""What the side panel says at shut the box."""

from collections.abc import Sequence

from jeux.core.language import _, ngettext
from jeux.core.match import Step
from jeux.core.outcome import TOO_LONG, Outcome
from jeux.games.shutthebox.rules import PASS, Cover, Move, State
from jeux.games.shutthebox.scene import ShutTheBoxScene, ends_turn
from jeux.games.shutthebox.scores import Scores, total_text
from jeux.ui.dice.panel import DicePanel
from jeux.ui.scenes.panel_content import MoveLabel
from jeux.ui.widgets.buttons import Action

MOST_NAMED = 3  # more winners than this are read on the score sheet


class ShutTheBoxPanel(DicePanel[State, Move]):
    scene: ShutTheBoxScene

    def instruction(self) -> str:
        state, total = self.state, sum(self.state.throw)
        if self.scene.must_pass:
            return _("No free numbers make {total}. Click the dice to end your turn.", total=total)
        if self.scene.picker.path:
            picked = sum(map(int, self.scene.picker.path))
            return _("That makes {sum}. You still need {missing}.", sum=picked, missing=total - picked)
        if state.throw:
            return _("Click free numbers that add up to {total}.", total=total)
        if len(self.scene.rolls) > 1:
            return _("7, 8 and 9 are covered: throw one die or two.")
        return super().instruction()

    def tools(self) -> Sequence[Action]:
        if self.scene.rules.players == self.scene.rules.options["rounds"] == 1:
            return super().tools()
        scores = Action(
            "scores", _("Scores"), lambda: self.host.services.stack.open(Scores(self.scene)), "star"
        )
        return [scores, *super().tools()]

    def score(self, seat: int) -> str:
        return total_text(self.state, seat)

    def play_label(self, step: Step[State, Move]) -> MoveLabel:
        label = _("Covers {numbers}", numbers=step.text)
        if not ends_turn(step):
            return MoveLabel(label)
        left = step.after.scores[step.seat][-1]
        return MoveLabel(label, _("{sum} left", sum=left) if left else _("shut"), is_notable=True)

    def hint_title(self, step: Step[State, Move]) -> str | None:
        if step.move == PASS or not isinstance(step.move, Cover):
            return _("You must pass")
        if len(step.move.numbers) == 1:
            return _("Cover the {number}", number=step.text)
        return _("Cover {numbers}", numbers=" + ".join(map(str, step.move.numbers)))

    def end_title(self, outcome: Outcome) -> str | None:
        if len(outcome.winners) > MOST_NAMED:
            return _("{count} players share the win", count=len(outcome.winners))
        if self.scene.rules.players > 1:
            return None
        return _("The box is shut!") if outcome.winners else _("The box stays open")

    def end_detail(self, outcome: Outcome) -> str:
        lowest, rounds = int(min(outcome.scores)), self.scene.rules.options["rounds"]
        if outcome.reason == TOO_LONG:
            played = len(self.state.scores[-1])
            return _("The game is too long to go on: it stops after {rounds} rounds.", rounds=played)
        if self.scene.rules.players > 1:
            return _("The lowest score wins: {score}.", score=lowest)
        if rounds > 1:
            return _("The score over {rounds} rounds is {score}.", rounds=rounds, score=lowest)
        if not lowest:
            return _("All nine numbers are covered, which takes luck as well as skill.")
        return ngettext("{count} point is left.", "{count} points are left.", lowest)
