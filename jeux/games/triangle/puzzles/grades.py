"""How hard a puzzle is, measured against a player who looks a few jumps ahead."""

import math
from functools import cache
from typing import NamedTuple

from jeux.core.language import N_
from jeux.games.triangle.solver import Layout, PegSolver

SIGHTS = (2, 3)  # how many jumps ahead that player looks, on a worse day and on a better


class Grade(NamedTuple):
    """A degree of difficulty. Its name is still to be translated."""

    name: str
    pegs: range  # of the puzzles that are made for it
    easiest: float
    hardest: float


GRADES = {
    1: Grade(N_("Very easy"), range(4, 7), 1.5, 3.0),
    2: Grade(N_("Easy"), range(6, 9), 3.0, 4.5),
    3: Grade(N_("Medium"), range(8, 10), 4.5, 6.5),
    4: Grade(N_("Hard"), range(9, 11), 6.5, 8.5),
    5: Grade(N_("Very hard"), range(12, 13), 8.5, math.inf),
}


def grade_of(difficulty: float) -> int:
    return max((number for number, grade in GRADES.items() if difficulty >= grade.easiest), default=1)


def difficulty(solver: PegSolver, layout: Layout) -> float:
    """In bits: log2 of the jumps that the player makes in all, if each try is as long as the solution."""
    jumps = len(layout.pegs) - solver.goal.pegs_left
    if not solver.odds(layout).solutions:
        return math.inf
    chance = sum(success_rate(solver, layout, sight) for sight in SIGHTS) / len(SIGHTS)
    return math.log2(max(1, jumps) / chance)


def success_rate(solver: PegSolver, start: Layout, sight: int) -> float:
    """The exact chance of one try. The player takes any jump that is not seen to fail, or a win in sight."""

    @cache
    def chance(layout: Layout) -> float:
        odds = solver.odds(layout)
        if not odds.solutions:
            return 0
        if len(layout.pegs) - solver.goal.pegs_left <= sight:
            return 1
        horizon = len(layout.pegs) - sight  # the pegs that are left at the furthest that the player sees
        following = solver.odds_by_jump(layout).items()
        hopeful = [jump for jump, after in following if after.solutions or after.fewest < horizon]
        return sum(chance(layout.after(jump)) for jump in hopeful) / len(hopeful) if hopeful else 1

    return chance(start)
