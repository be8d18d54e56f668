"""Boards, racks and trays, which take seconds to paint: `tools.assets.boards` prerenders them into files."""

from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import Concatenate, NamedTuple

import pygame as pg

from jeux.core.assets import ASSETS
from jeux.ui.gfx.pictures import Details, Picture
from jeux.ui.gfx.shadows import with_shadows

FOLDER = ASSETS / "boards"
LEVELS = (1.35, 1.85, 2.45)  # pixels to the unit: enough for windows of 1920×1200, 2880×1620 and 3840×2160


class BoardArt(NamedTuple):
    painter: Callable[..., pg.Surface]
    details: tuple[Hashable, ...]

    def path(self, level: float) -> Path:
        name = f"{self.painter.__module__.removeprefix('jeux.')}.{self.painter.__name__}"
        return FOLDER / f"{'-'.join(map(str, (name, *self.details, level)))}.webp"

    def paint(self, scale: float) -> pg.Surface:
        return with_shadows(self.painter(scale, *self.details), scale)


BOARDS: list[BoardArt] = []  # of the modules imported so far


def prerendered(
    painter: Callable[Concatenate[float, Details], pg.Surface],
    variants: Iterable[tuple[Hashable, ...]] = ((),),
) -> Callable[Details, Picture]:
    """As `picture`, for what lies on the table with its shadows. `variants` are all its possible details."""
    BOARDS.extend(BoardArt(painter, details) for details in variants)
    return lambda *details, **_named: Picture(_read_or_paint, (BoardArt(painter, details),), LEVELS)


def read_image(path: Path) -> pg.Surface:
    # The window's own order of primaries blits several times faster than the file's.
    return pg.image.load(path).convert(pg.Surface((1, 1), pg.SRCALPHA))


def _read_or_paint(level: float, board: BoardArt) -> pg.Surface:
    """A board that is being designed has no file yet."""
    path = board.path(level)
    return read_image(path) if path.exists() else board.paint(level)
