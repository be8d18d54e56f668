"""Paint the home screen's artwork into assets/box/, and the app's icon."""

from pathlib import Path

import pygame as pg
from PIL import Image
from pygame import FRect

from jeux.app import prints
from jeux.app.home import CATCH, HINGE, LID, RIM, TRAY
from jeux.app.robot import unseen_surface
from jeux.ui import shapes
from jeux.ui.carving import Carving, Grain, cloth
from jeux.ui.shapes import around
from jeux.ui.theme import OAK, WALNUT, Wood

COMPARTMENT = (268, 322)
BRUSHED_BRASS: Wood = ((226, 184, 98), (190, 142, 62))
LINING_BLUE = (30, 52, 76)
QUALITY = 86


def frame(size: tuple[int, int], scale: float, rim: float) -> Carving:
    """Four rails, mitred at the corners."""
    width, height = size
    whole = FRect(0, 0, width, height)
    carving = Carving(size, scale, seed=4)
    carving.add(shapes.box(whole, 20), OAK, edge=9)
    for side, inward in ((0, rim), (width, width - rim)):
        rail = [(side, 0), (inward, rim), (inward, height - rim), (side, height)]
        carving.inlay(shapes.polygon(rail), OAK, Grain.ACROSS)
        for start, end in (rail[:2], rail[2:]):
            carving.stain(shapes.line(start, end, 1), 0.35)
    return carving


def tray(scale: float) -> pg.Surface:
    return frame(TRAY, scale, RIM).finish()


def lid(scale: float) -> pg.Surface:
    carving = frame(LID, scale, 20)
    panel = shapes.box(FRect((0, 0), LID).inflate(-40, -40), 6)
    carving.inlay(panel, WALNUT, plank=2)
    carving.stain(panel, 0.18)
    carving.hollow(panel, 18, 4)
    return carving.finish(gloss=0.1)


def lining(scale: float) -> pg.Surface:
    """Carved in a block so that its walls cast their shadow, then cut out of it."""
    wall = 30
    block = FRect((0, 0), COMPARTMENT).inflate(2 * wall, 2 * wall).move_to(topleft=(0, 0))
    well = around(block.center, COMPARTMENT)
    carving = Carving(block.size, scale)
    carving.add(shapes.box(block), cloth(LINING_BLUE), grain=Grain.CLOTH)
    carving.hollow(shapes.box(well.inflate(5, 5), 8), 22, 2.5)
    carving.cut(shapes.box(well, 6))
    surface = carving.finish(gloss=0)
    return surface.subsurface(surface.get_bounding_rect())


def hinge(scale: float) -> pg.Surface:
    width, height = HINGE
    carving = Carving(HINGE, scale)
    for top in (0, height - 17):
        carving.add(shapes.box(FRect(0, top, width, 17), 3), BRUSHED_BRASS, edge=2)
        for share in (0.14, 0.5, 0.86):
            x, y = share * width, top + (7 if top == 0 else 10)
            carving.hollow(shapes.disc((x, y), 3.6).outline(1.2), 1.5, 1)
            carving.stain(shapes.line((x - 2, y + 1.5), (x + 2, y - 1.5), 1), 0.6)
    for knuckle in range(5):
        barrel = FRect(knuckle * width / 5, height / 2 - 6, width / 5 - 0.8, 12)
        carving.add(shapes.box(barrel, 3), BRUSHED_BRASS, edge=5, top=4)
    return carving.finish(gloss=0.5)


def catch(scale: float) -> pg.Surface:
    whole = FRect((0, 0), CATCH)
    carving = Carving(CATCH, scale)
    carving.add(shapes.box(whole, 5), BRUSHED_BRASS, edge=3)
    carving.stain(shapes.box(around(whole.center, (30, 4)), 2), 0.85)
    return carving.finish(gloss=0.5)


def save(surface: pg.Surface, path: Path) -> None:
    image = Image.frombytes("RGBA", surface.get_size(), pg.image.tobytes(surface, "RGBA"))
    image.save(path, quality=QUALITY)


def main() -> None:
    unseen_surface()
    prints.FOLDER.mkdir(exist_ok=True)
    for painter in (tray, lid, lining, hinge, catch):
        for scale in prints.SCALES:
            save(painter(scale), prints.path_of(painter.__name__, scale))


if __name__ == "__main__":
    main()
