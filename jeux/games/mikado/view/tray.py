"""The lined tray: a well for the heap, and beside it the values of the sticks and those that are won."""

from functools import cache

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.match import Match
from jeux.games.mikado.moves import Move
from jeux.games.mikado.rules import State
from jeux.games.mikado.sticks import BUNDLE, MIKADO, POINTS
from jeux.games.mikado.view import skins
from jeux.games.mikado.view.sight import Ground
from jeux.ui import pieces, shapes
from jeux.ui.canvas import Canvas
from jeux.ui.carving import Grain, cloth
from jeux.ui.lettering import HEADING, STRONG
from jeux.ui.pictures import Picture, large_picture
from jeux.ui.table.names import name_of
from jeux.ui.theme import BLUE, GREEN, IVORY, LINING, OAK, RED, YELLOW, shaded

SIZE = (1180, 810)
WELL = FRect(18, 18, 880, 774)
WINDOW = WELL.inflate(-8, -8)
LEGEND = FRect(912, 18, 250, 176)
RIB = 14
SCOREBOARD = FRect(LEGEND.left, LEGEND.bottom + RIB, LEGEND.width, 176)  # only for a lone player
CLOTH = shaded(LINING, 1.5)
TOKENS = (IVORY, RED, BLUE, YELLOW, GREEN, (160, 104, 200))

WORDS = STRONG.sized(22)  # no smaller, or the smallest window would draw it larger than its room
NAME_ROOM = 36
WON_LENGTH, WON_GIRTH, WON_SPACING = 224, 2.0, 11.5
LEGEND_LENGTH, LEGEND_GIRTH = 184, 3.0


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
    x, y = canvas.pixel(Vector2(SIZE) / 2)
    return Ground(image, image.get_rect(center=(round(x), round(y))))


def draw_tray(canvas: Canvas, match: Match[State, Move]) -> None:
    """All but the window, which the heap's picture fills."""
    (image, whole), window = ground(canvas, match.rules.players), canvas.pixels(WINDOW)
    above = pg.Rect(window.left, whole.top, window.width, window.top - whole.top)
    below = pg.Rect(window.bottomleft, (window.width, whole.bottom - window.bottom))
    left = whole.move_to(width=window.left - whole.left)
    right = pg.Rect(window.right, whole.top, whole.right - window.right, whole.height)
    for part in (above, below, left, right):
        canvas.surface.blit(image, part, part.move(-whole.left, -whole.top))
    rows = LEGEND.inflate(-24, -20)
    for row, (colour, points) in enumerate(POINTS.items()):
        y = rows.top + (row + 0.5) * rows.height / len(POINTS)
        canvas.picture(skins.lying(colour, LEGEND_LENGTH, LEGEND_GIRTH), (rows.left + LEGEND_LENGTH / 2, y))
        canvas.text(str(points), (rows.right - 2, y), HEADING.sized(24), IVORY, "midright")
    for seat, rack in enumerate(racks(match.rules.players)):
        y = rack.top + NAME_ROOM / 2 + 2
        canvas.picture(token(seat), (rack.left + 24, y), 0.45)
        canvas.text(name_of(match.players, seat), (rack.left + 42, y), WORDS, IVORY, width=rack.width - 52)


def slot(state: State, seat: int, index: int) -> Vector2:
    """The middle of a stick that has been won. They close up as the rack fills."""
    rack = racks(len(state.won))[seat]
    room = rack.height - NAME_ROOM - 18
    spacing = min(WON_SPACING, room / (len(BUNDLE) - 1 if len(state.won) == 1 else len(state.won[seat])))
    return Vector2(rack.centerx, rack.top + NAME_ROOM + 8 + index * spacing)


def draw_won(canvas: Canvas, state: State, in_flight: set[tuple[int, int]], is_mikado_out: bool) -> None:
    """`in_flight` holds seats and numbers. The Mikado is out when it serves as a lever or a barrier."""
    for seat, colours in enumerate(state.won):
        for index, colour in enumerate(colours):
            if (seat, index) not in in_flight and not (colour == MIKADO and is_mikado_out):
                canvas.picture(skins.lying(colour, WON_LENGTH, WON_GIRTH), slot(state, seat, index))
