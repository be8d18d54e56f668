"""The computer at backgammon. An evaluator gives a board's cubeless odds; `Stakes` makes them equity."""

import math
from collections.abc import Sequence

from jeux.ai.bot import Bot, Proof, Shares
from jeux.core.dice import ROLL, Roll
from jeux.core.language import _, ngettext
from jeux.core.player import BEST_LEVEL
from jeux.games.backgammon.engine import eval_bgsage, eval_fallback
from jeux.games.backgammon.engine.decisions import analyse, cube_equities
from jeux.games.backgammon.engine.equity import AT_THE_START, ME, Stakes
from jeux.games.backgammon.engine.lookahead import Lookahead
from jeux.games.backgammon.engine.odds import Evaluators, Odds
from jeux.games.backgammon.engine.reasons import reason
from jeux.games.backgammon.model.board import Board, plays
from jeux.games.backgammon.model.resignation import Resignation
from jeux.games.backgammon.model.state import State, TurnPhase
from jeux.games.backgammon.rules import BackgammonRules, Cube, Move, Play

NOISE = {1: 0.2, 2: 0.16, 3: 0.07, 4: 0.025}  # by level: the standard deviation of its error, in stakes
TOO_GOOD_MARGIN = 0.01  # in stakes: what playing on for a gammon must gain over cashing
# In stakes: what a move must lose to be blamed, by bgsage and by the coarser fallback.
CLEAR_ERROR, CLEAR_FALLBACK_ERROR = 0.06, 0.2
MIN_SECONDS = 0.02
RESIGNATION_MARGIN = 0.03  # in stakes: it does not make anybody play on for less
RESIGNATION_SECONDS = 3.0  # at most


class BackgammonBot(Bot[State, Move]):
    rules: BackgammonRules

    def evaluators(self) -> Evaluators:
        return eval_bgsage.evaluators() or [eval_fallback.evaluate]

    def choose(self, state: State, level: int, seconds: float) -> Move:
        started = self.clock()
        moves = self.rules.legal_moves(state)
        if len(moves) == 1:
            return moves[0]
        time_left = seconds - (self.clock() - started)
        evaluators = [eval_fallback.evaluate_as_a_beginner] if level == 1 else self.evaluators()
        lookahead = self._lookahead(state, time_left, evaluators)
        if state.phase is not TurnPhase.PLAY:
            return self._cube_move(state, level, lookahead)
        ways = plays(state.play_so_far)
        return Play(ways[self._choose_board(list(ways), level, lookahead)])

    def _lookahead(self, state: State, seconds: float, evaluators: Evaluators) -> Lookahead:
        stakes = Stakes.of(state, self.rules.options["gammons"], self.rules.options["cube"])
        return Lookahead(evaluators, stakes, self.clock() + max(seconds, MIN_SECONDS), self.clock)

    def _choose_board(self, boards: list[Board], level: int, lookahead: Lookahead) -> Board:
        if wins := [board for board in boards if board.is_won]:
            return wins[0]
        if level >= BEST_LEVEL:
            return lookahead.best(boards).board
        ranking = lookahead.ranked(boards, lookahead.evaluators[0])
        return max(ranking, key=lambda play: play.equity + self._noise(level, ranking[0].odds)).board

    def _noise(self, level: int, odds: Odds) -> float:
        """It shrinks as the game is decided, for then it would drown the difference between any two moves."""
        uncertainty = 4 * odds.win * (1 - odds.win)
        return self.random.gauss(0, NOISE.get(level, 0) * uncertainty)

    def _cube_move(self, state: State, level: int, lookahead: Lookahead) -> Move:
        stakes, odds = lookahead.stakes, lookahead.before_the_roll(state.board)
        outlook = lookahead.after_each_roll(state.board) if level >= BEST_LEVEL else [(1.0, odds)]
        no_double, double_take = cube_equities(stakes, outlook)
        # A weak player doubles late and takes too much. Noise both ways would make them double at random.
        double_take -= abs(self._noise(level, odds)) * stakes.unit
        if state.phase is TurnPhase.ANSWER:
            return Cube.TAKE if double_take < stakes.cashed else Cube.DROP
        is_too_good = no_double > stakes.cashed + TOO_GOOD_MARGIN * stakes.unit
        if stakes.has_use_for_the_cube(ME) and double_take >= no_double and not is_too_good:
            return Cube.DOUBLE
        return ROLL

    def explain(self, state: State, move: Move) -> str:
        if isinstance(move, Play):
            return reason(state.board, move.on(state.board))
        if state.phase is TurnPhase.OPENING:
            return _("Each player throws one die, and the higher starts.")
        odds = self.evaluators()[0](state.board.turned)
        chance = (odds if state.phase is TurnPhase.ANSWER else odds.turned).win
        percent = min(99, max(1, round(100 * chance)))  # the game is not over
        if isinstance(move, Roll):
            return _(
                "Throw the dice. You have about a {percent}% chance of winning this game.", percent=percent
            )
        if move is Cube.DOUBLE:
            return _("You have about a {percent}% chance of winning.", percent=percent)
        if move is Cube.TAKE:
            return _("You still have about a {percent}% chance of winning.", percent=percent)
        return ngettext(
            "You have only about a {percent}% chance of winning. It is better to lose {count} point now.",
            "You have only about a {percent}% chance of winning. It is better to lose {count} points now.",
            state.stake,
            percent=percent,
        )

    def survey(self, states: Sequence[State]) -> list[Shares]:
        static = self.evaluators()[:1]
        return [self._shares(state, self._lookahead(state, math.inf, static)) for state in states]

    def is_suspect(self, before: float, after: float) -> bool:
        """Every move is, since a gammon that is thrown away does not show in the chances of winning."""
        return True

    def prove_mistake(self, state: State, move: Move, after: State, effort: float) -> Proof[Move] | None:
        """By equity. Outside a match, the loss of a whole stake counts as half of the chances."""
        lookahead = self._lookahead(state, math.inf, self.evaluators())
        margin = CLEAR_ERROR if len(lookahead.evaluators) > 1 else CLEAR_FALLBACK_ERROR
        if isinstance(move, Play):
            ways = plays(state.play_so_far)
            if len(ways) == 1 or not lookahead.is_outplayed(move.on(state.board), ways, margin):
                return None
        # The analysis has the last word, so that every turning point is among its errors.
        decision = analyse(self.rules, lookahead.evaluators, state, move)
        if decision.loss < margin:
            return None
        loss = decision.loss * lookahead.stakes.unit if state.match_to else decision.loss / 2
        return Proof(min(loss, 1), self.variation(state, decision.best_move), None)

    def win_shares(self, state: State, seconds: float) -> Shares:
        return self._shares(state, self._lookahead(state, seconds, self.evaluators()))

    def _shares(self, state: State, lookahead: Lookahead) -> Shares:
        """The chances of winning the match, or in open-ended play this game."""
        if state.phase is TurnPhase.OPENING:
            odds = AT_THE_START
        elif state.phase is TurnPhase.PLAY:
            odds = lookahead.best(plays(state.play_so_far)).odds
        else:
            odds = lookahead.before_the_roll(state.board)
        stakes = lookahead.stakes
        if not state.match_to:
            share = odds.win
        elif state.phase is TurnPhase.ANSWER:
            share = min(stakes.cashed, stakes.taken.equity(odds))
        else:
            share = stakes.equity(odds)
        share = min(max(share, 0.0), 1.0)
        return (share, 1 - share) if state.on_roll == 0 else (1 - share, share)

    def accepts(self, state: State, offer: Resignation) -> bool:
        """Whether an offer by the player on roll is as much as their opponent can expect by playing on."""
        lookahead = self._lookahead(state, RESIGNATION_SECONDS, self.evaluators())
        stakes = lookahead.stakes
        resigning = stakes.after(-stakes.stake * (offer.end(state).points // state.stake))
        if state.phase is TurnPhase.PLAY:
            outlook = [(1.0, lookahead.after_roll(state.board, state.dice))]
        else:
            outlook = lookahead.after_each_roll(state.board)
        playing_on = sum(chance * stakes.equity(odds) for chance, odds in outlook)
        return resigning <= playing_on + RESIGNATION_MARGIN * stakes.unit


def accepts_resignation(rules: BackgammonRules, state: State, offer: Resignation) -> bool:
    """A task for the worker."""
    return BackgammonBot(rules).accepts(state, offer)
