"""Mikado's puzzles and daily heaps, as the ladder's page, the calendar and the set-up card offer them."""

from datetime import date

from pygame import FRect

from jeux.core.language import ngettext
from jeux.core.match import AnyMatch, Match
from jeux.core.player import Player
from jeux.core.puzzles.ladder import Chapter, Ladder, Rung
from jeux.games import mikado
from jeux.games.mikado.model.solo import SoloMode
from jeux.games.mikado.model.sticks import parse_heap
from jeux.games.mikado.modes import daily
from jeux.games.mikado.modes.shared_heaps import code_action
from jeux.games.mikado.puzzles.ladder import HeapPuzzle, ladder
from jeux.games.mikado.render.thumbnail import draw_thumbnail
from jeux.games.mikado.rules import MikadoRules
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import HEADING
from jeux.ui.puzzles.book import PuzzleBook
from jeux.ui.puzzles.calendar import today_action
from jeux.ui.puzzles.ladder_page import ladder_action
from jeux.ui.services import AppServices
from jeux.ui.theme import BRASS
from jeux.ui.widgets.buttons import Action


class MikadoBook(PuzzleBook[HeapPuzzle]):
    GAME = mikado.GAME

    @property
    def ladder(self) -> Ladder[HeapPuzzle]:
        return ladder()

    def begin(self, rung: Rung[HeapPuzzle]) -> AnyMatch:
        return Match(MikadoRules.alone(SoloMode.FAULTLESS), rung.puzzle.position)

    def draw_puzzle(self, canvas: Canvas, area: FRect, puzzle: HeapPuzzle) -> None:
        draw_thumbnail(canvas, area, parse_heap(puzzle.position))

    def caption(self, chapter: Chapter[HeapPuzzle], rung: Rung[HeapPuzzle]) -> str:
        return ngettext("{count} stick", "{count} sticks", rung.puzzle.sticks)

    def more_actions(self) -> list[Action]:
        return [code_action(self, MikadoRules.alone(SoloMode.POINTS), [Player(self.name)])]

    def play_day(self, day: date) -> None:
        daily.play_day(self, day)

    def draw_result(self, canvas: Canvas, area: FRect, result: float) -> None:
        canvas.text(f"{result:g}", area.center, HEADING.sized(22), BRASS, "center", area.width)


def other_modes(services: AppServices, match: AnyMatch) -> list[Action]:
    assert isinstance(match.rules, MikadoRules)
    is_alone = len(match.players) == 1
    book = MikadoBook.of(services, match) if is_alone else MikadoBook(services, services.solo_name)
    return [ladder_action(book), today_action(book), code_action(book, match.rules, match.players)]
