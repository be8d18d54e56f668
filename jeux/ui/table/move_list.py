"""The moves so far. A click on one looks back at the position that it left."""

from functools import partial
from typing import Any

from pygame import FRect

from jeux.core.language import _
from jeux.core.match import Step
from jeux.core.rules import RESIGN
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, CAPTION, LABEL, STRONG
from jeux.ui.scenes.scene import Entry
from jeux.ui.table.controller import Sitting
from jeux.ui.theme import INK, MUTED, TINT, WINE
from jeux.ui.widgets.scrolling import Scroller

ROW = 34
NUMBER, NUMBER_WIDTH = CAPTION.sized(15), 28
TOKEN = 18


class MoveList:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.scroller = Scroller("moves")
        self._followed: tuple[int, float] | None = None

    def draw(self, canvas: Canvas, area: FRect) -> None:
        sitting = self.sitting
        area = FRect(area.topleft, (area.width, area.height // ROW * ROW))
        if area.height <= 0:
            return
        count = sitting.match.cursor - sitting.is_showing_move
        current = count if sitting.viewing is None else sitting.viewing
        self.scroller.area, self.scroller.height = area, count * ROW
        if self._followed != (current, area.height):
            self._followed = current, area.height
            self.scroller.reveal((current - 1) * ROW, current * ROW)

        def rows(rect: FRect) -> float:
            first = int(self.scroller.offset // ROW)
            for index in range(first, min(count, first + int(area.height // ROW) + 1)):
                row = FRect(rect.left, rect.top + index * ROW, rect.width, ROW)
                self._draw_row(canvas, row, index + 1, index + 1 == current)
            return rect.top + count * ROW

        self.scroller.draw(canvas, area, rows)

    def _draw_row(self, canvas: Canvas, row: FRect, number: int, is_current: bool) -> None:
        sitting = self.sitting
        step = sitting.match.steps[number - 1]
        touch = canvas.control(f"move:{number}", row, partial(sitting.look_at, number), takes_focus=False)
        if is_current or touch.hovered:
            canvas.plate(row.inflate(12, -2), TINT, 8, 1 if is_current else 0.5)
        scene, entry, margin = sitting.scene, self._entry(step), row.left + NUMBER_WIDTH
        shown = scene.move_number(number - 1)
        if number == 1 or shown != scene.move_number(number - 2):
            canvas.text(str(shown), (margin, row.centery), NUMBER, MUTED, "midright")
        canvas.token(scene.token(step.seat), around((margin + TOKEN, row.centery), (TOKEN, TOKEN)))
        style, colour = (LABEL, WINE) if entry.is_notable else (CAPTION, MUTED)
        note = canvas.text(entry.note, row.midright, style, colour, "midright")
        left, style = margin + 2 * TOKEN, STRONG if is_current else BODY
        canvas.text(entry.label, (left, row.centery), style, INK, width=note.left - left - 6)

    def _entry(self, step: Step[Any, Any]) -> Entry:
        if step.move is None:
            return Entry(_("Resigns") if step.text == RESIGN else _("Draw agreed"))
        return self.sitting.scene.entry(step)
