"""The stars won, kept between matches. Whatever is not understood in them counts for nothing, and is kept."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Any

from jeux.games.triangle.puzzles.attempt import MOST_STARS, PuzzleAttempt, Series
from jeux.games.triangle.puzzles.ladder import Rung, rungs


class Progress:
    """A shelf for each series, which holds the best stars by a puzzle's id or by a day."""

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
        shelf = _endless(grade)
        return sum(self._stars(shelf, key) > 0 for key in self._shelf(shelf))

    def record(self, attempt: PuzzleAttempt) -> None:
        """The attempt has met its goal."""
        match attempt.series:
            case Series.LADDER:
                self._improve(Series.LADDER, attempt.puzzle.id, attempt.aid.stars)
            case Series.DAILY:
                self._improve(Series.DAILY, attempt.day, attempt.aid.stars)
            case Series.ENDLESS:
                self._improve(_endless(attempt.grade), attempt.puzzle.id, attempt.aid.stars)

    def _improve(self, shelf: str, key: str, stars: int) -> None:
        if stars > self._stars(shelf, key):
            self.kept[str(shelf)] = {**self._shelf(shelf), key: stars}

    def _stars(self, shelf: str, key: str) -> int:
        stars = self._shelf(shelf).get(key)
        return stars if type(stars) is int and 0 <= stars <= MOST_STARS else 0

    def _shelf(self, name: str) -> dict[str, object]:
        shelf = self.kept.get(name)
        return shelf if isinstance(shelf, dict) else {}


def _endless(grade: int) -> str:
    return f"{Series.ENDLESS} {grade}"
