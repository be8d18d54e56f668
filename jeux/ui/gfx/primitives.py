"""Flat primitives of any size: felt, rounded rectangles, rings and arrows. Sizes are in pixels.

They need no numpy, so the home screen can be drawn before that has loaded.
"""

import io
from functools import cache
from itertools import product
from random import Random

import pygame as pg

from jeux.ui.gfx.points import Size
from jeux.ui.gfx.shadows import shadow
from jeux.ui.gfx.surface_cache import cached
from jeux.ui.theme import FELT, Colour, shaded

TILE = 256
NAP = 0.15  # how much lighter or darker than the cloth a fibre may be
VIGNETTE_CELLS, VIGNETTE_STEP = 32, 3
VIGNETTE_PEAK = 1.15  # of lamp light, against the cloth's own colour
BLUR_WITHIN = 0.8  # a blur of this share of a margin has died out by its edge


def felt(size: Size) -> pg.Surface:
    """Felt: a tiled noise texture, multiplied by a vignette."""
    # The light changes so slowly that a step of a few pixels cannot be seen.
    vignette = pg.transform.smoothscale(
        _vignette(), (size[0] // VIGNETTE_STEP + 1, size[1] // VIGNETTE_STEP + 1)
    )
    cloth, tile = pg.transform.scale(vignette, size), _felt_tile()
    corners = product(range(0, size[0], TILE), range(0, size[1], TILE))
    cloth.fblits([(tile, corner) for corner in corners], pg.BLEND_RGB_MULT)
    return cloth


@cache
def _felt_tile() -> pg.Surface:
    """Two octaves of noise: fine fibres over coarser ones."""
    shades = [shaded(FELT, VIGNETTE_PEAK * (1 + NAP * (byte / 128 - 1))) for byte in range(256)]
    tile = pg.Surface((TILE, TILE))
    for side, opacity in ((TILE // 2, 255), (TILE, 140)):
        fibres = pg.image.frombytes(Random(side).randbytes(side * side), (side, side), "P")
        fibres.set_palette(shades)
        layer = pg.transform.smoothscale(fibres.convert(tile), tile.get_size())
        layer.set_alpha(opacity)
        tile.blit(layer)
    return tile


@cache
def _vignette() -> pg.Surface:
    vignette, lamp = pg.Surface((VIGNETTE_CELLS, VIGNETTE_CELLS)), pg.Vector2(0.42, 0.42)
    for cell in product(range(VIGNETTE_CELLS), repeat=2):
        away = lamp.distance_squared_to(pg.Vector2(cell) / (VIGNETTE_CELLS - 1))
        vignette.set_at(cell, shaded((255, 255, 255), 1 - 0.85 * away / VIGNETTE_PEAK))
    return vignette


def rounded_rect(
    size: Size, radius: int, colour: Colour, opacity: float = 1, line: int = 0, blur: int = 0
) -> pg.Surface:
    """A rounded rectangle, or only a `line` along its edge. A blurred one is `blur` larger on each side."""

    def make() -> pg.Surface:
        corner = radius + line + blur + 1
        small = (min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1))
        image = from_svg(small, _rounded_svg(small, min(radius, min(small) / 2), colour, opacity, line))
        if blur:
            soft = shadow(image, BLUR_WITHIN * blur, 1, colour)
            image = soft.subsurface(image.get_rect(center=soft.get_rect().center).inflate(2 * blur, 2 * blur))
        return _nine_slice(image, (size[0] + 2 * blur, size[1] + 2 * blur))

    return cached((rounded_rect, size, radius, colour, opacity, line, blur), make)


def _rounded_svg(size: Size, radius: float, colour: Colour, opacity: float, line: int) -> str:
    is_hollow = 0 < 2 * line < min(size)
    inset = line / 2 if is_hollow else 0
    paint = (
        f'fill="none" stroke="{hex_colour(colour)}" stroke-width="{line}"'
        if is_hollow
        else f'fill="{hex_colour(colour)}"'
    )
    place = f'x="{inset}" y="{inset}" width="{size[0] - 2 * inset}" height="{size[1] - 2 * inset}"'
    return f'<rect {place} rx="{max(0, radius - inset)}" {paint} opacity="{opacity}"/>'


def arrow(length: int, width: int, colour: Colour) -> pg.Surface:
    """An arrow that points along x."""

    def make() -> pg.Surface:
        rim, middle, neck = width / 7, 1.5 * width + 1, length - 2.3 * width
        half = [(rim, width / 2), (neck, width / 2), (neck, 1.35 * width), (length - rim, 0)]
        outline = [*half, *((x, -y) for x, y in reversed(half))]
        corners = " ".join(f"{x},{middle + y}" for x, y in outline)
        stroke = f'stroke="{hex_colour(shaded(colour, 0.45))}" stroke-width="{rim}" stroke-linejoin="round"'
        shape = f'<polygon points="{corners}" fill="{hex_colour(colour)}" {stroke} opacity="0.92"/>'
        return from_svg((length + 2, 3 * width + 2), shape)

    return cached((arrow, length, width, colour), make)


def hex_colour(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def from_svg(size: Size, shapes: str) -> pg.Surface:
    """Rasterise SVG shapes, which are anti-aliased where those of `pygame.draw` are jagged."""
    svg = f'<svg width="{size[0]}" height="{size[1]}">{shapes}</svg>'
    return pg.image.load_sized_svg(io.BytesIO(svg.encode()), size)


def _nine_slice(small: pg.Surface, size: Size) -> pg.Surface:
    """Nine-slice scaling: stretch the middle row and column, so that only the corners are rendered."""
    spans = []
    for have, want in zip(small.get_size(), size, strict=True):
        side = have // 2
        rest = have - side - 1
        spans.append(
            [(0, side, 0, side), (side, 1, side, want - side - rest), (side + 1, rest, want - rest, rest)]
        )
    whole = pg.Surface(size, pg.SRCALPHA)
    small = small.convert(whole)
    for left, width, new_left, new_width in spans[0]:
        for top, height, new_top, new_height in spans[1]:
            if width and height and new_width and new_height:
                part = whole.subsurface(new_left, new_top, new_width, new_height)
                pg.transform.scale(small.subsurface(left, top, width, height), part.get_size(), part)
    return whole
