"""Someone who double-clicks everything makes the same moves as someone who does not."""

import pygame as pg
import pytest

from jeux.ui.table.screen import BOARD
from tests.support import moves


def double_click(robot, *places):
    for place in places:
        board = robot.control(BOARD)
        pixel = board.origin + pg.Vector2(robot.controller.scene.spots()[place]) * board.scale
        robot.app.handle(pg.Event(pg.MOUSEMOTION, pos=pixel))
        for clicks in (1, 2):
            for kind in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP):
                robot.app.handle(pg.Event(kind, pos=pixel, button=pg.BUTTON_LEFT, clicks=clicks))
            robot.wait(0.15)
        assert robot.controller.refusal == ""
        robot.wait(1)


@pytest.mark.parametrize(
    ("game", "position", "places", "played"),
    [
        ("chess", None, ["e2", "e4", "e7", "e5"], ["e4", "e5"]),
        ("checkers", "B:W14,23,29:B1,2,9", [9, 18, 27], ["9x18x27"]),
        ("morris", "bb...................ww. b 7 7", ["g7", "a1"], ["g7xa1"]),
        ("tictactoe", None, ["b2", "a1"], ["b2", "a1"]),
        ("shutthebox", "123456789 6-3", [4, 5], ["5+4"]),
    ],
)
def test_the_second_half_stops_undoes_and_refuses_nothing(robot, sit, game, position, places, played):
    match = sit(game, position)
    double_click(robot, *places)
    assert moves(match) == played


def test_it_may_choose_the_peg_that_has_just_landed(robot, sit):
    match = sit("triangle", ".ooo...........")
    double_click(robot, 4, 1, 6)
    assert moves(match) == ["4-1", "1-6"]
