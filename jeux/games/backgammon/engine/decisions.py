"""What each choice in a position is worth, at a fixed depth, so that it is the same on any machine.

Equities are normalised: at any score, winning the stake is +1 and losing it is -1.
"""

import math
from typing import NamedTuple

from jeux.ai.cancellation import cancellable_clock
from jeux.core.dice import ROLL
from jeux.games.backgammon.engine.equity import ME, OPPONENT, Stakes
from jeux.games.backgammon.engine.lookahead import Lookahead
from jeux.games.backgammon.engine.odds import Evaluators, Odds
from jeux.games.backgammon.model.board import plays
from jeux.games.backgammon.model.state import State, TurnPhase
from jeux.games.backgammon.rules import BackgammonRules, Cube, Move, Play

SHORTLISTS = (12, 6)  # how many plays go on to each further ply
NEGLIGIBLE = 0.0005  # it would not show in three decimals: a game that is certainly won is cashed
CLOSE_CUBE = 0.16  # GNU Backgammon's: a double that would lose more than this is no real decision


class CandidatePlay(NamedTuple):
    play: Play
    equity: float
    odds: Odds


class PlayDecision(NamedTuple):
    candidates: list[CandidatePlay]  # the best first, all searched to one depth
    played: CandidatePlay | None  # which is among them
    ranked: int  # how many of them passed the filters on their merits

    @property
    def best_move(self) -> Move:
        return self.candidates[0].play

    @property
    def loss(self) -> float:
        return self.candidates[0].equity - self.played.equity if self.played else 0

    @property
    def is_unforced(self) -> bool:
        return len(self.candidates) > 1


class CubeDecision(NamedTuple):
    """The equities and the odds are those of the player on roll, even while the other one answers."""

    no_double: float
    double_take: float
    double_pass: float
    odds: Odds
    is_live: bool  # whether the player on roll may double, and has anything to win by it
    played: Move | None

    @property
    def doubled(self) -> float:
        """With the best answer."""
        return min(self.double_take, self.double_pass)

    @property
    def best(self) -> float:
        return max(self.no_double, self.doubled) if self.is_live else self.no_double

    @property
    def should_double(self) -> bool:
        return self.is_live and self.doubled > self.no_double - NEGLIGIBLE

    @property
    def is_too_good(self) -> bool:
        return self.no_double >= self.double_pass + NEGLIGIBLE

    @property
    def should_take(self) -> bool:
        return self.double_take < self.double_pass

    @property
    def best_move(self) -> Move:
        """In place of the one that was played."""
        if self.played in (Cube.TAKE, Cube.DROP):
            return Cube.TAKE if self.should_take else Cube.DROP
        return Cube.DOUBLE if self.should_double else ROLL

    @property
    def loss(self) -> float:
        if self.played is Cube.TAKE:
            return self.double_take - self.doubled
        if self.played is Cube.DROP:
            return self.double_pass - self.doubled
        if self.played is Cube.DOUBLE:
            return max(self.no_double - self.doubled, 0)
        return self.best - self.no_double if self.played else 0

    @property
    def is_unforced(self) -> bool:
        return isinstance(self.played, Cube) or (self.is_live and self.best - self.doubled < CLOSE_CUBE)


Decision = PlayDecision | CubeDecision


def analyse(
    rules: BackgammonRules, evaluators: Evaluators, state: State, played: Move | None = None
) -> Decision:
    """For a game that is under way. `played` is the move that was made there, if it is to be judged."""
    stakes = Stakes.of(state, rules.options["gammons"], rules.options["cube"])
    lookahead = Lookahead(evaluators, stakes, math.inf, cancellable_clock)
    if state.phase is TurnPhase.PLAY:
        return _rank_plays(lookahead, state, played)
    return _weigh_cube(lookahead, state, played)


def _rank_plays(lookahead: Lookahead, state: State, played: Move | None) -> PlayDecision:
    """Move filters, which the play that was made always passes."""
    ways = plays(state.play_so_far)
    made = played.on(state.board) if isinstance(played, Play) else None
    boards, evaluators = list(ways), lookahead.evaluators
    for evaluator, most in zip((evaluators[0], evaluators[:2][-1]), SHORTLISTS, strict=True):
        boards = [play.board for play in lookahead.ranked(boards, evaluator)[:most]]
    ranked = len(boards)
    if made and made in ways and made not in boards:
        boards.append(made)
    candidates = {
        board: CandidatePlay(Play(ways[board]), _after_the_turn(lookahead.stakes, odds), odds)
        for _equity, board, odds in lookahead.ranked(boards, evaluators[-1])
    }
    ranking = sorted(candidates.values(), key=lambda candidate: -candidate.equity)
    return PlayDecision(ranking, candidates.get(made) if made else None, ranked)


def _weigh_cube(lookahead: Lookahead, state: State, played: Move | None) -> CubeDecision:
    stakes, outlook = lookahead.stakes, lookahead.after_each_roll(state.board)
    no_double, double_take = (_normalised(stakes, equity) for equity in cube_equities(stakes, outlook))
    weighted = ([chance * rate for rate in odds] for chance, odds in outlook)
    odds = Odds(*map(sum, zip(*weighted, strict=True)))
    return CubeDecision(no_double, double_take, 1, odds, stakes.has_use_for_the_cube(ME), played)


def cube_equities(stakes: Stakes, outlook: list[tuple[float, Odds]]) -> tuple[float, float]:
    """For the player on roll, and not normalised: with no double, and with a double that is taken."""
    no_double = sum(chance * _facing_the_cube(stakes, odds) for chance, odds in outlook)
    return no_double, sum(chance * _facing_the_cube(stakes.taken, odds) for chance, odds in outlook)


def _after_the_turn(stakes: Stakes, odds: Odds) -> float:
    return _normalised(stakes, _facing_the_cube(stakes, odds))


def _facing_the_cube(stakes: Stakes, odds: Odds) -> float:
    """The equity of a player who has just played: the opponent doubles at once, if that is right."""
    if not stakes.has_use_for_the_cube(OPPONENT):
        return stakes.equity(odds)
    return min(stakes.equity(odds), max(stakes.taking.equity(odds), stakes.after(-stakes.stake)))


def _normalised(stakes: Stakes, equity: float) -> float:
    return 1 + (equity - stakes.cashed) / stakes.unit
