"""The home screen's artwork. `tools/covers.py` paints it ahead of time, so that the box opens at once."""

from functools import cache
from pathlib import Path

import pygame as pg
from pygame import FRect

from jeux.core.assets import ASSETS
from jeux.ui.canvas import Canvas
from jeux.ui.pictures import kept

FOLDER = ASSETS / "box"
SCALES = (1.2, 2.4)  # pixels to the unit: for a window of 1920×1080, and one of 3840×2160


def path_of(name: str, scale: float) -> Path:
    return FOLDER / f"{name}-{scale}.webp"


@cache
def exists(name: str) -> bool:
    return path_of(name, SCALES[0]).exists()


def draw(canvas: Canvas, name: str, rect: FRect, tilt: float = 0) -> None:
    """Stretch a print over a rectangle."""
    path = path_of(name, next((scale for scale in SCALES if scale >= canvas.scale), SCALES[-1]))
    size = canvas.pixels(rect).size

    def fitted() -> pg.Surface:
        image = pg.transform.smoothscale(kept(path, lambda: _load(path)), size)
        return pg.transform.rotozoom(image, tilt, 1) if tilt else image

    canvas.blit(kept((path, size, tilt), fitted), rect.center)


def _load(path: Path) -> pg.Surface:
    """In the window's own order of primaries, which blits several times faster than the file's."""
    return pg.image.load(path).convert(pg.Surface((1, 1), pg.SRCALPHA))
