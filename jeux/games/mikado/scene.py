"""The heap on its cloth. A state machine: what the mouse and the keys do is up to the scene's phase."""

import math
from collections.abc import Iterator
from dataclasses import replace

import pygame as pg
from pygame import FRect, Rect, Vector2

from jeux.core.language import N_, _
from jeux.core.match import Match, Step
from jeux.games.mikado.model.moves import Fall, Gesture, Move, Pick
from jeux.games.mikado.model.results import Result
from jeux.games.mikado.model.solo import SCORED, SoloMode
from jeux.games.mikado.model.state import State
from jeux.games.mikado.modes.book import other_modes
from jeux.games.mikado.modes.mode import Mode
from jeux.games.mikado.modes.puzzle import PuzzleGame
from jeux.games.mikado.modes.scored import ScoredGame
from jeux.games.mikado.modes.stopwatch import Stopwatch
from jeux.games.mikado.phases.choosing import Choosing
from jeux.games.mikado.phases.dropping import Dropping, Falling
from jeux.games.mikado.phases.fault_film import Fault
from jeux.games.mikado.phases.fault_replay import Replaying
from jeux.games.mikado.phases.input_script import input_script
from jeux.games.mikado.phases.laying import Laying
from jeux.games.mikado.phases.phase import SLIP, Phase
from jeux.games.mikado.phases.picking import Performing
from jeux.games.mikado.physics.attempt import Attempt
from jeux.games.mikado.physics.drop import Drop
from jeux.games.mikado.render import overlays, tray
from jeux.games.mikado.render.camera import Camera
from jeux.games.mikado.render.flights import Flights
from jeux.games.mikado.render.heap import HeapRenderer
from jeux.games.mikado.rules import MikadoRules, wanted_heap
from jeux.ui.controls import ARROWS, Key
from jeux.ui.gfx.canvas import Backdrop, Canvas
from jeux.ui.preferences import Preferences
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.host import SceneHost
from jeux.ui.scenes.scene import PointerStep, Scene

WHEEL_ZOOM, LINK_ZOOM = 1.18, 1.5
LINK_TURN = math.radians(45)
MOST_TURNS = 10  # of the wheel, in one event
ZOOM_KEYS = {
    **dict.fromkeys((pg.K_PLUS, pg.K_EQUALS, pg.K_KP_PLUS), LINK_ZOOM),
    **dict.fromkeys((pg.K_MINUS, pg.K_KP_MINUS), 1 / LINK_ZOOM),
}


class MikadoScene(Scene[State, Move]):
    rules: MikadoRules

    DESCRIPTION = GameDescription(
        tray.token,
        colours=(N_("White"), N_("Red"), N_("Blue"), N_("Yellow"), N_("Green"), N_("Purple")),
        other_modes=other_modes,
    )
    SIZE = tray.SIZE

    def __init__(self, host: SceneHost, match: Match[State, Move]) -> None:
        super().__init__(host, match)
        self.camera = Camera(tray.window(FRect((0, 0), self.SIZE)))
        self.phase = Phase(self)
        self.pointer: Vector2 | None = None
        self.fault: Fault | None = None  # the last move's, if it was seen here
        self.stopwatch = Stopwatch(host.services, match)
        self.mode = self._mode()
        self._renderer, self._flights = HeapRenderer(), Flights()
        self._cloth_held_at: Vector2 | None = None
        self._is_orbiting = self._is_paused = False

    @property
    def preferences(self) -> Preferences:
        return self.host.services.stack.preferences

    @property
    def pointed(self) -> int | None:
        return self.mode.pointed

    def _mode(self) -> Mode:
        if self.rules.mode is SoloMode.FAULTLESS:
            return PuzzleGame(self, self.rules)
        return ScoredGame(self, self.rules) if self.rules.mode in SCORED else Mode(self)

    def showing(self, seconds: float) -> float:
        """How far an animation gets in that time."""
        return math.inf if self.preferences.reduced_motion else seconds * self.preferences.speed

    # From one phase to the next

    def show(self, match: Match[State, Move]) -> None:
        super().show(match)
        self.fault = None
        self._flights.clear()
        self.mode.jumped()
        self.rest()
        if self.state.is_before_drop:
            self.camera.face_bundle()
        self.camera.arrive()

    def enter(self, phase: Phase) -> None:
        self.phase = phase

    def rest(self) -> None:
        """Wait for the next decision."""
        self.phase.close()
        if self.state.is_before_drop:
            self.enter(Dropping(self))
        else:
            self.enter(Laying(self) if self.state.is_laying else Choosing(self))
            self.camera.keep_in_sight(self.phase.lying.ends)

    def act_out(self, move: Fall | Pick) -> Drop | Attempt:
        return self.rules.act_out(self.state, move, self.match.chance)

    def perform(self, text: str) -> None:
        move = self.rules.parse_move(self.state, text)
        self.phase.close()
        if isinstance(move, Fall):
            named = wanted_heap(self.match)
            self.enter(Falling(self, Fall(named=named) if named else move))
        elif isinstance(move, Gesture):
            self.enter(Performing(self, move))
        else:
            self.host.play(text)

    def finish(self, move: Fall | Pick, result: Result, fault: Fault | None = None) -> None:
        """Play a move that has been acted out. It took as long as the player did."""
        cursor = self.match.cursor
        self.host.play(move.text, replace(result, seconds=self.stopwatch.lap()).text)
        if self.match.cursor == cursor:
            self.rest()
        elif fault:
            self.fault = fault
            if self.rules.mode is not SoloMode.CLOCK and not self.preferences.reduced_motion:
                self.enter(Replaying(self, fault))

    def animate(self, step: Step[State, Move]) -> None:
        self._flights.launch(step, self.camera.view, self.phase.sticks())
        self.fault = None
        self.mode.carry_on()
        self.rest()

    @property
    def is_busy(self) -> bool:
        return self.phase.is_busy or self.camera.is_moving or bool(self._flights)

    def update(self, seconds: float) -> bool:
        is_running = bool(self.state.heap) and not self._is_paused and not self.match.outcome
        has_ticked = is_running and self.stopwatch.run(seconds)
        has_moved = self.phase.update(seconds) | self.mode.update(seconds)
        shown = self.showing(seconds)
        if not isinstance(self.phase, Replaying):  # in whose picture the barrier still lies on the table
            has_moved |= self._flights.update(shown)
        return self.camera.update(shown) | has_moved | has_ticked

    def pause(self) -> None:
        self._is_paused = True
        self.phase.pause()
        self.stopwatch.save()

    def leave(self) -> None:
        self.phase.leave()
        self.mode.leave()
        self.stopwatch.save()

    def take_back(self) -> bool:
        return self.phase.take_back()

    def ended(self) -> None:
        self.mode.ended()
        self.celebrates = self.mode.deserves_flourish

    def reviewed(self, shows_better_move: bool) -> None:
        self.mode.reviewed(shows_better_move)

    def input_script(self, text: str) -> Iterator[PointerStep | str]:
        return input_script(self, text)

    # The mouse and the keys

    def hover(self, point: Vector2 | None) -> None:
        if point is not None and point != self.pointer:
            self._is_paused = False
        self.pointer = point

    def press(self, point: Vector2) -> None:
        self.pointer, self._is_paused, self.has_keyboard = point, False, False
        is_used = self.phase.press(point) or self.phase.holds_camera
        self._cloth_held_at, self._is_orbiting = None if is_used else point, False

    def drag(self, point: Vector2) -> None:
        if self._cloth_held_at is None:
            self.pointer = point
            self.phase.drag(point)
        elif self._is_orbiting or point.distance_to(self._cloth_held_at) > SLIP:
            if not self.phase.holds_camera:
                self.camera.orbit(point - self._cloth_held_at)
            self.pointer, self._cloth_held_at, self._is_orbiting = None, point, True

    def release(self, point: Vector2) -> None:
        if self._cloth_held_at is None:
            self.phase.release(point)
        elif not (self._is_orbiting or self.host.refusal or self.phase.holds_camera):
            self.camera.look_closer_at(point)
        self._cloth_held_at = None

    def interrupt(self) -> None:
        self._cloth_held_at = None
        self.phase.interrupt()

    def wheel(self, turns: float, point: Vector2) -> bool:
        turns = pg.math.clamp(turns, -MOST_TURNS, MOST_TURNS)
        if not self.phase.wheel(turns) and not self.phase.holds_camera:
            self.camera.zoom(WHEEL_ZOOM**turns, point)
        return True

    def key(self, key: Key) -> bool:
        self._is_paused = False
        view_keys = {pg.K_t: self.camera.toggle_tilt, pg.K_r: self.turn, pg.K_f: self.frame}
        if key.command:
            return False
        if key.code in ZOOM_KEYS and not self.phase.holds_camera:
            self.camera.zoom(ZOOM_KEYS[key.code])
        elif key.code in view_keys and not self.phase.holds_camera:
            view_keys[key.code]()
        elif not (self.host.may_play and self.phase.key(key)):
            return key.code in ARROWS and self.is_busy  # an early arrow must not take the keyboard away
        return True

    def turn(self) -> None:
        self.camera.turn(LINK_TURN, 0)

    def frame(self) -> None:
        self.camera.frame(self.phase.lying.ends)

    # What is seen

    @property
    def is_veiled(self) -> bool:
        return self._is_paused and self.rules.mode is SoloMode.CLOCK and bool(self.state.heap)

    def backdrop(self, canvas: Canvas) -> Backdrop:
        return (tray.layer(canvas),)

    def opaque_pixels(self, canvas: Canvas) -> Rect:
        return canvas.pixels(tray.window(canvas.bounds))

    def draw(self, canvas: Canvas) -> None:
        self.camera.resize(tray.window(canvas.bounds))
        phase, view = self.phase, self.camera.view
        sticks = overlays.with_lever(phase.sticks(), phase.grip())
        cloth = tray.bare_cloth(canvas)
        self._renderer.draw(canvas, cloth, view, sticks, phase.glows(), phase.ghost(), phase.is_draft)
        with canvas.clipped(view.window):
            phase.draw_over(canvas)
            if self.is_veiled:
                overlays.draw_veil(canvas, view.window)
        notice = phase.notice() or self.mode.notice()
        tray.draw_rim(canvas, tray.Notice(_("Paused")) if self.is_veiled else notice)
        for flight in () if isinstance(phase, Replaying) else self._flights:
            flight.draw(canvas)
        is_still = not (self.is_busy or isinstance(phase, Replaying))
        self.mode.draw(canvas, view, is_over=is_still and self.match.outcome is not None)
