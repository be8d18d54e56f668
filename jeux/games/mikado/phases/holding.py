"""A stick in the player's own hand.

With the button down on the fingers, keeping still lifts and dragging slides. With it up the hand stops, and
keeps hold, so nothing is lost with the button: not to a trackpad, a lost focus or the edge of the window.
"""

from collections.abc import Sequence

import pygame as pg
from pygame import Vector2

from jeux.core.language import _
from jeux.games.mikado.model.grips import Grip, Hold
from jeux.games.mikado.model.moves import Pick
from jeux.games.mikado.phases.inspection import Inspection
from jeux.games.mikado.phases.phase import SLIP, PhaseContext
from jeux.games.mikado.phases.picking import Picking
from jeux.games.mikado.physics.free_gestures import PointerAttempt
from jeux.games.mikado.physics.hand import HIGHEST, RAISED
from jeux.games.mikado.render import overlays
from jeux.games.mikado.render.gauges import LiftSlider
from jeux.games.mikado.render.heap import Glow, stick_under
from jeux.games.mikado.render.overlays import REACH
from jeux.games.mikado.rules import GENTLE
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.controls import Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.theme import GLOW
from jeux.ui.widgets.buttons import Action

# Seconds of keeping still before a stick rises. Under another, there is time to begin a pull instead.
DWELL, DWELL_IF_COVERED = 0.15, 0.6
LONGEST_CLICK = 0.35
JITTER = 1.5  # units; a pointer that moves less than this is still
NOTCH_LIFT = 1.0  # millimetres, for a turn of the wheel or an arrow key


class Holding(Picking):
    attempt: PointerAttempt

    def __init__(self, scene: PhaseContext, grip: Grip, point: Vector2) -> None:
        state = scene.state
        super().__init__(scene, PointerAttempt(state.heap, state.barrier, grip, scene.rules.tolerance))
        self.attempt.forfeits = scene.rules.forfeits
        self._is_apart = state.reach().touches_nothing(grip.stick)
        self._is_automatic = False  # after a click that takes a stick
        self._pointer: Vector2 | None = None  # while the button is down on the fingers
        self._held_slider: LiftSlider | None = None
        self._is_dragged, self._still_for = False, 0.0  # since the button went down, and since it last moved
        self._take_on(point)
        play(Sound.LIFT)

    @property
    def move(self) -> Pick:
        return self.attempt.move

    @property
    def holds_camera(self) -> bool:
        return self._pointer is not None or self._held_slider is not None

    @property
    def fingers(self) -> Vector2:
        return self.scene.camera.view.spot(self.attempt.hand.place)

    @property
    def slider(self) -> LiftSlider:
        return self._held_slider or LiftSlider.beside(self.fingers, self.scene.camera.view.window)

    @property
    def _is_guided(self) -> bool:
        return self.attempt.is_steered and not self._is_automatic

    def must_wait(self) -> bool:
        """A hand that waits takes no steps, so the player may think for as long as they like."""
        return self.attempt.is_asleep

    def update(self, seconds: float) -> bool:
        attempt = self.attempt
        if self._pointer is not None:
            self._still_for += seconds
            is_under = attempt.is_covered and attempt.hand.grip.hold in (Hold.PINCH, Hold.TILT)
            may_rise = not (self._is_dragged and attempt.is_covered)
            has_dwelt = self._still_for >= (DWELL_IF_COVERED if is_under else DWELL)
            if (may_rise and has_dwelt) or attempt.hand.grip.hold == Hold.PRESS:
                attempt.lift_to(RAISED if self._is_tilting and attempt.is_covered else HIGHEST)
        return self.run(seconds)

    # What is seen

    def glows(self) -> Sequence[Glow]:
        trembling = super().glows()
        if trembling or not self._is_guided:
            return trembling
        return Inspection(self, self.attempt.stick).glows()

    def draw_over(self, canvas: Canvas) -> None:
        attempt = self.attempt
        if self._is_guided:
            if attempt.is_covered:
                overlays.draw_line(canvas, self.scene.camera.view, self.lying.ends[attempt.stick])
            Inspection(self, attempt.stick).draw(canvas, self.fingers)
        super().draw_over(canvas)
        if self._is_guided and self._pointer is None:
            canvas.disc(self.fingers, REACH, GLOW, 0.8, line=2.5)
            self.slider.draw(canvas, attempt.hand.lift)

    def prompt(self) -> str:
        attempt, hold = self.attempt, self.attempt.hand.grip.hold
        if not self._is_guided:
            return super().prompt()
        if self.is_trembling:
            if self._pointer is not None:
                return _("Careful! Release the button, and your hand stops.")
            return _("Back off, or go on very gently.")
        if self._pointer is None:
            return _("You still have it. Hold the button in the ring to lift, or drag to slide.")
        if hold == Hold.PRESS:
            return _("The far end is rising…")
        if attempt.is_covered and attempt.hand.is_raising and not self._is_dragged:
            return _("Keep still to raise this end, or drag it out.")
        if attempt.is_covered:
            return _("Drag it slowly out from under the others.")
        return _("Keep still, and it rises. Release the button to stop.")

    def actions(self) -> Sequence[Action]:
        if not self._is_guided:
            return ()
        back_off = self.attempt.back_off if self.attempt.goal.any() else None
        return [
            Action("back off", _("Back off"), back_off, is_main=True),
            Action("let go", _("Let go: a fault"), self.attempt.let_go),
        ]

    # What the player does

    def hurry(self) -> bool:
        if self.attempt.is_steered and self._is_automatic:
            self._run_while_it_rises()
        return not self.attempt.is_steered and super().hurry()

    def leave(self) -> None:
        """Walking away from a stick is letting go of it."""
        if self._is_automatic:
            self._run_while_it_rises()
        self.attempt.let_go()
        super().leave()

    def press(self, point: Vector2) -> bool:
        """Elsewhere on the cloth, a drag turns the view."""
        found = stick_under(self.scene.camera.view, self.attempt.ends, point)
        is_on_own = point.distance_to(self.fingers) <= REACH or (found and found[0] == self.attempt.stick)
        if not self.attempt.is_steered or (self._is_automatic and (self._is_apart or not is_on_own)):
            return super().press(point)
        self.scene.host.refuse("")
        if self.slider.rect.collidepoint(point) and self._is_guided:
            self._held_slider = self.slider
            self.drag(point)
        elif is_on_own:
            self._take_on(point)
        elif found:
            self.scene.host.refuse(_("You have a stick in your hand already: go on inside the ring."))
        return self.holds_camera

    def drag(self, point: Vector2) -> None:
        if self._held_slider:
            self.attempt.lift_to(self._held_slider.lift_at(point.y))
        elif self._pointer is not None and point.distance_to(self._pointer) > (
            JITTER if self._is_dragged else SLIP
        ):
            start = self._pointer if self._is_dragged else self._pointer.move_towards(point, SLIP)
            way = self.scene.camera.view.way_with(self.attempt.ends[self.attempt.stick], point - start)
            self.attempt.slide_by(*way)
            self.attempt.stop_rising()
            self._pointer, self._is_dragged, self._still_for = point, True, 0.0

    def release(self, point: Vector2) -> None:
        self.drag(point)
        is_plain_press = self._pointer is not None and not self._is_dragged
        is_gentle_click = self.scene.rules.tolerance >= GENTLE and self._still_for < LONGEST_CLICK
        self.interrupt()
        if is_plain_press and (self._is_apart or is_gentle_click):
            self._is_automatic = True
            self.attempt.lift_to(HIGHEST)
        elif self.attempt.is_steered:
            self.scene.camera.bring_into_sight(self.attempt.hand.place)

    def interrupt(self) -> None:
        if self.holds_camera:
            self.attempt.stop()
        self._pointer = self._held_slider = None

    def wheel(self, turns: float) -> bool:
        if self._is_guided:
            self.attempt.stop_rising()
            self.attempt.lift_to(self.attempt.goal[2] + NOTCH_LIFT * turns)
        return self._is_guided

    def key(self, key: Key) -> bool:
        if key.code in (pg.K_UP, pg.K_DOWN):
            return self.wheel(1 if key.code == pg.K_UP else -1)
        return super().key(key)

    def _take_on(self, point: Vector2) -> None:
        self._pointer, self._still_for = point, 0.0
        self._is_dragged = self._is_automatic = False
        # Under another stick, one press raises an end, and it takes a second to lift the other too.
        self._is_tilting = self.attempt.hand.is_raising
        self.attempt.stop_rising()

    def _run_while_it_rises(self) -> None:
        while self.attempt.is_steered and not self.attempt.is_asleep:
            self.attempt.step()
