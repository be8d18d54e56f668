"""The computer at shut the box: from a beginner who spends the small numbers, to exact play."""

import math
from operator import attrgetter

import numpy as np

from jeux.ai.bot import Bot
from jeux.core.chance import FACES
from jeux.core.dice import ROLL, ROLL_ONE, Roll
from jeux.core.language import _, ngettext
from jeux.core.player import BEST_LEVEL
from jeux.games.shutthebox.rules import NUMBERS, PASS, Cover, Move, State, rolls
from jeux.games.shutthebox.solver import (
    LOWEST_SCORE,
    SCORES,
    SHUT,
    Distribution,
    TurnSolver,
    Utility,
    best_chances,
    certain,
    solver,
)

RANDOM_MOVE_RATE = {1: 0.4, 2: 0.6, 3: 0.25, 4: 0.0}  # the share of its moves that a level plays at random
TIE_BREAK = 1e-11  # of two moves that give the same chance, the one that leaves less


class ShutTheBoxBot(Bot[State, Move]):
    def choose(self, state: State, level: int, seconds: float) -> Move:
        moves = self.rules.legal_moves(state)
        if len(moves) == 1:
            return moves[0]
        if level >= BEST_LEVEL:
            best = self._solver_for(self.utility(state))
            return max(moves, key=lambda move: _expected_value(best, state, move))
        if self.random.random() < RANDOM_MOVE_RATE[level]:
            return self.random.choice(moves)
        if not state.throw:
            return ROLL_ONE if level > 1 and sum(state.free) <= FACES else ROLL
        by_highest_number = sorted(
            (move for move in moves if isinstance(move, Cover)), key=attrgetter("numbers")
        )
        return by_highest_number[0] if level == 1 else by_highest_number[-1]

    def utility(self, state: State) -> Utility:
        """Alone, a shut box. Against others, a low score, and in the last round one low enough to win."""
        if self.rules.players == 1:
            return LOWEST_SCORE if 0 in state.scores[0] else SHUT
        if state.round < self.rules.options["rounds"]:
            return LOWEST_SCORE
        winning = tuple(self._win_chance(state, score) for score in SCORES)
        can_still_win = winning[0] > 0
        return winning if can_still_win else LOWEST_SCORE

    def expected_value(self, state: State, move: Move) -> float:
        """The expected utility of a move, if the rest of the turn is played at best."""
        return _expected_value(solver(self.utility(state), self._most_numbers), state, move)

    def _win_chance(self, state: State, score: int) -> float:
        """The chance that nobody ends lower, if those who are still to play do all they can to."""
        totals, seat = state.totals, state.to_act
        mine = totals[seat] + score
        if any(total < mine for total in totals[:seat]):
            return 0.0
        chances = best_chances(self._most_numbers)
        targets = (min(mine - total - 1, SCORES[-1]) for total in totals[seat + 1 :] if total < mine)
        return math.prod(max(0.0, 1 - float(chances[target])) for target in targets)

    @property
    def _most_numbers(self) -> int:
        return int(self.rules.options["most_numbers"])

    def _solver_for(self, utility: Utility) -> TurnSolver:
        return solver(tuple(utility[score] - TIE_BREAK * score for score in SCORES), self._most_numbers)

    def explain(self, state: State, move: Move) -> str:
        if move == PASS:
            return _("No free numbers make {total}: the turn ends.", total=sum(state.throw))
        if isinstance(move, Cover) and state.free == set(move.numbers):
            return _("This shuts the box.")
        if isinstance(move, Roll) and len(rolls(state.free)) > 1:
            throw = _("Throw one die.") if move == ROLL_ONE else _("Throw both dice.")
            return f"{throw} {self._outlook(state, move)}"
        return self._outlook(state, move)

    def _outlook(self, state: State, move: Move) -> str:
        utility, value = self.utility(state), self.expected_value(state, move)
        if utility == LOWEST_SCORE or value == 0:
            score = round(-_expected_value(solver(LOWEST_SCORE, self._most_numbers), state, move))
            return ngettext(
                "You can expect to be left with about {count} point.",
                "You can expect to be left with about {count} points.",
                score,
            )
        if utility == SHUT:
            return _("This gives a {percent}% chance of shutting the box.", percent=_percent(value))
        return _("This gives a {percent}% chance of winning.", percent=_percent(value))

    def win_shares(self, state: State, seconds: float) -> tuple[float, ...]:
        rounds_left = [self.rules.options["rounds"] - len(scores) for scores in state.scores]
        rounds_left[state.to_act] -= 1
        this_turn = self._this_turn(state)
        if self.rules.players == 1:
            stays_open = (1 - this_turn[0]) * (1 - best_chances(self._most_numbers)[0]) ** rounds_left[0]
            return (1.0 if 0 in state.scores[0] else float(1 - stays_open),)
        to_come = {rounds: self._over_rounds(rounds) for rounds in set(rounds_left)}
        distributions = [to_come[rounds] for rounds in rounds_left]
        distributions[state.to_act] = np.convolve(distributions[state.to_act], this_turn)
        return _shares_of_the_win(state.totals, distributions)

    def _this_turn(self, state: State) -> Distribution:
        best = self._solver_for(self.utility(state))
        move = self.choose(state, BEST_LEVEL, seconds=0)
        if isinstance(move, Roll):
            return best.distribution(state.free)
        if move == PASS:
            return certain(sum(state.free))
        return best.distribution(state.free.difference(move.numbers))

    def _over_rounds(self, rounds: int) -> Distribution:
        """The total of so many rounds played for a low score: a convolution, as they are independent."""
        distribution = np.ones(1)
        for _round in range(rounds):
            distribution = np.convolve(
                distribution, solver(LOWEST_SCORE, self._most_numbers).distribution(NUMBERS)
            )
        return distribution


def _expected_value(best: TurnSolver, state: State, move: Move) -> float:
    if isinstance(move, Roll):
        return best.value_of_roll(state.free, move)
    if move == PASS:
        return best.utility[sum(state.free)]
    return best.expected_value(state.free.difference(move.numbers))


def _shares_of_the_win(totals: tuple[int, ...], distributions: list[Distribution]) -> tuple[float, ...]:
    ends_on = np.zeros((len(totals), max(totals) + max(map(len, distributions))))
    for seat, (total, distribution) in enumerate(zip(totals, distributions, strict=True)):
        ends_on[seat, total : total + len(distribution)] = distribution
    no_lower = np.cumsum(ends_on[:, ::-1], axis=1)[:, ::-1]
    exactly_if_no_lower = np.divide(ends_on, no_lower, out=np.zeros_like(ends_on), where=no_lower > 0)
    wins = exactly_if_no_lower @ no_lower.prod(axis=0)
    return tuple(map(float, wins / wins.sum()))


def _percent(chance: float) -> str:
    return f"{chance * 100:.0f}" if chance >= 0.01 else "< 1"
