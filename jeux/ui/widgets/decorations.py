"""Widgets that only show something: a tag, engraved letters, a divider."""

from pygame import FRect, Vector2

from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import Point, around
from jeux.ui.gfx.typography import LABEL, Style
from jeux.ui.theme import BRASS, INK, RULE, Colour
from jeux.ui.widgets.buttons import PALE_WOOD

BURNT = (26, 15, 8)


def tag(
    canvas: Canvas, centre: Point, text: str, style: Style = LABEL, ink: Colour = BRASS, ground: Colour = INK
) -> FRect:
    """A few words on a pill."""
    height = style.size * 1.55
    rect = around(centre, (max(height, canvas.width_of(text, style) + style.size), height))
    canvas.rounded_rect(rect, ground, height / 2)
    canvas.text(text, centre, style, ink, "center")
    return rect


def engraved(canvas: Canvas, text: str, centre: Point, style: Style, colour: Colour = BURNT) -> None:
    """Letters cut into wood, whose lower lip catches the lamp."""
    canvas.blit(canvas.lettered(text, style, PALE_WOOD[0]), Vector2(centre) + Vector2(0.8, 1.2), opacity=0.7)
    canvas.text(text, centre, style, colour, "center")


def divider(canvas: Canvas, left: float, right: float, y: float) -> None:
    canvas.rounded_rect(FRect(left, y, right - left, 1), RULE)
