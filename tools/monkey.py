"""Monkey testing: send seeded random clicks, drags, keys and resizes to the app. Any exception stops it."""

import argparse
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import pygame as pg

from jeux import catalog
from jeux.app.app import App
from jeux.app.platform.file_dialogs import Chosen, FileDialogs
from jeux.app.selftest.robot import Robot, unseen_surface
from jeux.core.player import Player
from jeux.ui.screens.stack import SMALLEST_WINDOW
from jeux.ui.table.screen import BOARD, Table

KEYS = (
    *(pg.K_LEFT, pg.K_RIGHT, pg.K_UP, pg.K_DOWN, pg.K_TAB, pg.K_RETURN, pg.K_SPACE) * 3,
    *(pg.K_ESCAPE, pg.K_BACKSPACE, pg.K_DELETE, pg.K_PAGEUP, pg.K_PAGEDOWN, pg.K_HOME, pg.K_F1),
    *(pg.K_z, pg.K_y, pg.K_h, pg.K_c, pg.K_v, pg.K_o, pg.K_1, pg.K_6, pg.K_PLUS, pg.K_MINUS),
)
TEXTS = ("Zoé", "7", "-", " ", '{"}\n', "名前", "\0", "x" * 99)
SIZES = (SMALLEST_WINDOW, (1000, 1000), (1280, 720), (1500, 610), (961, 601))
FRAMES = (0, 1e-9, 1e-6, 1e-4, 1e-3, 1 / 60, 1 / 60, 0.1)  # seconds: real frames are uneven
EVENING = "evening"  # in place of a game's id
RETURN_EVERY = 150  # events, after which a monkey that has strayed is led back to its game


class NoDialogs(FileDialogs):
    def _ask(self, request: object, then: Chosen) -> None:
        """A stub, so that random input cannot reach the files of whoever runs it."""


class Monkey:
    def __init__(self, robot: Robot, seed: int) -> None:
        self.robot, self.app, self.random = robot, robot.app, Random(seed)
        self.app.dialogs = self.app.import_export.dialogs = NoDialogs(self.app.stack, self.app.settings)
        self.visits: Counter[str] = Counter()

    def romp(self, game_id: str, events: int) -> None:
        weights = {
            self.click_control: 6,
            self.poke_board: 14,
            self.poke_anywhere: 3,
            self.press: 12,
            self.make_a_move: 3,
            self.wait: 6,
            self.type: 1,
            self.wheel: 1,
            self.disturb: 0.5,
        }
        for event in range(events):
            if event % RETURN_EVERY == 0:
                self._return_to(game_id)
            self.random.choices(list(weights), list(weights.values()))[0]()
            self.app.update(self.random.choice(FRAMES))
            self.visits[type(self.app.stack.top).__name__] += 1

    def _return_to(self, game_id: str) -> None:
        if game_id == EVENING:
            self.app.go_home()
            if not self.app.has_evening:
                self.app.evening_host.gather([Player("Zoé"), Player("Max"), Player(level=1)])
            self.app.open_evening()
        elif not self.app.controller or self.app.controller.match.rules.GAME.id != game_id:
            self.app.resume(game_id)

    def click_control(self) -> None:
        control = self.random.choice(list(self.robot.controls().values()))
        for is_down in (False, True, False):
            self.robot.mouse(control.rect.center, is_down)

    def poke_board(self) -> None:
        board = self.robot.controls().get(BOARD)
        self._poke(board.rect if board else self.app.stack.surface.get_rect())

    def poke_anywhere(self) -> None:
        self._poke(self.app.stack.surface.get_rect().inflate(200, 200))

    def _poke(self, rect: pg.Rect) -> None:
        pixel = self.random.uniform(rect.left, rect.right), self.random.uniform(rect.top, rect.bottom)
        self.robot.mouse(pixel, self.random.random() < 0.5)

    def press(self) -> None:
        command, shift = (self.random.random() < 0.15 for _modifier in range(2))
        self.robot.press(self.random.choice(KEYS), command=command, shift=shift)

    def make_a_move(self) -> None:
        """Play a legal move directly: random clicks seldom make one, and the later screens need testing."""
        screen = self.app.stack.top
        if isinstance(screen, Table) and screen.controller.may_play and not screen.scene.is_busy:
            screen.scene.take_back()
            screen.scene.perform(self.random.choice(screen.controller.match.legal_moves()))
            self.app.stack.refresh()

    def wait(self) -> None:
        self.robot.wait(self.random.random())

    def type(self) -> None:
        self.robot.type(self.random.choice(TEXTS))

    def wheel(self) -> None:
        self.robot.wheel(self.random.uniform(-9, 9))

    def disturb(self) -> None:
        self.app.handle(pg.Event(self.random.choice((pg.WINDOWFOCUSLOST, pg.WINDOWLEAVE))))
        if self.random.random() < 0.5:
            self.robot.resize(self.random.choice(SIZES))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "games", nargs="*", default=(*catalog.GAMES, EVENING), help=f"ids, or {EVENING} (default: all)"
    )
    parser.add_argument("--events", type=int, default=20_000, help="for each game (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    for game_id in asked.games:
        with tempfile.TemporaryDirectory() as folder:
            app = App(unseen_surface(SMALLEST_WINDOW), Path(folder), "fr")
            app.go_home()
            monkey = Monkey(Robot(app), asked.seed)
            try:
                monkey.romp(game_id, asked.events)
            finally:
                app.close()
        print(f"{game_id}: {asked.events} events on {dict(monkey.visits)}", flush=True)


if __name__ == "__main__":
    main()
