"""Three squares burnt into maple, and beside them a groove for men in hand and a dish for captured ones."""

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.move_paths import Place
from jeux.games.morris.board import LINES, POINTS
from jeux.games.morris.rules import MEN
from jeux.ui.art import pieces, shapes
from jeux.ui.art.carving import Carving, Grain, cloth
from jeux.ui.gfx.boards import prerendered
from jeux.ui.gfx.canvas import Canvas, Placed
from jeux.ui.gfx.pictures import Picture
from jeux.ui.gfx.typography import LABEL
from jeux.ui.scenes.motion import Piece
from jeux.ui.theme import CHERRY, EBONY, IVORY, MAPLE, SAGE, WALNUT, WINE
from jeux.ui.widgets.decorations import engraved

FILES = "abcdefg"
SPACING = 108
MAN = 33  # radius
BOARD = FRect(130, 5, 800, 800)
SIZE = (1060, 810)
COORDINATE, CAPTION = LABEL.sized(26), LABEL.sized(28)
COLUMNS = (62, BOARD.right + 68)  # by seat, the x of its dish and its groove
DISH, DISH_Y = (108, 176), 130
RACK, RACK_Y = (84, 544), 534
CAPTION_GAP = 20
RACK_SPACING, DISH_SPACING = 57, 39
IN_HAND_ZOOM, TAKEN_ZOOM = 0.85, 0.55


def spot(point: str) -> Vector2:
    """From the board's corner."""
    from_middle = Vector2(FILES.index(point[0]) - 3, 4 - int(point[1]))
    return Vector2(BOARD.size) / 2 + from_middle * SPACING


SPOTS: dict[Place, Vector2] = {point: spot(point) + Vector2(BOARD.topleft) for point in POINTS}


@prerendered
def board(scale: float) -> pg.Surface:
    carving = pieces.slab(BOARD.size, scale, MAPLE, radius=26)
    for first, _middle, last in LINES:
        pieces.burn(carving, shapes.line(spot(first), spot(last), 6))
    for point in POINTS:
        carving.inlay(shapes.disc(spot(point), 16), WALNUT)
        carving.hollow(shapes.disc(spot(point), 16), 6, 14)
    return carving.finish()


@prerendered
def rack(scale: float) -> pg.Surface:
    carving = Carving(RACK, scale)
    whole = FRect((0, 0), RACK)
    carving.add(shapes.box(whole.inflate(-2, -2), 40), WALNUT, edge=7, grain=Grain.ACROSS)
    carving.hollow(shapes.box(whole.inflate(-18, -18), 32), 14, 26)
    return carving.finish()


@prerendered
def dish(scale: float) -> pg.Surface:
    carving = Carving(DISH, scale)
    whole = FRect((0, 0), DISH)
    carving.add(shapes.box(whole.inflate(-2, -2), 14), CHERRY, edge=4, grain=Grain.ACROSS)
    floor = shapes.box(whole.inflate(-14, -14), 9)
    carving.inlay(floor, cloth(WINE), Grain.CLOTH)
    carving.hollow(floor, 5, 3)
    return carving.finish()


def man(seat: int) -> Picture:
    return pieces.stone((EBONY, IVORY)[seat], MAN)


def in_rack(seat: int, index: int) -> Piece:
    """The men still to be placed lie at the bottom of their owner's groove."""
    return Piece(man(seat), (COLUMNS[seat], RACK_Y + (MEN // 2 - index) * RACK_SPACING), zoom=IN_HAND_ZOOM)


def in_dish(seat: int, index: int) -> Piece:
    """The men that a seat has lost lie two by two in the other's dish."""
    first = Vector2(COLUMNS[1 - seat], DISH_Y) - Vector2(0.5, 1.5) * DISH_SPACING
    at = first + Vector2(index % 2, index // 2) * DISH_SPACING
    return Piece(man(seat), at, is_captured=True, zoom=TAKEN_ZOOM)


def boards() -> list[Placed]:
    dishes, racks = [(dish(), (x, DISH_Y)) for x in COLUMNS], [(rack(), (x, RACK_Y)) for x in COLUMNS]
    return [*dishes, *racks, (board(), BOARD.center)]


def draw_coordinates(canvas: Canvas) -> None:
    for index, letter in enumerate(FILES):
        along = (index - 3) * SPACING
        engraved(canvas, letter, (BOARD.centerx + along, BOARD.bottom - 24), COORDINATE)
        engraved(canvas, str(index + 1), (BOARD.left + 22, BOARD.centery - along), COORDINATE)


def caption_dish(canvas: Canvas, seat: int, text: str) -> None:
    _draw_caption(canvas, text, COLUMNS[seat], DISH_Y - DISH[1] / 2)


def caption_rack(canvas: Canvas, seat: int, text: str) -> None:
    _draw_caption(canvas, text, COLUMNS[seat], RACK_Y - RACK[1] / 2)


def _draw_caption(canvas: Canvas, text: str, x: float, top: float) -> None:
    canvas.text(text, (x, top - CAPTION_GAP), CAPTION, SAGE, "center", width=DISH[0] + 12)
