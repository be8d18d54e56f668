"""Every animation is drawn at its first and last instants, and with frames of any length down to none."""

import itertools
import math

import pygame as pg
import pytest
from pygame import Vector2

from jeux import GAMES
from jeux.games.mikado.render import camera, flights
from jeux.ui.art.pieces import stone
from jeux.ui.dice import Tray
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.puzzles.stars import RISING_SECONDS
from jeux.ui.scenes.motion import Flight, Piece
from jeux.ui.screens.stack import SMALLEST_WINDOW
from jeux.ui.theme import IVORY
from tests.games.triangle.playing import SOLUTION, take_up

INSTANTS = (0, 1e-12, 1e-6, 1e-3)
AFFORDABLE = 4_000_000  # pixels, in the smallest window


def first_and_last(seconds):
    return [*INSTANTS, *(seconds - instant for instant in reversed(INSTANTS)), seconds + INSTANTS[1]]


@pytest.fixture
def robot(launch):
    return launch(SMALLEST_WINDOW)


@pytest.fixture(autouse=True)
def _affordable(surface_sizes):
    yield
    assert max(map(math.prod, surface_sizes), default=0) < AFFORDABLE


def stumble(robot):
    """From now on the robot's frames are uneven, and the short ones are drawn."""
    frames = itertools.cycle((*INSTANTS, 0.1, 0.1, 0.017, 0.1, 0.1))

    def step():
        seconds = next(frames)
        robot.app.update(seconds)
        if seconds in INSTANTS:
            robot.look()

    robot.step = step


@pytest.mark.parametrize("game", GAMES)
def test_moves_are_shown_through_uneven_frames(robot, sit, game):
    match = sit(game)
    stumble(robot)
    for _move in range(2):
        robot.play(match.legal_moves()[0])
    assert match.cursor == 2


def test_each_star_of_a_solved_puzzle_rises_from_nothing(robot):
    take_up(robot)
    robot.play(*SOLUTION)
    stars = robot.controller.scene.banner.stars
    for star, seconds in itertools.product(range(3), first_and_last(RISING_SECONDS)):
        stars.risen = star + seconds / RISING_SECONDS
        robot.stack.draw()
    robot.wait(1)
    assert stars.risen == 3


@pytest.mark.parametrize(("start", "end"), [(True, True), (True, False), (False, True)])
def test_a_piece_flies_fades_in_and_fades_out(robot, start, end):
    here, there = Piece(stone(IVORY, 10), (20, 20)), Piece(stone(IVORY, 10), (60, 60), zoom=0.6)
    flight = Flight(here if start else None, there if end else None)
    for clock in first_and_last(flight.seconds):
        canvas = Canvas(pg.Surface((80, 80)), 1)
        flight.draw(canvas, clock)
    assert (canvas.surface.get_at((60, 60)) != pg.Color("black")) == end


def test_dice_are_thrown(robot):
    tray, surface = Tray((0, 0, 300, 200), 40), pg.Surface((300, 200))
    tray.pick_up((50, 50), 2)
    for seconds in INSTANTS:
        tray.update(seconds)
        tray.draw(surface, (0, 0), 1)
    tray.throw((6, 2))
    instants = first_and_last(tray._throw.seconds)
    for before, now in itertools.pairwise([0, *instants]):
        tray.update(now - before)
        tray.draw(surface, (0, 0), 1)
    assert not tray.busy


def test_a_stick_flies_to_its_rack(robot):
    flight = flights.StickFlight(
        "blue",
        flights.StickPose(Vector2(99, 99), 0, 0, 2),
        flights.StickPose(Vector2(60, 60), 100, 0, 2),
    )
    for flight.clock in first_and_last(flights.SECONDS):
        canvas = Canvas(pg.Surface((200, 200)), 1)
        flight.draw(canvas)
    assert canvas.surface.get_at((60, 60)) != pg.Color("black")


def test_the_camera_glides(robot, sit):
    sit("mikado", "blue -90,0,1.5 90,0,1.5")
    robot.click("tilt")
    for before, now in itertools.pairwise([0, *first_and_last(camera.GLIDE_SECONDS)]):
        robot.app.update(now - before)
        robot.stack.draw()
    assert not robot.controller.scene.camera.is_moving
