"""Backgammon: roll, bring fifteen checkers round and off, and raise the stake with the cube."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum
from functools import lru_cache
from itertools import count

from jeux.core.chance import Chance
from jeux.core.dice import ROLL, DiceRules, Faces, Roll, parse_roll
from jeux.core.errors import BadPosition, IllegalMove
from jeux.core.language import N_, _
from jeux.core.move_paths import MovePath
from jeux.core.options import Option, whole_number
from jeux.core.outcome import TOO_LONG, Outcome
from jeux.core.rules import PASS_TEXT, RESIGN
from jeux.games import backgammon
from jeux.games.backgammon.model import position, refusals
from jeux.games.backgammon.model.board import BAR, Board, CheckerMove, PartialPlay, plays, routes
from jeux.games.backgammon.model.play_text import (
    ILLEGAL,
    Leg,
    parse_legs,
    play_text,
    readings,
    regardless_of_the_dice,
)
from jeux.games.backgammon.model.resignation import Resignation, parse_resignation
from jeux.games.backgammon.model.scoring import borne_off, dropped, settle
from jeux.games.backgammon.model.state import State, TurnPhase, Win

LONGEST_MATCH = 2**15 - 1  # all that a Match ID can hold


class Cube(Enum):
    DOUBLE = "double"
    TAKE = "take"
    DROP = "drop"


@dataclass(frozen=True)
class Play:
    """All the checker play of one roll."""

    steps: tuple[CheckerMove, ...]
    is_illegal: bool = False  # one that a match file records, and that its players let stand

    def on(self, board: Board) -> Board:
        for step in self.steps:
            board = board.after(step.origin, step.target)
        return board


PASS = Play(())

Move = Roll | Cube | Play | Resignation


@lru_cache(maxsize=2)  # the scene asks again at every click, and a double may have thousands of orders
def _paths(play_so_far: PartialPlay) -> dict[MovePath, Move]:
    moves = {board: Play(steps) for board, steps in plays(play_so_far).items()}
    return {route: moves[board] for route, board in routes(play_so_far)}


class BackgammonRules(DiceRules[State, Move]):
    GAME = backgammon.GAME
    ENDINGS = (RESIGN,)
    OPTIONS = (
        Option("opening_dice", N_("The starter plays the two opening dice"), booklet=False, classic=True),
        Option("gammons", N_("A gammon counts twice, a backgammon three times"), booklet=False, classic=True),
        Option("cube", N_("Play with the doubling cube"), booklet=True),
        Option(
            "match_to",
            N_("Match"),
            booklet=0,
            choices={0: N_("Open-ended"), 3: N_("3 points"), 5: N_("5 points"), 7: N_("7 points")},
            also=whole_number(0, LONGEST_MATCH),
            prominent=True,
        ),
    )

    def start(self) -> State:
        return State(match_to=self.options["match_to"])

    def next_game(self, ended: State) -> State | None:
        return None if ended.match_to else State(scores=ended.scores)

    def may_double(self, state: State) -> bool:
        return self.why_no_double(state) is None

    def why_no_double(self, state: State) -> str | None:
        if not self.options["cube"]:
            return _("This game is played without the cube.")
        if state.is_crawford or state.match_to == 1:
            return _("This is the Crawford game: a player needs just one more point, so nobody may double.")
        if state.phase is TurnPhase.PLAY:
            return _("You may double only before you roll.")
        if state.phase is not TurnPhase.ROLL:
            return _what_comes_first(state)
        if state.cube_owner == 1 - state.to_act:
            return _("The cube is your opponent's: only its owner may double.")
        return None

    def legal_moves(self, state: State) -> list[Move]:
        if state.phase is TurnPhase.OVER:
            return []
        if state.phase is TurnPhase.ANSWER:
            return [Cube.TAKE, Cube.DROP]
        if state.phase is TurnPhase.PLAY:
            return [Play(steps) for steps in plays(state.play_so_far).values()]
        return [ROLL, Cube.DOUBLE] if self.may_double(state) else [ROLL]

    def throw(self, state: State, roll: Roll, chance: Chance) -> Faces:
        """For the start, a tie is thrown again within the same roll."""
        throws = (chance.dice(roll.dice * attempt)[-roll.dice :] for attempt in count(1))
        return next(faces for faces in throws if state.phase is not TurnPhase.OPENING or faces[0] != faces[1])

    def apply(self, state: State, move: Move) -> State:
        if isinstance(move, Roll):
            return self._after_roll(state, move.faces)
        if isinstance(move, Play):
            return self._after_play(state, move)
        if isinstance(move, Resignation):
            return settle(state, move.end(state))
        other = 1 - state.to_act
        if move is Cube.DOUBLE:
            return replace(state, to_act=other, phase=TurnPhase.ANSWER)
        if move is Cube.TAKE:
            doubled = 2 * state.stake
            return replace(state, to_act=other, phase=TurnPhase.ROLL, stake=doubled, cube_owner=state.to_act)
        return settle(state, dropped(state))

    def _after_roll(self, state: State, faces: Faces) -> State:
        if state.phase is TurnPhase.OPENING:
            if faces[0] == faces[1]:  # only real dice can tie
                return state
            state = replace(state, to_act=faces.index(max(faces)), phase=TurnPhase.ROLL, last_game=None)
            if not self.options["opening_dice"]:
                return state
        return replace(state, phase=TurnPhase.PLAY, dice=(max(faces), min(faces)))

    def _after_play(self, state: State, play: Play) -> State:
        board = play.on(state.board)
        checkers = state.by_seat(board)
        after = replace(state, checkers=checkers, to_act=1 - state.to_act, phase=TurnPhase.ROLL, dice=())
        if board.is_won:
            return settle(after, borne_off(after, state.to_act, self.options["gammons"]))
        return after

    def end_early(self, state: State, ending: str) -> tuple[State, Outcome | None]:
        after = self.apply(state, Resignation())
        return after, self.outcome(after)

    def outcome(self, state: State) -> Outcome | None:
        if state.phase is not TurnPhase.OVER or state.last_game is None:
            return None
        return Outcome((state.last_game.winner,), state.scores, state.last_game.reason)

    def cut_short(self, state: State, moves_left: int) -> Outcome | None:
        if moves_left > 0:
            return None
        leaders = tuple(seat for seat, score in enumerate(state.scores) if score > min(state.scores))
        return Outcome(leaders, state.scores, TOO_LONG)

    def paths(self, state: State) -> Mapping[MovePath, Move]:
        return _paths(state.play_so_far) if state.phase is TurnPhase.PLAY else {}

    def refusal(self, state: State, path: MovePath) -> str:
        if state.phase is not TurnPhase.PLAY:
            return _what_comes_first(state)
        return refusals.refusal(state.play_so_far, tuple(map(int, path)))

    def unfinished(self, state: State, path: MovePath) -> str:
        return refusals.duty(state.play_so_far)

    def move_text(self, state: State, move: Move) -> str:
        if isinstance(move, Roll | Resignation):
            return move.text
        if isinstance(move, Cube):
            return move.value
        text = play_text(move.steps) or PASS_TEXT
        return f"{ILLEGAL} {text}" if move.is_illegal else text

    def parse_move(self, state: State, text: str) -> Move:
        if roll := parse_roll(text):
            return self._allowed_roll(state, roll)
        if cube := next((cube for cube in Cube if cube.value == text.lower()), None):
            return self._allowed_cube(state, cube)
        if resignation := parse_resignation(text):
            return self._allowed_resignation(state, resignation)
        play = text.removeprefix(f"{ILLEGAL} ")
        legs = [] if play.lower() == PASS_TEXT else parse_legs(play)
        if state.phase is not TurnPhase.PLAY:
            raise IllegalMove(_what_comes_first(state))
        if play != text:
            return Play(regardless_of_the_dice(state.board, legs), is_illegal=True)
        return self._allowed_play(state, legs)

    def _allowed_roll(self, state: State, roll: Roll) -> Roll:
        if state.phase not in (TurnPhase.OPENING, TurnPhase.ROLL):
            raise IllegalMove(_what_comes_first(state))
        if roll.dice != ROLL.dice:
            raise IllegalMove(_("Backgammon is played with two dice."))
        return roll

    def _allowed_cube(self, state: State, cube: Cube) -> Cube:
        if cube in self.legal_moves(state):
            return cube
        raise IllegalMove(self.why_no_double(state) if cube is Cube.DOUBLE else _("Nobody has doubled."))

    def _allowed_resignation(self, state: State, resignation: Resignation) -> Resignation:
        if resignation.worth is None and not state.match_to:
            raise IllegalMove(_("This game is not part of a match."))
        if resignation.worth in (Win.GAMMON, Win.BACKGAMMON) and not self.options["gammons"]:
            raise IllegalMove(_("Gammons do not count in this game: it is worth only the stake."))
        return resignation

    def _allowed_play(self, state: State, legs: list[Leg]) -> Play:
        """A checker that goes a long way hits nothing in passing, unless it must."""
        legal = plays(state.play_so_far)
        boards = {board for _route, board in readings(state.play_so_far, legs) if board in legal}
        if not boards:
            raise IllegalMove(self._why_no_play(state, legs))
        fewest_hit = min(board.theirs[BAR] for board in boards)
        board, *others = (board for board in boards if board.theirs[BAR] == fewest_hit)
        if others:
            raise IllegalMove(_("This checker hits on its way: write the point where it lands first."))
        return Play(legal[board])

    def _why_no_play(self, state: State, legs: list[Leg]) -> str:
        if not legs:
            return _("You cannot pass while a die can be played.")
        so_far: tuple[int, ...] = ()
        for number, leg in enumerate(legs, 1):
            reading = next(readings(state.play_so_far, legs[:number]), None)
            if reading is None:
                return self.refusal(state, (*so_far, *leg))
            so_far = reading[0]
        return self.unfinished(state, so_far)

    def position_text(self, state: State) -> str:
        return position.position_text(state)

    def parse_position(self, text: str) -> State:
        state = position.parse_position(text, self.options["match_to"], self.options["gammons"])
        if not self.options["cube"] and (state.stake > 1 or state.phase is TurnPhase.ANSWER):
            raise BadPosition(_("This game is played without the cube."))
        return state


def _what_comes_first(state: State) -> str:
    return {
        TurnPhase.OPENING: _("First each player throws one die, to see who starts."),
        TurnPhase.ROLL: _("Throw the dice first."),
        TurnPhase.ANSWER: _("You have been doubled: take or drop first."),
        TurnPhase.PLAY: _("The dice are already thrown: play them first."),
        TurnPhase.OVER: _("The game is over."),
    }[state.phase]
