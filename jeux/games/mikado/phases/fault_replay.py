"""A fault, as it can be seen again: slowly, and through a lens on the end that moved."""

from collections.abc import Sequence

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.language import _
from jeux.games.mikado.bot import STICKS
from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.phases.phase import Phase, PhaseContext
from jeux.games.mikado.physics.fault import Fault
from jeux.games.mikado.physics.world import STEP
from jeux.games.mikado.render import overlays, tray
from jeux.games.mikado.render.camera import View
from jeux.games.mikado.render.heap import Glow, HeapRenderer, Sticks
from jeux.ui.controls import ARROWS, ENTER, Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.theme import BRASS, WINE

SLOW_MOTION = 0.3
LINGERING = 0.5  # seconds, on the last picture
LENS = (250, 200)
LENS_ZOOM = 7.0
LENS_TILT = 0.6  # so that a stick that only rose or sank is seen to move too


def accusation(colour: str) -> str:
    return _("Fault: {stick} moved.", stick=_(STICKS[colour]))


class Replaying(Phase):
    def __init__(self, scene: PhaseContext, fault: Fault) -> None:
        super().__init__(scene)
        self._fault, self._lens = fault, HeapRenderer()
        self._place = fault.telling_place
        self._clock = 0.0

    @property
    def is_busy(self) -> bool:
        return not self.scene.host.may_play

    def update(self, seconds: float) -> bool:
        self._clock += seconds * self.scene.preferences.speed
        if self._clock > len(self._fault.film) * STEP / SLOW_MOTION + LINGERING:
            self.scene.rest()
        return True

    def sticks(self) -> Sticks:
        film = self._fault.film
        step, share = divmod(min(self._clock * SLOW_MOTION / STEP, len(film) - 1), 1)
        now, then = film[int(step)], film[min(int(step) + 1, len(film) - 1)]
        return Sticks(self._fault.colours, now + (then - now) * share)

    def glows(self) -> Sequence[Glow]:
        return [Glow(self._fault.moved, overlays.DANGER), Glow(self._fault.held, overlays.LIT, strength=0.7)]

    def ghost(self) -> Floats:
        return self._fault.ghost

    def draw_over(self, canvas: Canvas) -> None:
        fault, spot = self._fault, self.scene.camera.view.spot(self._place)
        corner = "bottomright" if spot.x < tray.WINDOW.centerx else "bottomleft"
        window = FRect((0, 0), LENS).move_to(**{corner: getattr(tray.WINDOW.inflate(-24, -24), corner)})
        canvas.rounded_rect(
            around(spot, Vector2(LENS) * self.scene.camera.view.zoom / LENS_ZOOM), BRASS, 6, line=2
        )
        canvas.raised(window.inflate(8, 8), BRASS, 6)
        view = View(window, zoom=LENS_ZOOM, tilt=LENS_TILT)
        view = view.over(view.on_table(view.spot(self._place)))
        ground = tray.ground(canvas, self.scene.rules.players)
        self._lens.draw(canvas, ground, view, self.sticks(), self.glows(), fault.ghost)
        overlays.draw_caption(canvas, accusation(fault.colours[fault.moved]), WINE)

    def prompt(self) -> str:
        return _("In slow motion. Click to go on.")

    def press(self, point: Vector2) -> bool:
        """It takes no stick, since those in the picture no longer lie there."""
        self.scene.rest()
        return True

    def key(self, key: Key) -> bool:
        if is_used := key.code in (*ENTER, *ARROWS, pg.K_ESCAPE):
            self.scene.rest()
        return is_used
