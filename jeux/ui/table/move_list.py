"""The moves so far. A click on one looks back at the position that it left."""

from functools import partial
from typing import Any

from pygame import FRect

from jeux.core.language import _
from jeux.core.match import Step
from jeux.core.notation.signs import shown_signs
from jeux.core.rules import RESIGN
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import BODY, CAPTION, LABEL, STRONG
from jeux.ui.scenes.panel_content import AnyPanelContent, MoveLabel
from jeux.ui.table.controller import MatchController
from jeux.ui.theme import INK, MUTED, TINT, WINE
from jeux.ui.widgets.scrolling import Scroller

ROW = 34
NUMBER, NUMBER_WIDTH = CAPTION.sized(15), 28
TOKEN = 18


class MoveList:
    def __init__(self, controller: MatchController) -> None:
        self.controller = controller
        self.scroller = Scroller("moves")
        self._followed: tuple[int, float] | None = None

    def draw(self, canvas: Canvas, area: FRect) -> None:
        controller = self.controller
        area = FRect(area.topleft, (area.width, area.height // ROW * ROW))
        if area.height <= 0:
            return
        count = controller.match.cursor - controller.is_showing_move
        current = count if controller.viewing is None else controller.viewing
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
        controller = self.controller
        step = controller.match.tree[controller.match.line[number - 1]]
        touch = canvas.control(f"move:{number}", row, partial(controller.look_at, number), takes_focus=False)
        if is_current or touch.hovered:
            canvas.rounded_rect(row.inflate(12, -2), TINT, 8, 1 if is_current else 0.5)
        scene, entry, margin = controller.scene, label_of(controller.content, step), row.left + NUMBER_WIDTH
        shown = controller.content.move_number(number - 1)
        if number == 1 or shown != controller.content.move_number(number - 2):
            canvas.text(str(shown), (margin, row.centery), NUMBER, MUTED, "midright")
        canvas.token(scene.token(step.seat), around((margin + TOKEN, row.centery), (TOKEN, TOKEN)))
        style, colour = (LABEL, WINE) if entry.is_notable else (CAPTION, MUTED)
        note = canvas.text(entry.note, row.midright, style, colour, "midright")
        left, style = margin + 2 * TOKEN, STRONG if is_current else BODY
        canvas.text(entry.label, (left, row.centery), style, INK, width=note.left - left - 6)


def label_of(content: AnyPanelContent, step: Step[Any, Any]) -> MoveLabel:
    """The move as the game's players name it, with its annotation signs."""
    if step.move is None:
        return MoveLabel(_("Resigns") if step.text == RESIGN else _("Draw agreed"))
    entry = content.move_label(step)
    return entry._replace(label=entry.label + shown_signs(step.annotation.signs))
