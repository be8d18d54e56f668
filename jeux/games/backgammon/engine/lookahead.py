"""Ranking plays by equity, with ever deeper evaluators while time lasts."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from jeux.core.dice import Faces
from jeux.games.backgammon.engine.equity import Stakes
from jeux.games.backgammon.engine.odds import ROLLS, Evaluator, Evaluators, Odds
from jeux.games.backgammon.model.board import OFF, Board, first_stage, plays

MOVE_FILTERS = ((10, 0.2), (5, 0.08))  # for each further ply: how many plays, and how far behind the best
RIVALS = (4, 1, 1)  # how many plays are kept after each ply, to be set against the one that was made
PLY_COST_RATIO = 40  # a further ply may take this many times as long
TIE_BREAK = 1e-5  # once the game is decided, still bear off, and still run from a gammon


class RankedPlay(NamedTuple):
    equity: float  # in stakes
    board: Board
    odds: Odds


@dataclass(frozen=True)
class Lookahead:
    """One decision, and the time there is for it."""

    evaluators: Evaluators
    stakes: Stakes
    deadline: float
    clock: Callable[[], float]

    def evaluate(self, board: Board, evaluator: Evaluator) -> RankedPlay:
        odds = Odds.of_won(board) if board.is_won else evaluator(board)
        equity = self.stakes.equity(odds) / self.stakes.unit
        return RankedPlay(equity + TIE_BREAK * (odds.points + board.mine[OFF]), board, odds)

    def ranked(
        self, boards: Iterable[Board], evaluator: Evaluator, seconds_each: float = 0
    ) -> list[RankedPlay]:
        """The best first, of as many boards as there is time for at `seconds_each`."""
        ranking = []
        for board in boards:
            ranking.append(self.evaluate(board, evaluator))
            if not self.has_time(seconds_each):
                break
        return sorted(ranking, reverse=True)

    def best(self, boards: Iterable[Board]) -> RankedPlay:
        """Move filters: evaluate every board at one ply, then fewer and fewer at more plies."""
        ranking, seconds_each = self.ranked(boards, self.evaluators[0]), 0.0
        for evaluator, (most, margin) in zip(self.evaluators[1:], MOVE_FILTERS, strict=False):
            shortlist = [
                board for equity, board, _odds in ranking[:most] if equity > ranking[0].equity - margin
            ]
            if len(shortlist) == 1 or not self.has_time(2 * seconds_each):
                break
            started = self.clock()
            ranking = self.ranked(shortlist, evaluator, seconds_each)
            seconds_each = PLY_COST_RATIO * (self.clock() - started) / len(ranking)
        return ranking[0]

    def is_outplayed(self, played: Board, boards: Iterable[Board], margin: float) -> bool:
        """Whether another play beats this one by the margin at every depth."""
        rivals = [board for board in boards if board != played]
        for evaluator, most in zip(self.evaluators, RIVALS, strict=False):
            ranking = self.ranked(rivals, evaluator)
            if ranking[0].equity - self.evaluate(played, evaluator).equity < margin:
                return False
            rivals = [play.board for play in ranking[:most]]
        return True

    def before_the_roll(self, board: Board) -> Odds:
        return self.evaluators[0](board.turned).turned

    def after_roll(self, board: Board, dice: Faces) -> Odds:
        """The odds after the play that looks best, judged a ply deeper."""
        best = self.ranked(plays(first_stage(board, dice)), self.evaluators[0])[0]
        return self.evaluate(best.board, self.evaluators[:2][-1]).odds

    def after_each_roll(self, board: Board) -> list[tuple[float, Odds]]:
        """A ply of expectimax: each roll's chance and odds once played. Short of time, the present odds."""
        outlook = []
        for dice, chance in ROLLS.items():
            odds = self.after_roll(board, dice)
            if not self.has_time():
                return [(1, self.before_the_roll(board))]
            outlook.append((chance, odds))
        return outlook

    def has_time(self, seconds: float = 0) -> bool:
        return self.clock() + seconds < self.deadline
