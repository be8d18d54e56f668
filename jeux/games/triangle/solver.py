"""Exact play, by memoised depth-first search: at most a few thousand layouts can follow from any start."""

from functools import lru_cache
from typing import NamedTuple

from jeux.games.triangle.board import Jump, Pegs, open_jumps
from jeux.games.triangle.goal import Goal


class Layout(NamedTuple):
    pegs: Pegs
    white: int | None = None  # followed only where the goal is about the white peg

    def after(self, jump: Jump) -> "Layout":
        pegs = self.pegs.symmetric_difference(jump)
        if self.white == jump.over:
            return Layout(pegs)
        return Layout(pegs, jump.target if self.white == jump.origin else self.white)


class GameCounts(NamedTuple):
    """What all the games that can follow from a layout come to."""

    solutions: int  # how many meet the goal
    fewest: int  # pegs left at the end
    most: int


class PegSolver:
    """Solves for one goal, and memoises each layout."""

    def __init__(self, goal: Goal) -> None:
        self.goal = goal
        self._memo: dict[Layout, GameCounts] = {}

    def layout(self, pegs: Pegs, white: int | None) -> Layout:
        return Layout(pegs, white if self.goal.white else None)

    def odds(self, layout: Layout) -> GameCounts:
        odds = self._memo.get(layout)
        if odds is None:
            odds = self._memo[layout] = self._explore(layout)
        return odds

    def odds_by_jump(self, layout: Layout) -> dict[Jump, GameCounts]:
        """Empty once the game is over."""
        if self.verdict(layout) is not None:
            return {}
        return {jump: self.odds(layout.after(jump)) for jump in open_jumps(layout.pegs)}

    def verdict(self, layout: Layout) -> bool | None:
        return self.goal.verdict(layout.pegs, has_white=layout.white is not None)

    def _explore(self, layout: Layout) -> GameCounts:
        following = self.odds_by_jump(layout).values()
        if not following:
            is_met = int(bool(self.verdict(layout)))
            return GameCounts(is_met, len(layout.pegs), len(layout.pegs))
        solutions, fewest, most = zip(*following, strict=True)
        return GameCounts(sum(solutions), min(fewest), max(most))


@lru_cache(maxsize=1)
def solver_for(goal: Goal) -> PegSolver:
    """The solver of the game at hand, so that only the first query takes any work."""
    return PegSolver(goal)
