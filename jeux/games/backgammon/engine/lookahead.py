"""Weighing plays and rolls against the clock."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from jeux.games.backgammon.engine.equity import Stakes
from jeux.games.backgammon.engine.odds import ROLLS, Evaluator, Judges, Odds
from jeux.games.backgammon.model.board import OFF, Board, first_stage, plays

SHORTLISTS = ((10, 0.2), (5, 0.08))  # for each further look: how many plays, and how far behind the best
SLOWER = 40  # a further look may take this many times as long
TIE_BREAK = 1e-5  # once the game is decided, still bear off, and still run from a gammon


class RankedPlay(NamedTuple):
    worth: float  # in stakes
    board: Board
    odds: Odds


@dataclass(frozen=True)
class Lookahead:
    """One question, and the time there is for it."""

    judges: Judges
    stakes: Stakes
    deadline: float
    clock: Callable[[], float]

    def verdict(self, board: Board, judge: Evaluator) -> RankedPlay:
        odds = Odds.of_won(board) if board.is_won else judge(board)
        worth = self.stakes.worth(odds) / self.stakes.unit
        return RankedPlay(worth + TIE_BREAK * (odds.points + board.mine[OFF]), board, odds)

    def ranked(self, boards: Iterable[Board], judge: Evaluator, each: float = 0) -> list[RankedPlay]:
        """The best first, of as many boards as there is time for if they take `each` seconds."""
        verdicts = []
        for board in boards:
            verdicts.append(self.verdict(board, judge))
            if not self.has_time(each):
                break
        return sorted(verdicts, reverse=True)

    def best(self, boards: Iterable[Board]) -> RankedPlay:
        """Glance at every board, then look further at fewer and fewer."""
        verdicts, each = self.ranked(boards, self.judges[0]), 0.0
        for judge, (most, margin) in zip(self.judges[1:], SHORTLISTS, strict=False):
            shortlist = [
                board for worth, board, _odds in verdicts[:most] if worth > verdicts[0].worth - margin
            ]
            if len(shortlist) == 1 or not self.has_time(2 * each):
                break
            started = self.clock()
            verdicts = self.ranked(shortlist, judge, each)
            each = SLOWER * (self.clock() - started) / len(verdicts)
        return verdicts[0]

    def before_the_roll(self, board: Board) -> Odds:
        return self.judges[0](board.turned).turned

    def after_each_roll(self, board: Board) -> list[tuple[float, Odds]]:
        """The chance of each roll, and the odds once it is played. Short of time, the odds as they stand."""
        outlook = []
        for dice, chance in ROLLS.items():
            best = self.ranked(plays(first_stage(board, dice)), self.judges[0])[0]
            if not self.has_time():
                return [(1, self.before_the_roll(board))]
            outlook.append((chance, self.verdict(best.board, self.judges[:2][-1]).odds))
        return outlook

    def has_time(self, seconds: float = 0) -> bool:
        return self.clock() + seconds < self.deadline
