"""The carved board: where its cups lie, and how stones heap up in them."""

from functools import cache

import numpy as np
import pygame as pg
from pygame import FRect, Vector2

from jeux.games.mancala.board import CUPS, CUPS_A_SIDE, PITS, STORES
from jeux.ui.art import materials, pieces, shapes
from jeux.ui.art.materials import Field
from jeux.ui.gfx.boards import prerendered
from jeux.ui.gfx.pictures import picture
from jeux.ui.gfx.points import around
from jeux.ui.theme import CHERRY, EBONY, IVORY

SIZE = (1160, 810)
BOARD = around(Vector2(SIZE) / 2, (1142, 550))
CORNER = 110
CUP, STORE = (116, 144), (122, 348)
SPACING = 130
ROW = 102  # from the middle of the board to a row of cups
STONE = 18  # radius
TOUCHING = 1.75 * STONE  # between two stones of one layer
NESTLING = 0.8 * STONE  # between a stone and those that it lies on, while there is room
TRIES = 500  # places at which a stone might come to rest


def pit_rect(pit: int, facing: int) -> FRect:
    seat, index = divmod(pit, PITS // 2)
    along = (index - (CUPS_A_SIDE - 1) / 2) * SPACING
    offset, size = (Vector2(along + 4, 0), STORE) if pit in STORES else (Vector2(along, ROW), CUP)
    return around(BOARD.center + (offset if seat == facing else -offset), size)


@prerendered
def board(scale: float) -> pg.Surface:
    carving = pieces.slab(BOARD.size, scale, CHERRY, CORNER)
    groove = shapes.box(FRect((0, 0), BOARD.size).inflate(-44, -44), CORNER - 22).outline(3)
    pieces.burn(carving, groove)
    for pit in (*CUPS[0], *CUPS[1], *STORES):
        rect = pit_rect(pit, 0).move(-BOARD.left, -BOARD.top)
        carving.hollow(shapes.box(rect, rect.width / 2), depth=36, slope=rect.width / 2)
    return carving.finish()


@picture
def pebble(scale: float, number: int) -> pg.Surface:
    """No two are quite alike, so each can be followed from cup to cup."""
    squash = np.random.default_rng(number).uniform(-0.04, 0.04)
    width, height = (max(3, round(2 * STONE * scale * share)) for share in (1 + squash, 1 - squash))
    return materials.glass((width, height), (IVORY, EBONY)[number % 2], seed=number)


@cache
def heap(pit: int, count: int) -> list[Vector2]:
    """Where so many stones lie in a pit, from its middle: as low as there is room, then a layer higher."""
    resting = _resting_places(pit)
    spots: list[Vector2] = []
    while len(spots) < count:
        gaps = _gaps(resting, spots)
        free = resting[gaps > min(NESTLING, 0.7 * gaps.max())]
        while len(free) and len(spots) < count:
            spots.append(Vector2(*free[0]))
            free = free[_gaps(free, spots[-1:]) > TOUCHING]
    return spots


@cache
def _resting_places(pit: int) -> Field:
    """Points all over a pit's floor, from near its middle outwards."""
    width, height = STORE if pit in STORES else CUP
    reach, straight = width / 2 - STONE - 1, (height - width) / 2
    luck = np.random.default_rng(pit)
    x, y = luck.uniform(-1, 1, (2, TRIES * height // width)) * [[reach], [reach + straight]]
    is_inside = np.hypot(x, np.maximum(np.abs(y) - straight, 0)) < reach
    # A first stone dead in the middle would leave no room on either side of it.
    first = Vector2(0.7 * STONE, 0).rotate(luck.uniform(-40, 40) + 180 * (pit % 2))
    order = np.argsort(np.hypot(x - first.x, y - first.y) + 0.9 * np.hypot(x, y))
    places: Field = np.stack((x, y), axis=1)[order[is_inside[order]]]
    return places


def _gaps(places: Field, spots: list[Vector2]) -> Field:
    """How far each place is from the nearest stone."""
    offsets = places[:, None] - np.array(spots).reshape(-1, 2)
    gaps: Field = np.linalg.norm(offsets, axis=2).min(axis=1, initial=STORE[1])
    return gaps
