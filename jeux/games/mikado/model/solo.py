"""The ways of playing alone, and the title under which each keeps its best results."""

from enum import StrEnum

from jeux.core.language import N_
from jeux.core.outcome import SoloScore

FAULTS_ALLOWED = 3


class SoloMode(StrEnum):
    PRACTICE = "practice"
    POINTS = "points"
    THREE_FAULTS = "three_faults"
    CLOCK = "clock"
    FAULTLESS = "faultless"  # a puzzle's: the first fault ends it


MODE_NAMES = {
    SoloMode.PRACTICE: N_("Practice"),
    SoloMode.POINTS: N_("For points"),
    SoloMode.THREE_FAULTS: N_("Three faults"),
    SoloMode.CLOCK: N_("Against the clock"),
}
SCORED = (SoloMode.POINTS, SoloMode.THREE_FAULTS, SoloMode.CLOCK)

# Records are stored under these, so their English never changes. By tolerance: gentle, usual and strict.
TOLERANCES = (3, 1, 0.3)
WITH_FORFEITS = {
    SoloMode.POINTS: (N_("For points, gentle"), N_("For points"), N_("For points, strict")),
    SoloMode.THREE_FAULTS: (
        N_("Three faults with forfeits, gentle"),
        N_("Three faults with forfeits"),
        N_("Three faults with forfeits, strict"),
    ),
    SoloMode.CLOCK: (
        N_("Against the clock with forfeits, gentle"),
        N_("Against the clock with forfeits"),
        N_("Against the clock with forfeits, strict"),
    ),
}
WITHOUT_FORFEITS = {
    SoloMode.THREE_FAULTS: (N_("Three faults, gentle"), N_("Three faults"), N_("Three faults, strict")),
    SoloMode.CLOCK: (
        N_("Against the clock, gentle"),
        N_("Against the clock"),
        N_("Against the clock, strict"),
    ),
}


def contest(mode: SoloMode, tolerance: float, forfeits: bool) -> SoloScore:
    """A score of nothing under a title of its own, since results are compared only on equal terms."""
    titles = dict(
        zip(TOLERANCES, (WITH_FORFEITS if forfeits else WITHOUT_FORFEITS).get(mode, ()), strict=False)
    )
    untitled = f"{mode} {tolerance:g}" + (" forfeit" if forfeits else "")
    is_timed = mode is SoloMode.CLOCK
    return SoloScore(titles.get(tolerance, untitled), 0, lowest_wins=is_timed, is_time=is_timed)
