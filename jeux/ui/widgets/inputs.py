"""Widgets that hold a value: a choice, a switch, a stepper."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY, CAPTION, STRONG
from jeux.ui.theme import FELT, INK, IVORY, MUTED, PAPER, RULE, TINT
from jeux.ui.widgets.buttons import GAP, RADIUS, focus_ring

Value = TypeVar("Value")


def choice(
    canvas: Canvas,
    rect: FRect,
    name: str,
    labels: Mapping[Value, str],
    chosen: Value,
    choose: Callable[[Value], object],
) -> None:
    """A segmented control: a strip of alternatives, of which one is chosen."""
    canvas.rounded_rect(rect, TINT, RADIUS)
    needs = [canvas.width_of(label, STRONG) + 24 for label in labels.values()]
    left = rect.left
    for (value, label), need in zip(labels.items(), needs, strict=True):
        cell = FRect(left, rect.top, rect.width * need / sum(needs), rect.height)
        left = cell.right
        touch = canvas.control(f"{name}:{value}", cell, partial(choose, value))
        if value == chosen or touch.hovered:
            canvas.rounded_rect(cell.inflate(-6, -6), FELT if value == chosen else PAPER, RADIUS - 2)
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
    canvas.rounded_rect(track, FELT if is_on else MUTED if touch.hovered else RULE, 14)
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
    values: Sequence[int],
    choose: Callable[[int], object],
) -> None:
    """A number, shown by its label, between a minus and a plus."""
    canvas.rounded_rect(rect, TINT, RADIUS)
    square = FRect(rect.topleft, (rect.height, rect.height))
    # At the end of its range a button stays, and does nothing: the keyboard's focus must not jump away.
    lower = max((other for other in values if other < value), default=value)
    higher = min((other for other in values if other > value), default=value)
    for icon, target, place in (("minus", lower, square), ("plus", higher, square.move_to(right=rect.right))):
        touch = canvas.control(f"{name}:{icon}", place, partial(choose, target))
        if touch.hovered and target != value:
            canvas.rounded_rect(place.inflate(-6, -6), PAPER, RADIUS - 2)
        canvas.icon(icon, place.center, INK if target != value else RULE, 18)
        focus_ring(canvas, place.inflate(-6, -6), touch)
    canvas.text(label, rect.center, STRONG, INK, "center", rect.width - 2 * rect.height)


def labelled(canvas: Canvas, row: FRect, label: str, width: float) -> FRect:
    """Write a label, on two lines if need be, at the left of a row. Gives the rest of the row."""
    room = width - GAP
    style = BODY if canvas.width_of(label, BODY) <= room else CAPTION
    height = min(row.height, canvas.height_of(label, style, room))
    canvas.paragraph(label, FRect(row.left, row.centery - height / 2, room, height + 1), style, INK)
    return FRect(row.left + width, row.top, row.width - width, row.height)
