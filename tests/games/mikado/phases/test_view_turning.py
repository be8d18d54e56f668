import pygame as pg
import pytest

from jeux.games.mikado.model.geometry import point_along
from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.model.sticks import ends_of
from jeux.games.mikado.render.camera import SIDE_ON
from jeux.games.mikado.render.heap import HeapRenderer
from jeux.ui.scenes.scene import PointerStep, click
from tests.games.mikado.phases.playing import APART, BRIDGE, CLOTH, PULLING, glide, spot, verdicts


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
    robot.look()
    robot.play("lift 2")
    robot.do([PointerStep(CLOTH, is_down=False)])
    robot.look()
    worn = pg.image.tobytes(robot.stack.surface, "RGB")
    scene._renderer = HeapRenderer()
    robot.look()
    assert pg.image.tobytes(robot.stack.surface, "RGB") == worn
