"""How moves are listed."""

from jeux.core.language import N_, _
from jeux.core.match import Step
from jeux.games.mikado.model.moves import Barrier, Fall, Move, Pick
from jeux.games.mikado.model.results import FAULTS, Verdict
from jeux.games.mikado.model.solo import SoloMode
from jeux.games.mikado.model.state import State
from jeux.games.mikado.model.sticks import MIKADO, POINTS
from jeux.games.mikado.rules import FAULT_SECONDS
from jeux.ui.scenes.panel_content import MoveLabel

NAMES = {
    MIKADO: N_("The Mikado"),
    "blue": N_("Blue stick"),
    "green": N_("Green stick"),
    "red": N_("Red stick"),
    "yellow": N_("Yellow stick"),
}


def move_label(step: Step[State, Move], mode: SoloMode) -> MoveLabel:
    move = step.move
    verdict = move.result.verdict if move and move.result else None
    if isinstance(move, Fall):
        return MoveLabel(_("The drop"), _("again") if verdict == Verdict.AGAIN else "")
    if not isinstance(move, Pick):
        return MoveLabel(_("Barrier") if isinstance(move, Barrier) else _("Passes"))
    colour = step.before.heap[move.stick].colour
    if verdict not in FAULTS:
        return MoveLabel(_(NAMES[colour]), f"+{POINTS[colour]}")
    note = _("+{seconds} s", seconds=FAULT_SECONDS) if mode is SoloMode.CLOCK else _("fault")
    return MoveLabel(_(NAMES[colour]), note, is_notable=True)
