"""The lined tray: a well for the heap, and beside it the values of the sticks and those that are won."""

from functools import cache

import pygame as pg
from pygame import FRect, Vector2

from jeux.games.mikado.model.sticks import BUNDLE
from jeux.games.mikado.render.heap import Ground
from jeux.games.mikado.rules import State
from jeux.ui.art import pieces, shapes
from jeux.ui.art.carving import Grain, cloth
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture, large_picture
from jeux.ui.gfx.typography import STRONG
from jeux.ui.theme import BLUE, GREEN, IVORY, LINING, OAK, RED, YELLOW, shaded

SIZE = (1180, 810)
WELL = FRect(18, 18, 880, 774)
WINDOW = WELL.inflate(-8, -8)
LEGEND = FRect(912, 18, 250, 176)
RIB = 14
SCOREBOARD = FRect(LEGEND.left, LEGEND.bottom + RIB, LEGEND.width, 176)  # only for a lone player
CLOTH = shaded(LINING, 1.5)
VIOLET = (160, 104, 200)
TOKENS = (IVORY, RED, BLUE, YELLOW, GREEN, VIOLET)

WORDS = STRONG.sized(22)  # no smaller, or the smallest window would draw it larger than its room
NAME_ROOM = 36
WON_LENGTH, WON_GIRTH, WON_SPACING = 224, 2.0, 11.5


def token(seat: int) -> Picture:
    return pieces.stone(TOKENS[seat], 20)


@cache
def racks(players: int) -> list[FRect]:
    top = (SCOREBOARD if players == 1 else LEGEND).bottom + RIB
    pitch = (WELL.bottom + RIB - top) / players
    return [FRect(LEGEND.left, top + seat * pitch, LEGEND.width, pitch - RIB) for seat in range(players)]


@large_picture
def _tray(scale: float, players: int) -> pg.Surface:
    carving = pieces.slab(SIZE, scale, OAK, radius=22)
    for well in (WELL, LEGEND, *racks(players), *([SCOREBOARD] if players == 1 else [])):
        carving.hollow(shapes.box(well.inflate(4, 4), 11), 13, 5)
        carving.inlay(shapes.box(well.inflate(-3, -3), 8), cloth(CLOTH), Grain.CLOTH)
    return carving.finish(gloss=0.12)


def ground(canvas: Canvas, players: int) -> Ground:
    image = _tray(players).at(canvas.scale)
    return Ground(image, image.get_rect(topleft=canvas.corner_of(image, Vector2(SIZE) / 2)))


def side_of(canvas: Canvas) -> pg.Rect:
    """The pixels of the wells beside the window."""
    window = canvas.pixels(WINDOW)
    return pg.Rect(window.topright, (canvas.pixels(LEGEND).right - window.right, window.height))


def slot(state: State, seat: int, index: int) -> Vector2:
    """The middle of a stick that has been won. They close up as the rack fills."""
    rack = racks(len(state.won))[seat]
    room = rack.height - NAME_ROOM - 18
    spacing = min(WON_SPACING, room / (len(BUNDLE) - 1 if len(state.won) == 1 else len(state.won[seat])))
    return Vector2(rack.centerx, rack.top + NAME_ROOM + 8 + index * spacing)
