"""What the side panel says at a puzzle."""

from collections.abc import Callable, Sequence
from functools import partial

from jeux.core.language import _
from jeux.core.outcome import Outcome
from jeux.games.mikado.modes.puzzle import PuzzleGame
from jeux.games.mikado.panels.plain import MikadoPanel
from jeux.games.mikado.phases.choosing import Choosing
from jeux.games.mikado.scene import MikadoScene
from jeux.ui.puzzles.help_card import HelpCard
from jeux.ui.puzzles.ladder_page import ladder_action
from jeux.ui.scenes.panel_content import Readout
from jeux.ui.widgets.buttons import Action


class PuzzlePanel(MikadoPanel):
    shows_moves = has_free_advice = False

    def __init__(self, scene: MikadoScene, game: PuzzleGame) -> None:
        super().__init__(scene)
        self.game, self.guide, self.attempt = game, game.guide, game.attempt

    def prompt(self) -> str:
        phase = self.scene.phase
        if not isinstance(phase, Choosing):
            return super().prompt()
        return self.guide.words or (super().prompt() if phase.is_aiming else self.game.idea)

    def actions(self) -> Sequence[Action]:
        if self.guide.is_demonstrating:
            return [Action("stop", _("Stop here"), self.guide.stop)]
        if not (self.match.cursor and isinstance(self.scene.phase, Choosing)):
            return super().actions()
        restart = Action(
            "restart", _("Start again"), partial(self.host.go_to, 0), is_main=self.guide.is_stuck
        )
        return [*super().actions(), restart]

    def own_hint(self) -> Callable[[], object] | None:
        return None if self.game.is_solved or not self.match.people else self._offer_help

    def price_of_review(self) -> str | None:
        return self.attempt.price_of_review()

    def _offer_help(self) -> None:
        stack = self.host.services.stack
        self.guide.stop()
        stack.open(HelpCard(stack, self.guide.degrees(), self.attempt.aid))

    def tools(self) -> Sequence[Action]:
        return [ladder_action(self.attempt.book, self.attempt.puzzle_id), *super().tools()]

    def _try_again(self, is_main: bool = False) -> Action:
        return Action("again", _("Try again"), partial(self.host.go_to, 0), is_main=is_main)

    def subtitle(self) -> str:
        return ""

    def score(self, seat: int) -> str:
        return ""

    def readouts(self) -> Sequence[Readout]:
        return super().readouts()[:1]

    def end_title(self, outcome: Outcome) -> str | None:
        return self.attempt.solved_title() if outcome.winners else _("Not this time")

    def end_detail(self, outcome: Outcome) -> str:
        if not outcome.winners:
            return (
                _("Start again for free, or undo for one star.")
                if self.match.cursor > 1
                else _("Try another way.")
            )
        if detail := self.attempt.help_detail():
            return detail
        if self.game.has_taken_back:
            return _("For the third star, clear it with no undo.")
        return _("Three stars: no fault, and no help.")

    def end_main_action(self) -> Action:
        if not self.game.is_solved:
            return self._try_again(is_main=True)
        return Action("next puzzle", _("Next puzzle"), self.attempt.climb, is_main=True)

    def end_actions(self) -> Sequence[Action]:
        return [self._try_again()] if self.game.is_solved and self.game.aid else []
