"""Make the pictures in docs/pictures/, by playing the real app with no display."""

import argparse
import tempfile
from pathlib import Path
from random import Random

import pygame as pg
from PIL import Image

from jeux import catalog
from jeux.app.app import App
from jeux.app.selftest.robot import FRAME, Robot, unseen_surface
from jeux.core.match import AnyMatch, Match
from jeux.core.player import Player
from tools import ROOT

FOLDER = ROOT / "docs" / "pictures"
QUALITY = 88
GALLERY = {"chess": 7, "backgammon": 7, "mancala": 3, "chinesecheckers": 5, "shutthebox": 3, "triangle": 4}
THUMBNAIL, COLUMNS, GAP = (800, 450), 2, 8
SEED, LEVEL, THOUGHT = 5, 5, 0.2
FILM_SIZE, STICKS_FILMED = (800, 450), 4
PAUSE = 0.4  # seconds


class Recorder(Robot):
    """A robot that captures a frame at each step, for an animated picture."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.film: list[Image.Image] = []

    def step(self) -> None:
        super().step()
        self.film.append(photograph(self, FILM_SIZE))


def photograph(robot: Robot, size: tuple[int, int] | None = None) -> Image.Image:
    robot.look()
    surface = pg.transform.smoothscale(robot.stack.surface, size) if size else robot.stack.surface
    return Image.frombytes("RGB", surface.get_size(), pg.image.tobytes(surface, "RGB"))


def open_match(robot: Robot, game_id: str, seats: int) -> AnyMatch:
    players = [Player(), *[Player(level=3)] * (seats - 1)]
    match = Match(catalog.rules(game_id)(seats), seed=SEED, players=players)
    robot.app.open_match(match)
    robot.settle()
    return match


def play_well(robot: Robot, match: AnyMatch, moves: int) -> None:
    bot = catalog.bot(match.rules.GAME.id)(match.rules, Random(SEED))
    for _move in range(moves):
        if not match.outcome:
            robot.play(match.rules.move_text(match.state, bot.choose(match.state, LEVEL, THOUGHT)))


def gallery(robot: Robot) -> Image.Image:
    width, height = (length + GAP for length in THUMBNAIL)
    sheet = Image.new("RGBA", (COLUMNS * width - GAP, len(GALLERY) // COLUMNS * height - GAP))
    for index, (game_id, moves) in enumerate(GALLERY.items()):
        game = catalog.game(game_id)
        match = open_match(robot, game_id, 3 if game_id == "chinesecheckers" else game.usual_players)
        play_well(robot, match, moves)
        if not match.outcome and game.most_players > 1:
            robot.click("hint")
            robot.settle()
        robot.mouse((0, 0), is_down=False)
        sheet.paste(photograph(robot, THUMBNAIL), (index % COLUMNS * width, index // COLUMNS * height))
    return sheet


def film_mikado(recorder: Recorder, path: Path) -> None:
    match = open_match(recorder, "mikado", 1)
    for _move in range(1 + STICKS_FILMED):
        recorder.wait(PAUSE)
        play_well(recorder, match, 1)
    recorder.wait(PAUSE)
    first, *rest = recorder.film
    first.save(path, save_all=True, append_images=rest, duration=round(1000 * FRAME), loop=0, quality=70)


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        app = App(unseen_surface(), Path(folder), "en")
        robot = Robot(app)
        try:
            for language in ("fr", "en"):
                app.prefer("language", language)
                app.go_home()
                robot.mouse(robot.control("mikado").rect.center, is_down=False)
                photograph(robot).save(FOLDER / f"home-{language}.webp", quality=QUALITY)
            gallery(robot).save(FOLDER / "tables.webp", quality=QUALITY)
            film_mikado(Recorder(app), FOLDER / "mikado.webp")
        finally:
            app.close()


if __name__ == "__main__":
    main()
