"""How a person makes each move with the mouse. What comes of it is up to the physics, as ever."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np
from pygame import Vector2

from jeux.games.mikado.geometry import point_along
from jeux.games.mikado.gestures import DRAWING_SPEED, FURTHEST_DRAW, FURTHEST_ROLL, grip_for, way_out
from jeux.games.mikado.grips import Hold
from jeux.games.mikado.moves import Barrier, Fall, Gesture, Technique, read_move
from jeux.games.mikado.view.choosing import Choosing
from jeux.games.mikado.view.laying import TURNING_FROM
from jeux.games.mikado.view.picking import Holding
from jeux.ui.scene import Hand, click

if TYPE_CHECKING:
    from jeux.games.mikado.scene import MikadoScene

BEAT = 1 / 30  # seconds between two moves of the mouse


def mime(scene: "MikadoScene", text: str) -> Iterator[Hand | str]:
    move = read_move(text)
    if isinstance(move, Fall):
        yield from () if scene.state.is_before_drop else ["gather"]
        yield from click(scene.camera.view.window.center)
    elif isinstance(move, Barrier):
        yield from _lay(scene, move)
    elif isinstance(move, Gesture):
        yield from _pick(scene, move)
    else:
        yield text


def _find(scene: "MikadoScene", point: tuple[float, ...]) -> Iterator[Hand]:
    """Drag the cloth until a place is in sight."""
    view = scene.camera.view
    if not view.shows(np.array(point)):
        corner = Vector2(view.window.topleft) - (1, 1)  # on the rim, where there is no stick to catch
        shift = view.window.center - view.spot(np.array(point))
        yield from (
            Hand(corner, is_down=True),
            Hand(corner + shift, is_down=True),
            Hand(corner + shift, is_down=False),
        )


def _lay(scene: "MikadoScene", barrier: Barrier) -> Iterator[Hand]:
    yield from _find(scene, (barrier.x, barrier.y, 0))
    view, middle = scene.camera.view, np.array((barrier.x, barrier.y, 0.0))
    way = Vector2(4 * TURNING_FROM / view.zoom, 0).rotate(barrier.degrees)
    end = view.spot(middle + np.array((*way, 0)))
    yield from (Hand(view.spot(middle), is_down=True), Hand(end, is_down=True), Hand(end, is_down=False))


def _pick(scene: "MikadoScene", gesture: Gesture) -> Iterator[Hand | str]:
    choosing = scene.phase
    assert isinstance(choosing, Choosing)
    grip, ends = grip_for(choosing.reach, gesture), choosing.lying.ends[gesture.stick]
    assert grip is not None, "the rules allow no gesture without a grip"
    if choosing.uses_lever != (grip.hold == Hold.LEVER):
        yield "lever"
    held = point_along(ends, grip.along)
    yield from _find(scene, tuple(held))
    spot = scene.camera.view.spot(held)
    yield Hand(spot, is_down=True)
    holding = scene.phase
    if isinstance(holding, Holding) and gesture.technique != Technique.LIFT:
        attempt = holding.attempt
        while attempt.is_steered and attempt.hand.is_raising:
            yield Hand(spot, is_down=True, seconds=BEAT)
        stride = (
            scene.camera.view.spot(held + np.append(way_out(ends, gesture), 0) * DRAWING_SPEED * BEAT) - spot
        )
        furthest = FURTHEST_ROLL if gesture.technique == Technique.ROLL else FURTHEST_DRAW
        for _beat in range(round(furthest / DRAWING_SPEED / BEAT)):
            if attempt.is_steered and attempt.is_covered:
                spot = spot + stride
                yield Hand(spot, is_down=True, seconds=BEAT)
    yield Hand(spot, is_down=False)
