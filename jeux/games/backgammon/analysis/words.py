"""The figures and the verdicts of an analysis, in the player's language."""

from jeux.core.language import SOURCE_LANGUAGE, _, current_language, pgettext
from jeux.games.backgammon import texts
from jeux.games.backgammon.analysis.report import SMALLEST_ERROR
from jeux.games.backgammon.engine.decisions import CubeDecision, Decision
from jeux.games.backgammon.model.state import State
from jeux.games.backgammon.rules import Cube, Play

SIGNS = {0.12: "??", 0.06: "?", SMALLEST_ERROR: "?!"}  # by the least that is lost, as in GNU Backgammon


def number(value: float, form: str) -> str:
    text = format(value, f"{form}f").replace("-", "−")
    return text if current_language() == SOURCE_LANGUAGE else text.replace(".", ",")


def equity(value: float) -> str:
    return number(value, "+z.3")


def loss(value: float) -> str:
    return equity(-value) if round(value, 3) else ""


def percent(chance: float) -> str:
    return _("{percent}%", percent=number(100 * chance, "z.1"))


def sign(lost: float) -> str:
    return next((mark for least, mark in SIGNS.items() if lost >= least), "")


def rating(thousandths: float) -> str:
    """GNU Backgammon's scale, without its "supernatural" and its "awful"."""
    ratings = {5: _("World class"), 8: _("Expert"), 12: _("Advanced"), 18: _("Intermediate"), 26: _("Casual")}
    return next((word for limit, word in ratings.items() if thousandths < limit), _("Beginner"))


def play(move: Play) -> str:
    return texts.shorthand(move.steps) or pgettext("dice", "Cannot play")


def as_played(lost: float) -> str:
    return " ".join(filter(None, [sign(lost), pgettext("move", "(played)")]))


def right_action(cube: CubeDecision) -> str:
    if cube.should_double:
        return _("Double, take") if cube.should_take else _("Double, pass")
    if cube.is_too_good:
        return _("Too good to double, take") if cube.should_take else _("Too good to double, pass")
    return _("No double, take") if cube.should_take else _("No double, pass")


def cube_move(cube: CubeDecision) -> str:
    """What the player did, and whether that was an error."""
    is_error = cube.loss >= SMALLEST_ERROR
    if cube.played is Cube.DOUBLE:
        return _("Wrong double") if is_error else _("Doubled")
    if cube.played is Cube.TAKE:
        return _("Wrong take") if is_error else _("Took the double")
    if cube.played is Cube.DROP:
        return _("Wrong pass") if is_error else _("Passed the double")
    return _("Missed double") if is_error else _("Did not double")


def error(state: State, decision: Decision) -> tuple[str, str]:
    """What was done, and what was right."""
    if isinstance(decision, CubeDecision):
        made, best = cube_move(decision), right_action(decision)
    else:
        assert decision.played
        made, best = (
            texts.with_dice(state.dice, play(decision.played.play)),
            play(decision.candidates[0].play),
        )
    return made, _("Best: {move}", move=best)
