"""How moves are listed, and what a lone player is told at the end."""

from jeux.core.language import N_, _, clock_text, ngettext
from jeux.core.match import Step
from jeux.games.mikado.model.moves import Barrier, Fall, Move, Pick
from jeux.games.mikado.model.results import FAULTS, Verdict
from jeux.games.mikado.model.sticks import MIKADO, POINTS
from jeux.games.mikado.rules import CLOCK, FAULT_SECONDS, State
from jeux.ui.scenes.panel_content import MoveLabel

NAMES = {
    MIKADO: N_("The Mikado"),
    "blue": N_("Blue stick"),
    "green": N_("Green stick"),
    "red": N_("Red stick"),
    "yellow": N_("Yellow stick"),
}
RATINGS = {
    0: N_("Keep at it!"),
    30: N_("A good start"),
    70: N_("A steady hand"),
    120: N_("So nearly all!"),
}  # by the points won before the third fault


def move_label(step: Step[State, Move], mode: str) -> MoveLabel:
    move = step.move
    verdict = move.result.verdict if move and move.result else None
    if isinstance(move, Fall):
        return MoveLabel(_("The drop"), _("again") if verdict == Verdict.AGAIN else "")
    if not isinstance(move, Pick):
        return MoveLabel(_("Barrier") if isinstance(move, Barrier) else _("Passes"))
    colour = step.before.heap[move.stick].colour
    if verdict not in FAULTS:
        return MoveLabel(_(NAMES[colour]), f"+{POINTS[colour]}")
    note = _("+{seconds} s", seconds=FAULT_SECONDS) if mode == CLOCK else _("fault")
    return MoveLabel(_(NAMES[colour]), note, is_notable=True)


def end_title(state: State, is_record: bool) -> str:
    if is_record:
        return _("A new record!")
    if state.heap:
        return _(RATINGS[max(points for points in RATINGS if points <= state.scores[0])])
    return _("Well done!") if state.faults[0] else _("Faultless!")


def end_detail(state: State, mode: str) -> str:
    faults = ngettext("{count} fault", "{count} faults", state.faults[0])
    if state.heap:
        return ngettext(
            "{count} point before the third fault.", "{count} points before the third fault.", state.scores[0]
        )
    if mode == CLOCK:
        return _("The whole heap in {time}, with {faults}.", time=clock_text(state.seconds), faults=faults)
    return _("The whole heap, with {faults}.", faults=faults)
