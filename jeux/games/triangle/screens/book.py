"""The triangle's puzzles, as the ladder's page, the calendar and the set-up card offer them."""

from datetime import date

from pygame import FRect

from jeux.core.language import _
from jeux.core.match import AnyMatch
from jeux.core.puzzles.ladder import Chapter, Ladder, Rung
from jeux.games import triangle
from jeux.games.triangle import art
from jeux.games.triangle.goal import KIND_NAMES
from jeux.games.triangle.puzzles.grades import GRADES, grade_of
from jeux.games.triangle.puzzles.ladder import ladder
from jeux.games.triangle.puzzles.puzzle import Puzzle
from jeux.games.triangle.puzzles.series import Series, begin, begin_daily
from jeux.games.triangle.screens.endless import endless_action
from jeux.games.triangle.screens.shelf_page import shelf_action
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.puzzles.book import PuzzleBook
from jeux.ui.puzzles.calendar import today_action
from jeux.ui.puzzles.ladder_page import ladder_action
from jeux.ui.puzzles.stars import draw_stars
from jeux.ui.services import AppServices
from jeux.ui.widgets.buttons import Action


class TriangleBook(PuzzleBook[Puzzle]):
    GAME = triangle.GAME

    @property
    def ladder(self) -> Ladder[Puzzle]:
        return ladder()

    def begin(self, rung: Rung[Puzzle]) -> AnyMatch:
        return begin(rung.puzzle, Series.LADDER)

    def draw_puzzle(self, canvas: Canvas, area: FRect, puzzle: Puzzle) -> None:
        art.draw_puzzle(canvas, area, puzzle.pegs, puzzle.goal)

    def caption(self, chapter: Chapter[Puzzle], rung: Rung[Puzzle]) -> str:
        """The goal, unless the whole chapter has the same."""
        if len({other.puzzle.goal.kind for other in chapter.rungs}) > 1:
            return _(KIND_NAMES[rung.puzzle.goal.kind])
        return _(GRADES[grade_of(rung.difficulty)].name)

    def more_actions(self) -> list[Action]:
        return [endless_action(self), shelf_action(self)]

    def play_day(self, day: date) -> None:
        self.take_up(begin_daily(day))

    def draw_result(self, canvas: Canvas, area: FRect, result: float) -> None:
        draw_stars(canvas, area.center, 0.85 * area.height, int(result))


def other_modes(services: AppServices, match: AnyMatch) -> list[Action]:
    book = TriangleBook.of(services, match)
    return [ladder_action(book), today_action(book), *book.more_actions()]
