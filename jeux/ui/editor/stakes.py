"""The extras of a game that is played for points, with two dice and a doubling cube."""

from collections.abc import Callable, Sequence

from jeux.core.chance import FACES
from jeux.core.errors import BadPosition
from jeux.core.language import _, ngettext
from jeux.ui.editor.kit import Extra
from jeux.ui.editor.sketch import Sketch

THROWN, DICE = "thrown", ("first die", "second die")
STAKE, OWNER = "stake", "owner"
SCORES, CRAWFORD = ("first score", "second score"), "crawford"
LENGTH, LONGEST_USUAL_MATCH = "match length", 25
NOBODY = -1
STAKES = (1, 2, 4, 8, 16, 32, 64)


def dice_extras(sketch: Sketch) -> list[Extra]:
    thrown, faces = Extra(THROWN, _("Dice already thrown")), range(1, FACES + 1)
    if not thrown.value_in(sketch):
        return [thrown]
    return [thrown, Extra(DICE[0], _("First die"), faces, 3), Extra(DICE[1], _("Second die"), faces, 1)]


def cube_extras(sketch: Sketch, side: Callable[[int], str]) -> list[Extra]:
    """A cube has an owner only once it has been turned."""
    stake = Extra(STAKE, _("Cube"), sorted({*STAKES, sketch.extras.get(STAKE, 1)}), 1)
    if stake.value_in(sketch) == 1:
        return [stake]
    names = {0: side(0), 1: side(1), NOBODY: _("Nobody")}
    return [stake, Extra(OWNER, _("Cube's owner"), list(names), 0, names.__getitem__)]


def length_extra(usual: int) -> Extra:
    """0 is for open-ended play."""
    lengths = sorted({*range(LONGEST_USUAL_MATCH + 1), usual})
    return Extra(LENGTH, _("Match"), lengths, usual, _length_text)


def _length_text(points: int) -> str:
    return ngettext("{count} point", "{count} points", points) if points else _("Open-ended")


def score_extras(sketch: Sketch, sides: Sequence[str], match_to: int) -> list[Extra]:
    """The Crawford game can only come when one player, and not the other, needs a single point."""
    scores = [
        Extra(name, _("Score of {side}", side=side), range(match_to))
        for name, side in zip(SCORES, sides, strict=True)
    ]
    at_match_point = [score for score in scores if score.value_in(sketch) == match_to - 1]
    return [*scores, Extra(CRAWFORD, _("Crawford game"))] if len(at_match_point) == 1 else scores


def none_left(side: str) -> BadPosition:
    return BadPosition(_("{side} has only fifteen checkers, and all are on the board.", side=side))


def point_taken(side: str) -> BadPosition:
    return BadPosition(_("{side} has checkers on this point. Take them off first.", side=side))


def deadlock() -> BadPosition:
    return BadPosition(_("Both players are shut out on the bar, so nobody could ever move."))


def none_in_play(side: str) -> BadPosition:
    return BadPosition(_("{side} needs at least one checker on the board.", side=side))
