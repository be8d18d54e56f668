"""The lined tray: a well for the heap, and beside it the values of the sticks and those that are won."""

from functools import cache

import numpy as np
import pygame as pg
from pygame import FRect, Vector2

from jeux.core.match import Match
from jeux.games.mikado.geometry import Floats
from jeux.games.mikado.moves import Move
from jeux.games.mikado.rules import State
from jeux.games.mikado.sticks import BUNDLE, MIKADO, POINTS, TABLE_RADIUS
from jeux.games.mikado.view import skins
from jeux.games.mikado.view.camera import View
from jeux.ui import pieces, plates, shapes
from jeux.ui.canvas import Canvas
from jeux.ui.carving import Grain, cloth
from jeux.ui.lettering import HEADING, STRONG
from jeux.ui.pictures import Picture, large_picture
from jeux.ui.table.names import name_of
from jeux.ui.theme import BLUE, BRASS, EBONY, GREEN, IVORY, LINING, OAK, RED, YELLOW, shaded

SIZE = (1180, 810)
WELL = FRect(18, 18, 880, 774)
WINDOW = WELL.inflate(-8, -8)
LEGEND = FRect(912, 18, 250, 176)
RIB = 14
SCOREBOARD = FRect(LEGEND.left, LEGEND.bottom + RIB, LEGEND.width, 176)  # only for a lone player
CLOTH = shaded(LINING, 1.5)
TOKENS = (IVORY, RED, BLUE, YELLOW, GREEN, EBONY)

WORDS = STRONG.sized(22)  # no smaller, or the smallest window would draw it larger than its room
NAME_ROOM = 36
WON_LENGTH, WON_GIRTH, WON_SPACING = 224, 2.0, 11.5
LEGEND_LENGTH, LEGEND_GIRTH = 184, 3.0
STITCHES, STITCH = 180, 3.6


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


def draw_tray(canvas: Canvas, match: Match[State, Move]) -> None:
    canvas.picture(_tray(match.rules.players), Vector2(SIZE) / 2)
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


def draw_ring(canvas: Canvas, view: View) -> None:
    """The circle within which the bundle must fall."""
    angles = np.linspace(0, 2 * np.pi, STITCHES, endpoint=False)
    draw_stitches(canvas, view, TABLE_RADIUS * np.column_stack((np.cos(angles), np.sin(angles), 0 * angles)))


def draw_stitches(canvas: Canvas, view: View, points: Floats) -> None:
    spots = view.project(points)
    is_seen = ((spots > view.window.topleft) & (spots < view.window.bottomright)).all(axis=1)
    width = max(2, round(STITCH * canvas.scale))
    stitch = plates.plate((width, width), width // 2, BRASS, 0.65)
    corners = spots[is_seen] * canvas.scale + tuple(canvas.origin) - width / 2
    canvas.surface.fblits([(stitch, corner) for corner in corners.round().tolist()])
