"""Plays the app as a person does, with mouse and keyboard events, and needs no screen.

`jeux --check`, the tests and the screenshots go through it. Its time passes as fast as it can be computed.
"""

import os
import time
from collections.abc import Callable, Iterable
from pathlib import Path

import pygame as pg
from pygame import Vector2

from jeux.app.app import App
from jeux.ui.controls import Control
from jeux.ui.gfx.points import Point
from jeux.ui.scenes.scene import PointerStep
from jeux.ui.screens.stack import DESIGN_SIZE
from jeux.ui.table.controller import MatchController
from jeux.ui.table.screen import BOARD

FRAME = 1 / 30
LONGEST_WAIT = 600.0  # seconds of the app's own time, not counting the worker's
WORKER_NAP = 0.003
MOST_REDRAWS = 8  # focus and scrolling each take one to settle, and the search for a see-saw takes five
MOST_SCROLLS = 200


class Stuck(Exception):
    """The app does not offer what the robot was asked to do."""


def unseen_surface(size: tuple[int, int] = DESIGN_SIZE) -> pg.Surface:
    """Start pygame with no screen and no sound."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    pg.display.init()
    pg.font.init()
    return pg.Surface(size)


class Robot:
    def __init__(self, app: App) -> None:
        self.app, self.stack = app, app.stack
        self.is_down = False
        self.now = 0.0  # the app's time passes only as the robot waits
        self.stack.now = lambda: self.now
        if not app.is_ready:
            app.store.wait_until_open()
            app.follow_store()

    @property
    def controller(self) -> MatchController:
        if self.app.controller is None:
            raise Stuck("There is no table open.")
        return self.app.controller

    # Looking

    def look(self) -> None:
        for _redraw in range(MOST_REDRAWS):
            self._await_answers()
            if self.stack.is_stale:
                self.stack.draw()

    def _await_answers(self) -> None:
        """A person takes longer to look than the database does to answer."""
        self.stack.is_stale |= self.app.store.wait_for_answers()

    def controls(self) -> dict[str, Control]:
        self.look()
        return self.stack.top.controls.all

    def control(self, name: str) -> Control:
        if name not in self.controls():
            raise Stuck(f"There is no control {name!r} among: {', '.join(self.controls())}.")
        return self.controls()[name]

    def words(self) -> str:
        """All the text on the top screen."""
        self.look()
        return " ".join(line.text for line in self.stack.lines)

    def screenshot(self, path: Path | str) -> None:
        self.look()
        pg.image.save(self.stack.surface, path)

    # Waiting

    def step(self) -> None:
        self.now += FRAME
        self.app.update(FRAME)

    def wait(self, seconds: float) -> None:
        for _frame in range(round(seconds / FRAME)):
            self.step()

    def wait_until(self, is_done: Callable[[], object]) -> None:
        """Its clock is simulated, so it gives up only once the worker and the disk have answered."""
        waited = 0.0
        while not is_done():
            if waited > LONGEST_WAIT and not self.app.store.wait_for_answers():
                raise Stuck("Nothing happens any more.")
            self.step()
            if self.app.worker.is_busy:
                time.sleep(WORKER_NAP)
            else:
                waited += FRAME

    def settle(self) -> None:
        """Wait until nothing moves, and a person is to decide or the game is over."""

        def is_still() -> bool:
            controller = self.controller
            if controller.scene.is_busy or controller.is_showing_move or controller.adviser.is_thinking:
                return False
            is_asked = controller.may_play or controller.adviser.is_warning
            return is_asked or controller.viewing is not None or controller.match.outcome is not None

        self.wait_until(is_still)

    # The mouse

    def mouse(self, pixel: Point, is_down: bool) -> None:
        """Move the pointer, then press or let go if the button is not already so."""
        self.app.handle(pg.Event(pg.MOUSEMOTION, pos=tuple(pixel)))
        if is_down != self.is_down:
            self.is_down = is_down
            kind = pg.MOUSEBUTTONDOWN if is_down else pg.MOUSEBUTTONUP
            self.app.handle(pg.Event(kind, pos=tuple(pixel), button=pg.BUTTON_LEFT))

    def wheel(self, turns: float) -> None:
        self.app.handle(pg.Event(pg.MOUSEWHEEL, precise_y=turns))

    def click(self, *names: str) -> None:
        """Click each control in turn, scrolling to it if need be."""
        for name in names:
            self._scroll_to(name)
            pixel = self.control(name).visible.center
            for is_down in (False, True, False):
                self.mouse(pixel, is_down)
            self._await_answers()

    def _scroll_to(self, name: str) -> None:
        for _scroll in range(MOST_SCROLLS):
            control = self.control(name)
            if control.visible.height >= control.rect.height / 2:
                return
            middle = self.stack.surface.get_rect().center
            self.mouse(middle, is_down=False)
            self.wheel(1 if control.rect.centery < middle[1] else -1)
        raise Stuck(f"The control {name!r} cannot be scrolled into view.")

    def do(self, steps: Iterable[PointerStep | str]) -> None:
        """Move the pointer over the board, in the scene's own units. A string names a control to click."""
        board = self.control(BOARD)
        for step in steps:
            if isinstance(step, str):
                self.click(step)
            else:
                self.mouse(board.origin + Vector2(step.point) * board.scale, step.is_down)
                self.wait(step.seconds)

    def drag(self, start: Point, end: Point) -> None:
        self.do(
            [
                PointerStep(start, is_down=True),
                PointerStep(end, is_down=True),
                PointerStep(end, is_down=False),
            ]
        )

    def play(self, *moves: str) -> None:
        """Make each move with the mouse, and wait for the next decision."""
        self.settle()
        for move in moves:
            self._play(move)
            self.settle()

    def _play(self, move: str) -> None:
        match, cursor = self.controller.match, self.controller.match.cursor
        self.do(self.controller.scene.input_script(move))
        self.wait_until(lambda: match.cursor != cursor)

    # The keyboard and the window

    def press(self, *codes: int, command: bool = False, shift: bool = False) -> None:
        modifiers = (pg.KMOD_CTRL if command else 0) | (pg.KMOD_SHIFT if shift else 0)
        for code in codes:
            self.app.handle(pg.Event(pg.KEYDOWN, key=code, mod=modifiers))

    def tab_to(self, name: str) -> None:
        for _control in self.controls():
            if self.stack.top.controls.focus != name:
                self.press(pg.K_TAB)
        if self.stack.top.controls.focus != name:
            raise Stuck(f"Tab does not lead to {name!r}.")

    def type(self, text: str) -> None:
        self.app.handle(pg.Event(pg.TEXTINPUT, text=text))

    def resize(self, size: tuple[int, int]) -> None:
        self.stack.resize(pg.Surface(size))
