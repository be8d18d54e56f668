import re

import pygame as pg

from jeux.games.tictactoe.scene import cross, nought
from tests.pointing import picture_on, point_at, spot
from tests.support import moves


def test_a_mark_is_placed_by_a_click_or_dragged_from_beside_the_board(robot, sit):
    match = sit("tictactoe")
    point_at(robot, "b2")
    robot.drag(robot.controller.scene.reserve()[-1].at, spot(robot, "a1"))
    assert moves(match) == ["b2", "a1"]
    assert (picture_on(robot, "b2"), picture_on(robot, "a1")) == (cross(), nought())
    assert len(robot.controller.scene.motion.layout) == 10


def test_a_mark_dropped_on_a_taken_square_goes_back(robot, sit):
    match = sit("tictactoe", "....x.... o")
    scene = robot.controller.scene
    waiting = scene.reserve()[-1]
    robot.drag(waiting.at, spot(robot, "b2"))
    assert "already taken" in robot.words()
    robot.settle()
    assert not match.steps
    assert waiting in scene.motion.layout


def test_a_line_made_by_the_ninth_mark_wins(robot, sit):
    sit("tictactoe", "xoxoxoox. x")
    robot.play("c1")
    assert "Player 1 wins" in robot.words()


def test_the_keyboard_plays(robot, sit):
    match = sit("tictactoe")
    robot.press(pg.K_DOWN, pg.K_DOWN, pg.K_RIGHT, pg.K_RETURN, pg.K_DOWN, pg.K_SPACE)
    assert moves(match) == ["b2", "b1"]


def test_no_square_is_ever_called_by_its_coordinates(robot, sit):
    sit("tictactoe", "x..o..... x")
    robot.play("b2")
    robot.click("hint")
    robot.settle()
    assert "Play at the bottom right." in robot.words()
    assert not re.search(r"\b([abc][123]|[bc])\b", robot.words())
