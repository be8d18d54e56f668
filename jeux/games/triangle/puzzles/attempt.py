"""One try at a puzzle. Its state is all in its match's tags, so it is saved and resumed with it."""

from datetime import date
from enum import IntEnum, StrEnum
from functools import cached_property
from random import Random

from jeux.core.language import _
from jeux.core.match import HELP_TAG, Match
from jeux.games.triangle.puzzles.generator import GRADES, grade_of, new_puzzle, puzzle_of_the_day
from jeux.games.triangle.puzzles.ladder import place_of, rung_after
from jeux.games.triangle.puzzles.puzzle import Puzzle
from jeux.games.triangle.rules import Move, State

SERIES_TAG, DAY_TAG = "series", "day"
MOST_STARS = 3


class Series(StrEnum):
    LADDER = "ladder"
    DAILY = "daily"
    ENDLESS = "endless"
    SHARED = "shared"  # made in the editor, or given as a code


class Aid(IntEnum):
    """The degrees of help, by how many stars each costs."""

    NONE = 0
    VERDICT = 1  # whether the goal can still be met, or the last point where it could
    PEG = 2
    SOLUTION = 3

    @property
    def stars(self) -> int:
        return MOST_STARS - self


def begin(puzzle: Puzzle, series: Series) -> Match[State, Move]:
    match = puzzle.match()
    match.tags[SERIES_TAG] = series
    return match


def begin_daily(day: date) -> Match[State, Move]:
    match = begin(puzzle_of_the_day(day), Series.DAILY)
    match.tags[DAY_TAG] = day.isoformat()
    return match


def begin_endless(grade: int) -> Match[State, Move]:
    return begin(new_puzzle(grade, Random()), Series.ENDLESS)


class PuzzleAttempt:
    def __init__(self, match: Match[State, Move]) -> None:
        self.match = match
        self.puzzle = Puzzle.of(match)
        self.series = next((series for series in Series if series == match.tags.get(SERIES_TAG)), None)

    @property
    def is_free_play(self) -> bool:
        return self.series is None

    @property
    def day(self) -> str:
        return self.match.tags.get(DAY_TAG, "")

    @cached_property
    def grade(self) -> int:
        return grade_of(self.puzzle.difficulty)

    @property
    def aid(self) -> Aid:
        """The most help that was taken. Undoing moves does not take it back."""
        return next((aid for aid in Aid if aid.name.lower() == self.match.tags.get(HELP_TAG)), Aid.NONE)

    def take(self, aid: Aid) -> None:
        self.match.tags[HELP_TAG] = max(aid, self.aid).name.lower()

    def heading(self) -> tuple[str, str]:
        """What the puzzle belongs to, and its place there."""
        if self.series is Series.LADDER and (place := place_of(self.puzzle)):
            chapter, index = place
            return _(chapter.title), _("Puzzle {number} of {last}", number=index + 1, last=len(chapter.rungs))
        titles = {Series.DAILY: _("Puzzle of the day"), Series.ENDLESS: _("Endless puzzles")}
        return titles.get(self.series or Series.SHARED, _("A home-made puzzle")), _(GRADES[self.grade].name)

    def afresh(self) -> Match[State, Move]:
        """The same puzzle, with no help taken yet."""
        match = self.puzzle.match()
        match.tags = {name: value for name, value in self.match.tags.items() if name != HELP_TAG}
        return match

    def following(self) -> Match[State, Move] | None:
        """The next rung of the ladder, or else a new puzzle as hard as this one. None at the ladder's top."""
        if self.series is not Series.LADDER:
            return begin_endless(self.grade)
        rung = rung_after(self.puzzle)
        return begin(rung.puzzle, Series.LADDER) if rung else None
