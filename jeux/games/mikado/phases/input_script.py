"""How a person makes each move with the mouse. What comes of it is up to the physics, as ever."""

from collections.abc import Callable, Iterator

import numpy as np
from pygame import Vector2

from jeux.games.mikado.model.geometry import Floats, heading, point_along, span
from jeux.games.mikado.model.grips import Hold
from jeux.games.mikado.model.moves import Barrier, Fall, Gesture, Technique, read_move
from jeux.games.mikado.model.sticks import LENGTH
from jeux.games.mikado.phases.choosing import Choosing
from jeux.games.mikado.phases.fault_replay import Replaying
from jeux.games.mikado.phases.holding import Holding
from jeux.games.mikado.phases.laying import TURNING_FROM
from jeux.games.mikado.phases.phase import PhaseContext
from jeux.games.mikado.physics.hand import HIGHEST
from jeux.games.mikado.physics.set_gestures import (
    DRAWING_SPEED,
    FURTHEST_DRAW,
    FURTHEST_ROLL,
    HOLDS,
    grip_for,
    way_out,
)
from jeux.ui.scenes.scene import PointerStep, click

BEAT = 1 / 30  # seconds between two moves of the mouse

Script = Iterator[PointerStep | str]


def input_script(scene: PhaseContext, text: str) -> Script:
    move = read_move(text)
    if isinstance(scene.phase, Replaying):
        yield from click(scene.camera.view.window.topleft)
        yield from _wait_for_camera(scene)
    if isinstance(move, Fall):
        yield from () if scene.state.is_before_drop else ["gather"]
        yield from click(scene.camera.view.window.center)
    elif isinstance(move, Barrier):
        yield from _lay(scene, move)
    elif isinstance(move, Gesture):
        yield from _pick(scene, move)
    else:
        yield text


def _wait_for_camera(scene: PhaseContext) -> Script:
    while scene.camera.is_moving:
        yield PointerStep(scene.camera.view.window.topleft, is_down=False, seconds=BEAT)


def _find(scene: PhaseContext, point: Floats) -> Script:
    while not scene.camera.view.shows(point):
        yield "zoom out"
        yield from _wait_for_camera(scene)


def _lay(scene: PhaseContext, barrier: Barrier) -> Script:
    middle = np.array((barrier.x, barrier.y, 0.0))
    yield from _find(scene, middle)
    view = scene.camera.view
    way = Vector2(4 * TURNING_FROM / view.zoom, 0).rotate(barrier.degrees)
    start, end = view.spot(middle), view.spot(middle + np.array((*way, 0)))
    yield from (PointerStep(start, True), PointerStep(end, True), PointerStep(end, False))


def _pick(scene: PhaseContext, gesture: Gesture) -> Script:
    choosing = scene.phase
    assert isinstance(choosing, Choosing)
    grip = grip_for(choosing.reach, gesture)
    assert grip is not None, "the rules allow no gesture without a grip"
    if choosing.uses_lever != (grip.hold == Hold.LEVER):
        yield "lever"
    held = point_along(choosing.lying.ends[gesture.stick], grip.along)
    yield from _find(scene, held)
    aim = choosing.aim_at(scene.camera.view.spot(held))
    if scene.camera.is_tilted and not (aim and aim.grip.stick == gesture.stick):
        yield "tilt"  # from above, nothing hides a place where there is room for fingers
        yield from _wait_for_camera(scene)
    spot = scene.camera.view.spot(held)
    yield from (PointerStep(spot, is_down=False), PointerStep(spot, is_down=True))
    if isinstance(scene.phase, Holding):
        yield from _draw_out(scene.phase, gesture, spot)
    else:
        yield PointerStep(spot, is_down=False)


def _draw_out(holding: Holding, gesture: Gesture, spot: Vector2) -> Script:
    attempt, view = holding.attempt, holding.scene.camera.view

    def keep_still(is_needed: Callable[[], bool]) -> Script:
        while attempt.is_steered and attempt.hand.lift < HIGHEST and is_needed():
            yield PointerStep(spot, is_down=True, seconds=BEAT)

    if gesture.technique in HOLDS:
        yield from keep_still(lambda: attempt.hand.is_raising)
    if gesture.technique != Technique.LIFT:
        ends = attempt.ends[gesture.stick]
        way = way_out(ends, gesture)
        onward = np.append(way, way @ heading(ends) * span(ends)[2] / LENGTH) * DRAWING_SPEED * BEAT
        stride = view.spot(onward) - view.spot(np.zeros(3))
        furthest = FURTHEST_ROLL if gesture.technique == Technique.ROLL else FURTHEST_DRAW
        for _beat in range(round(furthest / DRAWING_SPEED / BEAT)):
            if attempt.is_steered and attempt.is_covered:
                spot = spot + stride
                yield PointerStep(spot, is_down=True, seconds=BEAT)
                yield from keep_still(lambda: attempt.hand.is_held_back and attempt.is_covered)
    yield from keep_still(lambda: not (gesture.technique != Technique.LIFT and attempt.is_covered))
    yield PointerStep(spot, is_down=False)
    if attempt.is_steered:
        yield "let go"
