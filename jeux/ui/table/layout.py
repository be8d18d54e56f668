"""How every screen on the cloth is laid out: a header above, and a panel of paper at the right."""

from collections.abc import Sequence

from pygame import FRect

from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, TITLE
from jeux.ui.theme import IVORY, SAGE
from jeux.ui.widgets import buttons
from jeux.ui.widgets.buttons import Action

MARGIN = 22
HEADER = 74
PANEL_WIDTH = 336
PANEL_PADDING = (24, 18)
HEADLINE = TITLE.sized(38)
SMALLEST_SUBTITLE = BODY.sized(17)
MOST_IN_A_ROW = 2


def panel_from(top: float, bounds: FRect) -> FRect:
    return FRect(bounds.right - MARGIN - PANEL_WIDTH, top, PANEL_WIDTH, bounds.bottom - MARGIN - top)


def beside(panel: FRect, top: float) -> FRect:
    """What the panel leaves of the cloth."""
    return FRect(MARGIN, top, panel.left - 2 * MARGIN, panel.bottom - top)


def inside(panel: FRect) -> FRect:
    across, down = PANEL_PADDING
    return panel.inflate(-2 * across, -2 * down)


def draw_header(
    canvas: Canvas, left: float, right: float, title: str, tools: Sequence[Action], subtitle: str = ""
) -> None:
    """The subtitle is left out where there is no room for it."""
    y = HEADER / 2
    right = buttons.links(canvas, (right, y), tools, IVORY)
    left = canvas.text(title, (left, y), HEADLINE, IVORY, width=right - left).right + 20
    if subtitle and left + canvas.width_of(subtitle, SMALLEST_SUBTITLE) < right:
        canvas.text(subtitle, (left, y + 5), BODY, SAGE, width=right - left - 6)


def in_rows(actions: Sequence[Action]) -> list[list[Action]]:
    """Two buttons to a row, or one beside two that are only icons."""
    rows: list[list[Action]] = []
    room = 0.0
    for action in actions:
        need = 1 if action.label else 0.5
        if need > room:
            rows.append([])
            room = MOST_IN_A_ROW
        rows[-1].append(action)
        room -= need
    return rows
