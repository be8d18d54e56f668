"""Exact play of one turn, whatever the player wants of it. The box has only 512 positions."""

from collections import Counter
from functools import cache, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from jeux.core.chance import FACES
from jeux.core.dice import Roll
from jeux.games.shutthebox.rules import NUMBERS, Numbers, covers, rolls

Goal = tuple[float, ...]  # what each final score is worth, from 0 up
Spread = NDArray[np.float64]  # the chance of each score, from 0 up

SCORES = range(sum(NUMBERS) + 1)
LOWEST_SCORE: Goal = tuple(-score for score in SCORES)


def at_most(target: int) -> Goal:
    return tuple(float(score <= target) for score in SCORES)


SHUT = at_most(0)


class TurnSolver:
    def __init__(self, goal: Goal, most_numbers: int) -> None:
        self.goal = goal
        self.most_numbers = most_numbers
        self.worth = cache(self._worth)
        self.spread = cache(self._spread)

    def _worth(self, free: Numbers) -> float:
        """What a player who is about to throw can expect."""
        return max(self.worth_of_roll(free, roll) for roll in rolls(free))

    def worth_of_roll(self, free: Numbers, roll: Roll) -> float:
        stuck = self.goal[sum(free)]
        return sum(
            chance * max(map(self.worth, choices), default=stuck)
            for chance, choices in _throws(free, roll, self.most_numbers)
        )

    def _spread(self, free: Numbers) -> Spread:
        """How the turn of a player who is about to throw may end."""
        roll = max(rolls(free), key=lambda roll: self.worth_of_roll(free, roll))
        spread = np.zeros(len(SCORES))
        for chance, choices in _throws(free, roll, self.most_numbers):
            spread += chance * (self.spread(max(choices, key=self.worth)) if choices else certain(sum(free)))
        return spread


@lru_cache(maxsize=8)
def solver(goal: Goal, most_numbers: int) -> TurnSolver:
    return TurnSolver(goal, most_numbers)


@cache
def best_chances(most_numbers: int) -> Spread:
    """For each score, the chance of making it or less, for a player who wants nothing else."""

    @cache
    def chances(free: Numbers) -> Spread:  # every target at once, each played in its own way
        stuck = np.cumsum(certain(sum(free)))
        by_roll = [
            sum(
                chance * np.maximum.reduce([stuck, *map(chances, choices)])
                for chance, choices in _throws(free, roll, most_numbers)
            )
            for roll in rolls(free)
        ]
        best: Spread = np.maximum.reduce(by_roll)
        return best

    return chances(NUMBERS)


def certain(score: int) -> Spread:
    spread = np.zeros(len(SCORES))
    spread[score] = 1
    return spread


@cache
def _throws(free: Numbers, roll: Roll, most_numbers: int) -> list[tuple[float, list[Numbers]]]:
    """The chance of each total, and what it may leave free."""
    return [
        (chance, [free.difference(cover.numbers) for cover in covers(free, total, most_numbers)])
        for total, chance in _totals(roll.dice)
    ]


@cache
def _totals(dice: int) -> list[tuple[int, float]]:
    ways = Counter(map(sum, product(range(1, FACES + 1), repeat=dice)))
    return [(total, count / FACES**dice) for total, count in ways.items()]
