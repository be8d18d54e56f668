"""A virtualised list on a card: only the rows in view are drawn, so it may be of any length."""

from collections.abc import Callable

from pygame import FRect

from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import CAPTION, STRONG
from jeux.ui.theme import INK, MUTED, TINT
from jeux.ui.widgets import buttons, decorations
from jeux.ui.widgets.scrolling import Scroller

ROW = 62
OUT_OF_VIEW = 2  # rows drawn beyond each end, so that the keyboard can move on to them


def draw_rows(
    canvas: Canvas,
    area: FRect,
    scroller: Scroller,
    count: int,
    draw_row: Callable[[Canvas, FRect, int], None],
) -> float:
    """Gives the y below the last row."""
    first = int((scroller.area.top - area.top) // ROW) - OUT_OF_VIEW
    bottom = min(scroller.area.bottom, canvas.bounds.bottom)  # a measuring pass has no room, and draws little
    last = int((bottom - area.top) // ROW) + OUT_OF_VIEW
    for index in range(max(0, first), min(count, last + 1)):
        draw_row(canvas, FRect(area.left, area.top + index * ROW, area.width, ROW), index)
        decorations.divider(canvas, area.left, area.right, area.top + (index + 1) * ROW)
    return area.top + count * ROW


def entry(canvas: Canvas, rect: FRect, name: str, title: str, details: str, do: Callable[[], object]) -> None:
    """Two lines that can be clicked."""
    touch = canvas.control(name, rect.inflate(0, -4), do)
    if touch.hovered:
        canvas.rounded_rect(rect.inflate(0, -6), TINT, buttons.RADIUS)
    left, width = rect.left + buttons.GAP, rect.width - 2 * buttons.GAP
    canvas.text(title, (left, rect.centery - (11 if details else 0)), STRONG, INK, width=width)
    canvas.text(details, (left, rect.centery + 12), CAPTION, MUTED, width=width)
    buttons.focus_ring(canvas, rect.inflate(-8, -14), touch)
