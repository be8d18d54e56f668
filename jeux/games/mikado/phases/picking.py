"""A stick in a hand, and the hand that makes a set gesture."""

import math
from collections.abc import Sequence

from pygame import Vector2

from jeux.core.language import _
from jeux.games.mikado.model.geometry import from_above, length
from jeux.games.mikado.model.grips import Grip
from jeux.games.mikado.model.moves import Gesture, Pick
from jeux.games.mikado.model.results import FAULTS, Verdict
from jeux.games.mikado.model.solo import SoloMode
from jeux.games.mikado.phases.fault_film import Fault
from jeux.games.mikado.phases.phase import Phase, PhaseContext
from jeux.games.mikado.phases.stepper import Stepper
from jeux.games.mikado.physics.attempt import Attempt, AttemptPhase
from jeux.games.mikado.physics.governor import TREMBLING
from jeux.games.mikado.render import overlays
from jeux.games.mikado.render.heap import Glow, Sticks
from jeux.games.mikado.render.tray import Notice
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.controls import ENTER, Key
from jeux.ui.gfx.canvas import Canvas

ALARMING = 0.6  # of the tolerance
WIDEST_TREMOR = 3.5  # units
TREMOR_HERTZ = 11
RUB_EVERY = 16.0  # millimetres
RAISING_PACE = 0.35  # an end that is pressed or levered up would be there before it was seen to rise
REACHING_SECONDS = 0.55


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

    @property
    def is_trembling(self) -> bool:
        return self.attempt.is_steered and bool(self.attempt.strain.max() > TREMBLING)

    def must_wait(self) -> bool:
        return False

    def run(self, seconds: float) -> bool:
        attempt = self.attempt
        if self.must_wait():
            return False
        self._clock += seconds
        verdict, was_trembling = attempt.verdict, self.is_trembling
        self.stepper.run(seconds, self.must_wait)
        if self.is_trembling and not was_trembling:
            play(Sound.STICK, 0.35)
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
        swing *= not (self.scene.preferences.reduced_motion or attempt.is_asleep)
        return [
            Glow(
                stick,
                overlays.WARNING,
                strength=1.6 if strain > ALARMING else 1.1,
                shake=swing * (1 + strain) / 2,
            )
            for stick, strain in enumerate(attempt.strain.tolist())
            if strain > TREMBLING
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

    def notice(self) -> Notice | None:
        if self.attempt.verdict in FAULTS:
            return self.fault_notice(self.state, self.attempt.moved, self.attempt.blame)
        if self.is_trembling:
            return Notice(_("Careful! Another stick is trembling."), ground=overlays.WARNING)
        return None

    def prompt(self) -> str:
        return _("Fault!") if self.attempt.verdict in FAULTS else _("Gently…")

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

    def leave(self) -> None:
        """A person's gesture is played out. The computer makes its own afresh after a resume."""
        if self.scene.host.may_play:
            self.stepper.finish()
            self._finish()

    def take_back(self) -> bool:
        may_take_back = self.scene.host.may_play and self.scene.rules.mode is SoloMode.PRACTICE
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
        return self._reaching <= 0 and self.run(
            seconds * (RAISING_PACE if self.attempt.hand.is_raising else 1)
        )

    def glows(self) -> Sequence[Glow]:
        return [Glow(self.attempt.stick, overlays.LIT)] if self._reaching > 0 else super().glows()

    def draw_over(self, canvas: Canvas) -> None:
        if self._reaching > 0:
            view, grip = self.scene.camera.view, self.attempt.hand.grip
            overlays.draw_gesture(canvas, view, self.lying.ends, self._gesture, grip)
        else:
            super().draw_over(canvas)
