import numpy as np
import pygame as pg
import pytest
from pygame import Vector2

from jeux.games.mikado.model.drills import DRILLS
from jeux.games.mikado.model.geometry import point_along
from jeux.games.mikado.model.moves import Barrier, Fall, FreeGesture, Gesture, Technique
from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.model.sticks import ends_of
from jeux.games.mikado.modes import drill_card
from jeux.games.mikado.phases.fault_replay import Replaying
from jeux.games.mikado.physics.drop import USUAL_TWIST
from jeux.games.mikado.render import gauges, overlays
from jeux.games.mikado.render.camera import SIDE_ON
from jeux.games.mikado.render.heap import HeapRenderer
from jeux.ui.scenes.scene import PointerStep, click
from tests.games.mikado.heaps import table
from tests.support import misprints

APART = "black -90,0,1.5 90,0,1.5;blue -90,40,1.5 90,40,1.5;red -90,-40,1.5 90,-40,1.5"
# The green stick rests on the two red ones, and the Mikado lies apart.
BRIDGE = (
    "red -90,40,1.5 90,40,1.5;red -90,-40,1.5 90,-40,1.5;"
    "green 0,-90,4.5 0,90,4.5;black 130,-90,1.5 130,90,1.5"
)
DRILL = {drill.technique: drill for drill in DRILLS}
PULLING = DRILL[Technique.PULL]
SEE_SAW = "blue -90,0,1.5 90,0,1.5;red 0,-80,1.5 0,99.87,8.24;green -90,-70,4.87 90,-70,4.87"
CLOTH = Vector2(-100, 40)  # near a corner


@pytest.fixture
def alone(robot, sit):
    def seated(position=None, **options):
        match = sit("mikado", position, [None], **options)
        robot.look()
        return match

    return seated


def spot(robot, stick, along=0.7):
    robot.look()
    scene = robot.controller.scene
    return scene.camera.view.spot(point_along(ends_of(scene.state.heap)[stick], along))


def glide(start, end, beats=20):
    return [PointerStep(start.lerp(end, beat / beats), True, 1 / 30) for beat in range(beats + 1)]


def hold(robot, point, until):
    """Keep the button down and the pointer still, then release."""
    robot.do([PointerStep(point, is_down=True)])
    robot.wait_until(until)
    robot.do([PointerStep(point, is_down=False)])


def holding(robot):
    return robot.controller.scene.phase


def verdicts(match):
    return [step.move.result and step.move.result.verdict for step in match.played]


def redraws(robot, seconds):
    robot.look()
    return sum(robot.controller.update(0.1) for _frame in range(10 * seconds))


# The drop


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


# Picking


@pytest.mark.parametrize("drill", DRILLS, ids=lambda drill: drill.technique)
def test_each_technique_is_made_with_one_button(robot, drill):
    drill_card.play_drill(robot.app, drill)
    robot.play(drill.solution)
    move = robot.controller.match.last.move
    assert isinstance(move, FreeGesture)
    assert (move.stick, move.result.verdict) == (drill.stick, Verdict.TAKEN)
    assert "Well done!" in robot.words()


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


def test_a_grip_with_no_room_is_refused_with_the_rule(robot):
    drill_card.play_drill(robot.app, DRILL[Technique.PRESS])
    robot.do(click(spot(robot, 0, along=0.5)))
    assert "no room for your fingers" in robot.controller.refusal
    assert not robot.controller.scene.is_busy


def test_the_lever_comes_out_by_itself_where_no_finger_fits(robot):
    drill_card.play_drill(robot.app, DRILL[Technique.FLICK])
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


# Interruptions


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


# The view


def test_the_wheel_zooms_about_the_pointer_and_a_click_then_moves_the_view(robot, alone):
    match = alone(BRIDGE)
    camera, before = robot.controller.scene.camera, spot(robot, 0)
    zoom = camera.view.zoom
    robot.do([PointerStep(before, is_down=False)])
    robot.wheel(2)
    assert camera.view.zoom > zoom
    assert spot(robot, 0).distance_to(before) < 2
    place = camera.view.on_table(CLOTH)
    robot.do(click(CLOTH))
    robot.settle()
    assert place.distance_to((camera.view.x, camera.view.y)) < 0.01
    robot.click("whole heap")
    robot.settle()
    assert camera.view.zoom == pytest.approx(zoom)
    assert not match.steps


@pytest.mark.parametrize("drag", [(0, 400), (150, 0), (-90, -400), (420, -60)])
def test_the_view_orbits_with_the_heap_in_sight_and_a_stick_is_pulled_from_any_angle(robot, alone, drag):
    match = alone(PULLING.position)
    camera = robot.controller.scene.camera
    before = camera.view
    robot.drag(CLOTH, CLOTH + drag)
    assert (camera.view.yaw, camera.view.tilt) != (before.yaw, before.tilt)
    assert 0 <= camera.view.tilt <= SIDE_ON
    assert camera.view.shows(ends_of(match.state.heap))
    start, end = (camera.view.spot(point_along(ends_of(match.state.heap)[0], along)) for along in (0.7, 1.2))
    robot.do(glide(start, end, beats=40))
    robot.wait_until(lambda: match.steps)
    assert verdicts(match) == [Verdict.TAKEN]


def test_a_stick_that_is_taken_leaves_no_trace_on_the_cloth(robot, alone):
    alone(APART)
    scene = robot.controller.scene
    robot.sharpen()
    robot.play("lift 2")
    robot.do([PointerStep(CLOTH, is_down=False)])
    robot.sharpen()
    worn = pg.image.tobytes(robot.stack.surface, "RGB")
    scene._renderer = HeapRenderer()
    robot.sharpen()
    assert pg.image.tobytes(robot.stack.surface, "RGB") == worn


# Company, and the keyboard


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
