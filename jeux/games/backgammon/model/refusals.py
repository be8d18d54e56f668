"""Which rule stops a checker."""

from jeux.core.language import _
from jeux.games.backgammon.model.board import BAR, HOME, OFF, Board, PartialPlay, Route, rearmost


def refusal(start: PartialPlay, route: Route) -> str:
    """Why the last place of a route is refused: a checker to pick up, or where to put it down."""
    whole_steps = (len(route) - 1) // 2 * 2
    play_so_far = start.along(route[:whole_steps])
    origin, *target = route[whole_steps:]
    if not play_so_far.dice:
        return _("You have played all your dice.")
    if origin == OFF:
        return _("A checker that is borne off never comes back.")
    if not play_so_far.board.mine[origin]:
        return _("You have no checker there.")
    if play_so_far.board.mine[BAR] and origin != BAR:
        return _("Your checker on the bar must come in first.")
    reachable = [step.target for step, _after in play_so_far.onward() if step.origin == origin]
    if not target:
        return duty(start) if reachable else _why_stuck(play_so_far, origin)
    return duty(start) if target[0] in reachable else _why_not_there(play_so_far, origin, target[0])


def why_none_comes(board: Board, place: int) -> str:
    """Why no checker can be brought to a point, or to the tray."""
    if board.mine[BAR] and place < BAR - HOME:
        return _("Your checker on the bar must come in first.")
    if place == OFF and rearmost(board.mine) > HOME:
        return _("You may bear off only once all your checkers are home.")
    if board.is_held(place):
        return _("Your opponent holds this point, with two checkers or more.")
    return _("With these dice, none of your checkers can go there.")


def duty(start: PartialPlay) -> str:
    """Why a play is refused though each of its steps could be made."""
    if len(start.dice) > 2:
        return _("A double is played four times, or as many times as it can be.")
    if any(any(after.onward()) for _step, after in start.onward()):
        return _("You must play both dice, since there is a way to.")
    return _("Only one die can be played, so it must be the higher: the {die}.", die=start.dice[0])


def _why_stuck(play_so_far: PartialPlay, origin: int) -> str:
    if origin <= play_so_far.dice[-1]:
        return _why_not_off(play_so_far.board, origin)
    if origin == BAR:
        return _("This checker cannot come in: your opponent holds the points.")
    if origin <= play_so_far.dice[0]:
        blocked = _("Your opponent blocks the {die}.", die=play_so_far.dice[-1])
        return f"{blocked} {_why_not_off(play_so_far.board, origin)}"
    return _("This checker is blocked: your opponent holds the points that it could reach.")


def _why_not_there(play_so_far: PartialPlay, origin: int, target: int) -> str:
    board, distance = play_so_far.board, origin - target
    if distance <= 0:
        return _("Checkers only move forward, towards their home.")
    if target == OFF and (rearmost(board.mine) > HOME or distance < play_so_far.dice[0]):
        return _why_not_off(board, origin)
    if board.is_held(target):
        return _("Your opponent holds this point, with two checkers or more.")
    if board.mine[BAR] > 1 and distance > play_so_far.dice[0]:
        return _("All your checkers on the bar must come in before any goes further.")
    if _is_blocked_on_the_way(play_so_far, origin, distance):
        return _("The checker must land after each die, and your opponent holds the way.")
    return _("You have no die that moves a checker by {distance}.", distance=distance)


def _why_not_off(board: Board, origin: int) -> str:
    if rearmost(board.mine) > HOME:
        return _("You may bear off only once all your checkers are home.")
    return _(
        "This die is higher than {point}: use it on your checker that is furthest from the tray.",
        point=origin,
    )


def _is_blocked_on_the_way(play_so_far: PartialPlay, origin: int, distance: int) -> bool:
    """Whether several dice make the distance together, but a held point lies between."""
    for dice in (play_so_far.dice, play_so_far.dice[::-1]):
        landings = [origin - sum(dice[:count]) for count in range(1, len(dice) + 1)]
        if origin - distance not in landings:
            return False
        if not any(play_so_far.board.is_held(point) for point in landings if point > origin - distance):
            return False
    return True
