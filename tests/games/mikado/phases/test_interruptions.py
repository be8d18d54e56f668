import pygame as pg
import pytest
from pygame import Vector2

from jeux.games.mikado.model.results import Verdict
from jeux.ui.scenes.scene import PointerStep, click
from tests.games.mikado.phases.playing import BRIDGE, PULLING, glide, hold, holding, redraws, spot, verdicts


def lose_focus(robot):
    robot.app.handle(pg.Event(pg.WINDOWFOCUSLOST))


def resize(robot):
    robot.resize((1000, 640))


def release(robot):
    robot.do([PointerStep(robot.controller.scene.pointer, is_down=False)])


@pytest.mark.parametrize("interruption", [lose_focus, resize, release])
def test_a_pull_that_is_interrupted_waits_and_can_be_finished(robot, alone, interruption):
    match = alone(PULLING.position)
    start = spot(robot, 0)
    robot.do(glide(start, start + Vector2(30, 0)))
    interruption(robot)
    robot.is_down = False
    robot.wait(2)
    robot.look()
    fingers = holding(robot).fingers
    robot.do(click(fingers))
    robot.wait(1)
    assert redraws(robot, 2) == 0
    assert not match.steps
    robot.do(glide(fingers, fingers + Vector2(300, 0), beats=40))
    robot.settle()
    assert verdicts(match) == [Verdict.TAKEN]


def test_a_fault_cannot_be_walked_away_from(robot, alone):
    match = alone(BRIDGE, mode="three_faults")
    hold(robot, spot(robot, 0), until=lambda: holding(robot).attempt.verdict)
    robot.press(pg.K_ESCAPE)
    assert match.state.faults == (1,)


LEAVINGS = {
    "home": lambda app: app.go_home(),
    "resume": lambda app: app.resume("mikado"),
    "close": lambda app: app.close(),
}


@pytest.mark.parametrize("leaving", LEAVINGS)
def test_leaving_with_a_stick_in_hand_is_a_fault(robot, alone, launch, leaving):
    alone(BRIDGE, mode="three_faults")
    robot.play("lift 4")
    robot.do(click(spot(robot, 0)))
    robot.click("menu")
    LEAVINGS[leaving](robot.app)
    later = launch()
    later.app.resume("mikado")
    assert verdicts(later.controller.match) == [Verdict.TAKEN, Verdict.RELEASED]


@pytest.mark.parametrize(("leaving", "shown"), [("close", "0:26"), ("home", "0:26"), (None, "0:25")])
def test_the_clock_keeps_its_time_through_a_resume_and_nearly_all_through_a_kill(
    robot, alone, launch, leaving, shown
):
    alone(BRIDGE, mode="clock")
    robot.play("lift 4")
    robot.wait(26.5 - robot.controller.scene.stopwatch.total)
    if leaving:
        LEAVINGS[leaving](robot.app)
    later = launch()
    later.app.resume("mikado")
    assert shown in later.words()


def test_a_wild_flick_and_a_slow_frame_lose_no_stick(robot, alone):
    match = alone(BRIDGE)
    robot.do([PointerStep(spot(robot, 0), is_down=True), PointerStep((-30_000, 30_000), is_down=True)])
    robot.app.update(60)
    robot.wait_until(lambda: match.steps)
    assert verdicts(match) == [Verdict.MOVED]
    assert len(match.state.heap) == 4


def test_a_heap_at_rest_is_redrawn_only_for_the_clock(robot, alone):
    alone(BRIDGE)
    assert redraws(robot, 5) == 0
    alone(BRIDGE, mode="clock")
    assert redraws(robot, 5) in (4, 5)
    lose_focus(robot)
    assert redraws(robot, 5) == 0
