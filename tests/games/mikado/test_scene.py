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
from jeux.games.mikado.render import tray
from jeux.ui.scenes.scene import PointerStep, click

APART = "black -90,0,1.5 90,0,1.5;blue -90,40,1.5 90,40,1.5;red -90,-40,1.5 90,-40,1.5"
# The green stick rests on the two red ones, and the Mikado lies apart.
BRIDGE = (
    "red -90,40,1.5 90,40,1.5;red -90,-40,1.5 90,-40,1.5;"
    "green 0,-90,4.5 0,90,4.5;black 130,-90,1.5 130,90,1.5"
)
DRILL = {drill.technique: drill for drill in DRILLS}
PULLING = DRILL[Technique.PULL]
MIDDLE = Vector2(tray.WINDOW.center)
CLOTH = Vector2(tray.WINDOW.topleft) + Vector2(20, 20)


@pytest.fixture
def alone(sit):
    return lambda position=None, **options: sit("mikado", position, [None], **options)


def spot(robot, stick, along=0.8):
    scene = robot.controller.scene
    return scene.camera.view.spot(point_along(ends_of(scene.state.heap)[stick], along))


def glide(start, end, beats=20):
    return [PointerStep(start.lerp(end, beat / beats), True, 1 / 30) for beat in range(beats + 1)]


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


def test_the_pointer_places_the_bundle_and_a_drag_twists_it(robot, alone):
    match = alone()
    robot.drag(MIDDLE + Vector2(60, -40), MIDDLE + Vector2(-300, -40))
    robot.settle()
    throw = match.steps[0].move.throw
    assert throw.x > 20
    assert throw.twist == -1


def test_a_bundle_that_falls_off_the_table_comes_back_to_the_hand(robot, alone):
    match = alone()
    edge = MIDDLE + Vector2(400, -40)
    robot.drag(edge, edge - Vector2(25, 0))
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


def test_a_fault_is_replayed_and_names_the_stick_that_moved(robot, alone):
    match = alone(BRIDGE)
    robot.play("lift 1")
    scene = robot.controller.scene
    assert isinstance(scene.phase, Replaying)
    assert "the green stick moved" in robot.words()
    robot.wait(3)
    robot.do([PointerStep(CLOTH, is_down=False)])
    assert np.array_equal(scene.phase.ghost(), ends_of(match.start.heap)[2])
    robot.click("replay")
    assert isinstance(scene.phase, Replaying)


def test_a_stick_trembles_before_it_is_a_fault(robot, alone):
    alone(BRIDGE, tolerance=3)
    start = spot(robot, 0)
    robot.do(glide(start, start + Vector2(8, 0)))
    assert "trembling" in robot.words()
    assert [glow.stick for glow in robot.controller.scene.phase.glows()] == [2]


def test_holding_a_covered_stick_still_is_no_fault(robot, alone):
    match = alone(BRIDGE)
    robot.do([PointerStep(spot(robot, 0), is_down=True, seconds=3)])
    assert not match.steps
    assert "Keep hold" in robot.words()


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


# Mishaps


def lose_focus(robot):
    robot.app.handle(pg.Event(pg.WINDOWFOCUSLOST))


def resize(robot):
    robot.resize((1000, 640))


def let_go_outside(robot):
    robot.app.handle(pg.Event(pg.WINDOWLEAVE))
    robot.do([PointerStep(Vector2(tray.SIZE[0] + 900, spot(robot, 0).y), is_down=False)])


@pytest.mark.parametrize("mishap", [lose_focus, resize, let_go_outside])
def test_a_pull_that_is_interrupted_waits_and_can_be_finished(robot, alone, mishap):
    match = alone(PULLING.position)
    scene, start = robot.controller.scene, spot(robot, 0)
    robot.do(glide(start, start + Vector2(30, 0)))
    mishap(robot)
    robot.is_down = False
    robot.wait(2)
    fingers = scene.camera.view.spot(scene.phase.attempt.hand.place)
    robot.do(click(fingers))
    assert redraws(robot, 2) == 0
    assert not match.steps
    robot.do(
        [*glide(fingers, fingers + Vector2(200, 0)), PointerStep(fingers + Vector2(200, 0), is_down=False)]
    )
    robot.settle()
    assert verdicts(match) == [Verdict.TAKEN]


def test_a_fault_cannot_be_walked_away_from(robot, alone):
    match = alone(BRIDGE, mode="three_faults")
    robot.do(click(spot(robot, 0)))
    robot.wait_until(lambda: robot.controller.scene.phase.attempt.verdict)
    robot.press(pg.K_ESCAPE)
    assert match.state.faults == (1,)


def test_a_wild_flick_and_a_slow_frame_lose_no_stick(robot, alone):
    match = alone(BRIDGE)
    robot.do([PointerStep(spot(robot, 0), is_down=True), PointerStep((-30_000, 30_000), is_down=True)])
    robot.app.update(60)
    robot.settle()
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


def test_the_wheel_zooms_about_the_pointer_and_the_cloth_can_be_dragged(robot, alone):
    match = alone(BRIDGE)
    camera, before = robot.controller.scene.camera, spot(robot, 0)
    zoom = camera.view.zoom
    robot.do([PointerStep(before, is_down=False)])
    robot.wheel(2)
    assert camera.view.zoom > zoom
    assert spot(robot, 0).distance_to(before) < 0.01
    robot.drag(CLOTH, CLOTH + Vector2(40, 25))
    assert spot(robot, 0).distance_to(before + Vector2(40, 25)) < 0.01
    robot.click("whole heap")
    robot.settle()
    assert camera.view.zoom == pytest.approx(zoom)
    assert not match.steps


def test_a_stick_is_pulled_in_the_tilted_view(robot, alone):
    match = alone(PULLING.position)
    robot.click("tilt", "zoom in")
    robot.play(PULLING.solution)
    assert robot.controller.scene.camera.view.tilt > 0
    assert verdicts(match) == [Verdict.TAKEN]


# Company, and the keyboard


@pytest.fixture
def laying(robot, sit):
    match = sit("mikado", BRIDGE, [None, None])
    robot.play("lift 4", "lift 1")
    robot.wait(3)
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
