"""What a play does, in a player's words."""

from jeux.core.chance import FACES
from jeux.core.dice import Faces
from jeux.core.language import _, ngettext
from jeux.games.backgammon.engine.odds import ROLLS
from jeux.games.backgammon.model.board import BAR, HOME, OFF, POINTS, Board, first_stage, plays


def reason(before: Board, after: Board) -> str:
    if after == before:
        return _("Neither die can be played: the turn is lost.")
    if after.is_won:
        return _("This bears off your last checker and wins the game.")
    return _gain(before, after) or _progress(before, after) or _safety(after)


def _gain(before: Board, after: Board) -> str | None:
    hits = after.theirs[BAR] - before.theirs[BAR]
    made = [point for point in POINTS if before.mine[point] < 2 <= after.mine[point]]
    if hits:
        return ngettext(
            "This hits a lone checker and sends it to the bar.",
            "This hits {count} lone checkers and sends them to the bar.",
            hits,
        )
    if not made or after.is_race or after.mine[OFF] > before.mine[OFF]:
        return None
    if made[-1] >= BAR - HOME:
        return _("This gives you a safe point in your opponent's home.")
    return _("You then hold point {point}, where your opponent can no longer land.", point=made[0])


def _progress(before: Board, after: Board) -> str | None:
    if off := after.mine[OFF] - before.mine[OFF]:
        return ngettext("This bears off a checker.", "This bears off {count} checkers.", off)
    if after.mine[BAR] < before.mine[BAR]:
        return _("This brings a checker in from the bar.")
    if after.is_race and not before.is_race:
        return _("This passes your opponent's last checker: from now on it is a race.")
    if sum(after.mine[BAR - HOME :]) < sum(before.mine[BAR - HOME :]):
        return _("This takes a checker out of your opponent's home.")
    if _back_points(after) > _back_points(before):
        return _("This splits your back checkers, so that more rolls get them out or to a safe point.")
    if not after.is_race:
        return None
    if home := sum(after.mine[: HOME + 1]) - sum(before.mine[: HOME + 1]):
        return ngettext("This brings a checker home.", "This brings {count} checkers home.", home)
    return _("This gains ground in the race.")


def _back_points(board: Board) -> int:
    """How many points of the opponent's home have a checker of the mover's."""
    return sum(count > 0 for count in board.mine[BAR - HOME : BAR])


def _safety(after: Board) -> str:
    shots = round(FACES**2 * sum(chance for dice, chance in ROLLS.items() if _can_hit(after.turned, dice)))
    if not shots:
        return _("This is safe: no roll can hit you.")
    return ngettext(
        "This moves your checkers on, at a risk: {count} roll in 36 can hit you.",
        "This moves your checkers on, at a risk: {count} rolls in 36 can hit you.",
        shots,
    )


def _can_hit(board: Board, dice: Faces) -> bool:
    return any(after.theirs[BAR] > board.theirs[BAR] for after in plays(first_stage(board, dice)))
