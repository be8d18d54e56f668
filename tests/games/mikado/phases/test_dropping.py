import numpy as np
import pytest
from pygame import Vector2

from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.model.sticks import ends_of
from jeux.games.mikado.physics.drop import USUAL_TWIST
from jeux.games.mikado.render import gauges
from jeux.ui.scenes.scene import PointerStep, click
from tests.games.mikado.phases.playing import (
    CLOTH,
    glide,
    verdicts,
)


def test_one_click_drops_the_bundle_and_the_whole_heap_is_in_sight(robot, alone):
    match = alone()
    robot.do(click(CLOTH))
    robot.wait(0.5)
    assert not match.steps
    robot.settle()
    assert verdicts(match) == [Verdict.FELL]
    assert robot.controller.scene.camera.view.shows(ends_of(match.state.heap))


def test_the_bundle_that_was_wrung_is_the_one_that_falls_as_the_button_comes_up(robot, alone):
    alone()
    scene = robot.controller.scene
    plain = scene.phase.sticks()
    robot.do(glide(CLOTH, CLOTH + Vector2(400, 0), beats=2))
    wrung = scene.phase.sticks()
    robot.do([PointerStep(CLOTH + Vector2(400, 0), is_down=False)])
    assert np.array_equal(scene.phase.sticks().ends, wrung.ends)
    assert abs(wrung.ends - plain.ends).max() > 10
    robot.app.update(1 / 60)
    assert 0 < abs(scene.phase.sticks().ends - wrung.ends).max() < 3


@pytest.mark.parametrize(("mode", "least"), [("practice", gauges.LEAST_TWIST), ("clock", USUAL_TWIST)])
def test_the_dial_is_set_without_dropping_and_a_scored_heap_is_never_loose(robot, alone, mode, least):
    alone(mode=mode)
    scene = robot.controller.scene
    robot.do(click(gauges.dial(scene.camera.view.window).midleft))
    assert not scene.is_busy
    assert abs(scene.phase._bundle.twist) == least
    assert all(word in robot.words() for word in ("Loose", "Tangled", "A knot"))


def test_a_bad_drop_comes_back_to_the_hand(robot, alone):
    match = alone()
    robot.controller.scene.perform("drop 250,0 0.15")
    robot.settle()
    assert verdicts(match) == [Verdict.AGAIN]
    assert "drop them again" in robot.words()
    assert "drop" in robot.controls()
