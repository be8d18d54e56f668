"""A lone player's best results. Each tolerance keeps its own."""

from jeux.core.language import N_
from jeux.core.outcome import Feat

POINTS_TITLES = {3: N_("Three faults, gentle"), 1: N_("Three faults"), 0.3: N_("Three faults, strict")}
CLOCK_TITLES = {
    3: N_("Against the clock, gentle"),
    1: N_("Against the clock"),
    0.3: N_("Against the clock, strict"),
}


def points_feat(points: int, tolerance: float) -> Feat | None:
    title = POINTS_TITLES.get(tolerance)
    return Feat(title, points, lowest_wins=False) if title else None


def clock_feat(seconds: float, tolerance: float) -> Feat | None:
    title = CLOCK_TITLES.get(tolerance)
    return Feat(title, seconds, lowest_wins=True, is_time=True) if title else None
