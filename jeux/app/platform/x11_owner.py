"""Gives another program's window an owner under X11, so that it stays in front. zenity will not do it."""

import ctypes
import time
from contextlib import suppress
from ctypes import POINTER, byref, c_int, c_long, c_ulong, c_void_p
from subprocess import Popen

LOOKS, PAUSE = 200, 0.05  # for the window to appear; seconds between looks
MOST_WINDOWS = 4096
ANY_TYPE = c_ulong(0)
# By default Xlib ends the process when asked about a window that has just closed.
IGNORE_ERROR = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p)(lambda _display, _error: 0)


def adopt_window(program: Popen[bytes], owner: int) -> None:
    """Wait for the program's window, and set its WM_TRANSIENT_FOR. Does nothing where there is no X."""
    with suppress(OSError):
        xlib = ctypes.CDLL("libX11.so.6")
        xlib.XOpenDisplay.restype = c_void_p
        xlib.XDefaultRootWindow.restype = xlib.XInternAtom.restype = c_ulong
        xlib.XSetErrorHandler(IGNORE_ERROR)
        if display := c_void_p(xlib.XOpenDisplay(None)):
            if window := _await_window(xlib, display, program):
                xlib.XSetTransientForHint(display, c_ulong(window), c_ulong(owner))
            xlib.XCloseDisplay(display)


def _await_window(xlib: ctypes.CDLL, display: c_void_p, program: Popen[bytes]) -> int | None:
    for _look in range(LOOKS):
        if program.poll() is not None:
            break
        for window in _property(xlib, display, xlib.XDefaultRootWindow(display), b"_NET_CLIENT_LIST"):
            if _property(xlib, display, window, b"_NET_WM_PID") == [program.pid]:
                return window
        time.sleep(PAUSE)
    return None


def _property(xlib: ctypes.CDLL, display: c_void_p, window: int, name: bytes) -> list[int]:
    atom, count, items = c_ulong(xlib.XInternAtom(display, name, False)), c_ulong(), POINTER(c_ulong)()
    asked = (display, c_ulong(window), atom, c_long(0), c_long(MOST_WINDOWS), False, ANY_TYPE)
    kind, bits, left = c_ulong(), c_int(), c_ulong()
    xlib.XGetWindowProperty(*asked, byref(kind), byref(bits), byref(count), byref(left), byref(items))
    if not items:
        return []
    values = list(items[: count.value])
    xlib.XFree(items)
    return values
