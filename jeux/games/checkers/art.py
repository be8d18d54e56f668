"""The turned men and their crowns, and the numbers of the squares."""

import pygame as pg
from pygame import Vector2

from jeux.core.move_paths import Place
from jeux.games.checkers.board import SIZE, square_at
from jeux.ui.art import pieces, shapes
from jeux.ui.art.carving import Carving
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture, picture
from jeux.ui.gfx.shadows import shadow
from jeux.ui.gfx.typography import LABEL
from jeux.ui.scenes.squares_board import SQUARE
from jeux.ui.theme import BRASS, WINE, Colour, Wood

MAN = 35  # radius
WOODS: tuple[Wood, Wood] = (((66, 48, 42), (36, 26, 24)), ((252, 241, 216), (228, 204, 160)))
CROWN = ((2, 6), (9, 12), (14, 2), (19, 12), (26, 6), (23, 21), (5, 21))
CHALK = (255, 253, 246)
NUMBER = LABEL.sized(19)
NUMBER_AT = Vector2(2 - SQUARE / 2, 10 - SQUARE / 2)


def man(seat: int) -> Picture:
    return pieces.man(WOODS[seat], MAN)


@picture
def king(scale: float, seat: int) -> pg.Surface:
    """Two men, one on the other, and a crown for eyes that would miss the step between them."""
    one = man(seat).at(scale)
    whole = pg.Surface(Vector2(one.get_size()) + Vector2(10, 22) * scale, pg.SRCALPHA)
    shade = shadow(one, 2.5 * scale, 0.9)
    for layer, offset in ((one, (2, 7)), (shade, (1, -2)), (one, (1, -6)), (_crown(scale, seat), (1, -7))):
        whole.blit(layer, layer.get_rect(center=whole.get_rect().center + Vector2(offset) * scale))
    return whole


def _crown(scale: float, seat: int) -> pg.Surface:
    carving = Carving((28, 24), scale)
    carving.add(shapes.polygon(CROWN).grown(1), (BRASS, WINE)[seat], edge=1.5)
    return carving.finish()


def square_on(column: int, row: int) -> Place:
    """The light squares have no numbers, but the keyboard crosses them: they get negative ones."""
    return square_at(SIZE - 1 - row, SIZE - 1 - column) or -1 - (row * SIZE + column)


def draw_number(canvas: Canvas, square: int, spot: Vector2, colour: Colour = CHALK) -> None:
    canvas.text(str(square), spot + NUMBER_AT, NUMBER, colour)
