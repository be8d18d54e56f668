"""What follows the end of a game: its points, the next game of a match, the Crawford rule."""

from dataclasses import replace

from jeux.games.backgammon.model.state import DROPPED, WIN_REASONS, GameEnd, State, TurnPhase, Win


def borne_off(state: State, winner: int, gammons: bool) -> GameEnd:
    win = Win.over(state.checkers[1 - winner]) if gammons else Win.SINGLE
    return GameEnd(winner, state.stake * win, WIN_REASONS[win], state.checkers)


def dropped(state: State) -> GameEnd:
    """The player to act pays the stake as it stands."""
    return GameEnd(1 - state.to_act, state.stake, DROPPED, state.checkers)


def with_points(scores: tuple[int, int], seat: int, points: int) -> tuple[int, int]:
    return (scores[0] + points, scores[1]) if seat == 0 else (scores[0], scores[1] + points)


def settle(state: State, end: GameEnd) -> State:
    """Count a game. A match that is not yet won goes straight on to its next one."""
    scores = with_points(state.scores, end.winner, end.points)
    if max(scores) >= state.match_to:
        return over(replace(state, scores=scores), end)
    # The Crawford game is the first in which a player needs only one more point.
    is_crawford = max(state.scores) < max(scores) == state.match_to - 1
    return State(scores=scores, match_to=state.match_to, is_crawford=is_crawford, last_game=end)


def over(state: State, end: GameEnd) -> State:
    return replace(state, to_act=1 - end.winner, phase=TurnPhase.OVER, dice=(), last_game=end)
