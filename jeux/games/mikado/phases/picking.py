"""A stick in the hand: the player's own, or one that makes a set gesture."""

import math
from collections.abc import Sequence

from pygame import Vector2

from jeux.core.language import _
from jeux.games.mikado.model.geometry import from_above, length
from jeux.games.mikado.model.grips import Grip, Hold
from jeux.games.mikado.model.moves import Gesture, Pick
from jeux.games.mikado.model.results import FAULTS, Verdict
from jeux.games.mikado.phases.phase import SLIP, Phase, PhaseContext
from jeux.games.mikado.phases.stepper import Stepper
from jeux.games.mikado.physics.attempt import Attempt, AttemptPhase
from jeux.games.mikado.physics.fault import Fault
from jeux.games.mikado.physics.free_gestures import PointerAttempt
from jeux.games.mikado.render import overlays
from jeux.games.mikado.render.heap import Glow, Sticks
from jeux.games.mikado.rules import PRACTICE
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.controls import ENTER, Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.theme import GLOW, WINE
from jeux.ui.widgets.buttons import Action

UNEASY = 0.25  # the share of the tolerance from which a stick is seen to tremble
ALARMING = 0.6
WIDEST_TREMOR = 3.5  # units
TREMOR_HERTZ = 11
RUB_EVERY = 16.0  # millimetres
RAISING_PACE = 0.35  # an end that is pressed or levered up would be there before it was seen to rise
REACHING_SECONDS = 0.55
REGRIP = 40  # units from the fingers


class Picking(Phase):
    def __init__(self, scene: PhaseContext, attempt: Attempt) -> None:
        super().__init__(scene)
        self.attempt, self.stepper = attempt, Stepper(attempt)
        self._clock = 0.0
        self._rubbed_at = from_above(attempt.hand.place)

    @property
    def is_busy(self) -> bool:
        return True

    @property
    def move(self) -> Pick:
        raise NotImplementedError

    def must_wait(self) -> bool:
        return False

    def run(self, seconds: float) -> bool:
        attempt = self.attempt
        if self.must_wait():
            return False
        self._clock += seconds
        verdict = attempt.verdict
        self.stepper.run(seconds * (RAISING_PACE if attempt.hand.is_raising else 1), self.must_wait)
        if verdict is None and attempt.verdict in FAULTS:
            play(Sound.REFUSAL)
        place = from_above(attempt.hand.place)
        if attempt.is_steered and length(place - self._rubbed_at) > RUB_EVERY:
            self._rubbed_at = place
            play(Sound.SLIDE, 0.6)
        if attempt.is_over:
            self._finish()
        return True

    def sticks(self) -> Sticks:
        return Sticks(self.attempt.colours, self.attempt.ends)

    def glows(self) -> Sequence[Glow]:
        """A stick that is near the tolerance has moved too little to be seen, so it is made to tremble."""
        attempt = self.attempt
        if attempt.verdict is not None:
            return () if attempt.moved is None else [Glow(attempt.moved, overlays.DANGER)]
        swing = WIDEST_TREMOR * math.sin(math.tau * TREMOR_HERTZ * self._clock)
        swing *= not self.scene.preferences.reduced_motion
        return [
            Glow(stick, overlays.WARNING, strength=1.2 if strain > ALARMING else 0.7, shake=swing * strain)
            for stick, strain in enumerate(attempt.strain.tolist())
            if strain > UNEASY
        ]

    def grip(self) -> Grip | None:
        return (
            None
            if self.attempt.phase in (AttemptPhase.SETTLING, AttemptPhase.OVER)
            else self.attempt.hand.grip
        )

    def draw_over(self, canvas: Canvas) -> None:
        if grip := self.grip():
            overlays.draw_hand(canvas, self.scene.camera.view, self.attempt.ends, grip, is_closed=True)
        if self.attempt.verdict in FAULTS:
            overlays.draw_caption(canvas, _("Fault!"), WINE)

    def prompt(self) -> str:
        attempt = self.attempt
        if attempt.verdict in FAULTS:
            return _("Fault!")
        if attempt.strain.max() > UNEASY:
            return _("Careful! Another stick is trembling.")
        return _("Gently…")

    def hurry(self) -> bool:
        """End at once, for a player who is already going for the next stick. True if they may."""
        if not self.scene.host.may_play:
            return False
        self.stepper.finish()
        self._finish()
        return self.attempt.verdict == Verdict.TAKEN and self.scene.host.may_play

    def press(self, point: Vector2) -> bool:
        return self.hurry() and self.scene.phase.press(point)

    def key(self, key: Key) -> bool:
        if key.code in ENTER:
            self.hurry()
        return key.code in ENTER

    def pause(self) -> None:
        """A fault is written down first, so that it cannot be walked away from."""
        if self.attempt.verdict in FAULTS:
            self.hurry()

    def take_back(self) -> bool:
        may_take_back = self.scene.host.may_play and self.scene.rules.mode == PRACTICE
        if may_take_back:
            self.scene.rest()
        return may_take_back

    def _finish(self) -> None:
        attempt = self.attempt
        self.scene.finish(self.move, attempt.result(), Fault.of(attempt))


class Performing(Picking):
    """A set gesture: the computer's, or one chosen from the keyboard."""

    def __init__(self, scene: PhaseContext, gesture: Gesture) -> None:
        attempt = scene.act_out(gesture)
        assert isinstance(attempt, Attempt)
        super().__init__(scene, attempt)
        self._gesture = gesture
        self._reaching = 0.0 if scene.host.may_play else REACHING_SECONDS  # so that the eye finds the stick
        scene.camera.bring_into_sight(attempt.hand.place)
        play(Sound.LIFT)

    @property
    def move(self) -> Pick:
        return self._gesture

    def update(self, seconds: float) -> bool:
        seconds *= self.scene.preferences.speed
        self._reaching -= seconds
        return self._reaching <= 0 and self.run(seconds)

    def glows(self) -> Sequence[Glow]:
        return [Glow(self.attempt.stick, overlays.LIT)] if self._reaching > 0 else super().glows()

    def draw_over(self, canvas: Canvas) -> None:
        if self._reaching > 0:
            view, grip = self.scene.camera.view, self.attempt.hand.grip
            overlays.draw_gesture(canvas, view, self.lying.ends, self._gesture, grip)
        else:
            super().draw_over(canvas)


class Holding(Picking):
    """The stick goes where the pointer takes it. If the button is lost, the hand waits for it."""

    HOLDS_CAMERA = True
    attempt: PointerAttempt

    def __init__(self, scene: PhaseContext, grip: Grip, point: Vector2) -> None:
        state = scene.state
        attempt = PointerAttempt(state.heap, state.barrier, grip, scene.rules.tolerance, (0, 0))
        super().__init__(scene, attempt)
        self._pointer: Vector2 | None = point  # None while the button is not down
        self._way = Vector2()  # over the table
        self._is_dragged = self._is_released = self._was_interrupted = False
        scene.camera.stop()
        play(Sound.LIFT)

    @property
    def move(self) -> Pick:
        return self.attempt.move

    @property
    def is_paused(self) -> bool:
        return self._pointer is None and not self._is_released and self.attempt.phase == AttemptPhase.HOLDING

    def must_wait(self) -> bool:
        """A stick that is held still would rise. Under another, the player is given time to think."""
        attempt = self.attempt
        is_undecided = not (self._is_dragged or self._is_released or attempt.hand.is_raising)
        return self.is_paused or (
            is_undecided and attempt.is_covered and attempt.phase == AttemptPhase.HOLDING
        )

    def update(self, seconds: float) -> bool:
        return self.run(seconds)

    def draw_over(self, canvas: Canvas) -> None:
        if self.attempt.is_covered and self.attempt.phase == AttemptPhase.HOLDING:
            overlays.draw_line(canvas, self.scene.camera.view, self.lying.ends[self.attempt.stick])
        super().draw_over(canvas)
        if self.is_paused:
            canvas.disc(self._fingers(), REGRIP, GLOW, line=3)
            overlays.draw_caption(canvas, _("Paused"))

    def prompt(self) -> str:
        attempt = self.attempt
        if self.is_paused:
            return _("Press inside the ring to take hold of your stick again.")
        if attempt.phase != AttemptPhase.HOLDING or attempt.strain.max() > UNEASY or self._is_released:
            return super().prompt()
        if attempt.hand.is_raising:
            return _("The far end is rising…") if attempt.hand.grip.hold == Hold.PRESS else _("Gently…")
        if attempt.is_covered:
            return _("Keep hold, and drag it slowly out from under the others.")
        return _("Nothing lies over it: keep still, or let go, and it rises.")

    def actions(self) -> Sequence[Action]:
        return [Action("let go", _("Let go"), self.attempt.let_go)] if self.is_paused else ()

    def hurry(self) -> bool:
        return (self._is_released or self.attempt.phase != AttemptPhase.HOLDING) and super().hurry()

    def press(self, point: Vector2) -> bool:
        if not self.is_paused:
            return super().press(point)
        if point.distance_to(self._fingers()) <= REGRIP:
            self._pointer = point
            self.scene.camera.stop()
        return True

    def drag(self, point: Vector2) -> None:
        if self._pointer is None or (not self._is_dragged and point.distance_to(self._pointer) <= SLIP):
            return
        if not self._is_dragged:
            self._is_dragged, self._pointer = True, self._pointer.move_towards(point, SLIP)
            self.attempt.raise_by(0)  # from here on the hand follows the pointer, however little it moves
        self._way += self.scene.camera.view.level_way(point - self._pointer)
        self._pointer = point
        self.attempt.point_at(*self._way)

    def release(self, point: Vector2) -> None:
        if self._pointer is None:
            return
        self.drag(point)
        attempt, camera = self.attempt, self.scene.camera
        if attempt.is_covered and not camera.view.window.collidepoint(point):
            self.interrupt()  # the pointer has run out of room, and is given more
            camera.centre_on(attempt.hand.place)
        elif attempt.is_covered and self._was_interrupted and not self._is_dragged:
            self.interrupt()  # the click that brings the window back must not drop the stick
        else:
            self._pointer, self._is_released = None, True
            attempt.release()

    def interrupt(self) -> None:
        self._pointer, self._is_dragged, self._was_interrupted = None, False, True

    def _fingers(self) -> Vector2:
        return self.scene.camera.view.spot(self.attempt.hand.place)
