"""The card on which the grade of the endless puzzles is chosen."""

from functools import partial

from pygame import FRect

from jeux.core.language import _, ngettext
from jeux.games.triangle.puzzles.grades import GRADES
from jeux.games.triangle.puzzles.puzzle import Puzzle
from jeux.games.triangle.puzzles.series import begin_endless, endless_section
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY
from jeux.ui.puzzles.book import PuzzleBook
from jeux.ui.theme import INK, MUTED
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, BUTTON_ROW, GAP, Action
from jeux.ui.widgets.card import Card

TALLY_WIDTH = 150


def endless_action(book: PuzzleBook[Puzzle]) -> Action:
    return Action("endless", _("Endless"), lambda: book.stack.open(EndlessCard(book)), "die")


class EndlessCard(Card):
    FOCUS = f"grade:{min(GRADES)}"

    def __init__(self, book: PuzzleBook[Puzzle]) -> None:
        super().__init__(book.stack)
        self.book, self.progress = book, book.progress()

    def title(self) -> str:
        return _("Endless puzzles")

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        note = _("Each one is made for you on the spot, and can be solved. How hard shall they be?")
        top = canvas.paragraph(note, area, BODY, INK) + 2 * GAP
        row = FRect(area.left, top, area.width - TALLY_WIDTH, BUTTON_HEIGHT)
        for number, grade in GRADES.items():
            buttons.button(canvas, row, Action(f"grade:{number}", _(grade.name), partial(self._play, number)))
            solved = len(self.progress.solved(endless_section(number)))
            tally = ngettext("{count} solved", "{count} solved", solved) if solved else _("none yet")
            canvas.text(tally, (area.right, row.centery), BODY, MUTED, "midright", TALLY_WIDTH - GAP)
            row = row.move(0, BUTTON_ROW)
        return row.top - GAP

    def _play(self, grade: int) -> None:
        self.book.take_up(begin_endless(grade))
