"""The files of the home screen's artwork. This module is light, so they are read while the rest loads."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from pathlib import Path

import pygame as pg

from jeux.catalog import GAMES
from jeux.core.assets import ASSETS
from jeux.ui.gfx.boards import read_image

FOLDER = ASSETS / "box"
SCALES = (1.2, 2.4)  # pixels to the unit: for a window of 1920×1080, and one of 3840×2160
OUT_OF_VIEW = "lid-top"  # except in a tall window
READERS = 2

_ahead: dict[Path, Future[pg.Surface]] = {}


def path_of(name: str, scale: float) -> Path:
    return FOLDER / f"{name}-{scale}.webp"


@cache
def exists(name: str) -> bool:
    return path_of(name, SCALES[0]).exists()


def sharp_path(name: str, scale: float) -> Path:
    """The smallest file that is sharp at that scale."""
    return path_of(name, next((level for level in SCALES if level >= scale), SCALES[-1]))


def read_ahead(scale: float) -> None:
    """Decode on other threads, in the order of drawing: the case, then the games."""
    reader = ThreadPoolExecutor(READERS, "reader")
    paths = set(FOLDER.glob(sharp_path("*", scale).name)) - {sharp_path(OUT_OF_VIEW, scale)}
    for path in sorted(paths, key=lambda path: path.name.startswith(GAMES)):
        _ahead[path] = reader.submit(read_image, path)
    reader.shutdown(wait=False)


def read(path: Path) -> pg.Surface:
    return _ahead.pop(path).result() if path in _ahead else read_image(path)
