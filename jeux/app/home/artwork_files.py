"""The files of the home screen's artwork. This module is light, so they are read while the rest loads."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pygame as pg

from jeux.core.assets import ASSETS
from jeux.ui.gfx.boards import read_image

FOLDER = ASSETS / "box"
SCALES = (1.2, 2.4)  # pixels to the unit: for a window of 1920×1080, and one of 3840×2160

_ahead: dict[Path, Future[pg.Surface]] = {}


def path_of(name: str, scale: float) -> Path:
    return FOLDER / f"{name}-{scale}.webp"


@cache
def exists(name: str) -> bool:
    return path_of(name, SCALES[0]).exists()


def read_ahead() -> None:
    """Decode the usual size on another thread."""
    reader = ThreadPoolExecutor(1, "reader")
    for path in FOLDER.glob(path_of("*", SCALES[0]).name):
        _ahead[path] = reader.submit(read_image, path)
    reader.shutdown(wait=False)


def read(path: Path) -> pg.Surface:
    return _ahead.pop(path).result() if path in _ahead else read_image(path)
