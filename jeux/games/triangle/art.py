"""The cherry triangle, its pegs, and the marks of a goal."""

from functools import partial

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.move_paths import Place
from jeux.games.triangle.board import XY, Pegs
from jeux.games.triangle.goal import Goal
from jeux.games.triangle.rules import WHITE, set_up
from jeux.ui.art import pegs, pieces, shapes
from jeux.ui.art.carving import Carving
from jeux.ui.gfx.boards import prerendered
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture, picture
from jeux.ui.gfx.points import Point
from jeux.ui.theme import BRASS, CHERRY, LINING, WALNUT

SPACING = 140
PEG, HOLE, ROSETTE = 38, 22, 60  # radii
ROUNDING = 50
REACH = 400  # from the middle to where each corner begins to round
BOARD = FRect(0, 0, 800, 704)
MIDDLE = Vector2(BOARD.centerx, REACH + ROUNDING + 2)
SPOTS: dict[Place, Vector2] = {hole: MIDDLE + Vector2(xy) * SPACING for hole, xy in XY.items()}

STARRED = pegs.PAINTS[WHITE]._replace(emblem=partial(pegs.star, pegs.MIDDLE))
CUP_SPACING = 80
RACK_HEIGHT = 100


@prerendered
def board(scale: float) -> pg.Surface:
    carving = Carving(BOARD.size, scale, seed=4)
    outline = shapes.polygon([MIDDLE + Vector2(0, -REACH).rotate(turn) for turn in (0, 120, 240)])
    carving.add(outline.grown(ROUNDING), CHERRY, edge=13)
    for spot in SPOTS.values():
        pieces.drill(carving, spot, HOLE)
    return carving.finish()


def _rack(scale: float, cups: int) -> pg.Surface:
    whole = FRect(0, 0, (cups - 1) * CUP_SPACING + RACK_HEIGHT, RACK_HEIGHT)
    carving = Carving(whole.size, scale)
    carving.add(shapes.box(whole.inflate(-2, -2), RACK_HEIGHT / 2 - 1), WALNUT, edge=7)
    for index in range(cups):
        carving.hollow(shapes.disc(cup(index, cups) + whole.center, PEG - 5), 13, 26)
    return carving.finish()


rack = prerendered(_rack, [(cups,) for cups in range(1, len(SPOTS))])


def cup(index: int, cups: int) -> Vector2:
    """From the middle of the rack."""
    return Vector2((index - (cups - 1) / 2) * CUP_SPACING, 0)


@picture
def rosette(scale: float) -> pg.Surface:
    """Inlaid round a hole of the goal, and wide enough to show when a peg is in it."""
    centre = (ROSETTE, ROSETTE)
    carving = Carving((2 * ROSETTE, 2 * ROSETTE), scale)
    rays, hole = pegs.star(centre, ROSETTE - 1, points=11, waist=0.82), shapes.disc(centre, HOLE + 1)
    carving.add(rays - hole, BRASS, edge=1.5)
    carving.inlay(rays.grown(-3) - hole.grown(3), LINING)
    return carving.finish(gloss=0.3)


def peg(colour: str, goal: Goal) -> Picture:
    """Only a peg that the goal is about needs telling from the others."""
    paint = pegs.PAINTS[colour]
    return (
        pegs.marked_peg(STARRED, PEG) if colour == WHITE and goal.white else pieces.stone(paint.colour, PEG)
    )


def draw_rosettes(canvas: Canvas, goal: Goal, corner: Point = (0, 0)) -> None:
    for hole in goal.marked:
        canvas.picture(rosette(), SPOTS[hole] + corner)


def draw_puzzle(canvas: Canvas, area: FRect, holes: Pegs, goal: Goal) -> Canvas:
    """As large as fits. Gives the canvas on which SPOTS are its holes."""
    inner = canvas.within(area, BOARD.size)
    inner.picture(board(), BOARD.center)
    draw_rosettes(inner, goal)
    state = set_up(holes, goal.white)
    for hole in sorted(holes):
        inner.piece(peg(str(state.colour(hole)), goal), SPOTS[hole])
    return inner
