"""Which rule stops a checker."""

from jeux.core.language import _
from jeux.games.backgammon.model.board import BAR, HOME, OFF, Board, Route, Stage, rearmost


def refusal(start: Stage, route: Route) -> str:
    """Why the last place of a route is refused: a checker to pick up, or where to put it down."""
    whole_steps = (len(route) - 1) // 2 * 2
    stage = start.along(route[:whole_steps])
    origin, *target = route[whole_steps:]
    if not stage.dice:
        return _("You have played all your dice.")
    if origin == OFF:
        return _("A checker that is borne off never comes back.")
    if not stage.board.mine[origin]:
        return _("You have no checker there.")
    if stage.board.mine[BAR] and origin != BAR:
        return _("Your checker on the bar must come in first.")
    reachable = [step.target for step, _after in stage.onward() if step.origin == origin]
    if not target:
        return duty(start) if reachable else _why_stuck(stage, origin)
    return duty(start) if target[0] in reachable else _why_not_there(stage, origin, target[0])


def duty(start: Stage) -> str:
    """Why a play is refused though each of its steps could be made."""
    if len(start.dice) > 2:
        return _("A double is played four times, or as many times as it can be.")
    if any(any(after.onward()) for _step, after in start.onward()):
        return _("You must play both dice, since there is a way to.")
    return _("Only one die can be played, so it must be the higher: the {die}.", die=start.dice[0])


def _why_stuck(stage: Stage, origin: int) -> str:
    if origin <= stage.dice[-1]:
        return _why_not_off(stage.board, origin)
    if origin == BAR:
        return _("This checker cannot come in: your opponent holds the points.")
    if origin <= stage.dice[0]:
        blocked = _("Your opponent blocks the {die}.", die=stage.dice[-1])
        return f"{blocked} {_why_not_off(stage.board, origin)}"
    return _("This checker is blocked: your opponent holds the points that it could reach.")


def _why_not_there(stage: Stage, origin: int, target: int) -> str:
    board, distance = stage.board, origin - target
    if distance <= 0:
        return _("Checkers only move forward, towards their home.")
    if target == OFF and (rearmost(board.mine) > HOME or distance < stage.dice[0]):
        return _why_not_off(board, origin)
    if board.is_held(target):
        return _("Your opponent holds this point, with two checkers or more.")
    if board.mine[BAR] > 1 and distance > stage.dice[0]:
        return _("All your checkers on the bar must come in before any goes further.")
    if _is_blocked_on_the_way(stage, origin, distance):
        return _("The checker must land after each die, and your opponent holds the way.")
    return _("You have no die that moves a checker by {distance}.", distance=distance)


def _why_not_off(board: Board, origin: int) -> str:
    if rearmost(board.mine) > HOME:
        return _("You may bear off only once all your checkers are home.")
    return _("A die higher than {point} must first move a checker from further back.", point=origin)


def _is_blocked_on_the_way(stage: Stage, origin: int, distance: int) -> bool:
    """Whether several dice make the distance together, but a held point lies between."""
    for dice in (stage.dice, stage.dice[::-1]):
        landings = [origin - sum(dice[:count]) for count in range(1, len(dice) + 1)]
        if origin - distance not in landings:
            return False
        if not any(stage.board.is_held(point) for point in landings if point > origin - distance):
            return False
    return True
