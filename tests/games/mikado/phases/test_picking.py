import numpy as np
import pytest
from pygame import Vector2

from jeux.games.mikado.model.moves import Fall, FreeGesture, Technique
from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.model.sticks import ends_of
from jeux.games.mikado.phases.fault_replay import Replaying
from jeux.games.mikado.render import overlays
from jeux.games.mikado.render.camera import SIDE_ON
from jeux.ui.scenes.scene import PointerStep, click
from tests.games.mikado.heaps import table
from tests.games.mikado.phases.playing import (
    APART,
    BRIDGE,
    CLOTH,
    DRILL,
    PULLING,
    SEE_SAW,
    glide,
    hold,
    holding,
    redraws,
    spot,
    verdicts,
)
from tests.games.mikado.techniques import DRILLS
from tests.support import misprints


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.technique)
def test_each_technique_is_made_with_one_button(robot, alone, drill):
    alone(drill.position)
    robot.play(*drill.opening, drill.solution)
    move = robot.controller.match.last.move
    assert isinstance(move, FreeGesture)
    assert (move.stick, move.result.verdict) == (drill.stick, Verdict.TAKEN)


def test_quick_clicks_each_take_a_stick_that_touches_nothing_even_by_its_tip(robot, alone):
    match = alone(APART)
    spots = [spot(robot, stick, along) for stick, along in enumerate((0, 0.5, 1))]
    robot.do([hand for point in spots for hand in click(point)])
    robot.settle()
    assert match.outcome.scores == (33,)
    assert "Faultless!" in robot.words()


@pytest.mark.parametrize(("tolerance", "expected"), [(1, []), (3, [Verdict.TAKEN])])
def test_one_click_takes_a_stick_that_touches_another_only_at_the_gentle_tolerance(
    robot, alone, tolerance, expected
):
    match = alone(BRIDGE, tolerance=tolerance)
    robot.do(click(spot(robot, 2, along=0.5)))
    robot.wait(4)
    assert verdicts(match) == expected


def test_a_lift_is_stopped_lowered_and_taken_up_again(robot, alone):
    match = alone(BRIDGE)
    point = spot(robot, 2, along=0.5)
    hold(robot, point, until=lambda: holding(robot).attempt.hand.lift > 1.5)
    hand = holding(robot).attempt.hand
    robot.wait(1)
    assert 1.4 < hand.lift < 3
    assert redraws(robot, 300) == 0
    robot.do(click(Vector2(holding(robot).slider.rect.midbottom) - (0, 5)))
    robot.wait(1)
    assert (hand.lift, match.steps) == (0, [])
    robot.wheel(2)
    robot.wait(1)
    assert hand.lift == pytest.approx(2)
    hold(robot, point, until=lambda: match.steps)
    assert verdicts(match) == [Verdict.TAKEN]


def test_a_stick_held_near_an_end_rises_by_that_end(robot, alone):
    alone(BRIDGE)
    hold(robot, spot(robot, 2, along=0.9), until=lambda: holding(robot).attempt.hand.lift > 4)
    far, near = holding(robot).attempt.ends[2, :, 2]
    assert far < 4.5 < 8 < near


def test_a_tremor_leaves_time_to_back_off_and_win_the_stick_another_way(robot, alone):
    match = alone(PULLING.position)
    point = spot(robot, 0, along=0.6)
    hold(robot, point, until=lambda: "Careful!" in robot.words())
    assert [glow.stick for glow in holding(robot).glows()] == [1]
    robot.wait(5)
    robot.click("back off")
    robot.wait(1)
    assert "Careful!" not in robot.words()
    robot.do(glide(point, point + Vector2(330, 0), beats=40))
    robot.wait_until(lambda: match.steps)
    assert verdicts(match) == [Verdict.TAKEN]


def test_another_stick_cannot_be_taken_meanwhile(robot, alone):
    match = alone(BRIDGE)
    robot.do([*click(spot(robot, 2, along=0.5)), *click(spot(robot, 3))])
    assert "in your hand already" in robot.words()
    robot.click("let go")
    robot.settle()
    assert verdicts(match) == [Verdict.RELEASED]
    assert "you let go" in robot.words()


def test_a_fault_says_its_cause_at_once_and_is_replayed_from_the_side(robot, alone):
    match = alone(BRIDGE)
    scene = robot.controller.scene
    view = scene.camera.view
    hold(robot, spot(robot, 0), until=lambda: holding(robot).attempt.verdict)
    assert not match.steps
    assert "the green stick lay on your stick" in robot.words()
    robot.wait_until(lambda: isinstance(scene.phase, Replaying) and not scene.camera.is_moving)
    assert scene.camera.view.tilt == SIDE_ON
    robot.wait(4)
    robot.do([PointerStep(CLOTH, is_down=False)])
    assert (scene.camera.view.tilt, scene.camera.view.yaw) == (view.tilt, view.yaw)
    assert "the green stick lay on your stick" in robot.words()
    assert np.array_equal(scene.phase.ghost(), ends_of(match.start.heap)[2])
    robot.click("replay")
    assert isinstance(scene.phase, Replaying)


def test_a_stick_that_was_dragged_is_replayed_from_above(robot, alone):
    alone(BRIDGE)
    robot.play("pull 1 b")
    assert "your stick dragged the green stick" in robot.words()
    assert robot.controller.scene.camera.goal.tilt == 0


@pytest.mark.parametrize(("tolerance", "is_marked"), [(1, True), (0.3, False)])
def test_a_see_saw_is_shown_except_at_the_strict_tolerance(robot, alone, tolerance, is_marked):
    alone(SEE_SAW, tolerance=tolerance)
    robot.do([PointerStep(spot(robot, 2), is_down=False)])
    robot.look()
    marked = [glow.stick for glow in holding(robot).glows() if glow.colour == overlays.SEE_SAW]
    assert marked == [1] * is_marked
    assert "From the side" in robot.words()
    assert ("A see-saw: the red stick" in robot.words()) == is_marked


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_smallest_window_has_room_for_every_word(launch, language):
    robot = launch((960, 600), language)
    robot.app.prefer("larger_text", True)
    match = table(SEE_SAW, mode="three_faults")
    robot.app.open_match(match)
    hold(robot, spot(robot, 2, along=0.5), until=lambda: holding(robot).is_trembling)
    assert misprints(robot) == []
    hold(robot, spot(robot, 2, along=0.5), until=lambda: match.steps)
    assert misprints(robot) == []


def test_a_grip_with_no_room_is_refused_with_the_rule(robot, alone):
    alone(DRILL[Technique.PRESS].position)
    robot.do(click(spot(robot, 0, along=0.5)))
    assert "no room for your fingers" in robot.controller.refusal
    assert not robot.controller.scene.is_busy


def test_the_lever_comes_out_by_itself_where_no_finger_fits(robot, alone):
    alone(DRILL[Technique.FLICK].position)
    robot.play(*DRILL[Technique.FLICK].opening)
    robot.do([PointerStep(spot(robot, 0, along=0.1), is_down=False)])
    assert "lever it up" in robot.words()


def test_the_heap_may_be_gathered_after_six_faults(robot, alone):
    match = alone(BRIDGE)
    for _fault in range(6):
        assert "gather" not in robot.controls()
        robot.controller.play("hand 1 pinch 0.80 1")
    robot.play("drop")
    assert isinstance(match.last.move, Fall)
    assert len(match.state.heap) == 4
