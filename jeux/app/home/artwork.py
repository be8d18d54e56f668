"""The home screen's artwork. `tools.assets.covers` prerenders it, so that the app opens at once."""

from functools import partial

import pygame as pg
from pygame import FRect

from jeux.app.home.artwork_files import read, sharp_path
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.surface_cache import cached


def draw(canvas: Canvas, name: str, rect: FRect, tilt: float = 0) -> None:
    """Stretch an image over a rectangle."""
    path = sharp_path(name, canvas.scale)
    size = canvas.pixels(rect).size

    def fitted() -> pg.Surface:
        image = pg.transform.smoothscale(cached(path, partial(read, path)), size)
        return pg.transform.rotozoom(image, tilt, 1) if tilt else image

    canvas.blit(cached((path, size, tilt), fitted), rect.center)
