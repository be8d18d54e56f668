"""Opening the display, and the size of the first window. It is light, so that it can come before the rest."""

import os

import pygame as pg

from jeux.core.errors import Error
from jeux.core.language import _
from jeux.ui.screens.stack import DESIGN_SIZE, SMALLEST_WINDOW

UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")
SHARE_OF_DESKTOP = 0.88


class NoDisplay(Error):
    pass


def open_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # or an input method's list of words is hidden
    os.environ["SDL_VIDEO_X11_WMCLASS"] = "jeux"  # ties the window to its shortcut
    refusal = NoDisplay(_("There is no display to open the box on. To try it without one, run: jeux --check"))
    try:
        pg.display.init()
    except pg.error as error:
        raise refusal from error
    # With no display SDL quietly picks a driver that shows nothing. Whoever asked for one may have it.
    driver = pg.display.get_driver()
    if driver in UNSEEN_DRIVERS and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise refusal
    if driver == "x11":
        # The pixels are drawn by the processor. Sending them through OpenGL is slower, and fails without it.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pg.font.init()


def first_scale() -> float:
    """In pixels to the unit."""
    desktop = pg.Vector2(pg.display.get_desktop_sizes()[0])
    return SHARE_OF_DESKTOP * min(desktop.x / DESIGN_SIZE[0], desktop.y / DESIGN_SIZE[1])


def first_size() -> tuple[int, int]:
    width, height = first_scale() * pg.Vector2(DESIGN_SIZE)
    return max(SMALLEST_WINDOW[0], round(width)), max(SMALLEST_WINDOW[1], round(height))
