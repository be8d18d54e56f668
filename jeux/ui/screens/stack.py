"""The screen stack: the top screen gets the mouse and the keyboard."""

import time
from collections.abc import Callable

import pygame as pg
from pygame import Vector2

from jeux.core.language import _
from jeux.ui.controls import ENTER, Controls, Key
from jeux.ui.gfx.canvas import Canvas, Line
from jeux.ui.gfx.surface_cache import SURFACES
from jeux.ui.preferences import Preferences
from jeux.ui.screens.keystrokes import key_pressed
from jeux.ui.screens.notices import Notices
from jeux.ui.screens.slips import Intent, Press, SlipGuard

DESIGN_SIZE = (1600, 900)  # the window in which a unit is a pixel
SMALLEST_WINDOW = (960, 600)
SMALLEST_SCALE = 0.75  # below this, layouts tighten instead of type shrinking
LARGER_TEXT = 1.2
TREMOR = 16  # how far a pointer drifts under a hand that only means to click
DIMMING = (114, 108, 104)  # what is left of each primary behind a card, out of 255
INPUTS = (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP, pg.MOUSEWHEEL, pg.KEYDOWN, pg.TEXTINPUT, pg.TEXTEDITING)


class Screen:
    FOCUS: str | None = None  # the control that has the keyboard at first
    IS_CARD = False  # a card is modal: it lies over the screen below it, which waits

    def __init__(self) -> None:
        self.controls = Controls()

    def draw(self, canvas: Canvas) -> None:
        """Draw everything, and register the controls."""

    def update(self, seconds: float) -> bool:
        """Let time pass. True if the screen needs drawing again."""
        return False

    def intercept(self, key: Key) -> bool:
        """A key, before any control has it. True if the key was used."""
        return False

    def key(self, key: Key) -> None:
        """A key that no control used."""

    def wheel(self, turns: float) -> None:
        """A turn of the wheel that no control used."""

    def right_button(self, pixel: Vector2, is_down: bool) -> None: ...

    def back_out(self) -> bool:
        """Give up what is under way, as Esc does before it leaves full screen. False if nothing is."""
        return False

    def pause(self) -> None:
        """The focus has gone to a card, or to another window."""
        self.controls.interrupt()

    def lose_focus(self) -> None:
        """Unlike a card, another window does not stop `update` from being called."""
        self.pause()

    def leave(self) -> None:
        """Called when the screen is popped off the stack."""


class ScreenStack:
    def __init__(self, surface: pg.Surface, preferences: Preferences) -> None:
        self.surface = surface
        self.preferences = preferences
        self.now: Callable[[], float] = time.monotonic  # the real clock, which the robot replaces
        self.screens: list[Screen] = []
        self.notices = Notices()
        self.lines: list[Line] = []  # the text of the top screen, as last drawn
        self.is_stale = True
        self._controls_stale = True
        self._pointer: Vector2 | None = None
        self._behind: pg.Surface | None = None
        self._resting_place = self._pressed_at = Vector2()  # of the pointer
        self._mouse_guard, self._key_guard = SlipGuard(), SlipGuard()

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def scale(self) -> float:
        width, height = self.surface.get_size()
        fit = max(SMALLEST_SCALE, min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1]))
        return fit * LARGER_TEXT if self.preferences.larger_text else fit

    def show(self, screen: Screen) -> None:
        """Replace the whole stack with a screen."""
        screen.controls.by_keyboard = bool(self.screens) and self.top.controls.by_keyboard
        while self.screens:
            self.screens.pop().leave()
        SURFACES.release_screen()
        self.screens.append(screen)
        self.refresh()

    def open(self, screen: Screen) -> None:
        """Push a screen over the others."""
        self.top.pause()
        self.top.controls.move(None)
        screen.controls.by_keyboard = self.top.controls.by_keyboard
        self.screens.append(screen)
        self.refresh()

    def close(self, screen: Screen) -> None:
        """Pop a screen, with any that lie over it."""
        while screen in self.screens[1:]:
            self.screens.pop().leave()
        self.refresh()

    def notify(self, text: str) -> None:
        self.notices.add(text)
        self.is_stale = True

    def refresh(self) -> None:
        """Draw everything again, even what lies behind a card."""
        self._behind = None
        self.is_stale = self._controls_stale = True

    def resize(self, surface: pg.Surface) -> None:
        self.surface = surface
        SURFACES.discard_screen()
        self.top.controls.interrupt()
        self.refresh()

    def handle(self, event: pg.Event) -> None:
        if event.type == pg.MOUSEMOTION:
            self._move_mouse(Vector2(event.pos))
        elif event.type == pg.WINDOWLEAVE:
            self._pointer = None
            self.top.controls.move(None)
        elif event.type == pg.WINDOWFOCUSLOST:
            for screen in self.screens:
                screen.lose_focus()
        elif event.type in INPUTS:
            if self._controls_stale:
                self.draw()  # two clicks in one frame: the second must meet what the first left
            self._dispatch(event)
            self._controls_stale = True
        else:
            return
        self.is_stale = True

    def _dispatch(self, event: pg.Event) -> None:
        controls = self.top.controls
        if event.type == pg.KEYDOWN:
            self._press_key(event)
        elif event.type == pg.TEXTINPUT:
            if controls.focused:
                controls.focused.zone.type(event.text)
        elif event.type == pg.TEXTEDITING:
            if controls.focused:
                controls.focused.zone.compose(event.text)
        elif event.type == pg.MOUSEWHEEL:
            self._mouse_guard.aim()
            if not controls.wheel(event.precise_y):
                self.top.wheel(event.precise_y)
        elif event.button == pg.BUTTON_RIGHT:
            self.top.right_button(Vector2(event.pos), event.type == pg.MOUSEBUTTONDOWN)
        elif event.button == pg.BUTTON_LEFT:
            self._pointer = Vector2(event.pos)
            if event.type == pg.MOUSEBUTTONUP:
                controls.release(self._pointer)
            else:
                self._press_mouse(self._pointer, _kind_of_click(event))

    def _move_mouse(self, pixel: Vector2) -> None:
        controls, before = self.top.controls, self.top.controls.hovered
        self._pointer = pixel
        controls.move(pixel)
        has_travelled = pixel.distance_to(self._resting_place) > TREMOR * self.scale
        if has_travelled or controls.hovered != before:
            self._resting_place = pixel
            self._mouse_guard.aim()

    def _press_mouse(self, pixel: Vector2, press: Press) -> None:
        is_double = press is Press.REPEATED and pixel.distance_to(self._pressed_at) <= TREMOR * self.scale
        controls, self._resting_place, self._pressed_at = self.top.controls, pixel, pixel
        controls.interrupt()
        controls.move(pixel)
        self._mouse_guard.watch(self.top, controls.pointed_at)
        intent = self._mouse_guard.press(press)
        if intent is Intent.MEANT:
            controls.press(pixel, is_double)
        elif intent is Intent.DRUMMING:
            self.notify(_("Careful, this is a new button! To choose it, move the mouse a little first."))

    def _press_key(self, event: pg.Event) -> None:
        screen, key = self.top, key_pressed(event)
        if key is None:
            return
        if key.code not in ENTER:
            self._key_guard.aim()
        elif not self._is_meant(_kind_of_keystroke(event)):
            return
        if not screen.intercept(key) and not screen.controls.key(key):
            screen.key(key)

    def _is_meant(self, press: Press) -> bool:
        """Whether Enter or Space may act. Held down, they only repeat the button that they began on."""
        guard = self._key_guard
        guard.watch(self.top, self.top.controls.focused)
        if press is Press.REPEATED and not guard.is_on_last_chosen:
            return False
        intent = guard.press(press)
        if intent is Intent.DRUMMING:
            self.notify(_("Careful, this is a new button! To choose it, wait a moment first."))
        return intent is Intent.MEANT

    def update(self, seconds: float) -> None:
        self._mouse_guard.update(seconds)
        self._key_guard.update(seconds)
        if self.top.update(seconds):
            self.is_stale = self._controls_stale = True
        self.is_stale |= self.notices.update(seconds)

    def draw(self) -> None:
        screen, controls = self.top, self.top.controls
        self._draw_behind()
        controls.clear()
        canvas = Canvas(self.surface, self.scale, controls)
        screen.draw(canvas)
        self.lines = list(canvas.lines)
        self.notices.draw(canvas)
        SURFACES.end_frame()
        self.is_stale = controls.settle(self._pointer, screen.FOCUS)
        self._controls_stale = controls.have_moved
        self._mouse_guard.watch(screen, controls.pointed_at)
        self._key_guard.watch(screen, controls.focused)

    def _draw_behind(self) -> None:
        if not self.top.IS_CARD:
            return
        if self._behind is None:
            ground = next(screen for screen in reversed(self.screens) if not screen.IS_CARD)
            ground.draw(Canvas(self.surface, self.scale))
            self.surface.fill(DIMMING, special_flags=pg.BLEND_RGB_MULT)
            self._behind = self.surface.copy()
        else:
            self.surface.blit(self._behind)


def _kind_of_click(event: pg.Event) -> Press:
    """The system counts the clicks of a real mouse."""
    if not hasattr(event, "clicks"):
        return Press.SCRIPTED
    return Press.REPEATED if event.clicks > 1 else Press.SINGLE


def _kind_of_keystroke(event: pg.Event) -> Press:
    """The window marks the keys of a real keyboard."""
    if not hasattr(event, "is_repeat"):
        return Press.SCRIPTED
    return Press.REPEATED if event.is_repeat else Press.SINGLE
