import numpy as np
import pygame as pg
import pytest

from jeux.games.mikado.model.moves import Barrier, Gesture, Technique
from jeux.ui.scenes.scene import click
from tests.games.mikado.phases.playing import (
    APART,
    BRIDGE,
    spot,
)


@pytest.fixture
def laying(robot, sit):
    match = sit("mikado", BRIDGE, [None, None])
    robot.play("lift 4", "lift 1")
    robot.wait(4)
    return match


def test_the_barrier_is_laid_with_the_mouse_where_it_fits(robot, laying):
    robot.do(click(spot(robot, 2, along=0.5)))
    assert "touching no stick" in robot.controller.refusal
    robot.play("barrier 130,0 80")
    assert laying.last.move == Barrier(130, 0, 80)
    robot.do(click(robot.controller.scene.camera.view.spot(np.array((130, 0, 1.5)))))
    assert "cannot be won" in robot.controller.refusal


def test_the_barrier_is_laid_from_the_keyboard(robot, laying):
    robot.press(pg.K_RIGHT, pg.K_RIGHT, pg.K_RETURN)
    assert laying.state.barrier


def test_the_arrows_choose_a_stick_and_a_gesture(robot, alone):
    match = alone(APART)
    robot.press(pg.K_RETURN, pg.K_RETURN)
    assert not robot.controller.scene.is_busy
    robot.press(pg.K_RIGHT, pg.K_DOWN)
    assert "Pull" in robot.words()
    robot.press(pg.K_RETURN)
    robot.settle()
    assert match.last.move.technique == Technique.PULL
    for _stick in match.state.heap:
        robot.press(pg.K_LEFT, pg.K_RETURN)
        robot.settle()
    assert match.outcome


def test_a_hint_is_shown_on_its_stick_and_enter_plays_it(robot, alone):
    match = alone(BRIDGE)
    robot.press(pg.K_h)
    robot.settle()
    hint = match.rules.parse_move(match.state, robot.controller.scene.hint)
    assert [glow.stick for glow in robot.controller.scene.phase.glows()] == [hint.stick]
    robot.press(pg.K_RETURN)
    robot.settle()
    assert match.last.move == hint


def test_the_computer_is_seen_to_play_with_its_own_unsteady_hand(robot, sit):
    match = sit("mikado", APART, [1])
    robot.wait_until(lambda: robot.controller.scene.is_busy)
    assert not match.steps
    robot.settle()
    assert all(isinstance(step.move, Gesture) and step.move.tremor for step in match.played)
    assert match.outcome.scores == (33,)
