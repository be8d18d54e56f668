"""Flat things that come in any size: the cloth on the table, cards, rings and arrows. Sizes are in pixels."""

from functools import cache

import numpy as np
import pygame as pg

from jeux.ui import materials
from jeux.ui.materials import Field, Size
from jeux.ui.pictures import kept
from jeux.ui.theme import FELT, Colour

TILE = 256
POOL_STEP = 3
BRIGHTEST_POOL = 1.15  # of lamp light, against the cloth's own colour


def felt(size: Size) -> pg.Surface:
    """Cloth under a pool of lamp light."""
    cloth, tile = pg.Surface(size), _felt_tile()
    cloth.fblits([(tile, (x, y)) for x in range(0, size[0], TILE) for y in range(0, size[1], TILE)])
    # The light changes so slowly that a step of a few pixels cannot be seen.
    pool = pg.transform.smoothscale(_pool(), (size[0] // POOL_STEP + 1, size[1] // POOL_STEP + 1))
    cloth.blit(pg.transform.scale(pool, size), special_flags=pg.BLEND_RGB_MULT)
    return cloth


@cache
def _felt_tile() -> pg.Surface:
    nap = 1 + 0.125 * materials.nap((TILE, TILE))
    return materials.paint(materials.tint(FELT) * BRIGHTEST_POOL * nap[..., None]).convert(pg.Surface((1, 1)))


@cache
def _pool() -> pg.Surface:
    x, y = (axis / TILE + 0.08 for axis in materials.grid((TILE, TILE)))
    light = 1 - 0.85 * (x * x + y * y) / BRIGHTEST_POOL
    return materials.paint(np.full(3, 255) * light[..., None])


def plate(
    size: Size, radius: int, colour: Colour, opacity: float = 1, line: int = 0, blur: int = 0
) -> pg.Surface:
    """A rounded rectangle, or only a `line` along its edge. A blurred one is `blur` larger on each side."""

    def make() -> pg.Surface:
        whole = (size[0] + 2 * blur, size[1] + 2 * blur)
        corner = radius + line + 2 * blur + 1
        small = (min(whole[0], 2 * corner + 1), min(whole[1], 2 * corner + 1))
        depth = materials.inside(small, min(radius + blur, min(small) / 2)) - blur
        depth = line / 2 - np.abs(depth - line / 2) if line else depth
        return _stretched(_tinted(colour, opacity * _softened(depth, blur)), whole)

    return kept((plate, size, radius, colour, opacity, line, blur), make)


def arrow(length: int, width: int, colour: Colour) -> pg.Surface:
    """An arrow that points along x."""

    def make() -> pg.Surface:
        x, y = materials.grid((length + 2, 3 * width + 2))
        to_tip = length / 2 - x
        head = np.minimum((0.62 * to_tip - np.abs(y)) * 0.85, 2.3 * width - to_tip)
        shaft = np.minimum(width / 2 - np.abs(y), np.minimum(to_tip - 2 * width, x + length / 2))
        depth = np.maximum(head, shaft)
        darker_rim = 0.45 + 0.55 * np.clip(depth - width / 9, 0, 1)
        return materials.paint(materials.tint(colour) * darker_rim[..., None], 0.92 * _softened(depth, 0))

    return kept((arrow, length, width, colour), make)


def _softened(depth: Field, blur: int) -> Field:
    share: Field = np.clip(depth / max(1, 2 * blur) + 0.5, 0, 1)
    return share * share * (3 - 2 * share) if blur else share


def _tinted(colour: Colour, alpha: Field) -> pg.Surface:
    return materials.paint(np.broadcast_to(materials.tint(colour), (*alpha.shape, 3)), alpha)


def _stretched(small: pg.Surface, size: Size) -> pg.Surface:
    """Draw out the middle column and the middle row, so that only the corners need computing."""
    spans = []
    for have, want in zip(small.get_size(), size, strict=True):
        side = have // 2
        rest = have - side - 1
        spans.append(
            [(0, side, 0, side), (side, 1, side, want - side - rest), (side + 1, rest, want - rest, rest)]
        )
    whole = pg.Surface(size, pg.SRCALPHA)
    for left, width, new_left, new_width in spans[0]:
        for top, height, new_top, new_height in spans[1]:
            if width and height:
                part = pg.transform.scale(small.subsurface(left, top, width, height), (new_width, new_height))
                whole.blit(part, (new_left, new_top), special_flags=pg.BLEND_RGBA_MAX)
    return whole
