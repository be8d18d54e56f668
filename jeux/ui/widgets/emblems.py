"""A player's badge: their emblem on a counter of their colour."""

from typing import NamedTuple

import pygame as pg

from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import Point
from jeux.ui.gfx.primitives import from_svg, hex_colour
from jeux.ui.gfx.surface_cache import cached
from jeux.ui.theme import IVORY, MUTED, SHADE, Colour, shaded

GRID = 24
EMBLEM_SHARE = 1.3  # its width, in radii of the counter
RIM_SHADE = 0.72
PAINTS: dict[str, Colour] = {
    "red": (186, 44, 44),
    "blue": (44, 92, 186),
    "green": (36, 128, 72),
    "yellow": (204, 150, 16),
    "purple": (118, 66, 164),
    "orange": (212, 98, 28),
    "teal": (20, 128, 138),
    "pink": (204, 74, 132),
}
# SVG paths, filled by the even-odd rule so that a shape inside another is a hole.
SHAPES = {
    "star": "M12 1.5l3.1 6.8 7.4.8-5.5 5 1.5 7.3-6.5-3.7-6.5 3.7L7 14.1l-5.5-5 7.4-.8z",
    "heart": "M12 22C5 16.5 2 13 2 9a5.3 5.3 0 0 1 10-2.4A5.3 5.3 0 0 1 22 9c0 4-3 7.5-10 13z",
    "moon": "M11 2a10 10 0 1 0 11 12.5A8.3 8.3 0 0 1 11 2z",
    "crown": "M2 6l5.5 5L12 3l4.5 8L22 6l-2 10.5H4zM4 18h16v2.5H4z",
    "fish": "M23 12c-4-8-12-8-16.5-2L1 6l1.5 6L1 18l5.5-4c4.5 6 12.5 6 16.5-2z"
    "M16 11a1.3 1.3 0 1 0 2.6 0a1.3 1.3 0 1 0-2.6 0z",
    "cat": "M3 2l5.5 4h7L21 2l1 11c0 6-4.5 8.5-10 8.5S2 19 2 13z"
    "M6.5 12a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0zM14.5 12a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0-3 0z"
    "M10.2 15.3h3.6L12 17.6z",
    "boat": "M12.5 1l8 14h-8zM11 5v10H4zM2 16.5h20L18.5 21h-13z",
    "leaf": "M21 3c1 12-4 18-13.5 16L16 8 5.5 17.5 3 22l-1-1 2.5-4C2 7 10 3 21 3z",
    "bolt": "M14.5 1L4 14h6.5L9 23l11-13.5h-6.8z",
    "flower": "M8.5 7a4.2 4.2 0 1 1 7 0a4.2 4.2 0 1 1 2.2 6.7a4.2 4.2 0 1 1-5.7 4.1"
    "a4.2 4.2 0 1 1-5.7-4.1A4.2 4.2 0 1 1 8.5 7zM9.4 11.8a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0z",
}
PLAIN_SHAPES = {  # for those who have no emblem of their own
    "person": "M7.5 7a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0zM3.5 21c0-10.5 17-10.5 17 0z",
    "screen": "M2 3.5h20V17h-8v2h4v2H6v-2h4v-2H2zM4.3 5.8v8.9h15.4V5.8z",
}


class Badge(NamedTuple):
    colour: str
    emblem: str


VISITOR, COMPUTER = Badge("", "person"), Badge("", "screen")


def badge(canvas: Canvas, centre: Point, radius: float, colour: str, emblem: str | None) -> None:
    """A colour or an emblem that this version does not know is drawn plain."""
    paint = PAINTS.get(colour, MUTED)
    canvas.disc((centre[0] + 1, centre[1] + 2), radius, SHADE, 0.35, blur=2)
    canvas.disc(centre, radius, shaded(paint, RIM_SHADE))
    canvas.disc(centre, radius * 0.9, paint)
    if emblem in SHAPES or emblem in PLAIN_SHAPES:
        canvas.blit(emblem_image(emblem, radius * canvas.scale), centre)


def emblem_image(name: str, radius: float, ink: Colour = IVORY) -> pg.Surface:
    """To fit a counter with a radius of so many pixels."""
    size = max(1, round(EMBLEM_SHARE * radius))
    paint = f'fill="{hex_colour(ink)}" fill-rule="evenodd"'
    shape = f'<path d="{(SHAPES | PLAIN_SHAPES)[name]}" {paint} transform="scale({size / GRID})"/>'
    return cached((emblem_image, name, size, ink), lambda: from_svg((size, size), shape))
