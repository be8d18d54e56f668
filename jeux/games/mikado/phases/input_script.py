"""How a person makes each move with the mouse. What comes of it is up to the physics, as ever."""

from collections.abc import Iterator

import numpy as np
from pygame import Vector2

from jeux.games.mikado.model.geometry import Floats, point_along
from jeux.games.mikado.model.grips import Hold
from jeux.games.mikado.model.moves import Barrier, Fall, Gesture, Technique, read_move
from jeux.games.mikado.phases.choosing import Choosing
from jeux.games.mikado.phases.fault_replay import Replaying
from jeux.games.mikado.phases.laying import TURNING_FROM
from jeux.games.mikado.phases.phase import PhaseContext
from jeux.games.mikado.phases.picking import Holding
from jeux.games.mikado.physics.set_gestures import (
    DRAWING_SPEED,
    FURTHEST_DRAW,
    FURTHEST_ROLL,
    grip_for,
    way_out,
)
from jeux.games.mikado.render import tray
from jeux.ui.scenes.scene import PointerStep, click

RIM = Vector2(tray.WELL.topleft)  # where there is no stick to catch
BEAT = 1 / 30  # seconds between two moves of the mouse


def input_script(scene: PhaseContext, text: str) -> Iterator[PointerStep | str]:
    move = read_move(text)
    if isinstance(scene.phase, Replaying):
        yield from click(RIM)
    if isinstance(move, Fall):
        yield from () if scene.state.is_before_drop else ["gather"]
        yield from click(scene.camera.view.window.center)
    elif isinstance(move, Barrier):
        yield from _lay(scene, move)
    elif isinstance(move, Gesture):
        yield from _pick(scene, move)
    else:
        yield text


def _find(scene: PhaseContext, point: Floats) -> Iterator[PointerStep]:
    """Drag the cloth until a place is in sight."""
    view = scene.camera.view
    if not view.shows(point):
        yield from _drag(RIM, RIM + view.window.center - view.spot(point))


def _drag(start: Vector2, end: Vector2) -> list[PointerStep]:
    return [PointerStep(start, is_down=True), PointerStep(end, is_down=True), PointerStep(end, is_down=False)]


def _lay(scene: PhaseContext, barrier: Barrier) -> Iterator[PointerStep]:
    middle = np.array((barrier.x, barrier.y, 0.0))
    yield from _find(scene, middle)
    view = scene.camera.view
    way = Vector2(4 * TURNING_FROM / view.zoom, 0).rotate(barrier.degrees)
    yield from _drag(view.spot(middle), view.spot(middle + np.array((*way, 0))))


def _pick(scene: PhaseContext, gesture: Gesture) -> Iterator[PointerStep | str]:
    choosing = scene.phase
    assert isinstance(choosing, Choosing)
    grip, ends = grip_for(choosing.reach, gesture), choosing.lying.ends[gesture.stick]
    assert grip is not None, "the rules allow no gesture without a grip"
    if choosing.uses_lever != (grip.hold == Hold.LEVER):
        yield "lever"
    held = point_along(ends, grip.along)
    yield from _find(scene, held)
    spot = scene.camera.view.spot(held)
    yield PointerStep(spot, is_down=True)
    holding = scene.phase
    if isinstance(holding, Holding) and gesture.technique != Technique.LIFT:
        attempt = holding.attempt
        while attempt.is_steered and attempt.hand.is_raising:
            yield PointerStep(spot, is_down=True, seconds=BEAT)
        onward = np.append(way_out(ends, gesture), 0) * DRAWING_SPEED * BEAT
        stride = scene.camera.view.spot(held + onward) - spot
        furthest = FURTHEST_ROLL if gesture.technique == Technique.ROLL else FURTHEST_DRAW
        for _beat in range(round(furthest / DRAWING_SPEED / BEAT)):
            if attempt.is_steered and attempt.is_covered:
                spot = spot + stride
                yield PointerStep(spot, is_down=True, seconds=BEAT)
    yield PointerStep(spot, is_down=False)
