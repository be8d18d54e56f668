"""A die that lies square, for cards and lists."""

import pygame as pg
from pymunk import Vec2d

from jeux.ui.dice.cube import DiePose, Rotation, symmetry_showing
from jeux.ui.dice.picture import IVORY_DIE, die
from jeux.ui.gfx.pictures import picture


@picture
def face(scale: float, value: int, side: float) -> pg.Surface:
    pose = DiePose(Vec2d(0, 0), 0.0, symmetry_showing(value, Rotation()))
    return die(pose, side * scale, IVORY_DIE).picture
