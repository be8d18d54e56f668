"""Runs: jumps in a row by the same peg. A puzzle's par is the fewest that solve it."""

from collections.abc import Sequence
from itertools import pairwise

from jeux.games.triangle.board import Jump
from jeux.games.triangle.solver import Layout, PegSolver


def runs_of(jumps: Sequence[Jump]) -> list[list[Jump]]:
    runs = [[jump] for jump in jumps[:1]]
    for before, jump in pairwise(jumps):
        if jump.origin == before.target:
            runs[-1].append(jump)
        else:
            runs.append([jump])
    return runs


class RunSolver:
    """Memoised search over the layouts that can still be solved, and the peg that jumped last."""

    def __init__(self, solver: PegSolver) -> None:
        self._solver = solver
        self._memo: dict[tuple[Layout, int | None], tuple[int, list[Jump]]] = {}

    def solution(self, layout: Layout, running: int | None = None) -> list[Jump]:
        """One with the fewest runs, given the hole of the peg whose run may go on. Empty if there is none."""
        return self._best(layout, running)[1]

    def _best(self, layout: Layout, running: int | None) -> tuple[int, list[Jump]]:
        if (layout, running) not in self._memo:
            ways = []
            for jump, odds in self._solver.odds_by_jump(layout).items():
                if odds.solutions:
                    runs, rest = self._best(layout.after(jump), jump.target)
                    ways.append((runs + (jump.origin != running), [jump, *rest]))
            self._memo[layout, running] = min(ways, default=(0, []))
        return self._memo[layout, running]
