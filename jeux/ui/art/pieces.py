"""The pieces and boards that several games share. Sizes are in a board's units."""

import pygame as pg
from pygame import FRect

from jeux.ui.art import materials
from jeux.ui.art.carving import Carving, Material
from jeux.ui.art.shapes import Shape, box, disc
from jeux.ui.gfx.pictures import picture
from jeux.ui.gfx.points import Point
from jeux.ui.theme import Colour


@picture
def stone(scale: float, colour: Colour, radius: float) -> pg.Surface:
    """A glass pebble, or the round head of a peg."""
    width = max(3, round(2 * radius * scale))
    return materials.glass((width, width), colour)


@picture
def man(scale: float, material: Material, radius: float) -> pg.Surface:
    """A turned disc with a ring cut in its face, as in checkers and backgammon."""
    centre = (radius, radius)
    carving = Carving((2 * radius, 2 * radius), scale)
    carving.add(disc(centre, radius - 0.5), material, edge=0.2 * radius)
    carving.hollow(disc(centre, 0.68 * radius).outline(0.13 * radius), 0.07 * radius, 0.07 * radius)
    carving.hollow(disc(centre, 0.48 * radius), 0.07 * radius, 0.4 * radius)
    return carving.finish(gloss=0.42)


def slab(size: Point, scale: float, wood: Material, radius: float = 22, seed: int = 0) -> Carving:
    """A plain board with rounded corners, ready to be carved."""
    carving = Carving(size, scale, seed)
    carving.add(box(FRect((0, 0), size).inflate(-2, -2), radius), wood, edge=11)
    return carving


def burn(carving: Carving, shape: Shape) -> None:
    """A line or a spot burnt into a board."""
    carving.stain(shape, 0.62)
    carving.hollow(shape, 2.2, 2.5)


def drill(carving: Carving, centre: Point, radius: float) -> None:
    """A hole for a peg."""
    carving.stain(disc(centre, 0.86 * radius), 0.42)
    carving.hollow(disc(centre, radius), 1.1 * radius, 0.6 * radius)
