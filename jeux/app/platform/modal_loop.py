"""Frames for a window that is being dragged or resized on Windows.

Windows runs a modal loop of its own meanwhile, inside the call that fetches events. That loop still serves
timers, so a timer's callback is the one place from which the game can go on.
"""

import ctypes
import sys
from collections.abc import Callable

import pygame as pg

INTERVAL = 30  # milliseconds; an ordinary fetch is over long before the timer is due


class EventPump:
    def __init__(self, frame: Callable[[], object]) -> None:
        self._frame = frame
        self._is_drawing = False
        self._error: BaseException | None = None
        if sys.platform == "win32":
            pointer, number = ctypes.c_void_p, ctypes.c_uint
            self._callback = ctypes.WINFUNCTYPE(None, pointer, number, pointer, number)(self.on_timer)

    def events(self) -> list[pg.Event]:
        """As `pg.event.get`, with a frame now and then for as long as that blocks."""
        events = self._fetch()
        error, self._error = self._error, None
        if error:
            raise error
        return events

    def _fetch(self) -> list[pg.Event]:
        if sys.platform != "win32":
            return pg.event.get()
        user32 = ctypes.windll.user32
        timer = user32.SetTimer(None, None, INTERVAL, self._callback)
        try:
            return pg.event.get()
        finally:
            user32.KillTimer(None, ctypes.c_void_p(timer))

    def on_timer(self, *_message: object) -> None:
        """An exception cannot cross Windows' loop, so it is kept until that ends."""
        if self._is_drawing or self._error:
            return
        self._is_drawing = True
        try:
            self._frame()
        except BaseException as error:
            self._error = error
        self._is_drawing = False
