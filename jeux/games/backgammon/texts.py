"""What the table says about a game of backgammon."""

from collections import Counter
from collections.abc import Callable, Sequence

from jeux.core.dice import Faces, Roll, faces_text
from jeux.core.language import _, ngettext, pgettext
from jeux.core.match import Match
from jeux.core.rules import RESIGNATION
from jeux.games.backgammon.model.board import BAR, HOME, OFF, Board, CheckerMove, rearmost
from jeux.games.backgammon.model.resignation import Resignation
from jeux.games.backgammon.model.state import DROPPED, WIN_REASONS, GameEnd, State, TurnPhase, Win
from jeux.games.backgammon.rules import PASS, Move

LONGEST_NUMBER = 2**13  # that a face of the cube has room for
UNTURNED = 64  # what the cube shows until somebody doubles


def shorthand(steps: Sequence[CheckerMove]) -> str:
    """A play as briefly as players write it: `24/13`, `13/9(2)`."""
    journeys: list[CheckerMove] = []
    for step in steps:
        earlier = next((leg for leg in journeys if leg.target == step.origin and not leg.hits), None)
        if earlier:
            journeys[journeys.index(earlier)] = step._replace(origin=earlier.origin)
        else:
            journeys.append(step)
    names = {BAR: pgettext("backgammon", "bar"), OFF: pgettext("backgammon", "off")}
    words = []
    for (origin, target), times in Counter(leg[:2] for leg in journeys).items():
        star = "*" if CheckerMove(origin, target, hits=True) in journeys else ""
        again = f"({times})" if times > 1 else ""
        words.append(f"{names.get(origin, origin)}/{names.get(target, target)}{star}{again}")
    return " ".join(words)


def with_dice(dice: Faces, play: str) -> str:
    return _("{dice}: {play}", dice=faces_text(dice), play=play)


def on_the_cube(stake: int) -> str:
    if stake == 1:
        return str(UNTURNED)
    return str(stake) if stake <= LONGEST_NUMBER else f"2^{stake.bit_length() - 1}"


def points(count: int) -> str:
    return ngettext("{count} point", "{count} points", count)


def what_to_move(board: Board, dice: Sequence[int]) -> str:
    """The dice are in the order in which clicks play them."""
    if board.mine[BAR]:
        return _("Click your checker on the bar: it must come in first.")
    if rearmost(board.mine) <= HOME:
        return _("All your checkers are home. Click them to bear them off.")
    if len(dice) == 1:
        return _("You still have the {die} to play. Click a checker.", die=dice[0])
    if dice[0] == dice[1]:
        return _("A double! Play the {die} {count} more times.", die=dice[0], count=len(dice))
    return _("Click a checker to move it by {first}. Then play the {second}.", first=dice[0], second=dice[1])


def offer(resignation: Resignation, state: State) -> str:
    given = points(resignation.end(state).points)
    labels: dict[Win | None, str] = {
        Win.SINGLE: _("{points}: the stake", points=given),
        Win.GAMMON: _("{points}: a gammon", points=given),
        Win.BACKGAMMON: _("{points}: a backgammon", points=given),
    }
    return labels[resignation.worth]


def why_no_play(board: Board) -> str:
    if board.mine[BAR]:
        return _("Your checker cannot come in from the bar. Click the dice to pass.")
    return _("Neither die can be played. Click the dice to pass.")


def how_it_ended(end: GameEnd) -> str:
    won = points(end.points)
    return {
        WIN_REASONS[Win.SINGLE]: _("All fifteen checkers are off, which wins {points}.", points=won),
        WIN_REASONS[Win.GAMMON]: _(
            "A gammon! The loser has no checker off, so it is worth {points}.", points=won
        ),
        WIN_REASONS[Win.BACKGAMMON]: _(
            "A backgammon! It is worth three times the stake: {points}.", points=won
        ),
        DROPPED: _("The double was dropped. The game is worth {points}.", points=won),
        RESIGNATION: _("The loser resigned. The game is worth {points}.", points=won),
    }[end.reason]


def notice(match: Match[State, Move], side: Callable[[int], str], must_pass: bool) -> str:
    """What a player who has looked away for a moment could not tell from the board."""
    state, last = match.state, match.last
    if last and isinstance(last.move, Roll) and last.before.phase is TurnPhase.OPENING:
        is_tie = state.phase is TurnPhase.OPENING
        return _("A tie: throw again") if is_tie else _("{side} starts", side=side(state.to_act))
    if state.phase is TurnPhase.OPENING and state.last_game:
        return _("{side} wins the game", side=side(state.last_game.winner))
    if must_pass:
        return _("{side} cannot play", side=side(state.to_act))
    if last and last.move == PASS:
        return _("{side} cannot play", side=side(last.seat))
    return ""


def game_title(number: int, state: State) -> str:
    """With the score at which it is played."""
    title = _("Game {number}", number=number)
    return " · ".join([title, "–".join(map(str, state.scores)), *(["Crawford"] if state.is_crawford else [])])


def match_length(state: State) -> str:
    return ngettext("Match to {count} point", "Match to {count} points", state.match_to)


def match_title(state: State) -> str:
    title = match_length(state)
    return " · ".join([title, _("Crawford game")]) if state.is_crawford else title
