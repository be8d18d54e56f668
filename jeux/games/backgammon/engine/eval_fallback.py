"""Evaluators of our own: a logistic model for the machines that cannot run bgsage, and a beginner's."""

import math
from collections.abc import Iterable

from jeux.core.chance import FACES
from jeux.games.backgammon.engine.odds import ROLLS, Odds
from jeux.games.backgammon.model.board import (
    BAR,
    CHECKERS,
    HOME,
    OFF,
    POINTS,
    Board,
    Side,
    opposite,
    pips,
    rearmost,
)

HALF_A_ROLL = 4  # in pips: what it is worth to be on roll
SMALLEST_THROW = 3  # in pips
RACE_SLOPE = 2.4  # turns a lead, over the root of the pips left, into log-odds
CLEAR_LEAD = 30  # in pips: the lead that a beginner thinks will win three games in four
GAMMON_SHARE = 0.26  # of the games that are won while the sides are still in contact

# What each feature adds to the log-odds of a win: for the player who has just played, and for the other.
# `python -m tools.train.backgammon` prints this table.
WEIGHTS = {
    "race": (-0.1119, 0.1416),
    "borne off": (0.0234, -0.0481),
    "high home points": (0.0975, -0.1645),
    "low home points": (0.0405, -0.0383),
    "outer points": (0.0181, -0.1538),
    "midpoint": (0.0516, -0.1498),
    "anchor": (-0.0441, -0.0295),
    "high anchor": (0.0865, -0.0122),
    "any back": (0.0752, 0.2591),
    "back": (-0.0293, -0.0073),
    "deep": (-0.0211, 0.0151),
    "wall": (0.0123, -0.0033),
    "prime": (0.0115, -0.0127),
    "builders": (0.0101, -0.0695),
    "stacked": (-0.0415, -0.0102),
    "buried": (-0.0777, 0.0182),
    "on the bar": (-0.1875, 0.0594),
    "shut out": (-0.0042, 0.0137),
    "hit": (0.1766, -0.0281),
    "pips lost": (-0.0172, -0.0004),
    "hit and shut out": (-0.0366, 0.0071),
    "blots": (-0.0255, -0.0175),
}


def evaluate(board: Board) -> Odds:
    if board.is_race and _is_sure_to_bear_off(board.theirs):
        return Odds.of_won(board.turned).turned
    if board.is_race:
        win = _race_win_chance(_effective_pips(board.mine), _effective_pips(board.theirs) - HALF_A_ROLL)
        gammon = _race_win_chance(
            _effective_pips(board.mine), _pips_to_save_gammon(board.theirs) - HALF_A_ROLL
        )
        against = 1 - _race_win_chance(
            _pips_to_save_gammon(board.mine), _effective_pips(board.theirs) - HALF_A_ROLL
        )
    else:
        mine, theirs = features(board), features(board.turned)
        win = _sigmoid(sum(own * mine[name] + other * theirs[name] for name, (own, other) in WEIGHTS.items()))
        gammon, against = 2 * GAMMON_SHARE * win**2, 2 * GAMMON_SHARE * (1 - win) ** 2
    return Odds(win, 0 if board.theirs[OFF] else gammon, 0, 0 if board.mine[OFF] else against, 0)


def evaluate_as_a_beginner(board: Board) -> Odds:
    """A beginner counts pips, likes to hit and to bear off, fears any blot, and sees no use in a point."""
    return Odds(_sigmoid((_beginners_count(board.theirs) - _beginners_count(board.mine)) / CLEAR_LEAD))


def _beginners_count(checkers: Side) -> int:
    return pips(checkers) + HALF_A_ROLL * (checkers[1:BAR].count(1) - 2 * checkers[OFF])


def features(board: Board) -> dict[str, float]:
    """What a player would look at, on their own side."""
    mine = board.mine
    held = [point for point in POINTS if mine[point] > 1]
    enemy_home = sum(count > 1 for count in board.theirs[1 : HOME + 1])
    hit, pips_lost = blot_risk(board)
    blots = mine[1:BAR].count(1)
    last_enemy = opposite(rearmost(board.theirs))
    wall = [point for point in held if 0 < point - last_enemy <= FACES + 2]
    back = sum(mine[BAR - HOME :])
    return {
        "race": pips(mine) / math.sqrt(pips(mine) + pips(board.theirs)),
        "borne off": mine[OFF],
        "high home points": sum(4 <= point <= HOME for point in held),
        "low home points": sum(point in (2, 3) for point in held),
        "outer points": sum(HOME < point <= 11 for point in held),
        "midpoint": mine[13] > 1,
        "anchor": any(point >= BAR - HOME for point in held),
        "high anchor": any(point in (18, 20, 21) for point in held),
        "any back": back > 0,
        "back": min(back, 4),
        "deep": min(sum(mine[23:BAR]), 3),
        "wall": len(wall) ** 2,
        "prime": _longest_run(wall) ** 2,
        "builders": sum(mine[point] not in (0, 2) for point in range(4, 12) if point > last_enemy),
        "stacked": sum(max(count - 3, 0) for count in mine[1:]),
        "buried": mine[1] + mine[2] + max(mine[3] - 2, 0),
        "on the bar": mine[BAR],
        "shut out": min(mine[BAR], 2) * enemy_home**2,
        "hit": hit,
        "pips lost": pips_lost,
        "hit and shut out": hit * enemy_home**2,
        "blots": hit * blots,
    }


def blot_risk(board: Board) -> tuple[float, float]:
    """The chance that the opponent's next roll hits a blot, and the pips that it costs on average."""
    # Sets of points are bitboards here, in the opponent's numbering, so that a die is a shift.
    blots = _bits(opposite(point) for point in POINTS if board.mine[point] == 1)
    free = _bits(opposite(point) for point in POINTS if board.mine[point] <= 1)
    shooters = _bits(point for point in POINTS if board.theirs[point])
    hit = pips_lost = 0.0
    for (high, low), chance in ROLLS.items():
        orders = [(high,) * 4] if high == low else [(high, low), (low, high)]
        reached = 0
        for dice in orders:
            reached |= _reach(shooters, board.theirs[BAR], free, dice)
        if reached & blots:
            hit += chance
            pips_lost += chance * ((reached & blots).bit_length() - 1)
    return hit, pips_lost


def _reach(shooters: int, on_bar: int, free: int, dice: tuple[int, ...]) -> int:
    reached = 0
    for played, die in enumerate(dice):
        landings = (1 << BAR if played < on_bar else shooters | reached) >> die & free
        if not landings:
            break
        reached |= landings
    return reached


def _bits(points: Iterable[int]) -> int:
    return sum(1 << point for point in points)


def _longest_run(points: list[int]) -> int:
    bits, length = _bits(points), 0
    while bits:
        bits, length = bits & bits >> 1, length + 1
    return length


def _effective_pips(checkers: Side) -> float:
    """The pip count with wastage: on each checker, and more on low or crowded points."""
    crowding = sum(count * (count - 1) for count in checkers[1 : HOME + 1]) / CHECKERS
    return pips(checkers) + 2 * checkers[1] + checkers[2] + _crossovers(checkers) / 2 + crowding


def _is_sure_to_bear_off(checkers: Side) -> bool:
    """Whether any throw ends the game, so that a gammon or a backgammon is certain too."""
    return pips(checkers) <= SMALLEST_THROW and CHECKERS - checkers[OFF] <= 2


def _pips_to_save_gammon(checkers: Side) -> float:
    """The pips that it takes to bring everything home and bear one checker off."""
    to_home = sum(count * (place - HOME) for place, count in enumerate(checkers) if place > HOME)
    return to_home + 2 * (_crossovers(checkers) - sum(checkers[1:])) + HOME


def _crossovers(checkers: Side) -> int:
    """How many times a checker must still leave a quarter of the board."""
    return sum(count * math.ceil(place / HOME) for place, count in enumerate(checkers))


def _race_win_chance(mine: float, theirs: float) -> float:
    return _sigmoid(RACE_SLOPE * (theirs - mine) / math.sqrt(max(mine + theirs, 1)))


def _sigmoid(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))
