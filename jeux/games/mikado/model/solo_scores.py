"""A lone player's best results. Each tolerance keeps its own."""

from jeux.core.language import N_
from jeux.core.outcome import SoloScore

POINTS_TITLES = {3: N_("Three faults, gentle"), 1: N_("Three faults"), 0.3: N_("Three faults, strict")}
CLOCK_TITLES = {
    3: N_("Against the clock, gentle"),
    1: N_("Against the clock"),
    0.3: N_("Against the clock, strict"),
}


def points_score(points: int, tolerance: float) -> SoloScore | None:
    title = POINTS_TITLES.get(tolerance)
    return SoloScore(title, points, lowest_wins=False) if title else None


def clock_score(seconds: float, tolerance: float) -> SoloScore | None:
    title = CLOCK_TITLES.get(tolerance)
    return SoloScore(title, seconds, lowest_wins=True, is_time=True) if title else None
