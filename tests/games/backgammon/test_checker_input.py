"""What one click plays."""

import pygame as pg
import pytest

from jeux.games.backgammon.geometry import DICE_FLOOR
from jeux.games.backgammon.model.board import BAR, OFF
from jeux.ui.scenes.scene import PointerStep, click
from tests.games.backgammon.tables import position
from tests.pointing import point_at, spot
from tests.support import moves

OPENING = {24: 2, 13: 5, 8: 3, 6: 5}
FAR_AWAY = {6: 5}


def touch_dice(robot):
    robot.do(click(DICE_FLOOR.center))


def moved(robot):
    return robot.controller.scene.picker.path


@pytest.mark.parametrize(
    ("where", "clicks", "path"),
    [
        (position(OPENING, OPENING, (4, 2)), [13], (13, 9)),
        (position(OPENING, OPENING, (4, 2)), [13, 9], (13, 9, 9, 7)),
        (position(OPENING, OPENING, (5, 2)), [24], (24, 22)),  # the 5 is blocked
        (position({BAR: 1, 13: 2}, OPENING, (6, 3)), [BAR], (BAR, 22)),
        (position({5: 2, 3: 2}, FAR_AWAY, (6, 1)), [5, 5], (5, OFF, 5, 4)),
        (position(OPENING, OPENING, (3, 1)), [5], (8, 5, 6, 5)),
        (position(OPENING, OPENING, (3, 3)), [5, 3], (8, 5, 8, 5, 6, 3, 6, 3)),
        (position({13: 4, 6: 2}, FAR_AWAY, (4, 4)), [5], (13, 9, 9, 5, 13, 9, 9, 5)),
        (position(OPENING, {**OPENING, 24: 1, 20: 1}, (3, 1)), [5], (8, 5, 6, 5)),  # on a blot
        (position({6: 2, 4: 2}, FAR_AWAY, (6, 4)), [OFF], (6, OFF, 4, OFF)),
        (position(OPENING, OPENING, (6, 3)), [10], (13, 10)),  # only one checker can come
    ],
)
def test_a_click_plays_a_checker_by_the_higher_die_or_makes_a_point(robot, sit, where, clicks, path):
    sit("backgammon", where)
    point_at(robot, *clicks)
    assert moved(robot) == path


def test_a_double_costs_a_click_for_each_move_and_one_for_the_dice(robot, sit):
    match = sit("backgammon", position(OPENING, OPENING, (2, 2)))
    point_at(robot, 13, 13, 6, 6)
    touch_dice(robot)
    assert moves(match) == ["13/11 13/11 6/4 6/4"]


def test_the_dice_are_swapped_for_one_turn(robot, sit):
    sit("backgammon", position(OPENING, OPENING, (4, 2)))
    touch_dice(robot)
    assert "move it by 2" in robot.words()
    point_at(robot, 13, 24)
    assert moved(robot) == (13, 11, 24, 20)
    touch_dice(robot)
    robot.play("roll 4-2")
    assert "move it by 4" in robot.words()
    robot.tab_to("swap")
    robot.press(pg.K_RETURN)
    assert "move it by 2" in robot.words()


def test_a_click_that_slips_is_a_click_and_a_checker_that_is_put_down_again_stays(robot, sit):
    sit("backgammon", position(OPENING, OPENING, (4, 2)))
    start = spot(robot, 13)
    robot.drag(start, start + pg.Vector2(0, 90))
    assert moved(robot) == ()
    robot.drag(start, start + pg.Vector2(9, 9))
    assert moved(robot) == (13, 9)


def test_no_checker_stays_in_the_hand_when_the_window_loses_focus(robot, sit):
    sit("backgammon", position(OPENING, OPENING, (4, 2)))
    robot.do([PointerStep(spot(robot, 13), is_down=True)])
    robot.app.handle(pg.Event(pg.WINDOWFOCUSLOST))
    assert moved(robot) == ()


def test_a_forced_play_is_offered_whole_and_waits_for_one_click(robot, sit):
    match = sit("backgammon", position({6: 5, 1: 1}, FAR_AWAY, (6, 6)))
    robot.wait(2)
    assert "only one way to play" in robot.words()
    assert moves(match) == []
    touch_dice(robot)
    assert moves(match) == ["6/off 6/off 6/off 6/off"]


def test_so_is_the_rest_of_a_play_once_it_is_forced(robot, sit):
    match = sit("backgammon", position({BAR: 1, 1: 2}, FAR_AWAY, (2, 2)))
    point_at(robot, BAR)
    robot.click("forced")
    assert moves(match) == ["bar/23 23/21"]


def test_a_double_click_that_picks_up_the_dice_does_not_throw_for_the_next_player(robot, sit):
    match = sit("backgammon", position(OPENING, OPENING, (3, 1)))
    point_at(robot, 5)
    touch_dice(robot)
    touch_dice(robot)
    assert moves(match) == ["8/5 6/5"]
    robot.wait(1)
    touch_dice(robot)
    assert moves(match) == ["8/5 6/5", "roll"]


@pytest.mark.parametrize(
    ("where", "before", "title"),
    [
        (position(OPENING, OPENING, (3, 1)), [], "Play 8/5 6/5"),
        (position({1: 2}, {13: 15}, stake=2, cube_owner=0), ["double"], "Drop the double"),
        (position(OPENING, OPENING), ["double"], "Take the double"),
    ],
)
def test_a_hint_has_a_sentence_for_its_headline(robot, sit, where, before, title):
    sit("backgammon", where)
    robot.play(*before)
    robot.click("hint")
    robot.settle()
    assert title in robot.words()
