"""The bundle in the player's hand, and its fall."""

import math
from collections.abc import Sequence

import numpy as np
import pygame as pg
from pygame import Vector2
from pygame.math import clamp

from jeux.core.language import _
from jeux.games.mikado.model.geometry import point_along
from jeux.games.mikado.model.heap_codes import nearest_twist
from jeux.games.mikado.model.moves import Fall, Release
from jeux.games.mikado.model.solo import SCORED
from jeux.games.mikado.phases.phase import SLIP, Phase, PhaseContext
from jeux.games.mikado.phases.stepper import Stepper
from jeux.games.mikado.physics.drop import USUAL_TWIST, Drop
from jeux.games.mikado.render import gauges, overlays
from jeux.games.mikado.render.heap import Sticks
from jeux.games.mikado.render.tray import Notice
from jeux.games.mikado.rules import wanted_heap
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.controls import ENTER, Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.scenes.motion import ease
from jeux.ui.widgets.buttons import Action

KEY_TWIST = 0.15
HELD_AT = 0.3  # of the way up the bundle

GATHERING_SECONDS = 0.45
SLOW_MOTION = 0.33  # a real fall is over before the eye has found it
LOOKING_SECONDS = 1.0  # at a bad drop


def _between(start: Sticks, end: Sticks, share: float) -> Sticks:
    """On the way from one arrangement to another, each stick going to a place of its own colour."""
    if sorted(start.colours) != sorted(end.colours):
        return end
    origins = np.empty_like(end.ends)
    origins[np.argsort(end.colours)] = start.ends[np.argsort(start.colours)]
    return Sticks(end.colours, origins + (end.ends - origins) * ease(share))


def _drop(scene: PhaseContext, fall: Fall) -> Drop:
    drop = scene.act_out(fall)
    assert isinstance(drop, Drop)
    return drop


class Dropping(Phase):
    """A drag to one side wrings the bundle or loosens it, and it falls as the button comes up."""

    def __init__(self, scene: PhaseContext, gathered: Sticks | None = None) -> None:
        super().__init__(scene)
        self._named = wanted_heap(scene.match)
        self._gathered, self._gathering = gathered, 0.0
        self._bundle = _drop(scene, Fall(named=self._named))
        self._twist = USUAL_TWIST
        self._pressed: tuple[Vector2, float] | None = None  # where, and at what twist
        self._is_on_dial = False

    @property
    def holds_camera(self) -> bool:
        return True

    @property
    def _fall(self) -> Fall:
        if self._named or self._twist == USUAL_TWIST:
            return Fall(named=self._named)
        return Fall(Release(0, 0, math.copysign(self._twist, self._bundle.twist)))

    def update(self, seconds: float) -> bool:
        if self._gathered is None:
            return False
        self._gathering += self.scene.showing(seconds) / GATHERING_SECONDS
        if self._gathering >= 1:
            self._gathered = None
        return True

    def sticks(self) -> Sticks:
        bundle = Sticks(self._bundle.colours, self._bundle.ends)
        return _between(self._gathered, bundle, self._gathering) if self._gathered else bundle

    def draw_over(self, canvas: Canvas) -> None:
        if self._gathered:
            return
        view = self.scene.camera.view
        waist = view.project(point_along(self._bundle.ends, HELD_AT))
        overlays.draw_pinch(canvas, Vector2(*waist.mean(axis=0)), Vector2(1, 0), np.ptp(waist[:, 0]) / 2)
        if self.scene.host.may_play and not self._named:
            gauges.draw_dial(canvas, view.window, self._twist)

    def prompt(self) -> str:
        if self._named:
            return _("This heap falls the same way for everyone. Click to drop it.")
        if self.scene.has_keyboard:
            return _("Twist the bundle with the left and right arrows, then press Enter to let go.")
        if self._pressed is None:
            return _("Click to drop the bundle. The more you twist it, the harder the heap.")
        return _("Drag right to twist it harder, left to loosen it.")

    def actions(self) -> Sequence[Action]:
        drop = Action("drop", _("Drop"), self._let_go, "down", is_main=True)
        if self.state.is_before_drop:
            return [drop]
        return [Action("leave", _("Leave them"), self.take_back), drop]

    def press(self, point: Vector2) -> bool:
        if self.scene.host.may_play:
            dial = gauges.dial(self.scene.camera.view.window)
            self._is_on_dial = not self._named and dial.inflate(gauges.DIAL_REACH).collidepoint(point)
            if self._is_on_dial:
                self._turn_to(gauges.LEAST_TWIST + gauges.TWIST_PER_UNIT * (point.x - dial.left))
            self._pressed = point, self._twist
            play(Sound.LIFT)
        return True

    def drag(self, point: Vector2) -> None:
        if self._pressed:
            start, twist = self._pressed
            aside = point.x - start.x
            self._turn_to(twist + math.copysign(max(0, abs(aside) - SLIP), aside) * gauges.TWIST_PER_UNIT)

    def release(self, point: Vector2) -> None:
        """The dial itself can be set without letting the bundle go."""
        self.drag(point)
        if self._pressed and not self._is_on_dial:
            self._let_go()
        self._pressed = None

    def interrupt(self) -> None:
        self._pressed = None

    def key(self, key: Key) -> bool:
        if key.code in ENTER:
            self._let_go()
        elif key.code in (pg.K_LEFT, pg.K_RIGHT):
            self._turn_to(self._twist + (KEY_TWIST if key.code == pg.K_RIGHT else -KEY_TWIST))
        else:
            return False
        return True

    def take_back(self) -> bool:
        if self.state.is_before_drop:
            return False
        self.scene.show(self.scene.match)
        return True

    def _turn_to(self, wanted: float) -> None:
        least = USUAL_TWIST if self.scene.rules.mode in SCORED else gauges.LEAST_TWIST
        twist = nearest_twist(clamp(wanted, least, 1))
        if nearest_twist(max(wanted, gauges.LEAST_TWIST)) < least and not self.scene.host.refusal:
            self.scene.host.refuse(_("A scored game is never played on a loose heap."))
        if twist != self._twist and not self._named:
            self._twist = twist
            self._bundle = _drop(self.scene, self._fall)
            play(Sound.STICK, 0.25)

    def _let_go(self) -> None:
        self.scene.host.refuse("")
        self.scene.enter(Falling(self.scene, self._fall))


class Falling(Phase):
    def __init__(self, scene: PhaseContext, fall: Fall) -> None:
        super().__init__(scene)
        self._fall, self._drop = fall, _drop(scene, fall)
        self._stepper = Stepper(self._drop)
        self._gathered = scene.phase.sticks()
        self._gathering = float(np.array_equal(self._gathered.ends, self._drop.ends))
        self._looking = 0.0
        if not isinstance(scene.phase, Dropping):
            scene.camera.face_bundle()

    @property
    def is_busy(self) -> bool:
        return True

    @property
    def holds_camera(self) -> bool:
        return True

    @property
    def is_draft(self) -> bool:
        return not (self._drop.is_over or self.scene.preferences.reduced_motion)

    def update(self, seconds: float) -> bool:
        drop = self._drop
        if self._gathering < 1:
            self._gathering += self.scene.showing(seconds) / GATHERING_SECONDS
        elif not drop.is_over:
            before, falls = drop.ends, drop.falls
            self._stepper.run(self.scene.showing(seconds) * (1 if drop.is_settling else SLOW_MOTION))
            if drop.falls != falls:
                self._gathered, self._gathering = Sticks(drop.colours, before), 0.0
        elif drop.flaw and self._looking < LOOKING_SECONDS:
            self._looking += seconds
        else:
            self._land()
        return True

    def sticks(self) -> Sticks:
        if self.scene.preferences.reduced_motion and not self._drop.is_over:
            return self._gathered
        if self._gathering < 1:
            return _between(self._gathered, Sticks(self._drop.colours, self._drop.ends), self._gathering)
        return Sticks(self._drop.colours, self._stepper.ends)

    def notice(self) -> Notice | None:
        return Notice(_(self._drop.flaw)) if self._drop.flaw else None

    def prompt(self) -> str:
        return _("The sticks are falling…")

    def _land(self) -> None:
        scene, drop = self.scene, self._drop
        scene.finish(self._fall, drop.result())
        if drop.flaw and scene.host.may_play:
            scene.camera.face_bundle()
            scene.enter(Dropping(scene, Sticks(drop.colours, drop.ends)))
            scene.host.refuse(_(drop.flaw))
