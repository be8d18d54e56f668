"""Paint the home screen's artwork into assets/box/, and the app's icon."""

import argparse
import struct
import tempfile
from pathlib import Path
from typing import NamedTuple

import pygame as pg
from PIL import Image
from pygame import FRect

from jeux import catalog
from jeux.app.app import App
from jeux.app.home import artwork_files
from jeux.app.home.wooden_case import (
    CATCH,
    DIVIDER_WIDTH,
    HINGE,
    LID,
    LID_HALVES,
    OVERLAP,
    RAILS,
    RIM,
    TRAY,
    halves,
)
from jeux.app.selftest.robot import unseen_surface
from jeux.core.assets import ASSETS
from jeux.core.language import SOURCE_LANGUAGE
from jeux.core.match import Match
from jeux.core.move_paths import MovePath
from jeux.games.mikado.render import textures
from jeux.ui.art import shapes
from jeux.ui.art.carving import Carving, Grain, cloth
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import all_but, around
from jeux.ui.gfx.shadows import shadow, with_shadows
from jeux.ui.scenes.host import ReadOnlyHost
from jeux.ui.scenes.path_scene import PathScene
from jeux.ui.scenes.scene import AnyScene
from jeux.ui.theme import OAK, WALNUT, Wood


class CoverPose(NamedTuple):
    """How a game lies in its compartment."""

    moves: str = ""
    tilt: float = 0
    share: float = 0.8  # of the compartment's width
    players: int | None = None
    seed: int = 1
    picked: MovePath = ()  # the start of the next move


POSES = {
    "chess": CoverPose("e4, e5, Nf3, Nc6, Bc4, Nf6, d4, d5"),
    "checkers": CoverPose("11-15, 22-18, 9-13, 24-20, 8-11"),
    "backgammon": CoverPose("roll 3-1, roll 6-5", share=0.86),
    "mancala": CoverPose("3, 2, 5", tilt=32, share=0.92),
    "mikado": CoverPose("drop", share=0.92),
    "morris": CoverPose("a7, d6, a4, e5, c4, b2, g4, d2, e3, f2xa4"),
    "tictactoe": CoverPose("a3, c3, b2, a2"),
    "triangle": CoverPose("4-1, 6-4", share=0.86),
    "shutthebox": CoverPose("roll 6-3, 6+3, roll 4-5", share=0.86, picked=(4,)),  # so it shows no word
    "chinesecheckers": CoverPose(players=6, share=0.83),
}
ICON_PIECES = {
    ("chess", 0): ((86, 84), 104),
    ("triangle", 0): ((172, 86), 64),
    ("tictactoe", 0): ((86, 174), 74),
    ("checkers", 1): ((172, 172), 76),
}

COVER = 262
CLOSE_UP, ICON_SCALE = 1.25, 2
HEAP_SIDE, HEAP_GIRTH, HEAP_SPREAD = 1000, 5.5, 0.95
OPAQUE = 250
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


def rails(scale: float) -> dict[str, pg.Surface]:
    """The tray's frame over its shadows, cut in four."""
    wood = frame(TRAY, scale, RIM).finish()
    whole, width = with_shadows(wood, scale), scale * (RIM + OVERLAP)
    inside = wood.get_rect(center=whole.get_rect().center).inflate(-2 * width, -2 * width)
    return dict(zip(RAILS, map(whole.subsurface, all_but(whole.get_rect(), inside)), strict=True))


def divider(size: tuple[int, int], scale: float, grain: Grain) -> pg.Surface:
    """Its edges lie under the linings, so the slab runs on past them."""
    carving = Carving(size, scale, seed=4)
    carving.add(shapes.box(FRect((0, 0), size).inflate(RIM, RIM)), OAK, grain=grain)
    return carving.finish()


def lid(scale: float) -> dict[str, pg.Surface]:
    carving = frame(LID, scale, 20)
    panel = shapes.box(FRect((0, 0), LID).inflate(-40, -40), 6)
    carving.inlay(panel, WALNUT, plank=2)
    carving.stain(panel, 0.18)
    carving.hollow(panel, 18, 4)
    whole = with_shadows(carving.finish(gloss=0.1), scale)
    return dict(zip(LID_HALVES, map(whole.subsurface, halves(whole.get_rect())), strict=True))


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


def posed(app: App, game_id: str) -> AnyScene:
    pose = POSES.get(game_id, CoverPose())
    match = Match(catalog.rules(game_id)(pose.players), seed=pose.seed)
    for move in pose.moves.split(","):
        if move:
            match.play(move.strip())
    # Started from its position, a match has no last move to mark.
    match = Match(match.rules, match.rules.position_text(match.state))
    scene = catalog.scene(game_id)(ReadOnlyHost(app), match)
    scene.show(match)
    if isinstance(scene, PathScene):
        scene.picker.path = pose.picked
    return scene


def board_of(scene: AnyScene) -> pg.Surface:
    """The largest opaque connected component, which leaves out shadows and what lies beside the board."""
    surface = pg.Surface(pg.Vector2(scene.SIZE) * CLOSE_UP, pg.SRCALPHA)
    canvas = Canvas(surface, CLOSE_UP)
    canvas.pictures(scene.boards())
    scene.draw(canvas)
    board = pg.mask.from_surface(surface, OPAQUE).connected_component()
    return board.to_surface(pg.Surface(surface.get_size(), pg.SRCALPHA), surface, unsetcolor=(0, 0, 0, 0))


def heap_of(scene: AnyScene) -> pg.Surface:
    """Mikado has no board. Its sticks are drawn thicker and closer than they fell, to read at this size."""
    surface = pg.Surface((HEAP_SIDE, HEAP_SIDE), pg.SRCALPHA)
    for stick in sorted(scene.state.heap, key=lambda stick: stick.a[2] + stick.b[2]):
        a, b = pg.Vector2(stick.a[:2]), pg.Vector2(stick.b[:2])
        flat = textures.lying(stick.colour, 0.66 * HEAP_SIDE, HEAP_GIRTH).at(1)
        turned = pg.transform.rotozoom(flat, -(b - a).as_polar()[1], 1)
        centre = surface.get_rect().center + (a + b) / 2 * HEAP_SPREAD
        for layer, offset in ((shadow(turned, 6, 0.6), (4, 7)), (turned, (0, 0))):
            surface.blit(layer, layer.get_rect(center=centre + offset))
    return surface


def cover(board: pg.Surface, pose: CoverPose, scale: float) -> pg.Surface:
    board = pg.transform.rotozoom(board, pose.tilt, 1)
    board = board.subsurface(board.get_bounding_rect())
    side = round(COVER * scale)
    fitted = pg.transform.smoothscale_by(board, pose.share * side / max(board.get_size()))
    shaded = with_shadows(fitted, 0.4 * scale)
    whole = pg.Surface((side, side), pg.SRCALPHA)
    whole.blit(shaded, shaded.get_rect(center=whole.get_rect().center))
    return whole


def icon(app: App) -> pg.Surface:
    """One compartment of the box, with a piece from each of four games."""
    whole = FRect(0, 0, 256, 256)
    carving = Carving(whole.size, ICON_SCALE, seed=4)
    carving.add(shapes.box(whole.inflate(-12, -12), 48), OAK, edge=9)
    well = shapes.box(whole.inflate(-52, -52), 30)
    carving.inlay(well, cloth(LINING_BLUE), Grain.CLOTH)
    carving.hollow(well, 12, 3)
    canvas = Canvas(carving.finish(), ICON_SCALE)
    for (game_id, seat), (centre, size) in ICON_PIECES.items():
        canvas.token(posed(app, game_id).token(seat), around(centre, (size, size)))
    return canvas.surface


def save(surface: pg.Surface, path: Path, quality: int = QUALITY) -> None:
    image = Image.frombytes("RGBA", surface.get_size(), pg.image.tobytes(surface, "RGBA"))
    image.save(path, quality=quality)


def paint_case(app: App) -> None:
    for scale in artwork_files.SCALES:
        parts = {painter.__name__: painter(scale) for painter in (lining, hinge, catch)}
        parts |= lid(scale) | rails(scale)
        parts["divider-across"] = divider((TRAY[0], DIVIDER_WIDTH), scale, Grain.ALONG)
        parts["divider-down"] = divider((DIVIDER_WIDTH, TRAY[1]), scale, Grain.ACROSS)
        for name, part in parts.items():
            save(part, artwork_files.path_of(name, scale))
    for name in ("icon.png", "icon.ico"):
        save(pg.transform.smoothscale_by(icon(app), 1 / ICON_SCALE), ASSETS / name)
    # One "ic08" chunk, a PNG of 256 pixels: macOS needs no more, and Pillow would add every size up to 1024.
    (ASSETS / "icon.icns").write_bytes(chunk(b"icns", chunk(b"ic08", (ASSETS / "icon.png").read_bytes())))


def chunk(kind: bytes, content: bytes) -> bytes:
    header = struct.Struct(">4sI")
    return header.pack(kind, header.size + len(content)) + content


def paint_cover(app: App, game_id: str) -> None:
    board = (heap_of if game_id == "mikado" else board_of)(posed(app, game_id))
    for scale in artwork_files.SCALES:
        save(cover(board, POSES.get(game_id, CoverPose()), scale), artwork_files.path_of(game_id, scale))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="paint only the covers of these games")
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        app = App(unseen_surface(), Path(folder), SOURCE_LANGUAGE)
        if not games:
            paint_case(app)
        for game_id in games or catalog.GAMES:
            paint_cover(app, game_id)


if __name__ == "__main__":
    main()
