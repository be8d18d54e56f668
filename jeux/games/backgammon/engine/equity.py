"""Cubeful equity: what cubeless odds are worth, given the cube, the score and the rules in force.

Janowski's model interpolates between two equities that can be worked out: that of a dead cube, which is
never turned again, and that of a fully live one, which is always turned at the very best moment.
"""

from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from jeux.games.backgammon.engine.odds import Odds
from jeux.games.backgammon.model.state import State

CUBE_EFFICIENCY = 0.68  # how far a real cube goes from dead (0) to fully live (1)
REDOUBLES = 4  # how many the live cube model follows
MAX_AWAY = 25  # a player who needs more points than this plays as if they needed this many
ME, OPPONENT = 0, 1
AT_THE_START = Odds(0.5, 0.135, 0.006, 0.135, 0.006)

Vertex = tuple[float, float]  # a chance of winning, and its equity


@dataclass(frozen=True)
class Stakes:
    """As one player sees them. Equity is in points, or in a match is the chance of winning it."""

    gammons: bool
    cube: bool
    away: tuple[int, int] | None = None  # the points that each still needs in a match, this player first
    stake: int = 1
    may_double: tuple[bool, bool] = (False, False)

    @classmethod
    def of(cls, state: State, gammons: bool, cube: bool) -> "Stakes":
        """For the player on roll."""
        me, other = state.on_roll, 1 - state.on_roll
        in_play = cube and not state.is_crawford
        may_double = (in_play and state.cube_owner != other, in_play and state.cube_owner != me)
        if not state.match_to:
            return cls(gammons, cube, None, 1, may_double)  # with no end in sight, any stake is played alike
        mine, theirs = (state.match_to - state.scores[seat] for seat in (me, other))
        surplus = max(min(mine, theirs) - MAX_AWAY // 2, 0) if max(mine, theirs) > MAX_AWAY else 0
        away = (min(mine - surplus, MAX_AWAY), min(theirs - surplus, MAX_AWAY))
        return cls(gammons, cube, away, min(state.stake, 2 * MAX_AWAY), may_double)

    @property
    def taken(self) -> "Stakes":
        """Once the opponent has taken this player's double."""
        return Stakes(self.gammons, self.cube, self.away, 2 * self.stake, (False, True))

    @property
    def taking(self) -> "Stakes":
        return Stakes(self.gammons, self.cube, self.away, 2 * self.stake, (True, False))

    @property
    def cashed(self) -> float:
        return self.after(self.stake)

    @property
    def unit(self) -> float:
        """The equity of one stake, to normalise by, so that an error is measured alike at any score."""
        return (self.after(self.stake) - self.after(-self.stake)) / 2

    def after(self, points: int) -> float:
        """The equity after winning that many points, or after losing them if they are negative."""
        if self.away is None:
            return points
        mine, theirs = self.away[0] - max(points, 0), self.away[1] + min(points, 0)
        if mine <= 0 or theirs <= 0:
            return float(mine <= 0)
        is_crawford = min(mine, theirs) == 1 < min(self.away)
        return _match_equity(mine, theirs, self.gammons, self.cube, is_crawford)

    def equity(self, odds: Odds) -> float:
        lost, won = self._loss_and_win_equities(odds)
        dead = lost + odds.win * (won - lost)
        if not any(self.may_double):
            return dead
        return dead + CUBE_EFFICIENCY * (_interpolate(self._live_cube_line(odds, REDOUBLES), odds.win) - dead)

    def _loss_and_win_equities(self, odds: Odds) -> tuple[float, float]:
        """The equity of losing and of winning, each with its share of gammons."""
        return (
            self._average(-self.stake, 1 - odds.win, odds.gammon_against, odds.backgammon_against),
            self._average(self.stake, odds.win, odds.gammon, odds.backgammon),
        )

    def _average(self, points: int, games: float, gammons: float, backgammons: float) -> float:
        single = self.after(points)
        if not self.gammons or games <= 0:
            return single
        double, triple = self.after(2 * points), self.after(3 * points)
        extra = min(gammons, games) * (double - single) + min(backgammons, games) * (triple - double)
        return single + extra / games

    def _live_cube_line(self, odds: Odds, redoubles: int) -> list[Vertex]:
        """Live cube equity by chance of winning: piecewise linear, as each doubles at the take point."""
        lost, won = self._loss_and_win_equities(odds)
        line = [(0.0, lost), (1.0, won)]
        if redoubles and self.has_use_for_the_cube(OPPONENT):
            dropped = self.after(-self.stake)
            line.insert(
                1, (_win_chance_at(self.taking._live_cube_line(odds, redoubles - 1), dropped), dropped)
            )
        if redoubles and self.has_use_for_the_cube(ME):
            cash_point = _win_chance_at(self.taken._live_cube_line(odds, redoubles - 1), self.cashed)
            line.insert(-1, (cash_point, self.cashed))
        return line

    def has_use_for_the_cube(self, player: int) -> bool:
        return self.may_double[player] and (self.away is None or self.away[player] > self.stake)


@cache
def _match_equity(mine: int, theirs: int, gammons: bool, cube: bool, is_crawford: bool) -> float:
    """The match equity table, worked out for the rules in force: the chance of a player `mine` away."""
    if mine == theirs:
        return 0.5
    if mine < theirs:
        return 1 - _match_equity(theirs, mine, gammons, cube, is_crawford)
    stakes = Stakes(gammons, cube, (mine, theirs))
    if not cube or is_crawford:
        return stakes.equity(AT_THE_START)
    if theirs == 1:  # after the Crawford game, the player who is behind doubles at once
        return min(stakes.cashed, stakes.taken.equity(AT_THE_START))
    return replace(stakes, may_double=(True, True)).equity(AT_THE_START)


def _interpolate(line: list[Vertex], chance: float) -> float:
    for (left, low), (right, high) in pairwise(line):
        if left < right and chance <= right:
            return low + (high - low) * (chance - left) / (right - left)
    return line[-1][1]


def _win_chance_at(line: list[Vertex], equity: float) -> float:
    return _interpolate([(height, chance) for chance, height in line], equity)
