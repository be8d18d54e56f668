"""The shelf's page: a tray of home-made puzzles or of friends', and the ways to add one."""

import math
from functools import partial

from pygame import FRect

from jeux.core.language import N_, _, ngettext
from jeux.games.triangle.puzzles.puzzle import Puzzle
from jeux.games.triangle.puzzles.series import Series
from jeux.games.triangle.screens.editor import Editor
from jeux.games.triangle.screens.shelf import Origin, Shelf
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, CAPTION, STRONG
from jeux.ui.page import Page
from jeux.ui.puzzles import tray
from jeux.ui.puzzles.book import PuzzleBook
from jeux.ui.theme import INK, IVORY, MUTED, SAGE
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, GAP, Action
from jeux.ui.widgets.card import ConfirmDialog
from jeux.ui.widgets.code_card import CodeCard

IN_A_TRAY = 8
ROW, BIN = 64, 40
TITLES = {Origin.MADE: N_("Made by you"), Origin.GIVEN: N_("From friends")}
NOTES = {
    Origin.MADE: N_("The puzzles that you make are kept here. Give a friend the code of one."),
    Origin.GIVEN: N_("Type in the code of a friend's puzzle, and it is kept here."),
}


def shelf_action(book: PuzzleBook[Puzzle], is_main: bool = False) -> Action:
    return Action("shelf", _("My shelf"), partial(_open_shelf, book), "shelf", is_main)


def _open_shelf(book: PuzzleBook[Puzzle]) -> None:
    book.stack.open(ShelfPage(book))


class ShelfPage(Page):
    def __init__(self, book: PuzzleBook[Puzzle]) -> None:
        super().__init__(book.stack)
        self.book, self.shelf = book, Shelf(book)
        self.origin, self.page = max(Origin, key=lambda origin: bool(self.shelf.codes(origin))), 0
        self._shown: tuple[list[str], list[Puzzle]] = [], []

    def title(self) -> str:
        return _("My shelf")

    def _puzzles(self) -> list[Puzzle]:
        """Those of the page. Reading a code solves its puzzle, so it is not done at each frame."""
        self.page = min(self.page, self._pages() - 1)
        codes = self.shelf.codes(self.origin)[self.page * IN_A_TRAY :][:IN_A_TRAY]
        if codes != self._shown[0]:
            self._shown = codes, self.shelf.puzzles(codes)
        return self._shown[1]

    def _pages(self) -> int:
        return max(1, math.ceil(len(self.shelf.codes(self.origin)) / IN_A_TRAY))

    def draw_main(self, canvas: Canvas, area: FRect) -> None:
        actions = [
            Action("editor", _("Make a puzzle"), self._make, "edit"),
            Action("enter code", _("A friend's code"), self._ask_for_code, "paste"),
        ]
        cells, progress = tray.draw_tray(canvas, area, IN_A_TRAY, actions), self.book.progress()
        for index, puzzle in enumerate(self._puzzles()):
            number, stars = self.page * IN_A_TRAY + index + 1, progress.stars(puzzle.id, Series.SHARED)
            play = partial(self.shelf.play, puzzle, self.origin)
            tray.draw_item(
                canvas, cells[index], self.book, tray.TrayItem(number, puzzle, puzzle.code, stars, play)
            )
            remove = Action(f"remove:{number}", "", partial(self._confirm_removal, puzzle), "trash")
            buttons.link(canvas, FRect(0, 0, BIN, BIN).move_to(topright=cells[index].topright), remove, SAGE)

    def draw_panel(self, canvas: Canvas, area: FRect) -> None:
        row = area.move_to(height=ROW)
        for origin, title in TITLES.items():
            is_open, count = origin is self.origin, len(self.shelf.codes(origin))
            self.draw_row(canvas, row, origin, partial(self._open, origin, 0), is_open)
            canvas.text(_(title), (row.left, row.centery - 11), STRONG, IVORY if is_open else INK)
            tally = ngettext("{count} puzzle", "{count} puzzles", count) if count else _("none yet")
            canvas.text(tally, (row.left, row.centery + 12), CAPTION, SAGE if is_open else MUTED)
            row = row.move(0, ROW)
        canvas.paragraph(_(NOTES[self.origin]), row.move_to(top=row.top + GAP, height=3 * ROW), BODY, MUTED)
        if self._pages() > 1:
            turns = [self._turning("earlier", "back", -1), self._turning("later", "forward", 1)]
            foot = area.move_to(top=area.bottom - BUTTON_HEIGHT, height=BUTTON_HEIGHT)
            buttons.buttons(canvas, foot, turns)
            canvas.text(f"{self.page + 1} / {self._pages()}", foot.midright, STRONG, INK, "midright")

    def _turning(self, name: str, icon: str, step: int) -> Action:
        page = self.page + step
        return Action(
            name, "", partial(self._open, self.origin, page) if page in range(self._pages()) else None, icon
        )

    def _open(self, origin: Origin, page: int) -> None:
        self.origin, self.page = origin, page

    def _make(self) -> None:
        self._open(Origin.MADE, 0)
        self.stack.open(Editor(self.book))

    def _ask_for_code(self) -> None:
        note = _("Every puzzle has a code of eight letters and digits. Type it here, or paste it.")
        self.stack.open(CodeCard(self.stack, note, self._play_code))

    def _play_code(self, code: str) -> None:
        self.shelf.play(Puzzle.from_code(code), Origin.GIVEN)

    def _confirm_removal(self, puzzle: Puzzle) -> None:
        remove = Action(
            "confirm", _("Take it off"), partial(self.shelf.take_off, puzzle), "trash", is_main=True
        )
        text = _("Its code, {code}, will always bring it back, with its stars.", code=puzzle.code)
        self.stack.open(ConfirmDialog(self.stack, _("Take it off the shelf?"), text, remove))
