"""The stars won, saved between matches. Entries that are not understood are ignored, and preserved."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from jeux.core.outcome import SoloScore
from jeux.games.triangle.puzzles.attempt import MOST_STARS, PuzzleAttempt, Series
from jeux.games.triangle.puzzles.ladder import Rung, rungs


class Progress:
    """A section for each series, which holds the best stars by puzzle id or by day."""

    def __init__(self, kept: dict[str, Any]) -> None:
        self.kept = dict(kept)

    def stars(self, rung: Rung) -> int:
        return self._stars(Series.LADDER, rung.id)

    def total(self, among: Iterable[Rung]) -> int:
        return sum(map(self.stars, among))

    def next_rung(self) -> Rung | None:
        """The first that is still to be solved."""
        return next((rung for rung in rungs() if not self.stars(rung)), None)

    def stars_of_day(self, day: date) -> int:
        return self._stars(Series.DAILY, day.isoformat())

    def streak(self, today: date) -> int:
        """For how many days running the day's puzzle was solved. It is not broken until today is over."""
        day = today if self.stars_of_day(today) else today - timedelta(1)
        count = 0
        while self.stars_of_day(day - timedelta(count)):
            count += 1
        return count

    def solved(self, grade: int) -> int:
        """How many endless puzzles."""
        section = _endless(grade)
        return sum(self._stars(section, key) > 0 for key in self._section(section))

    def record(self, attempt: PuzzleAttempt) -> tuple[str, SoloScore] | None:
        """The attempt has met its goal. Gives its section and its stars, if they are more than before."""
        match attempt.series:
            case Series.LADDER:
                section, key = str(Series.LADDER), attempt.puzzle.id
            case Series.DAILY:
                section, key = str(Series.DAILY), attempt.day
            case Series.ENDLESS:
                section, key = _endless(attempt.grade), attempt.puzzle.id
            case _:
                return None
        stars = attempt.aid.stars
        if stars <= self._stars(section, key):
            return None
        self.kept[section] = {**self._section(section), key: stars}
        return section, SoloScore(key, stars)

    def _stars(self, section: str, key: str) -> int:
        stars = self._section(section).get(key)
        return stars if type(stars) is int and 0 <= stars <= MOST_STARS else 0

    def _section(self, name: str) -> dict[str, object]:
        section = self.kept.get(name)
        return section if isinstance(section, dict) else {}


def _endless(grade: int) -> str:
    return f"{Series.ENDLESS} {grade}"
