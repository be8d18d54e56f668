"""The time since the last move. Against the clock it is kept in a tag of the match, to outlast a resume."""

import re

from jeux.core.match import Match
from jeux.games.mikado.model.moves import Move
from jeux.games.mikado.model.solo import SoloMode
from jeux.games.mikado.model.state import State
from jeux.games.mikado.rules import MikadoRules
from jeux.ui.services import AppServices

CLOCK_TAG = "Clock"  # the number of moves played, and the seconds since
SAVE_EVERY = 5  # seconds, which is the most that a killed app forgives


class Stopwatch:
    def __init__(self, services: AppServices, match: Match[State, Move]) -> None:
        self._services, self._match = services, match
        self._is_race = isinstance(match.rules, MikadoRules) and match.rules.mode is SoloMode.CLOCK
        found = re.fullmatch(rf"{match.cursor} ([0-9]{{1,9}}\.[0-9]{{2}})", match.tags.get(CLOCK_TAG, ""))
        self._seconds = float(found[1]) if found else 0.0

    @property
    def total(self) -> float:
        return self._match.state.seconds + self._seconds

    def run(self, seconds: float) -> bool:
        """True if the clock that is shown has ticked."""
        before = int(self.total)
        self._seconds += seconds
        has_ticked = self._is_race and int(self.total) != before
        if has_ticked and int(self.total) % SAVE_EVERY == 0:
            self.save()
        return has_ticked

    def lap(self) -> float:
        """The time that a move took, from which it starts afresh."""
        seconds, self._seconds = self._seconds, 0.0
        self._match.tags.pop(CLOCK_TAG, None)
        return seconds

    def save(self) -> None:
        reading = f"{self._match.cursor} {self._seconds:.2f}"
        if self._is_race and self._seconds and reading != self._match.tags.get(CLOCK_TAG):
            self._match.tags[CLOCK_TAG] = reading
            self._services.save(self._match)
