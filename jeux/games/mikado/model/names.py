"""What sticks, gestures and faults are called in a sentence."""

from collections.abc import Sequence

from jeux.core.language import N_, _
from jeux.games.mikado.model.moves import Technique
from jeux.games.mikado.model.results import Blame, Cause

STICKS = {
    "black": N_("the Mikado"),
    "blue": N_("the blue stick"),
    "green": N_("the green stick"),
    "red": N_("the red stick"),
    "yellow": N_("the yellow stick"),
}
WAYS = {
    Technique.LIFT: N_("Lift {stick} straight up"),
    Technique.PULL: N_("Pull {stick} out along its length"),
    Technique.ROLL: N_("Roll {stick} aside, then lift it"),
    Technique.TILT: N_("Raise one end of {stick}, then draw it out"),
    Technique.PRESS: N_("Press the tip of {stick} and take the end that rises"),
    Technique.FLICK: N_("Flick {stick} out with the Mikado"),
}
CAUSES = {
    Cause.LAY_ON: N_("Fault: {stick} lay on {yours}."),
    Cause.HELD_DOWN: N_("Fault: {yours} was holding {stick} down."),
    Cause.DRAGGED: N_("Fault: {yours} dragged {stick}."),
    Cause.KNOCKED: N_("Fault: {yours} knocked {stick}."),
}


def how(technique: Technique, colour: str) -> str:
    return _(WAYS[technique], stick=_(STICKS[colour]))


def fault_message(colours: Sequence[str], moved: int | None, blame: Blame | None, by_person: bool) -> str:
    if moved is None:
        return _("Fault: you let go.") if by_person else _("Fault: the computer let go.")
    if blame is None:
        return _("Fault: {stick} moved.", stick=_(STICKS[colours[moved]]))
    yours = _("your stick") if by_person else _("the computer's stick")
    cause = _(CAUSES[blame.cause], stick=_(STICKS[colours[blame.stick]]), yours=yours)
    if blame.stick == moved:
        return cause
    effect = _("That moved {stick}.", stick=_(STICKS[colours[moved]]))
    return f"{cause} {effect}"
