"""The bundle in the player's hand, and its fall."""

import math
from collections.abc import Sequence

import numpy as np
import pygame as pg
from pygame import Vector2
from pygame.math import clamp

from jeux.core.language import _
from jeux.games.mikado.model.moves import Fall, Release
from jeux.games.mikado.model.sticks import LENGTH
from jeux.games.mikado.modes import shared_heaps
from jeux.games.mikado.phases.phase import SLIP, Phase, PhaseContext
from jeux.games.mikado.phases.stepper import Stepper
from jeux.games.mikado.physics.drop import Drop
from jeux.games.mikado.render import overlays, tray
from jeux.games.mikado.render.heap import Sticks
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.controls import ENTER, Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.scenes.motion import ease
from jeux.ui.theme import BRASS, IVORY
from jeux.ui.widgets.buttons import Action

FURTHEST_PLACE = 100.0  # from the middle: far enough for a stick to leave the table
HELD_AT = 0.4 * LENGTH  # the height of the hand, which is where the pointer is
FULL_TWIST = 150  # units of dragging
KEY_TWIST = 0.25
LEAST_TWIST, GOOD_TWIST = 0.15, 0.55  # less than the first is a click that slipped
SPLAY = 2.6  # how much further a full twist fans the heads out
GAUGE_RADIUS, GAUGE_BEADS, GAUGE_DEGREES = 75.0, 20, 130
UNLIT = (104, 126, 154)

GATHERING_SECONDS = 0.45
SLOW_MOTION = 0.55  # a real fall is over before the eye has found it
LOOKING_SECONDS = 1.0  # at a bad drop


def _between(start: Sticks, end: Sticks, share: float) -> Sticks:
    """On the way from one arrangement to another, each stick going to a place of its own colour."""
    if sorted(start.colours) != sorted(end.colours):
        return end
    origins = np.empty_like(end.ends)
    origins[np.argsort(end.colours)] = start.ends[np.argsort(start.colours)]
    return Sticks(end.colours, origins + (end.ends - origins) * ease(share))


class Dropping(Phase):
    """The bundle follows the pointer. A drag to one side twists it, and it falls as the button comes up."""

    HOLDS_CAMERA = True

    def __init__(self, scene: PhaseContext, gathered: Sticks | None = None) -> None:
        super().__init__(scene)
        self._named = shared_heaps.wanted_heap(scene.match)
        self._gathered, self._gathering = gathered, 0.0
        self._pressed_at: Vector2 | None = None
        self._twist = 0.0
        self._bundle: tuple[Fall, Sticks] | None = None

    def update(self, seconds: float) -> bool:
        if self._gathered is None:
            return False
        self._gathering += self.scene.showing(seconds) / GATHERING_SECONDS
        if self._gathering >= 1:
            self._gathered = None
        return True

    def sticks(self) -> Sticks:
        fall = Fall(self._throw())
        if self._bundle is None or self._bundle[0] != fall:
            drop = self.scene.act_out(fall)
            ends = drop.ends
            ends[:, 1, :2] += (ends[:, 1, :2] - ends[:, 0, :2]) * SPLAY * abs(self._twist)
            self._bundle = fall, Sticks(drop.colours, ends)
        bundle = self._bundle[1]
        return _between(self._gathered, bundle, self._gathering) if self._gathered else bundle

    def draw_over(self, canvas: Canvas) -> None:
        overlays.draw_ring(canvas, self.scene.camera.view, self.sticks())
        if self._named:
            overlays.draw_caption(canvas, _("Heap {code}", code=self._named.code))
        elif self.scene.host.may_play and not self._gathered:
            self._draw_gauge(canvas)

    def _draw_gauge(self, canvas: Canvas) -> None:
        (x, y, _twist), view = self._throw(), self.scene.camera.view
        for bead in range(-GAUGE_BEADS, GAUGE_BEADS + 1):
            twist = bead / GAUGE_BEADS
            place = Vector2(x, y) + Vector2(0, -GAUGE_RADIUS).rotate(GAUGE_DEGREES * twist)
            is_lit = min(0, self._twist) <= twist <= max(0, self._twist)
            colour = (BRASS if abs(twist) >= GOOD_TWIST else IVORY) if is_lit else UNLIT
            radius = (5 if is_lit else 3) * (1 if abs(twist) >= GOOD_TWIST else 0.65)
            canvas.disc(view.spot(np.array((*place, 0))), radius, colour)

    def prompt(self) -> str:
        if self._named:
            return _("This heap falls the same way for everyone. Click to drop it.")
        if self.scene.has_keyboard:
            return _("Twist the bundle with the left and right arrows, then press Enter to let go.")
        if self._pressed_at is None:
            return _("Click to drop the bundle, or first drag sideways to twist it.")
        if abs(self._twist) < GOOD_TWIST:
            return _("Drag further to the side: a good twist tangles the sticks.")
        return _("A good twist. Let go!")

    def actions(self) -> Sequence[Action]:
        drop = Action("drop", _("Drop"), self._let_go, "down", is_main=True)
        if self.state.is_before_drop:
            return [drop]
        return [Action("leave", _("Leave them"), self.take_back), drop]

    def press(self, point: Vector2) -> bool:
        if self.scene.host.may_play:
            self._pressed_at, self._twist = point, 0.0
            play(Sound.LIFT)
        return True

    def drag(self, point: Vector2) -> None:
        if self._pressed_at is not None and not self._named:
            aside = point.x - self._pressed_at.x
            self._turn_to(math.copysign(max(0, abs(aside) - SLIP), aside) / FULL_TWIST)

    def release(self, point: Vector2) -> None:
        if self._pressed_at is not None:
            self.drag(point)
            self._let_go()

    def interrupt(self) -> None:
        self._pressed_at, self._twist = None, 0.0

    def key(self, key: Key) -> bool:
        if key.code in ENTER:
            self._let_go()
        elif key.code in (pg.K_LEFT, pg.K_RIGHT) and not self._named:
            self._turn_to(self._twist + (KEY_TWIST if key.code == pg.K_RIGHT else -KEY_TWIST))
        else:
            return False
        return True

    def take_back(self) -> bool:
        if self.state.is_before_drop:
            return False
        self.scene.show(self.scene.match)
        return True

    def _throw(self) -> Release:
        scene = self.scene
        pointer = scene.pointer if self._pressed_at is None else self._pressed_at
        if pointer is None or self._named or scene.has_keyboard or not scene.host.may_play:
            return Release.nearest(0, 0, self._twist)
        view = scene.camera.goal
        place = view.on_table(pointer + view.spot(np.zeros(3)) - view.spot(np.array((0, 0, HELD_AT))))
        x, y = place / max(1, place.length() / FURTHEST_PLACE)
        return Release.nearest(x, y, self._twist)

    def _turn_to(self, twist: float) -> None:
        before, self._twist = self._throw().twist, clamp(twist, -1, 1)
        if self._throw().twist != before:
            play(Sound.STICK, 0.25)

    def _let_go(self) -> None:
        """With no twist of the player's own, the bundle goes to the middle and is given a good one."""
        throw = self._throw()
        is_twisted = abs(throw.twist) >= LEAST_TWIST
        self.scene.host.refuse("")
        self.scene.enter(Falling(self.scene, Fall(throw if is_twisted else None, self._named)))


class Falling(Phase):
    HOLDS_CAMERA = True

    def __init__(self, scene: PhaseContext, fall: Fall) -> None:
        super().__init__(scene)
        drop = scene.act_out(fall)
        assert isinstance(drop, Drop)
        self._fall, self._drop, self._stepper = fall, drop, Stepper(drop)
        self._gathered = scene.phase.sticks()
        self._gathering = 0.6 if fall.throw else 0.0  # from the player's own hand it has only to close up
        self._looking = 0.0
        if not isinstance(scene.phase, Dropping):
            scene.camera.face_table()

    @property
    def is_busy(self) -> bool:
        return True

    def update(self, seconds: float) -> bool:
        drop = self._drop
        if self._gathering < 1:
            self._gathering += self.scene.showing(seconds) / GATHERING_SECONDS
        elif not drop.is_over:
            before, falls = drop.ends, drop.falls
            self._stepper.run(self.scene.showing(seconds) * SLOW_MOTION)
            if drop.falls != falls:
                self._gathered, self._gathering = Sticks(drop.colours, before), 0.0
        elif drop.flaw and self._looking < LOOKING_SECONDS:
            self._looking += seconds
        else:
            self._land()
        return True

    def sticks(self) -> Sticks:
        falling = Sticks(self._drop.colours, self._drop.ends)
        if self.scene.preferences.reduced_motion and not self._drop.is_over:
            return self._gathered
        return _between(self._gathered, falling, self._gathering) if self._gathering < 1 else falling

    def draw_over(self, canvas: Canvas) -> None:
        overlays.draw_ring(canvas, self.scene.camera.view, self.sticks())
        if self._drop.flaw:
            overlays.draw_caption(canvas, _(self._drop.flaw))

    def prompt(self) -> str:
        return _("The sticks are falling…")

    def press(self, point: Vector2) -> bool:
        """Nothing can be aimed at yet, so a click only hurries the fall."""
        if self.scene.host.may_play and tray.WINDOW.collidepoint(point):
            self._stepper.finish()
            self._land()
        return True

    def _land(self) -> None:
        scene, drop = self.scene, self._drop
        scene.finish(self._fall, drop.result())
        if drop.flaw and scene.host.may_play:
            scene.camera.face_table()
            scene.enter(Dropping(scene, Sticks(drop.colours, drop.ends)))
            scene.host.refuse(_(drop.flaw))
