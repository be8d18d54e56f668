"""The inlaid board of chess and checkers, with a groove on each side for the pieces that are off it."""

from collections.abc import Callable
from itertools import product

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.move_paths import Place
from jeux.ui.art import pieces, shapes
from jeux.ui.art.carving import Carving, Grain
from jeux.ui.gfx.boards import prerendered
from jeux.ui.gfx.canvas import Placed
from jeux.ui.gfx.points import Point, around
from jeux.ui.theme import CHERRY, MAPLE, WALNUT, Wood

SIDE = 8
SQUARE = 92
FRAME = 34
BOARD = FRect(84, 3, SIDE * SQUARE + 2 * FRAME, SIDE * SQUARE + 2 * FRAME)
FIELD = BOARD.inflate(-2 * FRAME, -2 * FRAME)
SIZE = (2 * BOARD.centerx, 2 * BOARD.centery)
RACK = (70, BOARD.height)
RACK_CENTRE = Vector2(BOARD.right + 47, BOARD.centery)  # of the one at the near player's right hand
PEAR: Wood = ((164, 106, 58), (118, 69, 36))


def square_around(centre: Point) -> FRect:
    return around(centre, (SQUARE, SQUARE))


def turned(point: Point, is_near: bool) -> Vector2:
    """Where a point lies that is given as the near player would see it, or else the far one."""
    return Vector2(point) if is_near else 2 * Vector2(BOARD.center) - point


def squares(place_on: Callable[[int, int], Place], facing: int) -> dict[Place, Vector2]:
    """The middle of each square. `place_on` names a column and a row, from seat 0's far left corner."""
    return {
        place_on(column, row): turned(Vector2(column + 0.5, row + 0.5) * SQUARE + FIELD.topleft, facing == 0)
        for row, column in product(range(SIDE), repeat=2)
    }


def boards() -> list[Placed]:
    return [(rack(), turned(RACK_CENTRE, False)), (rack(), RACK_CENTRE), (board(), BOARD.center)]


@prerendered
def board(scale: float) -> pg.Surface:
    carving = pieces.slab(BOARD.size, scale, WALNUT, radius=16)
    field = FRect((FRAME, FRAME), FIELD.size)
    for left in (2, field.right):
        stile = FRect(left, FRAME, FRAME - 2, field.height)
        carving.inlay(shapes.box(stile), WALNUT, Grain.ACROSS)
    carving.inlay(shapes.box(field.inflate(6, 6)), MAPLE)
    carving.stain(shapes.box(field.inflate(3, 3)), 0.7)
    for plank, (column, row) in enumerate(product(range(SIDE), repeat=2)):
        square = shapes.box(FRect(FRAME + column * SQUARE, FRAME + row * SQUARE, SQUARE, SQUARE))
        wood, grain = (PEAR, Grain.ACROSS) if (column + row) % 2 else (MAPLE, Grain.ALONG)
        carving.inlay(square, wood, grain, plank % 5)
    return carving.finish()


@prerendered
def rack(scale: float) -> pg.Surface:
    carving = Carving(RACK, scale, seed=3)
    whole = FRect((0, 0), RACK)
    carving.add(shapes.box(whole.inflate(-2, -2), 16), CHERRY, edge=5, grain=Grain.ACROSS)
    carving.hollow(shapes.box(whole.inflate(-14, -14), 11), 5, 9)
    return carving.finish()
