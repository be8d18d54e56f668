"""What the two games of dice do alike."""

import pygame as pg
import pytest
from pygame import Vector2

from jeux.core.chance import Chance
from jeux.ui.dice.history import FACE_CHANCES, TOTAL_CHANCES, usual_range
from jeux.ui.scenes.scene import PointerStep, click
from tests.games.backgammon.tables import START

FIRST_THROW = Chance(seed=1, number=0).dice(2)


@pytest.fixture(params=[("backgammon", START), ("shutthebox", None)], ids=lambda table: table[0])
def match(request, sit):
    return sit(*request.param)


@pytest.fixture
def scene(robot, match):
    return robot.controller.scene


def shake(robot, scene):
    middle = Vector2(scene.FLOOR.center)
    robot.do(PointerStep(middle + Vector2(aside, 0), True, 0.1) for aside in (0, 120, -120, 120))


def faces_on_top(scene):
    return tuple(pose.turn.face for pose in scene.tray.poses)


@pytest.mark.parametrize("way", ["click", "fling", "button", "enter"])
def test_however_the_dice_are_thrown_they_roll_and_show_the_throw_of_the_seed(robot, match, scene, way):
    if way == "click":
        robot.do(click(scene.FLOOR.center))
    elif way == "fling":
        shake(robot, scene)
        assert (scene.tray.held, match.cursor) == (True, 0)
        robot.do([PointerStep((-900, 4000), True, 0.04), PointerStep((-900, 4000), False)])
    elif way == "button":
        robot.click("roll")
    else:
        robot.press(pg.K_RETURN)
    assert "The dice are rolling" in robot.words()
    robot.settle()
    assert faces_on_top(scene) == match.last.move.faces == FIRST_THROW


def test_dice_that_are_held_when_the_window_is_left_are_not_thrown(robot, match, scene):
    shake(robot, scene)
    robot.app.handle(pg.Event(pg.WINDOWFOCUSLOST))
    robot.do([PointerStep(scene.FLOOR.center, False)])
    assert (match.cursor, scene.tray.busy) == (0, False)


def test_a_click_on_the_board_while_the_dice_roll_is_not_lost(robot, scene):
    robot.click("roll")
    place = next(place for place in scene.picker.following() if scene.picker.following((place,)))
    robot.do(click(scene.spots()[place]))
    assert scene.picker.path[:1] == (place,)


def test_after_a_throw_the_keyboard_starts_from_something_that_can_be_played(robot, scene):
    robot.press(pg.K_LEFT, pg.K_RETURN)
    robot.settle()
    robot.look()
    assert scene.cursor in scene.picker.following()


def test_undo_does_not_change_a_throw(robot, scene):
    robot.play("roll")
    robot.click("undo")
    robot.play("roll")
    assert faces_on_top(scene) == FIRST_THROW


def test_with_reduced_motion_the_dice_lie_still_at_once(robot, scene):
    robot.stack.preferences.reduced_motion = True
    robot.click("roll")
    robot.wait(0.04)
    assert (scene.is_busy, faces_on_top(scene)) == (False, FIRST_THROW)


def test_left_alone_the_table_is_not_drawn_again(robot, scene):
    robot.play("roll")
    assert not scene.update(1)


def test_real_dice_are_picked_with_the_mouse_and_listed_as_such(robot, match, scene):
    robot.click("real dice", "die1:6")
    assert "confirm" not in robot.controls()
    robot.click("die2:1", "die2:2", "confirm")
    robot.settle()
    assert (match.last.text, faces_on_top(scene)) == ("roll 6-2", (6, 2))
    assert "real dice" in robot.words()
    assert "6-2" in robot.words()
    assert "real dice" not in robot.controls()


def test_real_dice_are_typed_straight_onto_the_board(robot, match):
    for character in "95x73":
        robot.type(character)
    robot.press(pg.K_RETURN)
    assert match.last.text == "roll 5-3"


def test_one_real_die(robot, sit):
    match = sit("shutthebox", "123")
    robot.play("roll1 3")
    assert match.state.throw == (3,)


def test_the_page_of_throws_lists_all_and_counts_only_the_seeds(robot, sit):
    match = sit("shutthebox")
    robot.click("throws", "close")
    robot.play("roll 6-6", "9+3", "roll")
    robot.click("throws")
    card, thrown = robot.stack.top, match.last.move.faces
    assert [cast.faces for cast in card.by_seat[0]] == [(6, 6), thrown]
    assert [bar.value for bar in card.totals if bar.seen] == [sum(thrown)]
    assert sum(bar.expected for bar in card.faces) == pytest.approx(2)
    assert "2 throws" in robot.words()


def test_the_expected_spread():
    assert sum(FACE_CHANCES.values()) == pytest.approx(sum(TOTAL_CHANCES.values())) == pytest.approx(1)
    assert (TOTAL_CHANCES[7], TOTAL_CHANCES[2]) == (6 / 36, 1 / 36)
    assert [usual_range(100, 0.5), usual_range(1, 1 / 6), usual_range(0, 1 / 6)] == [(40, 60), (0, 1), (0, 0)]
