"""One try at a triangle puzzle: its runs against par, its stars, and what follows it."""

from functools import cached_property

from jeux.core.language import _
from jeux.core.match import Match
from jeux.core.puzzles.progress import read_day
from jeux.core.puzzles.stars import MOST_STARS
from jeux.games.triangle.puzzles.grades import GRADES, grade_of
from jeux.games.triangle.puzzles.puzzle import Puzzle
from jeux.games.triangle.puzzles.series import DAY_TAG, Series, begin_endless, endless_section, series_of
from jeux.games.triangle.rules import Move, State
from jeux.games.triangle.runs import runs_of
from jeux.games.triangle.screens.book import TriangleBook
from jeux.games.triangle.screens.shelf import Origin, Shelf
from jeux.games.triangle.screens.shelf_page import shelf_action
from jeux.ui.dates import day_text
from jeux.ui.puzzles.attempt import PuzzleAttempt
from jeux.ui.puzzles.calendar import calendar_action
from jeux.ui.services import AppServices
from jeux.ui.widgets.buttons import Action


def runs_in(match: Match[State, Move]) -> int:
    return len(runs_of([step.move for step in match.played if step.move]))


class TriangleAttempt(PuzzleAttempt):
    """Free play has one too, since help seen there tells as much about the same pegs."""

    def __init__(self, services: AppServices, match: Match[State, Move]) -> None:
        self.puzzle, self.series = Puzzle.of(match), series_of(match)
        super().__init__(TriangleBook.of(services, match), match, self.puzzle.id)
        self.day = read_day(match.tags.get(DAY_TAG, "")) if self.series is Series.DAILY else None
        if not self.is_free_play:
            self.recall_help()

    @property
    def is_free_play(self) -> bool:
        return self.series is None

    @cached_property
    def grade(self) -> int:
        return grade_of(self.puzzle.difficulty)

    @property
    def is_over_par(self) -> bool:
        return runs_in(self.match) > self.puzzle.par

    @property
    def stars(self) -> int:
        """Those that it wins if it is solved. The last is for par."""
        return min(self.aid.stars, MOST_STARS - self.is_over_par)

    def record(self) -> None:
        """It has met its goal."""
        if self.day:
            self.award(self.stars, Series.DAILY, self.day.isoformat())
        elif self.series is Series.ENDLESS:
            self.award(self.stars, endless_section(self.grade))
        elif self.series in (Series.LADDER, Series.SHARED):
            self.award(self.stars, self.series)

    def heading(self) -> tuple[str, str]:
        if self.series is Series.LADDER and (on_ladder := super().heading()):
            return on_ladder
        if self.day:
            return _("Puzzle of the day"), day_text(self.day)
        return self._series_title, _(GRADES[self.grade].name)

    @property
    def _series_title(self) -> str:
        if self.series is Series.ENDLESS:
            return _("Endless puzzles")
        return _("A friend's puzzle") if self._is_from_a_friend else _("A home-made puzzle")

    @cached_property
    def _is_from_a_friend(self) -> bool:
        return self.puzzle.code in Shelf(self.book).codes(Origin.GIVEN)

    def onward(self) -> Action:
        """What follows it, once it is solved."""
        if self.day:
            return calendar_action(self.book, is_main=True)
        if self.series is Series.SHARED:
            return shelf_action(self.book, is_main=True)
        go_on = self.climb if self.series is Series.LADDER else self._draw_another
        return Action("next puzzle", _("Next puzzle"), go_on, is_main=True)

    def _draw_another(self) -> None:
        self.book.take_up(begin_endless(self.grade))
