"""The heap on its cloth. What the hand does there is up to the phase that the scene is in."""

import math
from collections.abc import Iterator
from dataclasses import replace

import pygame as pg
from pygame import Vector2

from jeux.core.match import Match, Step
from jeux.games.mikado.model.moves import Fall, Gesture, Move, Pick
from jeux.games.mikado.model.results import Result
from jeux.games.mikado.model.sticks import MIKADO
from jeux.games.mikado.modes import shared_heaps
from jeux.games.mikado.modes.best_scores import BestScores
from jeux.games.mikado.phases.choosing import Choosing
from jeux.games.mikado.phases.dropping import Dropping, Falling
from jeux.games.mikado.phases.fault_replay import Replaying
from jeux.games.mikado.phases.input_script import input_script
from jeux.games.mikado.phases.laying import Laying
from jeux.games.mikado.phases.phase import Phase
from jeux.games.mikado.phases.picking import Performing
from jeux.games.mikado.physics.attempt import Attempt
from jeux.games.mikado.physics.drop import Drop
from jeux.games.mikado.physics.fault import Fault
from jeux.games.mikado.render import overlays, tray
from jeux.games.mikado.render.camera import Camera
from jeux.games.mikado.render.final_count import draw_final_count
from jeux.games.mikado.render.flights import Flights
from jeux.games.mikado.render.heap import HeapRenderer
from jeux.games.mikado.render.side_rack import SideRack, Standing
from jeux.games.mikado.rules import CLOCK, PRACTICE, MikadoRules, State
from jeux.ui.controls import ARROWS, Key
from jeux.ui.gfx.canvas import Backdrop, Canvas
from jeux.ui.preferences import Preferences
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.host import SceneHost
from jeux.ui.scenes.scene import PointerStep, Scene

WHEEL_ZOOM, LINK_ZOOM = 1.18, 1.5
MOST_TURNS = 10  # of the wheel, in one event
ZOOM_KEYS = {
    **dict.fromkeys((pg.K_PLUS, pg.K_EQUALS, pg.K_KP_PLUS), LINK_ZOOM),
    **dict.fromkeys((pg.K_MINUS, pg.K_KP_MINUS), 1 / LINK_ZOOM),
}


class MikadoScene(Scene[State, Move]):
    rules: MikadoRules

    DESCRIPTION = GameDescription(tray.token, other_modes=shared_heaps.other_modes)
    SIZE = tray.SIZE

    def __init__(self, host: SceneHost, match: Match[State, Move]) -> None:
        super().__init__(host, match)
        self.camera = Camera(tray.WINDOW)
        self.phase = Phase(self)
        self.pointer: Vector2 | None = None
        self.fault: Fault | None = None  # the last move's, if it was seen here
        self._renderer, self._side_rack, self._flights = HeapRenderer(), SideRack(), Flights()
        self._cloth_held_at: Vector2 | None = None
        self._seconds = 0.0  # since the last move
        self._is_paused = self.is_record = False
        self._best: float | None = None

    @property
    def preferences(self) -> Preferences:
        return self.host.services.stack.preferences

    @property
    def best_scores(self) -> BestScores:
        return BestScores(self.host.services, self.rules)

    def showing(self, seconds: float) -> float:
        """How far an animation gets in that time."""
        return math.inf if self.preferences.reduced_motion else seconds * self.preferences.speed

    # From one phase to the next

    def show(self, match: Match[State, Move]) -> None:
        if match.id != self.match.id:
            self.camera = Camera(tray.WINDOW)
        super().show(match)
        self.fault = None
        self._flights.clear()
        self._best = None if self.rules.mode == PRACTICE else self.best_scores.best(None).of_all
        self.rest()
        if self.state.is_before_drop:
            self.camera.face_table()
        else:
            self.camera.keep_in_sight(self.phase.lying.ends)
        self.camera.arrive()

    def enter(self, phase: Phase) -> None:
        self.phase = phase

    def rest(self) -> None:
        """Wait for the next decision."""
        state = self.state
        if state.is_before_drop:
            self.enter(Dropping(self))
        else:
            self.enter(Laying(self) if state.is_laying else Choosing(self))

    def act_out(self, move: Fall | Pick) -> Drop | Attempt:
        return self.rules.act_out(self.state, move, self.match.chance)

    def perform(self, text: str) -> None:
        move = self.rules.parse_move(self.state, text)
        if isinstance(move, Fall):
            named = shared_heaps.wanted_heap(self.match)
            self.enter(Falling(self, Fall(named=named) if named else move))
        elif isinstance(move, Gesture):
            self.enter(Performing(self, move))
        else:
            self.host.play(text)

    def finish(self, move: Fall | Pick, result: Result, fault: Fault | None = None) -> None:
        """Play a move that has been acted out. It took as long as the player did."""
        cursor, seconds, self._seconds = self.match.cursor, self._seconds, 0.0
        self.host.play(move.text, replace(result, seconds=seconds).text)
        if self.match.cursor == cursor:
            self.rest()
        elif fault:
            self.fault = fault
            if self.rules.mode != CLOCK and not self.preferences.reduced_motion:
                self.enter(Replaying(self, fault))

    def animate(self, step: Step[State, Move]) -> None:
        self._flights.launch(step, self.camera.view, self.phase.sticks())
        self.fault = None
        self.rest()
        self.camera.keep_in_sight(self.phase.lying.ends)

    @property
    def is_busy(self) -> bool:
        return self.phase.is_busy or self.camera.is_moving or bool(self._flights)

    def update(self, seconds: float) -> bool:
        has_ticked = self._tick(seconds)
        has_moved = self.phase.update(seconds)
        shown = self.showing(seconds)
        if not isinstance(self.phase, Replaying):  # in whose picture the barrier still lies on the table
            has_moved |= self._flights.update(shown)
        return self.camera.update(shown) | has_moved | has_ticked

    def _tick(self, seconds: float) -> bool:
        before = self._clock
        if self.state.heap and not self._is_paused and not self.match.outcome:
            self._seconds += seconds
        return self.rules.mode == CLOCK and int(self._clock) != int(before)

    @property
    def _clock(self) -> float:
        return self.state.seconds + self._seconds

    def pause(self) -> None:
        self._is_paused = True
        self.phase.pause()

    def take_back(self) -> bool:
        return self.phase.take_back()

    def ended(self) -> None:
        self.is_record = self.best_scores.record(self.match)
        self._best = self.best_scores.best(None).of_all

    def input_script(self, text: str) -> Iterator[PointerStep | str]:
        return input_script(self, text)

    # The mouse and the keys

    def hover(self, point: Vector2 | None) -> None:
        if point is not None and point != self.pointer:
            self._is_paused = False
        self.pointer = point

    def press(self, point: Vector2) -> None:
        self.pointer, self._is_paused, self.has_keyboard = point, False, False
        self._cloth_held_at = None if self.phase.press(point) else point

    def drag(self, point: Vector2) -> None:
        self.pointer = point
        if self._cloth_held_at is None:
            self.phase.drag(point)
        elif not self.phase.HOLDS_CAMERA and point != self._cloth_held_at:
            self.camera.pan(point - self._cloth_held_at)
            self._cloth_held_at = point

    def release(self, point: Vector2) -> None:
        if self._cloth_held_at is None:
            self.phase.release(point)
        self._cloth_held_at = None

    def interrupt(self) -> None:
        self._cloth_held_at = None
        self.phase.interrupt()

    def wheel(self, turns: float, point: Vector2) -> bool:
        if not self.phase.HOLDS_CAMERA:
            self.camera.zoom(WHEEL_ZOOM ** pg.math.clamp(turns, -MOST_TURNS, MOST_TURNS), point)
        return True

    def key(self, key: Key) -> bool:
        self._is_paused = False
        if key.command:
            return False
        if key.code in ZOOM_KEYS and not self.phase.HOLDS_CAMERA:
            self.camera.zoom(ZOOM_KEYS[key.code])
        elif key.code in (pg.K_t, pg.K_f) and not self.phase.HOLDS_CAMERA:
            (self.tilt if key.code == pg.K_t else self.frame)()
        elif not (self.host.may_play and self.phase.key(key)):
            return key.code in ARROWS and self.is_busy  # an early arrow must not take the keyboard away
        return True

    def tilt(self) -> None:
        self.camera.tilt(self.phase.lying.ends)

    def frame(self) -> None:
        self.camera.frame(self.phase.lying.ends)

    # What is seen

    def backdrop(self, canvas: Canvas) -> Backdrop:
        image, place = tray.ground(canvas, self.rules.players)
        return Backdrop(image, place.topleft)

    def draw(self, canvas: Canvas) -> None:
        phase, view, state = self.phase, self.camera.view, self.state
        sticks = overlays.with_lever(phase.sticks(), phase.grip())
        in_flight = frozenset(flight.place for flight in self._flights)
        seconds = int(self._clock) if self.rules.mode == CLOCK else 0
        scoreboard = (self.rules.mode, seconds, self.best_scores.text(self._best))
        standing = Standing(state, self.match.players, in_flight, MIKADO in sticks.colours, *scoreboard)
        self._side_rack.draw(canvas, standing)
        ground = tray.ground(canvas, self.rules.players)
        self._renderer.draw(canvas, ground, view, sticks, phase.glows(), phase.ghost())
        with canvas.clipped(view.window):
            if self.is_veiled:
                overlays.draw_veil(canvas)
            phase.draw_over(canvas)
        for flight in () if isinstance(phase, Replaying) else self._flights:
            flight.draw(canvas)
        if self.match.outcome and not self.is_busy and not state.heap:
            draw_final_count(canvas, state)

    @property
    def is_veiled(self) -> bool:
        return self._is_paused and self.rules.mode == CLOCK and bool(self.state.heap)
