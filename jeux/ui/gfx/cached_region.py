"""A cached region of the screen, redrawn only when its signature changes, to save frame time."""

from collections.abc import Callable
from typing import NamedTuple

import pygame as pg

from jeux.core.language import current_language
from jeux.ui.controls import Control
from jeux.ui.gfx.canvas import Canvas, Line


class _Snapshot(NamedTuple):
    signature: object
    pixels: pg.Surface
    controls: dict[str, Control]
    lines: list[Line]


class CachedRegion:
    def __init__(self) -> None:
        self._snapshot: _Snapshot | None = None

    def draw(self, canvas: Canvas, pixels: pg.Rect, shown: object, draw: Callable[[], object]) -> None:
        """`shown` is the cache key: all that `draw` depends on. Nothing that moves may lie under it."""
        controls, place = canvas.controls, pixels.clip(canvas.surface.get_clip())
        if not place:
            draw()
            return
        touched = controls.hovered, controls.held, controls.focus, controls.by_keyboard
        signature = shown, touched, place, canvas.scale, current_language()
        if self._snapshot and self._snapshot.signature == signature:
            canvas.surface.blit(self._snapshot.pixels, place)
            controls.all.update(self._snapshot.controls)
            canvas.lines += self._snapshot.lines
            return
        known, first_line = set(controls.all), len(canvas.lines)
        draw()
        added = {name: control for name, control in controls.all.items() if name not in known}
        self._snapshot = _Snapshot(
            signature, canvas.surface.subsurface(place).copy(), added, canvas.lines[first_line:]
        )
