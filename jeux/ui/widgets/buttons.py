"""Buttons and links. Immediate mode: each draws itself and registers its control in one call."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

import pygame as pg
from pygame import FRect

from jeux.ui.gfx.canvas import Canvas, Touch
from jeux.ui.gfx.pictures import picture
from jeux.ui.gfx.points import Point
from jeux.ui.gfx.typography import BODY, STRONG, Style
from jeux.ui.theme import GLOW, INK, IVORY, MUTED, RULE, SHADE, Colour, Wood

BUTTON_HEIGHT = 46
GAP = 10
BUTTON_ROW = BUTTON_HEIGHT + GAP
RADIUS = 9
ICON_ROOM = 30
FACES_KEPT = 24
PALE_WOOD: Wood = ((244, 224, 182), (226, 196, 146))
GREEN_WOOD: Wood = ((40, 96, 80), (26, 72, 60))


@dataclass(frozen=True)
class Action:
    """A command for a button. With nothing to `do`, it is disabled."""

    name: str  # the same in every language
    label: str
    do: Callable[[], object] | None
    icon: str | None = None
    is_main: bool = False

    @property
    def signature(self) -> object:
        """Equal for two actions that look and do the same, which two `partial`s never are."""
        do = (self.do.func, self.do.args) if isinstance(self.do, partial) else self.do
        return self.name, self.label, do, self.icon, self.is_main


@picture
@lru_cache(maxsize=FACES_KEPT)  # a moving heap would push them out of the cache of surfaces
def _button_face(scale: float, size: tuple[int, int], wood: Wood) -> pg.Surface:
    # These load numpy, which the home screen does without.
    from jeux.ui.art.carving import Carving
    from jeux.ui.art.shapes import box

    carving = Carving(size, scale, seed=3)
    carving.add(box(FRect((0, 0), size), RADIUS), wood, edge=2.5)
    return carving.finish(gloss=0.1)


def focus_ring(canvas: Canvas, rect: FRect, touch: Touch, radius: float = RADIUS) -> None:
    """Dark inside light, to show on paper and on cloth alike."""
    if touch.focused:
        canvas.rounded_rect(rect.inflate(12, 12), GLOW, radius + 6, line=3)
        canvas.rounded_rect(rect.inflate(7, 7), INK, radius + 3.5, line=2.5)


def button(canvas: Canvas, rect: FRect, action: Action) -> None:
    if action.do is None:
        canvas.rounded_rect(rect, RULE, RADIUS, line=1.5)
        caption(canvas, rect, action, STRONG, MUTED)
        return
    touch = canvas.control(action.name, rect, action.do)
    canvas.rounded_rect(rect.move(0, 2), SHADE, RADIUS, 0.35, blur=1.5)
    face = rect.move(0, 1.5) if touch.held else rect
    wood = GREEN_WOOD if action.is_main else PALE_WOOD
    canvas.picture(_button_face((round(rect.width), round(rect.height)), wood), face.center)
    if touch.hovered:
        canvas.rounded_rect(face, IVORY, RADIUS, 0.12 if action.is_main else 0.45)
    caption(canvas, face, action, STRONG, IVORY if action.is_main else INK)
    focus_ring(canvas, rect, touch)


def buttons(canvas: Canvas, rect: FRect, actions: Sequence[Action]) -> None:
    """A row of buttons. Those that are only an icon are square, and the others share the rest."""
    labelled = sum(bool(action.label) for action in actions)
    room = rect.width - GAP * (len(actions) - 1) - rect.height * (len(actions) - labelled)
    left = rect.left
    for action in actions:
        width = room / labelled if action.label else rect.height
        button(canvas, FRect(left, rect.top, width, rect.height), action)
        left += width + GAP


def button_rows(canvas: Canvas, area: FRect, rows: Sequence[Sequence[Action]]) -> float:
    """From the top of an area. Gives the y below them."""
    for index, actions in enumerate(rows):
        buttons(canvas, area.move_to(top=area.top + index * BUTTON_ROW, height=BUTTON_HEIGHT), actions)
    return area.top + height_of_rows(len(rows))


def height_of_rows(count: int) -> float:
    return max(0, count * BUTTON_ROW - GAP)


def link(canvas: Canvas, rect: FRect, action: Action, colour: Colour = INK, style: Style = BODY) -> None:
    """A flat button: only its words, highlighted on hover."""
    touch = canvas.control(action.name, rect, action.do) if action.do else Touch()
    if touch.hovered:
        canvas.rounded_rect(rect, colour, RADIUS, 0.13)
    caption(canvas, rect, action, style, colour if action.do else RULE)
    focus_ring(canvas, rect, touch)


def links(canvas: Canvas, right: Point, actions: Sequence[Action], colour: Colour) -> float:
    """A row of links that ends at a point. Gives the x at which it begins."""
    widths = [width_of(canvas, action) for action in actions]
    left = start = right[0] - sum(widths)
    for action, width in zip(actions, widths, strict=True):
        link(canvas, FRect(left, right[1] - 20, width, 40), action, colour)
        left += width
    return start


def width_of(canvas: Canvas, action: Action, style: Style = BODY) -> float:
    """The room that an action's icon and label need, with a margin."""
    icon_room, margin = ICON_ROOM if action.icon else 0, 28 if action.label else 12
    return canvas.width_of(action.label, style) + icon_room + margin


def caption(canvas: Canvas, rect: FRect, action: Action, style: Style, colour: Colour) -> None:
    if action.icon and not action.label:
        canvas.icon(action.icon, rect.center, colour)
        return
    icon_room = ICON_ROOM if action.icon else 0
    middle = (rect.centerx + icon_room / 2, rect.centery)
    words = canvas.text(action.label, middle, style, colour, "center", rect.width - icon_room - 14)
    if action.icon:
        canvas.icon(action.icon, (words.left - ICON_ROOM / 2 - 3, rect.centery), colour, 21)
