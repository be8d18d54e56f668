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
    Goal,
    Spread,
    TurnSolver,
    best_chances,
    certain,
    solver,
)

LAPSES = {1: 0.4, 2: 0.6, 3: 0.25, 4: 0.0}  # the share of its moves that a level plays at random
TIE_BREAK = 1e-11  # of two moves that give the same chance, the one that leaves less


class ShutTheBoxBot(Bot[State, Move]):
    def choose(self, state: State, level: int, seconds: float) -> Move:
        moves = self.rules.legal_moves(state)
        if len(moves) == 1:
            return moves[0]
        if level >= BEST_LEVEL:
            best = self._playing_for(self.goal(state))
            return max(moves, key=lambda move: _worth(best, state, move))
        if self.random.random() < LAPSES[level]:
            return self.random.choice(moves)
        if not state.throw:
            return ROLL_ONE if level > 1 and sum(state.free) <= FACES else ROLL
        by_highest_number = sorted(
            (move for move in moves if isinstance(move, Cover)), key=attrgetter("numbers")
        )
        return by_highest_number[0] if level == 1 else by_highest_number[-1]

    def goal(self, state: State) -> Goal:
        """Alone, a shut box. Against others, a low score, and in the last round one low enough to win."""
        if self.rules.players == 1:
            return LOWEST_SCORE if 0 in state.scores[0] else SHUT
        if state.round < self.rules.options["rounds"]:
            return LOWEST_SCORE
        winning = tuple(self._chance_to_stand(state, score) for score in SCORES)
        can_still_win = winning[0] > 0
        return winning if can_still_win else LOWEST_SCORE

    def worth(self, state: State, move: Move) -> float:
        """What a move leads to, in the terms of the goal, if the rest of the turn is played at best."""
        return _worth(solver(self.goal(state), self._most_numbers), state, move)

    def _chance_to_stand(self, state: State, score: int) -> float:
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

    def _playing_for(self, goal: Goal) -> TurnSolver:
        return solver(tuple(goal[score] - TIE_BREAK * score for score in SCORES), self._most_numbers)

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
        goal, worth = self.goal(state), self.worth(state, move)
        if goal == LOWEST_SCORE or worth == 0:
            score = round(-_worth(solver(LOWEST_SCORE, self._most_numbers), state, move))
            return ngettext(
                "You can expect to be left with about {count} point.",
                "You can expect to be left with about {count} points.",
                score,
            )
        if goal == SHUT:
            return _("This gives a {percent}% chance of shutting the box.", percent=_percent(worth))
        return _("This gives a {percent}% chance of winning.", percent=_percent(worth))

    def win_shares(self, state: State, seconds: float) -> tuple[float, ...]:
        rounds_left = [self.rules.options["rounds"] - len(scores) for scores in state.scores]
        rounds_left[state.to_act] -= 1
        this_turn = self._this_turn(state)
        if self.rules.players == 1:
            stays_open = (1 - this_turn[0]) * (1 - best_chances(self._most_numbers)[0]) ** rounds_left[0]
            return (1.0 if 0 in state.scores[0] else float(1 - stays_open),)
        to_come = {rounds: self._over_rounds(rounds) for rounds in set(rounds_left)}
        spreads = [to_come[rounds] for rounds in rounds_left]
        spreads[state.to_act] = np.convolve(spreads[state.to_act], this_turn)
        return _shares_of_the_win(state.totals, spreads)

    def _this_turn(self, state: State) -> Spread:
        best = self._playing_for(self.goal(state))
        move = self.choose(state, BEST_LEVEL, seconds=0)
        if isinstance(move, Roll):
            return best.spread(state.free)
        return certain(sum(state.free)) if move == PASS else best.spread(state.free.difference(move.numbers))

    def _over_rounds(self, rounds: int) -> Spread:
        """What a player who plays for a low score adds up."""
        spread = np.ones(1)
        for _round in range(rounds):
            spread = np.convolve(spread, solver(LOWEST_SCORE, self._most_numbers).spread(NUMBERS))
        return spread


def _worth(best: TurnSolver, state: State, move: Move) -> float:
    if isinstance(move, Roll):
        return best.worth_of_roll(state.free, move)
    return best.goal[sum(state.free)] if move == PASS else best.worth(state.free.difference(move.numbers))


def _shares_of_the_win(totals: tuple[int, ...], spreads: list[Spread]) -> tuple[float, ...]:
    ends_on = np.zeros((len(totals), max(totals) + max(map(len, spreads))))
    for seat, (total, spread) in enumerate(zip(totals, spreads, strict=True)):
        ends_on[seat, total : total + len(spread)] = spread
    no_lower = np.cumsum(ends_on[:, ::-1], axis=1)[:, ::-1]
    exactly_if_no_lower = np.divide(ends_on, no_lower, out=np.zeros_like(ends_on), where=no_lower > 0)
    wins = exactly_if_no_lower @ no_lower.prod(axis=0)
    return tuple(map(float, wins / wins.sum()))


def _percent(chance: float) -> str:
    return f"{chance * 100:.0f}" if chance >= 0.01 else "< 1"
