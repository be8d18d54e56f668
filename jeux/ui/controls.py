"""Hit testing and keyboard focus. Immediate mode: a screen registers its controls at each draw."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import pygame as pg
from pygame import Vector2

from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound

Item = TypeVar("Item")

ARROWS = {pg.K_LEFT: (-1, 0), pg.K_RIGHT: (1, 0), pg.K_UP: (0, -1), pg.K_DOWN: (0, 1)}
ASIDE_COST = 2.5  # to an arrow key, against the same distance straight ahead
ENTER = (pg.K_RETURN, pg.K_KP_ENTER, pg.K_SPACE)


class Key(NamedTuple):
    code: int  # follows the letter on the key, whatever the layout
    command: bool = False  # Ctrl, or Cmd on a Mac
    shift: bool = False


class Zone:
    """A handler of raw pointer and key events, as for a board or a slider. Points are in its own units."""

    is_double_click = False  # whether the latest press is the rest of one

    def hover(self, point: Vector2 | None) -> None: ...

    def press(self, point: Vector2) -> None: ...

    def drag(self, point: Vector2) -> None: ...

    def release(self, point: Vector2) -> None: ...

    def interrupt(self) -> None:
        """No release will follow the press: focus was lost, the window was resized or a card opened."""

    def wheel(self, turns: float, point: Vector2) -> bool:
        return False

    def key(self, key: Key) -> bool:
        """True if the key was used."""
        return False

    def type(self, text: str) -> None: ...

    def compose(self, text: str) -> None:
        """What an input method (IME) has so far, as for Chinese. `type` gets the result."""


@dataclass
class Control:
    name: str
    rect: pg.Rect  # in pixels
    visible: pg.Rect  # the part of it that is not scrolled away
    action: Callable[[], object] | None
    zone: Zone
    origin: Vector2
    scale: float
    takes_focus: bool = True

    def local(self, pixel: Vector2) -> Vector2:
        return (pixel - self.origin) / self.scale


def nearest_towards(direction: tuple[int, int], start: Vector2, spots: dict[Item, Vector2]) -> Item | None:
    """Spatial navigation: the nearest spot in an arrow key's direction."""
    costs = {}
    for item, spot in spots.items():
        ahead, aside = (spot - start).dot(direction), abs((spot - start).cross(direction))
        if ahead > 1:
            costs[item] = ahead + ASIDE_COST * aside
    return min(costs, key=costs.__getitem__, default=None)


class Controls:
    """The controls of one screen, and which of them is under the pointer, held down and in focus."""

    def __init__(self) -> None:
        self.all: dict[str, Control] = {}
        self.pointer: Vector2 | None = None
        self.hovered: str | None = None
        self.held: Control | None = None
        self.focus: str | None = None
        self.by_keyboard = False  # the focus is only shown to someone who uses it
        self.caret: pg.Rect | None = None  # of the text field in focus, in pixels
        self.have_moved = False  # since they were drawn, so that they need drawing again

    @property
    def focused(self) -> Control | None:
        return self.all.get(self.focus or "")

    @property
    def pointed_at(self) -> Control | None:
        return self.all.get(self.hovered or "")

    def under(self, pixel: Vector2) -> list[Control]:
        return [control for control in reversed(self.all.values()) if control.visible.collidepoint(pixel)]

    def move(self, pixel: Vector2 | None) -> None:
        self.pointer = pixel
        if self.held:
            if pixel is not None:
                self.held.zone.drag(self.held.local(pixel))
            return
        before = self.pointed_at
        now = next(iter(self.under(pixel)), None) if pixel is not None else None
        if before and before is not now:
            before.zone.hover(None)
        if now and pixel is not None:
            now.zone.hover(now.local(pixel))
        self.hovered = now.name if now else None

    def press(self, pixel: Vector2, is_double_click: bool = False) -> None:
        self.interrupt()
        self.move(pixel)
        self.by_keyboard = False
        self.held = control = self.pointed_at
        if control:
            self.focus = control.name if control.takes_focus else self.focus
            control.zone.is_double_click = is_double_click
            control.zone.press(control.local(pixel))

    def release(self, pixel: Vector2) -> None:
        held, self.held = self.held, None
        if held:
            held.zone.release(held.local(pixel))
            control = self.all.get(held.name)
            if control and control.visible.collidepoint(pixel):
                self._activate(control)

    def interrupt(self) -> None:
        held, self.held = self.held, None
        if held:
            held.zone.interrupt()

    def wheel(self, turns: float) -> bool:
        """True if a control under the pointer used it."""
        pointer = self.pointer
        if pointer is None:
            return False
        return any(control.zone.wheel(turns, control.local(pointer)) for control in self.under(pointer))

    def key(self, key: Key) -> bool:
        """Give a key to the control in focus, or else move the focus. True if the key was used."""
        focused = self.focused
        if key.code in (pg.K_TAB, *ARROWS, *ENTER):
            self.by_keyboard = True
        if focused and focused.zone.key(key):
            return True
        if key.code == pg.K_TAB:
            self._tab(-1 if key.shift else 1)
        elif key.code in ARROWS and focused:
            spots = {
                control.name: _nearest_point(control.rect, focused.rect) for control in self._focusable()
            }
            self.focus = nearest_towards(ARROWS[key.code], Vector2(focused.rect.center), spots) or self.focus
        elif key.code in ENTER and focused:
            self._activate(focused)
        else:
            return False
        return True

    def clear(self) -> None:
        self.all, self.caret = {}, None
        self.have_moved = False

    def settle(self, pointer: Vector2 | None, usual_focus: str | None) -> bool:
        """After a draw, work out the hover and the focus again. True if that calls for a redraw."""
        before = self.hovered, self.focus
        if not self.held:
            self.move(pointer)
        if not self.focused and self._focusable():
            self.focus = usual_focus if usual_focus in self.all else self._focusable()[0].name
        return self.have_moved or before != (self.hovered, self.focus)

    def _focusable(self) -> list[Control]:
        return [control for control in self.all.values() if control.takes_focus]

    def _tab(self, step: int) -> None:
        names = [control.name for control in self._focusable()]
        if self.focus in names:
            self.focus = names[(names.index(self.focus) + step) % len(names)]

    def _activate(self, control: Control) -> None:
        if control.action:
            play(Sound.BUTTON)
            control.action()


def _nearest_point(rect: pg.Rect, other: pg.Rect) -> Vector2:
    """The point of a rectangle that is nearest to the middle of another."""
    return Vector2(pg.Rect(other.center, (0, 0)).clamp(rect).topleft)
