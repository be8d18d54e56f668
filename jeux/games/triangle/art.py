"""The cherry triangle, its pegs, the marks of a goal, and brass stars."""

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.move_paths import Place
from jeux.games.triangle.board import XY, Pegs
from jeux.games.triangle.goal import Goal
from jeux.games.triangle.puzzles.attempt import MOST_STARS
from jeux.games.triangle.rules import WHITE, set_up
from jeux.ui.art import pegs, pieces, shapes
from jeux.ui.art.carving import Carving
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture, large_picture, picture
from jeux.ui.gfx.points import Point, around
from jeux.ui.theme import BRASS, CHERRY, LINING, SAGE, WALNUT, Colour

SPACING = 140
PEG, HOLE, ROSETTE = 38, 22, 60  # radii
ROUNDING = 50
REACH = 400  # from the middle to where each corner begins to round
BOARD = FRect(0, 0, 800, 704)
MIDDLE = Vector2(BOARD.centerx, REACH + ROUNDING + 2)
SPOTS: dict[Place, Vector2] = {hole: MIDDLE + Vector2(xy) * SPACING for hole, xy in XY.items()}

CUP_SPACING = 80
RACK_HEIGHT = 100
STAR = 50  # radius
STAR_SPACING = 1.08  # in their widths


@large_picture
def board(scale: float) -> pg.Surface:
    carving = Carving(BOARD.size, scale, seed=4)
    outline = shapes.polygon([MIDDLE + Vector2(0, -REACH).rotate(turn) for turn in (0, 120, 240)])
    carving.add(outline.grown(ROUNDING), CHERRY, edge=13)
    for spot in SPOTS.values():
        pieces.drill(carving, spot, HOLE)
    return carving.finish()


@large_picture
def rack(scale: float, cups: int) -> pg.Surface:
    whole = FRect(0, 0, (cups - 1) * CUP_SPACING + RACK_HEIGHT, RACK_HEIGHT)
    carving = Carving(whole.size, scale)
    carving.add(shapes.box(whole.inflate(-2, -2), RACK_HEIGHT / 2 - 1), WALNUT, edge=7)
    for index in range(cups):
        carving.hollow(shapes.disc(cup(index, cups) + whole.center, PEG - 5), 13, 26)
    return carving.finish()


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


@picture
def brass_star(scale: float) -> pg.Surface:
    carving = Carving((2 * STAR, 2 * STAR), scale)
    carving.add(pegs.star((STAR, STAR + 3), STAR - 6).grown(4), BRASS, edge=12)
    return carving.finish(gloss=0.6)


def peg(colour: str, goal: Goal) -> Picture:
    """Only a peg that the goal is about needs telling from the others."""
    paint = pegs.PAINTS[colour]
    return pegs.marked_peg(paint, PEG) if colour == WHITE and goal.white else pieces.stone(paint.colour, PEG)


def draw_triangle(canvas: Canvas, goal: Goal, corner: Point = (0, 0)) -> None:
    canvas.picture(board(), Vector2(BOARD.center) + corner)
    for hole in goal.marked:
        canvas.picture(rosette(), SPOTS[hole] + corner)


def draw_puzzle(canvas: Canvas, area: FRect, holes: Pegs, goal: Goal) -> Canvas:
    """As large as fits. Gives the canvas on which SPOTS are its holes."""
    inner = canvas.within(area, BOARD.size)
    draw_triangle(inner, goal)
    state = set_up(holes, goal)
    for hole in sorted(holes):
        inner.piece(peg(str(state.colour(hole)), goal), SPOTS[hole])
    return inner


def draw_star(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.token(brass_star(), around(centre, (size, size)))


def star_spots(centre: Point, size: float) -> list[Vector2]:
    places = (index - (MOST_STARS - 1) / 2 for index in range(MOST_STARS))
    return [Vector2(place * size * STAR_SPACING, 0) + centre for place in places]


def draw_stars(canvas: Canvas, centre: Point, size: float, won: int, outline: Colour = SAGE) -> None:
    """A row of them, with those not won in outline."""
    for index, spot in enumerate(star_spots(centre, size)):
        if index < won:
            draw_star(canvas, spot, size)
        else:
            canvas.icon("star", spot, outline, size)
