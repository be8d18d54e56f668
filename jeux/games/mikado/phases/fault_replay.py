"""A fault again, in slow motion, from the angle at which the movement shows."""

from collections.abc import Sequence

import pygame as pg
from pygame import Vector2

from jeux.core.language import _
from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.phases.fault_film import Fault
from jeux.games.mikado.phases.phase import Phase, PhaseContext
from jeux.games.mikado.render import overlays
from jeux.games.mikado.render.heap import Glow, Sticks
from jeux.ui.controls import ARROWS, ENTER, Key

SECONDS = 2.2
LINGERING = 1.0  # seconds, on the last picture
HELD, MOVED = 0, 1  # among the fault's sticks


class Replaying(Phase):
    def __init__(self, scene: PhaseContext, fault: Fault) -> None:
        super().__init__(scene)
        self._fault, self._clock = fault, 0.0
        self._players_view = scene.camera.goal
        scene.camera.glide(fault.best_view(self._players_view))

    @property
    def is_busy(self) -> bool:
        """Only the computer waits for it: a person may go on, or try again, at once."""
        return not (self.scene.host.may_play or self.scene.match.outcome)

    @property
    def holds_camera(self) -> bool:
        return True

    def close(self) -> None:
        self.scene.camera.glide(self._players_view)

    def update(self, seconds: float) -> bool:
        if not self.scene.camera.is_moving:
            self._clock += seconds * self.scene.preferences.speed
        if self._clock > SECONDS + LINGERING:
            self.scene.rest()
        return True

    def sticks(self) -> Sticks:
        return Sticks(self._fault.colours, self._fault.at(self._clock / SECONDS))

    def glows(self) -> Sequence[Glow]:
        return [Glow(MOVED, overlays.DANGER, strength=0.6), Glow(HELD, overlays.LIT, strength=0.6)]

    def ghost(self) -> Floats:
        return self._fault.ghost

    def prompt(self) -> str:
        return _("In slow motion. Click to skip it.")

    def press(self, point: Vector2) -> bool:
        """It takes no stick, since those in the picture no longer lie there."""
        self.scene.rest()
        return True

    def key(self, key: Key) -> bool:
        if is_used := key.code in (*ENTER, *ARROWS, pg.K_ESCAPE):
            self.scene.rest()
        return is_used
