"""A state as `PositionID:MatchID` or as an XGID, and back."""

import math
from dataclasses import replace

from jeux.core.chance import FACES
from jeux.core.errors import BadPosition
from jeux.core.language import _
from jeux.core.rules import RESIGNATION
from jeux.games.backgammon.model import xgid
from jeux.games.backgammon.model.board import SET_UP, Board
from jeux.games.backgammon.model.gnuid import CENTRED, GameState, MatchKey, read_ids, write_ids
from jeux.games.backgammon.model.scoring import borne_off, dropped, over, settle, with_points
from jeux.games.backgammon.model.state import DROPPED, GameEnd, State, TurnPhase

CONCESSIONS = {RESIGNATION: GameState.RESIGNED, DROPPED: GameState.DROPPED}


def position_text(state: State) -> str:
    return write_ids(state.board, _key(state))


def xgid_text(state: State) -> str:
    """An XGID cannot say that a game is over, so it has the score for which that game was played."""
    if state.phase is TurnPhase.OVER and (end := state.last_game):
        state = _before(state, end)
    return xgid.write_xgid(state.board, _key(state))


def _key(state: State) -> MatchKey:
    game_state = _game_state(state)
    key = MatchKey(
        doublings=state.stake.bit_length() - 1,
        cube_owner=CENTRED if state.cube_owner is None else state.cube_owner,
        on_roll=state.on_roll,
        crawford=state.is_crawford,
        game_state=game_state,
        to_act=state.to_act,
        doubled=state.phase is TurnPhase.ANSWER,
        first_die=state.dice[0] if state.dice else 0,
        second_die=state.dice[1] if state.dice else 0,
        match_to=state.match_to,
        first_score=state.scores[0],
        second_score=state.scores[1],
        extension=state.id_extension,
    )
    if game_state is GameState.RESIGNED and state.last_game:
        # There a resignation is an offer, and the last to decide is the player who accepts it.
        end = state.last_game
        key = key._replace(to_act=end.winner, resigned=math.ceil(end.points / state.stake))
    return key


def _game_state(state: State) -> GameState:
    if state.phase is TurnPhase.OVER and state.last_game:
        return CONCESSIONS.get(state.last_game.reason, GameState.OVER)
    return GameState.NOT_STARTED if state.phase is TurnPhase.OPENING else GameState.PLAYING


def parse_position(text: str, match_to: int, gammons: bool) -> State:
    """`match_to` stands where the Match ID gives no length of its own."""
    board, key = xgid.read_xgid(text) if xgid.SIGN.search(text) else read_ids(text)
    state = _state_from(board, key, key.match_to or match_to)
    _check_cube_and_dice(state, key)
    end = _end(state, key, gammons)
    if end and key.game_state > GameState.PLAYING:
        # The score of a finished game already holds its points.
        if state.scores[end.winner] >= state.match_to:
            return over(state, end)
        state = _before(state, end)
    _check_score(state)
    return settle(state, end) if end else state


def _before(state: State, end: GameEnd) -> State:
    """Without the points of the game that has ended."""
    counted = min(end.points, state.scores[end.winner])
    return replace(state, scores=with_points(state.scores, end.winner, -counted))


def _state_from(board: Board, key: MatchKey, match_to: int) -> State:
    phase = _phase(board, key)
    return State(
        checkers=(board.mine, board.theirs) if key.on_roll == 0 else (board.theirs, board.mine),
        to_act={TurnPhase.OPENING: 0, TurnPhase.ANSWER: 1 - key.on_roll}.get(phase, key.on_roll),
        phase=phase,
        dice=(key.first_die, key.second_die) if phase is TurnPhase.PLAY else (),
        stake=2**key.doublings,
        cube_owner=None if key.cube_owner == CENTRED else key.cube_owner,
        scores=(key.first_score, key.second_score),
        match_to=match_to,
        is_crawford=bool(key.crawford),
        id_extension=key.extension,
    )


def _phase(board: Board, key: MatchKey) -> TurnPhase:
    if key.first_die or key.second_die:
        return TurnPhase.PLAY
    if key.doubled:
        return TurnPhase.ANSWER
    if key.game_state == GameState.NOT_STARTED and board == (SET_UP, SET_UP):
        return TurnPhase.OPENING
    return TurnPhase.ROLL


def _end(state: State, key: MatchKey, gammons: bool) -> GameEnd | None:
    if key.game_state == GameState.RESIGNED:
        times = max(key.resigned, 1) if gammons else 1
        return GameEnd(key.to_act, state.stake * times, RESIGNATION, state.checkers)
    if key.game_state == GameState.DROPPED:
        return dropped(replace(state, to_act=key.to_act))
    if state.board.is_won or state.board.turned.is_won:
        return borne_off(state, state.on_roll if state.board.is_won else 1 - state.on_roll, gammons)
    if key.game_state >= GameState.OVER:
        raise BadPosition(_("The Match ID says that the game is over, but nobody has won it."))
    return None


def _check_cube_and_dice(state: State, key: MatchKey) -> None:
    if not all(1 <= die <= FACES for die in state.dice):
        raise BadPosition(_("Each die shows 1 to 6."))
    if state.cube_owner not in (None, 0, 1):
        raise BadPosition(_("The cube is in the middle, or belongs to one of the two players."))
    if key.doubled and (state.dice or state.is_crawford or state.cube_owner == 1 - key.on_roll):
        raise BadPosition(_("The Match ID shows a double that the rules do not allow."))


def _check_score(state: State) -> None:
    if 0 < state.match_to <= max(state.scores):
        raise BadPosition(_("With this score the match would already be over."))
    if state.is_crawford and max(state.scores) != state.match_to - 1:
        raise BadPosition(_("The Crawford game comes only when a player needs one more point."))
