"""The probabilities of each way that a game may end, and the type of an evaluator."""

from collections.abc import Callable, Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

from jeux.core.chance import FACES
from jeux.games.backgammon.model.board import Board
from jeux.games.backgammon.model.state import Win

ROLLS = {
    (high, low): (1 if high == low else 2) / FACES**2
    for low, high in combinations_with_replacement(range(1, FACES + 1), 2)
}


class Odds(NamedTuple):
    """Cubeless probabilities. Wins include the gammons, and gammons the backgammons."""

    win: float
    gammon: float = 0
    backgammon: float = 0
    gammon_against: float = 0
    backgammon_against: float = 0

    @classmethod
    def of_won(cls, board: Board) -> "Odds":
        win = Win.over(board.theirs)
        return cls(1, float(win >= Win.GAMMON), float(win is Win.BACKGAMMON))

    @property
    def turned(self) -> "Odds":
        return Odds(1 - self.win, self.gammon_against, self.backgammon_against, self.gammon, self.backgammon)

    @property
    def points(self) -> float:
        """Cubeless money equity, for a stake of one, with gammons."""
        return (
            2 * self.win - 1 + self.gammon + self.backgammon - self.gammon_against - self.backgammon_against
        )


Evaluator = Callable[[Board], Odds]  # the odds of the player who has just played, in a game that goes on
Evaluators = Sequence[Evaluator]  # each looks a roll further ahead than the one before
