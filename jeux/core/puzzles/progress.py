"""A player's progress at one game's puzzles, read from its sections. What makes no sense there is ignored.

Days are kept by their date and never by a time, so a change of clock or of time zone takes none away.
"""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from functools import cached_property
from typing import Any

from jeux.core.puzzles.ladder import Chapter, Content, Ladder, Rung
from jeux.core.puzzles.stars import MOST_STARS, Aid

LADDER, DAILY = "ladder", "daily"  # sections: stars by puzzle, and results by date


def help_section(day: date) -> str:
    """It holds the most help seen that day, by puzzle."""
    return f"help {day.isoformat()}"


def read_day(text: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(text)
    return None


class Progress:
    def __init__(self, sections: Mapping[str, Mapping[str, float]]) -> None:
        self._sections = sections

    def section(self, name: str) -> Mapping[str, float]:
        return self._sections.get(name, {})

    # Stars

    def stars(self, title: str, section: str = LADDER) -> int:
        stars = self.section(section).get(title, 0)
        return int(stars) if stars in range(MOST_STARS + 1) else 0

    def total(self, rungs: Iterable[Rung[Any]]) -> int:
        return sum(self.stars(rung.id) for rung in rungs)

    def solved(self, section: str) -> list[str]:
        return [title for title in self.section(section) if self.stars(title, section)]

    def is_finished(self, chapter: Chapter[Any]) -> bool:
        return all(self.stars(rung.id) for rung in chapter.rungs)

    def aid(self, puzzle_id: str, day: date) -> Aid:
        return Aid(self.stars(puzzle_id, help_section(day)))

    def next_rung(self, ladder: Ladder[Content], today: date) -> Rung[Content] | None:
        """The first that is unsolved. One whose solution was seen today comes last, as it can win nothing."""
        unsolved = (rung for rung in ladder.rungs if not self.stars(rung.id))
        return min(unsolved, key=lambda rung: self.aid(rung.id, today) is Aid.SOLUTION, default=None)

    # Days

    @cached_property
    def days(self) -> dict[date, float]:
        """The result of each day's puzzle that is done, on its day or later."""
        return {day: result for title, result in self.section(DAILY).items() if (day := read_day(title))}

    def streak(self, today: date) -> int:
        """It is not broken until today is over, and takes in days that a clock set back has put ahead."""
        now = today.toordinal()
        return next((len(run) for run in self._runs() if run.start <= now <= run.stop), 0)

    def longest_streak(self) -> int:
        return max(map(len, self._runs()), default=0)

    def _runs(self) -> list[range]:
        """Each stretch of days done with no gap, as ordinals."""
        runs: list[range] = []
        for day in sorted(map(date.toordinal, self.days)):
            first = runs.pop().start if runs and runs[-1].stop == day else day
            runs.append(range(first, day + 1))
        return runs
