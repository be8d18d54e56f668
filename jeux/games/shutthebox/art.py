"""The box: a shelf with nine numbers and their pegs, and a lined tray for the dice."""

import pygame as pg
from pygame import FRect, Vector2

from jeux.games.shutthebox.rules import NUMBERS
from jeux.ui.art import pieces, shapes
from jeux.ui.art.carving import Carving, Grain, cloth
from jeux.ui.gfx.boards import prerendered
from jeux.ui.gfx.pictures import picture
from jeux.ui.theme import CHERRY, MAPLE, WALNUT, WINE, Colour, shaded

BOX = FRect(0, 0, 1100, 800)
SHELF = FRect(40, 36, 1020, 236)
TRAY = FRect(40, 300, 1020, 408)
PLAQUE = FRect(0, 0, 420, 54).move_to(center=(BOX.centerx, 752))
SPACING = 110
PEG, DISC = 40, 44  # radii


def number_spot(number: int) -> Vector2:
    return Vector2(SHELF.centerx + (number - (len(NUMBERS) + 1) / 2) * SPACING, SHELF.bottom - 62)


def peg_spot(number: int) -> Vector2:
    """Where the peg of a free number waits."""
    return Vector2(number_spot(number).x, SHELF.top + 60)


@prerendered
def box(scale: float) -> pg.Surface:
    carving = pieces.slab(BOX.size, scale, CHERRY, radius=26, seed=4)
    carving.inlay(shapes.box(SHELF, 14), WALNUT, plank=1)
    carving.hollow(shapes.box(SHELF.inflate(4, 4), 16), 6, 5)
    for number in NUMBERS:
        pieces.drill(carving, peg_spot(number), 0.45 * PEG)
        carving.add(shapes.disc(number_spot(number), DISC), MAPLE, edge=4, top=-1)
    carving.inlay(shapes.box(TRAY, 22), cloth(WINE), Grain.CLOTH)
    carving.hollow(shapes.box(TRAY.inflate(10, 10), 27), 18, 8)
    carving.inlay(shapes.box(PLAQUE, 27), MAPLE, plank=3)
    pieces.burn(carving, shapes.box(PLAQUE, 27).outline(2))
    return carving.finish()


@picture
def peg(scale: float, colour: Colour) -> pg.Surface:
    """Turned and stained: a wide collar, and a round knob to hold it by."""
    carving, centre = Carving((2 * PEG, 2 * PEG), scale), (PEG, PEG)
    wood = shaded(colour, 0.95), shaded(colour, 0.68)
    carving.add(shapes.disc(centre, PEG - 0.5), wood, edge=0.22 * PEG)
    carving.hollow(shapes.disc(centre, 0.74 * PEG), 0.1 * PEG, 0.2 * PEG)
    carving.add(shapes.disc(centre, 0.46 * PEG), wood, edge=0.46 * PEG, top=0.3 * PEG)
    return carving.finish(gloss=0.4)
