"""The inlaid board, the checkers and the doubling cube."""

import pygame as pg
from pygame import FRect, Vector2

from jeux.games.backgammon.geometry import (
    BOARD,
    CUBE_WELL,
    LEFT,
    POINT_LENGTH,
    POINT_WIDTH,
    RIGHT,
    along,
    area,
)
from jeux.games.backgammon.model.board import OFF, POINTS
from jeux.ui.art import pieces, shapes
from jeux.ui.art.carving import Carving, Grain, cloth
from jeux.ui.gfx import typography
from jeux.ui.gfx.boards import prerendered
from jeux.ui.gfx.pictures import picture
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import Face
from jeux.ui.theme import BRASS, INK, IVORY, LINING, MAPLE, OAK, Wood

FRAME_WOOD: Wood = ((104, 66, 40), (58, 34, 20))
PADAUK: Wood = ((168, 60, 44), (108, 30, 26))
TEAK: Wood = ((152, 104, 60), (100, 62, 34))
DEPTH = 13
CUBE = 58
ROSE = 40  # the radius of the star inlaid where no dice roll


@prerendered
def board(scale: float) -> pg.Surface:
    carving = pieces.slab(BOARD.size, scale, FRAME_WOOD, radius=20, seed=2)
    bar = FRect(LEFT.topright, (RIGHT.left - LEFT.right, LEFT.height))
    carving.inlay(shapes.box(bar), FRAME_WOOD, Grain.ACROSS)
    for half in (LEFT, RIGHT):
        carving.inlay(shapes.box(half.inflate(7, 7), 5), OAK)
        carving.inlay(shapes.box(half, 3), MAPLE, Grain.ACROSS, plank=1)
    _inlay_rose(carving, Vector2(LEFT.center))
    for point in POINTS:
        _inlay_point(carving, point)
    for half in (LEFT, RIGHT):
        carving.hollow(shapes.box(half.inflate(4, 4), 4), DEPTH, 4)
    for well in (CUBE_WELL, area(OFF, is_near=True), area(OFF, is_near=False)):
        carving.inlay(shapes.box(well, 12), cloth(LINING), Grain.CLOTH)
        carving.hollow(shapes.box(well.inflate(4, 4), 14), DEPTH, 5)
    _hinge(carving, bar)
    return carving.finish()


def _inlay_point(carving: Carving, point: int) -> None:
    base, half_width = along(point, True, 0), Vector2(POINT_WIDTH / 2 - 2, 0)
    triangle = shapes.polygon([base - half_width, base + half_width, along(point, True, POINT_LENGTH - 4)])
    carving.inlay(triangle, PADAUK if point % 2 else TEAK, Grain.ACROSS, plank=point)
    carving.stain(triangle.outline(1.6), 0.4)


def _inlay_rose(carving: Carving, centre: Vector2) -> None:
    """Eight rays, each of a darker half and a paler one."""
    carving.stain(shapes.disc(centre, 0.66 * ROSE).outline(1.6), 0.3)
    for angle in (45, 135, 225, 315, 0, 90, 180, 270):
        tip = centre + Vector2(ROSE * (0.8 if angle % 90 else 1.2), 0).rotate(angle)
        for turn, darkness in ((45, 0.3), (-45, 0.1)):
            ray = shapes.polygon([centre, tip, centre + Vector2(0.26 * ROSE, 0).rotate(angle + turn)])
            carving.inlay(ray, MAPLE, plank=2)
            carving.stain(ray, darkness)


def _hinge(carving: Carving, bar: FRect) -> None:
    """The board folds along the bar."""
    fold = shapes.line((bar.centerx, BOARD.top), (bar.centerx, BOARD.bottom), 2.5)
    carving.stain(fold, 0.6)
    carving.hollow(fold, 2, 2)
    for y in (bar.top + 0.17 * bar.height, bar.bottom - 0.17 * bar.height):
        carving.add(shapes.box(around((bar.centerx, y), (46, 66)), 4), BRASS, edge=2, top=1.5)
        for knuckle in (-22, 0, 22):
            pin = around((bar.centerx, y + knuckle), (11, 21))
            carving.add(shapes.box(pin, 3), BRASS, edge=5, top=6)
            for side in (-15, 15):
                pieces.drill(carving, (bar.centerx + side, y + knuckle), 3)


@picture
def cube(scale: float, number: str) -> pg.Surface:
    carving = Carving((CUBE, CUBE), scale)
    face = shapes.box(FRect(0, 0, CUBE, CUBE).inflate(-1, -1), 10)
    carving.add(face, IVORY, edge=7)
    carving.stain(face.grown(-6).outline(1.2), 0.3)
    surface = carving.finish(gloss=0.4)
    size = max(1, round(CUBE * scale * min(0.58, 1.3 / len(number))))
    figures = typography.font(Face.SERIF_BOLD, size).render(number, True, INK)
    figures = figures.subsurface(figures.get_bounding_rect())
    surface.blit(figures, figures.get_rect(center=surface.get_rect().center))
    return surface
