"""What the side panel says in the games of dice."""

from abc import abstractmethod
from collections.abc import Sequence

from jeux.core.dice import Roll, faces_text
from jeux.core.language import _, pgettext
from jeux.core.match import Step
from jeux.core.rules import PASS_TEXT, Move, State
from jeux.ui.dice.history import Cast, History
from jeux.ui.dice.scene import REAL_DICE, DiceScene
from jeux.ui.scenes.panel_content import MoveLabel, PathPanel
from jeux.ui.widgets.buttons import Action


class DicePanel(PathPanel[State, Move]):
    scene: DiceScene[State, Move]

    @abstractmethod
    def play_label(self, step: Step[State, Move]) -> MoveLabel:
        """A step that is not a roll."""

    def instruction(self) -> str:
        """The prompt, once the dice lie still."""
        return _("Click the dice, or shake them and let go.")

    def casts(self, step: Step[State, Move], roll: Roll) -> list[Cast]:
        return [Cast(step.seat, roll.faces, roll.is_typed)]

    def choices(self) -> Sequence[Action]:
        """The buttons, once the dice lie still."""
        if self.scene.rolls:
            return [
                self.scene.roll_action(roll) for roll in sorted(self.scene.rolls, key=lambda roll: -roll.dice)
            ]
        return [action] if (action := self.scene.dice_action()) else []

    def prompt(self) -> str:
        return _("The dice are rolling…") if self.scene.tray.rolling else self.instruction()

    def actions(self) -> Sequence[Action]:
        return () if self.scene.tray.rolling else self.choices()

    def tools(self) -> Sequence[Action]:
        may_throw = self.host.may_play and self.scene.rolls
        return [
            Action(REAL_DICE, _("Real dice"), self.scene.ask_real_dice if may_throw else None, "edit"),
            Action("throws", _("Throws"), self._open_history, "chart"),
        ]

    def _open_history(self) -> None:
        casts = [cast for step, roll in self.scene.past_rolls() for cast in self.casts(step, roll)]
        self.host.services.stack.open(History(self.scene, casts[::-1]))

    def move_label(self, step: Step[State, Move]) -> MoveLabel:
        if isinstance(step.move, Roll):
            label = _("Throws {faces}", faces=faces_text(step.move.faces))
            return MoveLabel(label, _("real dice") if step.move.is_typed else "")
        if step.text == PASS_TEXT:
            return self.play_label(step)._replace(label=pgettext("dice", "Cannot play"))
        return self.play_label(step)
