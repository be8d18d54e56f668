"""The lined tray, which fills the table. Its front rim holds the values of the sticks, or a message."""

from typing import NamedTuple

import pygame as pg
from pygame import FRect

from jeux.games.mikado.model.sticks import POINTS
from jeux.games.mikado.render import textures
from jeux.ui.art import pieces, shapes
from jeux.ui.art.carving import Grain, cloth
from jeux.ui.gfx.boards import prerendered
from jeux.ui.gfx.canvas import Canvas, Layer
from jeux.ui.gfx.pictures import Picture
from jeux.ui.gfx.points import around
from jeux.ui.gfx.shadows import SHADOW_MARGIN
from jeux.ui.gfx.surface_cache import cached
from jeux.ui.gfx.typography import HEADING, STRONG
from jeux.ui.theme import BLUE, GREEN, INK, IVORY, LINING, OAK, PAPER, RED, YELLOW, Colour, shaded

SIZE = (900, 810)  # the least room that the scene needs
PAINTED = FRect(0, 0, 1198, 810)  # it is stretched from this size to the room that there is
WITH_SHADOWS = PAINTED.inflate(2 * SHADOW_MARGIN, 2 * SHADOW_MARGIN)
WELL = FRect(13, 13, 1172, 724)
GROOVE = FRect(13, 749, 1172, 48)
LIP = 4  # of a well, on which no stick is drawn
CLOTH = shaded(LINING, 1.5)
VIOLET = (160, 104, 200)
TOKENS = (IVORY, RED, BLUE, YELLOW, GREEN, VIOLET)

WORDS = STRONG.sized(25)
SAMPLE_SHARE, SAMPLE_GIRTH = 0.68, 3.0  # of the room for each value


class Notice(NamedTuple):
    text: str
    ink: Colour = INK
    ground: Colour = PAPER


def token(colour: int) -> Picture:
    return pieces.stone(TOKENS[colour], 20)


@prerendered
def _tray(scale: float) -> pg.Surface:
    carving = pieces.slab(PAINTED.size, scale, OAK, radius=20)
    for well in (WELL, GROOVE):
        carving.hollow(shapes.box(well.inflate(4, 4), 11), 13, 5)
        carving.inlay(shapes.box(well.inflate(-3, -3), 8), cloth(CLOTH), Grain.CLOTH)
    return carving.finish(gloss=0.12)


def _stretched(part: FRect, bounds: FRect) -> FRect:
    x, y = bounds.width / PAINTED.width, bounds.height / PAINTED.height
    return FRect(bounds.left + part.left * x, bounds.top + part.top * y, part.width * x, part.height * y)


def window(bounds: FRect) -> FRect:
    """Where the heap is seen, in a tray that fills those bounds."""
    return _stretched(WELL.inflate(-2 * LIP, -2 * LIP), bounds)


def layer(canvas: Canvas) -> Layer:
    size = canvas.pixels(_stretched(WITH_SHADOWS, canvas.bounds)).size
    return canvas.layer(_tray(), canvas.bounds.center, size)


def bare_cloth(canvas: Canvas) -> pg.Surface:
    """The window with nothing in it. It is opaque, or each stick would leave a trace where it had lain."""
    tray, pixels = layer(canvas), canvas.pixels(window(canvas.bounds))

    def make() -> pg.Surface:
        bare = pg.Surface(pixels.size)
        bare.fill(CLOTH)
        tray.draw(bare, pixels.topleft)
        return bare

    return cached((tray, *pixels), make)


def draw_rim(canvas: Canvas, notice: Notice | None) -> None:
    """A message goes here, where it covers no stick."""
    groove = _stretched(GROOVE, canvas.bounds)
    if notice:
        canvas.rounded_rect(groove, notice.ground, 9)
        canvas.text(notice.text, groove.center, WORDS, notice.ink, "center", groove.width - 16)
        return
    room = (groove.width - 24) / len(POINTS)
    length = round(SAMPLE_SHARE * room, -1)
    for index, (colour, points) in enumerate(POINTS.items()):
        cell = around((groove.left + 12 + (index + 0.5) * room, groove.centery), (room - 12, groove.height))
        canvas.picture(textures.lying(colour, length, SAMPLE_GIRTH), (cell.left + length / 2, cell.centery))
        canvas.text(str(points), (cell.left + length + 8, cell.centery), HEADING, IVORY)
