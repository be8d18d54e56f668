"""The Mikado's owner has ended their turn, and may lay it on the table as a barrier."""

import math
from collections.abc import Sequence
from functools import cached_property

import numpy as np
import pygame as pg
from pygame import Vector2

from jeux.core.language import _
from jeux.games.mikado.model.barrier import barrier_stick, barriers_beside
from jeux.games.mikado.model.geometry import from_above, heading, length, nearest_along, point_along
from jeux.games.mikado.model.grips import guarded
from jeux.games.mikado.model.moves import Barrier, Pass, read_move
from jeux.games.mikado.model.sticks import MIKADO, ends_of
from jeux.games.mikado.phases.phase import Phase, PhaseContext
from jeux.games.mikado.render import overlays
from jeux.games.mikado.render.heap import Glow, Sticks
from jeux.ui.controls import ARROWS, ENTER, Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.widgets.buttons import Action

HALF_TURN = 180
TURNS = sorted(range(-40, 41, 4), key=abs)  # degrees away from its neighbour, tried until it fits
SNAP = 45.0  # millimetres that it may stray from the pointer, to a place where it fits
TURNING_FROM = 24  # units of dragging
IN_THE_AIR = 22.0  # where it cannot be laid, it is held over the heap


class Laying(Phase):
    """The barrier follows the pointer and lines up with the nearest stick. A drag turns it."""

    def __init__(self, scene: PhaseContext) -> None:
        super().__init__(scene)
        self._pressed_at: Vector2 | None = None
        self._degrees: int | None = None
        self._chosen: int | None = None  # from the keyboard, among the places
        self._last_found: tuple[Vector2, Barrier] | None = None

    @cached_property
    def _places(self) -> list[Barrier]:
        """Clockwise round the table."""
        return sorted(barriers_beside(self.state.heap), key=lambda barrier: math.atan2(barrier.x, barrier.y))

    @property
    def barrier(self) -> Barrier | None:
        scene = self.scene
        pointer = scene.pointer if self._pressed_at is None else self._pressed_at
        if scene.has_keyboard and self._chosen is not None:
            return self._places[self._chosen]
        if (
            scene.host.may_play
            and not scene.has_keyboard
            and pointer
            and scene.camera.view.window.collidepoint(pointer)
        ):
            return self._at(scene.camera.view.on_table(pointer))
        hinted = read_move(scene.hint) if scene.hint else None
        return hinted if isinstance(hinted, Barrier) else None

    def _at(self, place: Vector2) -> Barrier:
        if self._degrees is not None:
            return Barrier(round(place.x), round(place.y), self._degrees)
        if self._last_found is None or self._last_found[0] != place:
            plan, point = from_above(self.lying.ends), np.array(place)
            nearest = plan[length(point_along(plan, nearest_along(plan, point)) - point).argmin()]
            degrees = _degrees(Vector2(heading(nearest).tolist()))
            turned = [Barrier(round(place.x), round(place.y), (degrees + turn) % HALF_TURN) for turn in TURNS]
            near = [one for one in self._places if place.distance_to((one.x, one.y)) < SNAP]
            near.sort(key=lambda one: place.distance_to((one.x, one.y)))
            fitting = (one for one in (*turned, *near) if not self._refusal(one))
            self._last_found = place, next(fitting, turned[0])
        return self._last_found[1]

    def _refusal(self, barrier: Barrier) -> str | None:
        return self.scene.rules.refusal(self.state, barrier)

    def sticks(self) -> Sticks:
        if (barrier := self.barrier) is None:
            return self.lying
        ends = ends_of([barrier_stick(barrier)])
        ends[..., 2] += IN_THE_AIR if self._refusal(barrier) else 0
        return Sticks((*self.lying.colours, MIKADO), np.concatenate((self.lying.ends, ends)))

    def glows(self) -> Sequence[Glow]:
        barrier = self.barrier
        if barrier is None or self._refusal(barrier):
            return ()
        return overlays.barrier_glows(guarded(self.state.heap, barrier_stick(barrier)), len(self.lying.ends))

    def draw_over(self, canvas: Canvas) -> None:
        barrier, view = self.barrier, self.scene.camera.view
        if barrier and self._refusal(barrier):
            overlays.draw_cross(canvas, view.spot(np.array((barrier.x, barrier.y, IN_THE_AIR))))
        elif barrier:
            overlays.draw_guarded(
                canvas, view, self.lying.ends, guarded(self.state.heap, barrier_stick(barrier))
            )

    def prompt(self) -> str:
        if self.scene.has_keyboard:
            return _("Choose a place for the barrier with the arrows, then press Enter.")
        return _("Click to lay the Mikado as a barrier; drag to turn it.")

    def actions(self) -> Sequence[Action]:
        return [self.scene.host.move_action(Pass().text, _("Keep it in hand"), is_main=False)]

    def press(self, point: Vector2) -> bool:
        if self.scene.host.may_play and self.scene.camera.view.window.collidepoint(point):
            self._pressed_at = point
        return self._pressed_at is not None

    def drag(self, point: Vector2) -> None:
        if self._pressed_at is not None and point.distance_to(self._pressed_at) > TURNING_FROM:
            self._degrees = _degrees(self.scene.camera.view.level_way(point - self._pressed_at))

    def release(self, point: Vector2) -> None:
        if self._pressed_at is not None:
            self.drag(point)
            barrier = self._at(self.scene.camera.view.on_table(self._pressed_at))
            self.interrupt()
            self._lay(barrier)

    def interrupt(self) -> None:
        self._pressed_at = self._degrees = None

    def key(self, key: Key) -> bool:
        if key.code not in (*ARROWS, *ENTER) or not self._places:
            return False
        if key.code in ENTER and self.scene.has_keyboard and (barrier := self.barrier):
            self._lay(barrier)
            return True
        step = -1 if key.code in (pg.K_LEFT, pg.K_UP) else 1
        self._chosen = 0 if self._chosen is None else (self._chosen + step) % len(self._places)
        x, y = self._places[self._chosen].x, self._places[self._chosen].y
        self.scene.camera.bring_into_sight(np.array((x, y, 0.0)))
        return True

    def _lay(self, barrier: Barrier) -> None:
        if why := self._refusal(barrier):
            self.scene.host.refuse(why)
        else:
            self.scene.host.play(barrier.text)


def _degrees(way: Vector2) -> int:
    return round(way.as_polar()[1]) % HALF_TURN
