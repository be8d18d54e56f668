"""Pegs in six colours. Each colour has an emblem, for colour-blind players."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame as pg
from pygame import Vector2

from jeux.core.language import N_
from jeux.ui.art import materials, shapes
from jeux.ui.art.shapes import Shape
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture, bounded
from jeux.ui.gfx.points import Point, Size
from jeux.ui.gfx.surface_cache import cached
from jeux.ui.theme import BLUE, EBONY, GREEN, INK, IVORY, RED, YELLOW, Colour

MIDDLE = (0, 0)
EMBLEM_SHARE = 0.6  # of a peg's head
SATIN = 0.22  # the gloss of a marked peg: a bright glint would run into its emblem


def star(centre: Point, radius: float, points: int = 5, waist: float = 0.46) -> Shape:
    """With a point at the top. The notches lie at that share of the radius."""
    reaches = enumerate([radius, waist * radius] * points)
    corners = [Vector2(0, -reach).rotate(180 * turn / points) + centre for turn, reach in reaches]
    return shapes.polygon(corners)


def regular(sides: int, radius: float, angle: float = 0) -> Shape:
    """A polygon round the origin, with a corner that many degrees clockwise from the top."""
    return shapes.polygon([Vector2(0, -radius).rotate(angle + 360 * side / sides) for side in range(sides)])


def _ring(radius: float) -> Shape:
    return shapes.disc(MIDDLE, 0.9 * radius) - shapes.disc(MIDDLE, 0.5 * radius)


def _cross(radius: float) -> Shape:
    arm, width = 0.72 * radius, 0.44 * radius
    return shapes.line((-arm, 0), (arm, 0), width) | shapes.line((0, -arm), (0, arm), width)


class Paint(NamedTuple):
    name: str  # still to be translated
    colour: Colour
    ink: Colour  # shows on that colour
    emblem: Callable[[float], Shape]  # of a radius, round the origin


# No shape here is among the players' own emblems, which may take its place.
PAINTS = {
    "red": Paint(N_("Red"), RED, IVORY, _ring),
    "blue": Paint(N_("Blue"), BLUE, IVORY, partial(regular, 3)),
    "yellow": Paint(N_("Yellow"), YELLOW, INK, _cross),
    "green": Paint(N_("Green"), GREEN, IVORY, partial(regular, 4, angle=45)),
    "white": Paint(N_("White"), IVORY, INK, partial(regular, 6)),
    "black": Paint(N_("Black"), EBONY, IVORY, partial(regular, 4)),
}


def stencil(shape: Shape, colour: Colour, scale: float, opacity: float = 1) -> pg.Surface:
    """A shape filled with one colour, anti-aliased. Its origin is the middle of the surface."""
    bounds = shape.bounds
    reach = Vector2(max(-bounds.left, bounds.right), max(-bounds.top, bounds.bottom))
    size = (2 * math.ceil(reach.x * scale) + 2, 2 * math.ceil(reach.y * scale) + 2)
    return _filled(shape, colour, size, scale, opacity)


def print_on(surface: pg.Surface, shape: Shape, colour: Colour, scale: float) -> None:
    """The shape's origin is the very middle of the surface, even if that is within a pixel."""
    surface.blit(_filled(shape, colour, surface.get_size(), scale))


def _filled(shape: Shape, colour: Colour, size: Size, scale: float, opacity: float = 1) -> pg.Surface:
    x, y = materials.grid(size)
    cover = opacity * np.clip(shape.distance(x / scale, y / scale) * scale + 0.5, 0, 1)
    return materials.paint(np.broadcast_to(materials.tint(colour), (*cover.shape, 3)), cover)


class SharpPicture(Picture):
    """Painted at the very scale at which it is drawn, since resampling blurs a small emblem."""

    def at(self, scale: float) -> pg.Surface:
        scale = bounded(scale)
        return cached((self, scale), lambda: self.painter(scale, *self.details))


def sharp_picture(painter: Callable[..., pg.Surface]) -> Callable[..., Picture]:
    return lambda *details: SharpPicture(painter, details)


def satin_head(scale: float, colour: Colour, radius: float) -> pg.Surface:
    width = max(3, round(2 * radius * scale))
    return materials.glass((width, width), colour, gloss=SATIN)


@sharp_picture
def marked_peg(scale: float, paint: Paint, radius: float) -> pg.Surface:
    head = satin_head(scale, paint.colour, radius)
    print_on(head, paint.emblem(EMBLEM_SHARE * radius), paint.ink, scale)
    return head


def draw_trail(canvas: Canvas, spots: Sequence[Point], dot: float) -> None:
    """The way that a peg went, in dots of that radius."""
    for start, end in pairwise(map(Vector2, spots)):
        count = max(1, round(start.distance_to(end) / (4 * dot)))
        for index in range(1, count):
            point = start.lerp(end, index / count)
            canvas.disc(point, 1.4 * dot, INK, 0.55)
            canvas.disc(point, dot, IVORY)
