"""Exact play of one turn, for any utility, by memoised expectimax: the box has only 512 positions."""

from collections import Counter
from functools import cache, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from jeux.core.chance import FACES
from jeux.core.dice import Roll
from jeux.games.shutthebox.rules import NUMBERS, Numbers, covers, rolls

Utility = tuple[float, ...]  # what each final score is worth, from 0 up
Distribution = NDArray[np.float64]  # the chance of each score, from 0 up

SCORES = range(sum(NUMBERS) + 1)
LOWEST_SCORE: Utility = tuple(-score for score in SCORES)


def at_most(target: int) -> Utility:
    return tuple(float(score <= target) for score in SCORES)


SHUT = at_most(0)


class TurnSolver:
    def __init__(self, utility: Utility, most_numbers: int) -> None:
        self.utility = utility
        self.most_numbers = most_numbers
        self.expected_value = cache(self._expected_value)
        self.distribution = cache(self._distribution)

    def _expected_value(self, free: Numbers) -> float:
        """What a player who is about to throw can expect."""
        return max(self.value_of_roll(free, roll) for roll in rolls(free))

    def value_of_roll(self, free: Numbers, roll: Roll) -> float:
        stuck = self.utility[sum(free)]
        return sum(
            chance * max(map(self.expected_value, choices), default=stuck)
            for chance, choices in _throws(free, roll, self.most_numbers)
        )

    def _distribution(self, free: Numbers) -> Distribution:
        """The distribution of the final score, for a player who is about to throw."""
        roll = max(rolls(free), key=lambda roll: self.value_of_roll(free, roll))
        distribution = np.zeros(len(SCORES))
        for chance, choices in _throws(free, roll, self.most_numbers):
            distribution += chance * (
                self.distribution(max(choices, key=self.expected_value)) if choices else certain(sum(free))
            )
        return distribution


@lru_cache(maxsize=8)
def solver(utility: Utility, most_numbers: int) -> TurnSolver:
    return TurnSolver(utility, most_numbers)


@cache
def best_chances(most_numbers: int) -> Distribution:
    """For each score, the chance of making it or less, for a player who wants nothing else."""

    @cache
    def chances(free: Numbers) -> Distribution:  # every target at once, each played in its own way
        stuck = np.cumsum(certain(sum(free)))
        by_roll = [
            sum(
                chance * np.maximum.reduce([stuck, *map(chances, choices)])
                for chance, choices in _throws(free, roll, most_numbers)
            )
            for roll in rolls(free)
        ]
        best: Distribution = np.maximum.reduce(by_roll)
        return best

    return chances(NUMBERS)


def certain(score: int) -> Distribution:
    distribution = np.zeros(len(SCORES))
    distribution[score] = 1
    return distribution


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
