"""Buttons and their kin. Each draws itself and names its control in one call."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import pygame as pg
from pygame import FRect, Vector2

from jeux.ui.gfx.canvas import Canvas, Touch
from jeux.ui.gfx.pictures import picture
from jeux.ui.gfx.points import Point, around
from jeux.ui.gfx.typography import BODY, CAPTION, LABEL, STRONG, Style
from jeux.ui.theme import BRASS, FELT, GLOW, INK, IVORY, MUTED, PAPER, RULE, SHADE, TINT, Colour, Wood

Value = TypeVar("Value")

BUTTON_HEIGHT = 46
GAP = 10
BUTTON_ROW = BUTTON_HEIGHT + GAP
RADIUS = 9
ICON_ROOM = 30
BURNT = (26, 15, 8)
PALE_WOOD: Wood = ((244, 224, 182), (226, 196, 146))
GREEN_WOOD: Wood = ((40, 96, 80), (26, 72, 60))


@dataclass(frozen=True)
class Action:
    """Something that the player can ask for. With nothing to `do`, it is shown but cannot be chosen."""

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
        canvas.plate(rect.inflate(12, 12), GLOW, radius + 6, line=3)
        canvas.plate(rect.inflate(7, 7), INK, radius + 3.5, line=2.5)


def button(canvas: Canvas, rect: FRect, action: Action) -> None:
    if action.do is None:
        canvas.plate(rect, RULE, RADIUS, line=1.5)
        caption(canvas, rect, action, STRONG, MUTED)
        return
    touch = canvas.control(action.name, rect, action.do)
    canvas.plate(rect.move(0, 2), SHADE, RADIUS, 0.35, blur=1.5)
    face = rect.move(0, 1.5) if touch.held else rect
    wood = GREEN_WOOD if action.is_main else PALE_WOOD
    canvas.picture(_button_face((round(rect.width), round(rect.height)), wood), face.center)
    if touch.hovered:
        canvas.plate(face, IVORY, RADIUS, 0.12 if action.is_main else 0.45)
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
    """A button with no wood: only its words, which light up under the hand."""
    touch = canvas.control(action.name, rect, action.do) if action.do else Touch()
    if touch.hovered:
        canvas.plate(rect, colour, RADIUS, 0.13)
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


def choice(
    canvas: Canvas,
    rect: FRect,
    name: str,
    labels: Mapping[Value, str],
    chosen: Value,
    choose: Callable[[Value], object],
) -> None:
    """A strip of alternatives, of which one is chosen."""
    canvas.plate(rect, TINT, RADIUS)
    needs = [canvas.width_of(label, STRONG) + 24 for label in labels.values()]
    left = rect.left
    for (value, label), need in zip(labels.items(), needs, strict=True):
        cell = FRect(left, rect.top, rect.width * need / sum(needs), rect.height)
        left = cell.right
        touch = canvas.control(f"{name}:{value}", cell, partial(choose, value))
        if value == chosen or touch.hovered:
            canvas.plate(cell.inflate(-6, -6), FELT if value == chosen else PAPER, RADIUS - 2)
        style, colour = (STRONG, IVORY) if value == chosen else (BODY, INK)
        canvas.text(label, cell.center, style, colour, "center", cell.width - 10)
        focus_ring(canvas, cell.inflate(-6, -6), touch)


def switch(
    canvas: Canvas, rect: FRect, name: str, label: str, is_on: bool, turn: Callable[[bool], object]
) -> None:
    """A sentence with an on/off switch at its right."""
    touch = canvas.control(name, rect, partial(turn, not is_on))
    track = FRect(0, 0, 52, 28).move_to(midright=rect.midright)
    canvas.text(label, rect.midleft, BODY, INK, width=rect.width - track.width - GAP)
    canvas.plate(track, FELT if is_on else MUTED if touch.hovered else RULE, 14)
    knob = (track.centerx + (12 if is_on else -12), track.centery)
    canvas.disc(knob, 11, IVORY)
    if is_on:
        canvas.icon("check", knob, FELT, 14)
    focus_ring(canvas, track, touch, 14)


def stepper(
    canvas: Canvas,
    rect: FRect,
    name: str,
    label: str,
    value: int,
    values: range,
    choose: Callable[[int], object],
) -> None:
    """A number, shown by its label, between a minus and a plus."""
    canvas.plate(rect, TINT, RADIUS)
    square = FRect(rect.topleft, (rect.height, rect.height))
    for icon, step, place in (("minus", -1, square), ("plus", 1, square.move_to(right=rect.right))):
        # At the end of its range a button stays, and does nothing: the keyboard's focus must not jump away.
        target = value + step if value + step in values else value
        touch = canvas.control(f"{name}:{icon}", place, partial(choose, target))
        if touch.hovered and target != value:
            canvas.plate(place.inflate(-6, -6), PAPER, RADIUS - 2)
        canvas.icon(icon, place.center, INK if target != value else RULE, 18)
        focus_ring(canvas, place.inflate(-6, -6), touch)
    canvas.text(label, rect.center, STRONG, INK, "center", rect.width - 2 * rect.height)


def tag(
    canvas: Canvas, centre: Point, text: str, style: Style = LABEL, ink: Colour = BRASS, ground: Colour = INK
) -> FRect:
    """A few words on a pill."""
    height = style.size * 1.55
    rect = around(centre, (max(height, canvas.width_of(text, style) + style.size), height))
    canvas.plate(rect, ground, height / 2)
    canvas.text(text, centre, style, ink, "center")
    return rect


def engraved(canvas: Canvas, text: str, centre: Point, style: Style, colour: Colour = BURNT) -> None:
    """Letters cut into wood, whose lower lip catches the lamp."""
    canvas.blit(canvas.lettered(text, style, PALE_WOOD[0]), Vector2(centre) + Vector2(0.8, 1.2), opacity=0.7)
    canvas.text(text, centre, style, colour, "center")


def divider(canvas: Canvas, left: float, right: float, y: float) -> None:
    canvas.plate(FRect(left, y, right - left, 1), RULE)


def labelled(canvas: Canvas, row: FRect, label: str, width: float) -> FRect:
    """Write a label, on two lines if need be, at the left of a row. Gives the rest of the row."""
    room = width - GAP
    style = BODY if canvas.width_of(label, BODY) <= room else CAPTION
    height = min(row.height, canvas.height_of(label, style, room))
    canvas.paragraph(label, FRect(row.left, row.centery - height / 2, room, height + 1), style, INK)
    return FRect(row.left + width, row.top, row.width - width, row.height)
