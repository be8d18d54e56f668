import pygame as pg

from jeux.games.morris.art import RACK, RACK_Y, SPOTS
from jeux.ui.scenes.scene import click
from tests.pointing import point_at
from tests.support import moves

SLIDING = "bb.w.w..w.....b..w.....b b 0 0"


def test_a_mill_is_closed_and_a_man_removed_by_clicks(robot, sit):
    match = sit("morris")
    robot.play("a7", "a1", "d7", "d1")
    robot.do(click(SPOTS["g7"]))
    assert "A mill!" in robot.words()
    robot.do(click(SPOTS["a1"]))
    assert moves(match)[-1] == "g7xa1"


def test_a_man_is_dragged_from_the_rack_and_along_a_line(robot, sit):
    match = sit("morris")
    robot.drag(robot.controller.scene.reserve()[-1].at, SPOTS["d6"])
    assert moves(match) == ["d6"]
    match = sit("morris", SLIDING)
    robot.drag(SPOTS["a7"], SPOTS["a4"])
    assert moves(match) == ["a7-a4"]


def test_a_man_dropped_too_far_is_refused_with_the_rule(robot, sit):
    match = sit("morris", SLIDING)
    robot.drag(SPOTS["a7"], SPOTS["a1"])
    assert not match.steps
    assert match.rules.refusal(match.state, ("a7", "a1")) in robot.words()


def test_a_click_during_an_animation_is_not_lost(robot, sit):
    match = sit("morris")
    robot.do([*click(SPOTS["a7"]), *click(SPOTS["d7"])])
    assert moves(match) == ["a7", "d7"]


def test_the_arrow_keys_follow_the_board(robot, sit):
    match = sit("morris")
    robot.press(pg.K_RIGHT, pg.K_RIGHT, pg.K_DOWN, pg.K_RETURN)
    assert moves(match) == ["d6"]


def test_a_mill_is_marked_from_the_moment_that_it_closes_until_it_opens(robot, sit):
    sit("morris", "bb....w....b..b...www..w b 0 0")
    scene = robot.controller.scene
    assert scene.mills() == [("b2", "d2", "f2")]
    point_at(robot, "g4", "g7")
    robot.wait(1)
    assert scene.mills() == [("a7", "d7", "g7"), ("b2", "d2", "f2")]
    point_at(robot, "c5")
    robot.play("d2-d1")
    assert scene.mills() == [("a7", "d7", "g7")]


def test_men_in_hand_and_captured_men_lie_apart_and_are_labelled(robot, sit):
    sit("morris", "bbb.w.....w.....w....... b 4 3")
    scene = robot.controller.scene
    taken = [piece for piece in scene.motion.layout if piece.is_captured]
    assert (len(taken), len(scene.reserve())) == (5, 4)
    assert max(piece.at[1] for piece in taken) < RACK_Y - RACK[1] / 2
    assert "Taken" in robot.words()
    assert "To place" in robot.words()
