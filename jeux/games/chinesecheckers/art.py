"""The star in its round of maple, the painted corners, the pegs and their flags."""

from functools import cache

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.move_paths import Place
from jeux.games.chinesecheckers.board import CORNERS, NEIGHBOURS, ROW_HEIGHT, XY
from jeux.ui.art import pegs, pieces, shapes
from jeux.ui.art.carving import Carving
from jeux.ui.art.pegs import Paint, sharp_picture
from jeux.ui.art.shapes import Shape
from jeux.ui.gfx.boards import prerendered
from jeux.ui.gfx.pictures import picture
from jeux.ui.theme import GLOW, INK, MAPLE, WALNUT, Colour
from jeux.ui.widgets.emblems import emblem_image

PAINTS = tuple(pegs.PAINTS.values())
SPACING = 51
PEG, HOLE, RADIUS = 21, 11, 404  # radii
RIM = 13
CENTRE = Vector2(RADIUS + 4, RADIUS + 4)
SIXTH = 60  # degrees from one corner to the next
CORNER_REACH = 6 * ROW_HEIGHT * SPACING  # from the centre of the board to that of a corner
CORNER_RADIUS = 2 * ROW_HEIGHT * SPACING  # from there to its three outermost holes
CORNER_MARGIN = 22
FLAG_AT, MEDAL_AT = Vector2(92, 332), Vector2(-92, 332)  # on either side of the bottom corner
FLAG, POLE = FRect(-24, -32, 52, 40), ((-25, -33), (-25, 32))


@cache
def spots_from(home: int) -> dict[Place, Vector2]:
    """The holes, with that corner at the bottom."""
    return {hole: CENTRE + Vector2(xy).rotate(-SIXTH * (home - 1)) * SPACING for hole, xy in XY.items()}


def _corner_shape(angle: float) -> Shape:
    """The corner that lies so many degrees clockwise from the bottom, round its own centre."""
    return pegs.regular(3, CORNER_RADIUS, angle + 180).grown(CORNER_MARGIN)


def corner_middle(angle: float) -> Vector2:
    return CENTRE + Vector2(0, CORNER_REACH).rotate(angle)


@prerendered
def board(scale: float) -> pg.Surface:
    carving = Carving(2 * CENTRE, scale, seed=5)
    carving.add(shapes.disc(CENTRE, RADIUS), WALNUT, edge=9)
    carving.inlay(shapes.disc(CENTRE, RADIUS - RIM), MAPLE, plank=1)
    spots = spots_from(1)
    for hole, others in NEIGHBOURS.items():
        for other in others:
            if other > hole:
                carving.stain(shapes.line(spots[hole], spots[other], 1.6), 0.3)
    for spot in spots.values():
        pieces.drill(carving, spot, HOLE)
    return carving.finish()


@picture
def corner_paint(scale: float, angle: float, colour: Colour) -> pg.Surface:
    shape = _corner_shape(angle)
    for hole in CORNERS[1]:
        from_middle = Vector2(XY[hole]) * SPACING - (0, CORNER_REACH)
        shape -= shapes.disc(from_middle.rotate(angle), HOLE + 1)
    return pegs.stencil(shape, colour, scale, opacity=0.58)


@picture
def corner_line(scale: float, angle: float) -> pg.Surface:
    """Light on dark, to show against any paint."""
    shape = _corner_shape(angle).grown(2)
    dark = pegs.stencil(shape.outline(7), INK, scale, 0.7)
    light = pegs.stencil(shape.outline(3.5), GLOW, scale)
    dark.blit(light, light.get_rect(center=dark.get_rect().center))
    return dark


@sharp_picture
def peg(scale: float, paint: Paint, emblem: str | None) -> pg.Surface:
    """With a player's own emblem, or else with the symbol of its colour."""
    head = pegs.satin_head(scale, paint.colour, PEG)
    _mark(head, Vector2(), PEG, paint, emblem, scale)
    return head


@sharp_picture
def flag(scale: float, paint: Paint, emblem: str | None) -> pg.Surface:
    cloth = shapes.box(FLAG, 3)
    whole = pegs.stencil(cloth.grown(2) | shapes.line(*POLE, 5), INK, scale)
    pegs.print_on(whole, cloth, paint.colour, scale)
    _mark(whole, Vector2(FLAG.center), 0.63 * FLAG.height, paint, emblem, scale)
    return whole


def _mark(
    surface: pg.Surface, offset: Vector2, radius: float, paint: Paint, emblem: str | None, scale: float
) -> None:
    """As on a peg of that radius, so far from the surface's middle."""
    if emblem is None:
        pegs.print_on(surface, paint.emblem(pegs.EMBLEM_SHARE * radius).moved(offset), paint.ink, scale)
    else:
        image = emblem_image(emblem, radius * scale, paint.ink)
        surface.blit(image, image.get_rect(center=offset * scale + surface.get_rect().center))
