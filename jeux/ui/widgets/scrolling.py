"""A vertical scroll area, with its scroll bar."""

from collections.abc import Callable

import pygame as pg
from pygame import FRect, Vector2

from jeux.ui.controls import Key, Zone
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.theme import MUTED, TINT

WHEEL_STEP = 56
BAR_WIDTH = 6
GUTTER = 22  # beside the area: room for the bar, and for the ring round a control in focus
SHORTEST_THUMB = 28
ENDLESS = 1_000_000
ROUNDING = 0.1  # a height jitters by less as it scrolls, and heeding that would redraw for ever


class Scroller(Zone):
    """Scrolls by the wheel, by its bar, by the keys, and after the keyboard's focus."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.offset = 0.0
        self.area = FRect()
        self.height = 0.0  # of the contents
        self._followed: str | None = None

    def draw(self, canvas: Canvas, area: FRect, contents: Callable[[FRect], float]) -> None:
        """`contents` draws downwards from the top of the rectangle it is given, and returns its last y."""
        self.area = area
        self._scroll(0)
        canvas.control(f"{self.name}:wheel", area, zone=_Wheel(self), takes_focus=False)
        known = set(canvas.controls.all)
        top = area.top - self.offset
        with canvas.clipped(area.inflate(GUTTER, 0)):
            height = contents(FRect(area.left, top, area.width, ENDLESS)) - top
        if abs(height - self.height) > ROUNDING:
            self.height = height
        offset = self.offset
        if canvas.controls.focus not in known:
            self._follow_focus(canvas)
        self._scroll(0)
        canvas.controls.have_moved |= offset != self.offset
        if self.height > area.height + 1:
            self._draw_bar(canvas)

    def reveal(self, top: float, bottom: float) -> None:
        """Scroll as little as will show this part of the contents."""
        self.offset = min(max(self.offset, bottom - self.area.height), top)

    def press(self, point: Vector2) -> None:
        self.offset = (point.y - self.area.top) / self.area.height * self.height - self.area.height / 2
        self._scroll(0)

    def drag(self, point: Vector2) -> None:
        self.press(point)

    def wheel(self, turns: float, point: Vector2) -> bool:
        self._scroll(-turns * WHEEL_STEP)
        return True

    def key(self, key: Key) -> bool:
        page = self.area.height - WHEEL_STEP
        steps = {pg.K_UP: -WHEEL_STEP, pg.K_DOWN: WHEEL_STEP, pg.K_PAGEUP: -page, pg.K_PAGEDOWN: page}
        self._scroll(steps.get(key.code, 0))
        return key.code in steps

    def _scroll(self, distance: float) -> None:
        self.offset = max(0, min(self.offset + distance, self.height - self.area.height))

    def _follow_focus(self, canvas: Canvas) -> None:
        focused = canvas.controls.focused
        if focused and canvas.controls.by_keyboard and focused.name != self._followed:
            top = focused.local(Vector2(focused.rect.topleft)).y - self.area.top + self.offset
            self.reveal(top - GUTTER, top + focused.rect.height / canvas.scale + GUTTER)
        self._followed = canvas.controls.focus if focused else None

    def _draw_bar(self, canvas: Canvas) -> None:
        track = FRect(self.area.right + (GUTTER - BAR_WIDTH) / 2, self.area.top, BAR_WIDTH, self.area.height)
        touch = canvas.control(f"{self.name}:bar", track.inflate(GUTTER - BAR_WIDTH, 0), zone=self)
        length = max(SHORTEST_THUMB, track.height**2 / self.height)
        share = self.offset / (self.height - track.height)
        thumb = FRect(track.left, track.top + share * (track.height - length), BAR_WIDTH, length)
        canvas.rounded_rect(track, TINT, BAR_WIDTH / 2)
        canvas.rounded_rect(thumb.inflate(4, 0) if any(touch) else thumb, MUTED, BAR_WIDTH / 2)


class _Wheel(Zone):
    """The contents answer the wheel, but a press on them is not a press on the bar."""

    def __init__(self, scroller: Scroller) -> None:
        self.scroller = scroller

    def wheel(self, turns: float, point: Vector2) -> bool:
        return self.scroller.wheel(turns, point)
