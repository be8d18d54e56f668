"""The computer at Chinese checkers, for two to six players."""

import math
from collections.abc import Sequence
from typing import ClassVar

from jeux.ai.bot import Bot, Proof, Shares, Variation
from jeux.ai.search_board import WON, Position
from jeux.ai.search_bot import SearchBot, SearchLevel
from jeux.core.language import _, ngettext
from jeux.core.outcome import Outcome
from jeux.core.player import BEST_LEVEL
from jeux.games.chinesecheckers.fastboard import LAST_PEGS, DuelBoard, SoloBoard, course, mask
from jeux.games.chinesecheckers.forecast import Forecast
from jeux.games.chinesecheckers.rules import PASS, ChineseCheckersRules, Move, State, is_swap

BEAM_WIDTH = 10
LONGEST_CHAIN = {1: 1, 2: 2, 3: 3, 4: 4}  # the jumps in a row that each of the lower levels can see
PROGRESS_BIAS = 0.5  # how much more a gain is worth now than later, when the way may have been closed

PLAN_WIDTH, PLAN_MOVES = 5, 3
# The moves still to make, as a power of the way that is left: the last steps are the slowest.
PACE, PACE_POWER = 0.027, 0.75
UNCERTAINTY = 0.55  # a clear lead, in moves, is this times the root of the moves that are not yet planned
MIN_UNPLANNED = 0.1  # even a plan that gets home can be thwarted


class ChineseCheckersBot(SearchBot[State, Move]):
    LEVELS: ClassVar = {
        1: SearchLevel(depth=0, noise=110),
        2: SearchLevel(depth=0, noise=90),
        3: SearchLevel(depth=0, noise=60),
        4: SearchLevel(depth=2, nodes=1500, noise=60),
        5: SearchLevel(noise=5),
    }
    CLOCK_TICK = 0.005

    rules: ChineseCheckersRules

    def choose(self, state: State, level: int, seconds: float) -> Move:
        """The last pegs are brought home by search, however many play."""
        if level < BEST_LEVEL or self.rules.players == 2 or self._is_nearly_home(state, state.to_act):
            return super().choose(state, level, seconds)
        deadline, moves = self.clock() + seconds, self.rules.legal_moves(state)
        if len(moves) == 1:
            return moves[0]
        return Forecast(self.rules, state, self.random).best(moves, lambda: self.clock() >= deadline)

    def board(self, state: State) -> SoloBoard:
        """Two players hinder each other, until one is nearly home: a loser would then only spoil the game."""
        is_duel = self.rules.players == 2 and not any(self._is_nearly_home(state, seat) for seat in (0, 1))
        return (DuelBoard if is_duel else SoloBoard)(self.rules, state.to_act, BEAM_WIDTH)

    def _is_nearly_home(self, state: State, seat: int) -> bool:
        return len(state.pegs[seat] - self.rules.goal(seat)) <= LAST_PEGS

    def outcome_value(self, seat: int, outcome: Outcome) -> int:
        """A move ends the game only by bringing its player home, which is best even for a lower place."""
        return WON

    def overlooks(self, move: Move, level: int) -> bool:
        return len(move.route) - 1 > LONGEST_CHAIN.get(level, math.inf)

    def bias(self, state: State, after: State) -> int:
        board = SoloBoard(self.rules, state.to_act, BEAM_WIDTH)
        return round(
            PROGRESS_BIAS
            * (board.remaining(*board.position(state)) - board.remaining(*board.position(after)))
        )

    def win_shares(self, state: State, seconds: float) -> tuple[float, ...]:
        """A softmax over when each seat should be home. All plan equally far ahead, whatever the time."""
        players, arrivals = self.rules.players, []
        if state.finished:
            return tuple(float(seat == state.finished[0]) for seat in range(players))
        for seat in range(players):
            board = SoloBoard(self.rules, seat, PLAN_WIDTH)
            wait = (seat - state.to_act) % players / players
            arrivals.append(wait + _moves_needed(board, board.position(state), PLAN_MOVES))
        first = min(arrivals)
        uncertainty = UNCERTAINTY * math.sqrt(max(first - PLAN_MOVES, MIN_UNPLANNED))
        odds = [math.exp((first - arrival) / uncertainty) for arrival in arrivals]
        return tuple(own / sum(odds) for own in odds)

    # The search's values measure a seat's way home, and not its chances: advice goes by `win_shares`.

    def variation(self, state: State, move: Move) -> Variation[Move]:
        return Bot.variation(self, state, move)

    def survey(self, states: Sequence[State]) -> list[Shares]:
        return Bot.survey(self, states)

    def prove_mistake(self, state: State, move: Move, after: State, effort: float) -> Proof[Move] | None:
        return Bot.prove_mistake(self, state, move, after, effort)

    def explain(self, state: State, move: Move) -> str:
        if move == PASS:
            return _("None of your pegs can move.")
        seat, after = state.to_act, self.rules.apply(state, move)
        goal = self.rules.goal(seat)
        if after.pegs[seat] == goal:
            return _("This move brings your last peg home.")
        if is_swap(state, move):
            return _("This move changes places with a foreign peg in your goal.")
        if move.target in goal and move.origin not in goal:
            return _("This move brings a peg into your goal.")
        rows = course(self.rules.homes[seat]).rows
        gained = rows[mask([move.origin])] - rows[mask([move.target])]
        if move.origin in goal:
            return (
                _("This move takes a peg deeper into your goal.")
                if gained > 0
                else _("This move shifts a peg within your goal.")
            )
        if gained > 0:
            return ngettext(
                "This move brings a peg {count} step nearer to the tip of your goal.",
                "This move brings a peg {count} steps nearer to the tip of your goal.",
                gained,
            )
        return _("This move takes a peg aside.") if gained == 0 else _("This move takes a peg backwards.")


def _moves_needed(board: SoloBoard, position: Position, planned: int) -> float:
    """To bring every peg home: some moves are planned, and the rest are estimated."""
    if board.is_over(position):
        return 0
    if not planned:
        return max(PACE * math.pow(board.remaining(*position), PACE_POWER), 1)
    moves, _quiet = board.moves(position)
    return 1 + min(_moves_needed(board, board.after(position, move), planned - 1) for move in moves)
