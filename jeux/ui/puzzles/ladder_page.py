"""The ladder: a tray with the puzzles of one chapter, beside the list of chapters and their stars."""

from datetime import date
from functools import partial
from typing import Any

from pygame import FRect

from jeux.core.language import _, ngettext
from jeux.core.puzzles.ladder import Chapter
from jeux.core.puzzles.progress import LADDER
from jeux.core.puzzles.stars import MOST_STARS, Aid
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import CAPTION, HEADING, STRONG
from jeux.ui.page import Page
from jeux.ui.puzzles import tray
from jeux.ui.puzzles.book import AnyBook
from jeux.ui.puzzles.calendar import calendar_action, today_action
from jeux.ui.puzzles.stars import draw_star
from jeux.ui.puzzles.whose import player_actions
from jeux.ui.theme import BRASS, FELT, INK, IVORY, MUTED, SAGE
from jeux.ui.widgets import decorations
from jeux.ui.widgets.buttons import Action

TOTAL_HEIGHT, TALLEST_ROW = 74, 82
DOT, DOT_SPACING = 5, 16


def open_ladder(book: AnyBook, near: str = "") -> None:
    book.stack.open(LadderPage(book, near))


def ladder_action(book: AnyBook, near: str = "") -> Action:
    return Action("ladder", _("Puzzles"), partial(open_ladder, book, near), "star")


class LadderPage(Page):
    def __init__(self, book: AnyBook, near: str = "") -> None:
        """It opens at the chapter of the puzzle with that id, or else of the next to be solved."""
        super().__init__(book.stack)
        self._show(book, near)

    def _show(self, book: AnyBook, near: str = "") -> None:
        self.book, self.ladder, self.progress = book, book.ladder, book.progress()
        self.next = self.progress.next_rung(self.ladder, date.today())
        place = self.ladder.place_of(near) or self.ladder.place_of((self.next or self.ladder.rungs[0]).id)
        assert place is not None
        self.chapter, self.controls.focus = place.chapter, f"puzzle:{place.index + 1}"

    def title(self) -> str:
        return _("{game}: puzzles", game=_(self.book.GAME.name))

    def tools(self) -> list[Action]:
        return player_actions(self.book.services, self.book.name, self._change_player)

    def _change_player(self, name: str) -> None:
        self._show(type(self.book)(self.book.services, name))

    def _open(self, chapter: Chapter[Any]) -> None:
        self.chapter = chapter

    def draw_main(self, canvas: Canvas, area: FRect) -> None:
        book, rungs = self.book, self.chapter.rungs
        actions = [today_action(book), calendar_action(book), *book.more_actions()]
        cells = tray.draw_tray(canvas, area, len(rungs), actions)
        for index, rung in enumerate(rungs):
            caption, stars = book.caption(self.chapter, rung), self.progress.stars(rung.id)
            if not stars and self.progress.aid(rung.id, date.today()) is Aid.SOLUTION:
                caption = _("Try it tomorrow")
            play = partial(book.play_rung, rung)
            item = tray.TrayItem(index + 1, rung.puzzle, caption, stars, play, rung is self.next)
            tray.draw_item(canvas, cells[index], book, item)

    def draw_panel(self, canvas: Canvas, area: FRect) -> None:
        self._draw_total(canvas, area)
        top = area.top + TOTAL_HEIGHT
        height = min(TALLEST_ROW, (area.bottom - top) / len(self.ladder.chapters))
        for index, chapter in enumerate(self.ladder.chapters):
            self._draw_chapter(canvas, FRect(area.left, top + index * height, area.width, height), chapter)

    def _draw_total(self, canvas: Canvas, area: FRect) -> None:
        """Puzzles that were solved on an earlier release's ladder still count."""
        solved = self.progress.solved(LADDER)
        puzzles = len({*solved, *(rung.id for rung in self.ladder.rungs)})
        won = sum(map(self.progress.stars, solved))
        tally = ngettext(
            "{count} puzzle solved of {all}", "{count} puzzles solved of {all}", len(solved), all=puzzles
        )
        draw_star(canvas, (area.left + 22, area.top + 26), 44)
        left = area.left + 58
        canvas.text(f"{won} / {MOST_STARS * puzzles}", (left, area.top + 14), HEADING, INK)
        canvas.text(tally, (left, area.top + 41), CAPTION, MUTED, width=area.right - left)
        decorations.divider(canvas, area.left, area.right, area.top + TOTAL_HEIGHT - 8)

    def _draw_chapter(self, canvas: Canvas, row: FRect, chapter: Chapter[Any]) -> None:
        is_open = chapter is self.chapter
        self.draw_row(canvas, row, f"chapter:{chapter.id}", partial(self._open, chapter), is_open)
        ink, done, to_do = (IVORY, BRASS, SAGE) if is_open else (INK, FELT, MUTED)
        canvas.text(_(chapter.title), (row.left, row.centery - 9), STRONG, ink, width=row.width - 60)
        under_title = row.centery + 12
        if self.progress.is_finished(chapter):
            canvas.icon("trophy", (row.left + 9, under_title), done, 18)
            canvas.text(_("Finished!"), (row.left + 24, under_title), CAPTION, done)
        else:
            for index, rung in enumerate(chapter.rungs):
                spot = (row.left + DOT + 1 + DOT_SPACING * index, under_title)
                if self.progress.stars(rung.id):
                    canvas.disc(spot, DOT, done)
                else:
                    canvas.disc(spot, DOT, to_do, line=1.5)
        draw_star(canvas, (row.right - 11, row.centery), 22)
        won = self.progress.total(chapter.rungs)
        canvas.text(str(won), (row.right - 28, row.centery), STRONG, ink, "midright")
