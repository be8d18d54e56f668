"""A quick picture of the sticks in flat lines, for frames in which too many move to texture them all."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from operator import itemgetter

import pygame as pg

from jeux.games.mikado.model.sticks import LENGTH
from jeux.games.mikado.render import textures
from jeux.games.mikado.render.tiles import Stroke
from jeux.games.mikado.render.tray import CLOTH
from jeux.ui.theme import SHADE, Colour, shaded

LONGEST_PIECE = 13.0  # millimetres; as with tiles, short pieces are drawn from the lowest up
TIP = 7.0
TIP_GIRTH = 0.6
TONE, SHADOW_TONE = 0.88, 0.62  # the mean of a round stick's shading, and of a shadow's
OUTLINE = 2  # pixels


@cache
def _pieces(colour: str) -> list[tuple[float, float, Colour, float]]:
    """From end to end: where each piece begins and ends, its colour, and its share of the thickness."""
    bands = textures.bands(colour)
    cuts = sorted({0, TIP, LENGTH - TIP, LENGTH, *(edge for band in bands for edge in band)})
    pieces = []
    for start, end in pairwise(cuts):
        is_painted = any(low <= start < high for low, high in bands)
        paint = shaded(textures.PAINTS[colour] if is_painted else textures.BAMBOO, TONE)
        count = int((end - start) // LONGEST_PIECE) + 1
        edges = [(start + (end - start) * index / count) / LENGTH for index in range(count + 1)]
        girth = TIP_GIRTH if start == 0 or end == LENGTH else 1
        pieces += [(low, high, paint, girth) for low, high in pairwise(edges)]
    return pieces


def draw_draft(
    surface: pg.Surface,
    corner: tuple[int, int],
    shadows: Iterable[Stroke],
    sticks: Iterable[tuple[str, Stroke]],
) -> None:
    pieces, shade = [], shaded(CLOTH, SHADOW_TONE)
    for (colour, stroke), shadow in zip(sticks, shadows, strict=True):
        start, way, width = _line(shadow._replace(width=stroke.width), corner)
        pg.draw.line(surface, shade, start, start + way, round(width) + OUTLINE)
        start, way, width = _line(stroke, corner)
        low, high = stroke.levels
        for first, last, paint, girth in _pieces(colour):
            level = low + (high - low) * (first + last) / 2
            pieces.append((level, paint, start + way * first, start + way * last, round(width * girth)))
    for _level, paint, start, end, width in sorted(pieces, key=itemgetter(0)):
        pg.draw.line(surface, SHADE, start, end, width + OUTLINE)
        pg.draw.line(surface, paint, start, end, width)


def _line(stroke: Stroke, corner: tuple[int, int]) -> tuple[pg.Vector2, pg.Vector2, float]:
    """pygame measures a line's width along x or y, so a slanting one must be asked for wider."""
    start = pg.Vector2(stroke.line[:2])
    way = stroke.line[2:] - start
    slant = way.length() / max(abs(way.x), abs(way.y), 1)
    return start + corner, way, max(1, stroke.width * textures.CORE * slant)
