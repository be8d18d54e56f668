"""What the side panel says in a scored game."""

from collections.abc import Sequence
from functools import partial

from jeux.core.language import _, clock_text, ngettext
from jeux.core.outcome import Outcome
from jeux.games.mikado.model.solo import FAULTS_ALLOWED, SoloMode
from jeux.games.mikado.modes.scored import ScoredGame
from jeux.games.mikado.panels.plain import MikadoPanel
from jeux.games.mikado.rules import heap_code
from jeux.games.mikado.scene import MikadoScene
from jeux.ui import clipboard
from jeux.ui.puzzles.calendar import calendar_action
from jeux.ui.scenes.panel_content import Readout
from jeux.ui.widgets.buttons import Action

NO_BEST = "–"
NEAR_PAR = 15  # points


class ScoredPanel(MikadoPanel):
    def __init__(self, scene: MikadoScene, game: ScoredGame) -> None:
        super().__init__(scene)
        self.game = game

    @property
    def allows_help(self) -> bool:
        return False

    def subtitle(self) -> str:
        return self.game.name

    def readouts(self) -> Sequence[Readout]:
        game, (left, faults) = self.game, super().readouts()
        best = game.scores.best()
        best_or_par = Readout(_("Best"), NO_BEST if best is None else game.scores.text(best))
        if game.rules.mode is SoloMode.CLOCK:
            seconds = self.state.seconds if self.match.outcome else self.scene.stopwatch.total
            return [Readout(_("Time"), clock_text(seconds)), faults, best_or_par]
        if game.rules.mode is SoloMode.THREE_FAULTS:
            faults = faults._replace(value=f"{faults.value} / {FAULTS_ALLOWED}")
        return [left, faults, Readout(_("Par"), game.par_text) if game.rules.forfeits else best_or_par]

    def end_title(self, outcome: Outcome) -> str | None:
        over_par = self.game.over_par
        if self.game.is_record:
            return _("A new record!")
        if not self.state.faults[0]:
            return _("Faultless!")
        if over_par is None:
            return _("Game over")
        if over_par >= 0:
            return _("You beat par!") if over_par else _("You made par!")
        return _("So near to par!") if -over_par <= NEAR_PAR else _("Keep at it!")

    def end_detail(self, outcome: Outcome) -> str:
        over_par = self.game.over_par
        if over_par is None:
            return ngettext("{count} point.", "{count} points.", self.state.scores[0])
        if over_par > 0:
            return ngettext(
                "{count} point more than the computer.",
                "{count} points more than the computer.",
                round(over_par),
            )
        if over_par < 0:
            return ngettext(
                "{count} point fewer than the computer.",
                "{count} points fewer than the computer.",
                round(-over_par),
            )
        return _("As many points as the computer.")

    def end_main_action(self) -> Action | None:
        return calendar_action(self.game.book, is_main=True) if self.game.day else None

    def end_actions(self) -> Sequence[Action]:
        code = heap_code(self.match)
        share = [Action("share", _("Share"), partial(self._share, code), "copy")] if code else []
        return [*super().end_actions(), *share]

    def _share(self, code: str) -> None:
        clipboard.copy(self.game.result_line(code))
        self.host.services.stack.notify(
            _("Your result is copied, with the heap's code: send it to a friend.")
        )
