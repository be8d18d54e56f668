"""A short burst of confetti, for a win. Call `start`, then `update` and `draw` at each frame."""

import math
from random import Random
from typing import NamedTuple

import pygame as pg
from pygame import FRect, Vector2
from pygame.math import clamp

from jeux.ui.gfx.canvas import Canvas
from jeux.ui.preferences import Preferences
from jeux.ui.theme import BRASS, GLOW, IVORY, RED, SAGE, Colour, shaded

SECONDS = 2.8
SCRAPS = 120
COLOURS = (BRASS, GLOW, IVORY, SAGE, RED)
SCRAP_SIZE = Vector2(15, 9)
LATEST_LAUNCH, SHRINKING = 0.3, 0.5  # seconds
DRAG = 3.2  # per second
FALL, SWAY = 0.24, 0.012  # in heights of the area a second, and in its widths
BACK_SHADE = 0.75
CORNERS = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))


class _Scrap(NamedTuple):
    """Its places are shares of the area, so that the window may be resized under it."""

    start: Vector2
    reach: Vector2  # where the throw alone would leave it, from its start
    delay: float
    spin: float  # radians a second
    colour: Colour


class Flourish:
    """It stops by itself, and never starts for a player who has asked for reduced motion."""

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self._scraps: list[_Scrap] = []
        self._age = 0.0

    @property
    def is_running(self) -> bool:
        return bool(self._scraps)

    def start(self, colour: Colour | None = None) -> None:
        """Half of the confetti take the winner's colour, if one is given."""
        if not self.preferences.reduced_motion:
            random, colours = Random(), (*COLOURS, *[colour or BRASS] * len(COLOURS))
            self._scraps = [_thrown(random, index % 2, random.choice(colours)) for index in range(SCRAPS)]
            self._age = 0

    def stop(self) -> None:
        self._scraps = []

    def update(self, seconds: float) -> bool:
        """Let time pass. True if the screen needs drawing again."""
        was_running = self.is_running
        self._age += seconds
        if self._age >= SECONDS:
            self.stop()
        return was_running

    def draw(self, canvas: Canvas, area: FRect) -> None:
        """Thrown up from the two lower corners of an area, and clipped to it. Draw it last."""
        size = SCRAP_SIZE * clamp((SECONDS - self._age) / SHRINKING, 0, 1)
        with canvas.clipped(area):
            for scrap in self._scraps:
                if self._age > scrap.delay:
                    _draw_scrap(canvas, area, scrap, self._age - scrap.delay, size)


def _thrown(random: Random, side: int, colour: Colour) -> _Scrap:
    inwards = -1 if side else 1
    reach = Vector2(inwards * random.triangular(0, 0.6, 0.15), -random.uniform(0.55, 1.2))
    spin = random.choice((-1, 1)) * random.uniform(4, 10)
    return _Scrap(Vector2(side, 1), reach, random.uniform(0, LATEST_LAUNCH), spin, colour)


def _draw_scrap(canvas: Canvas, area: FRect, scrap: _Scrap, age: float, size: Vector2) -> None:
    """Flight under linear drag has a closed form, so a scrap needs no state but its age."""
    turn = scrap.spin * age
    drift = Vector2(SWAY * math.sin(turn / 2), FALL * age)
    share = scrap.start + scrap.reach * (1 - math.exp(-DRAG * age)) + drift
    centre = area.topleft + share.elementwise() * Vector2(area.size)
    tilt = math.cos(turn)  # it tumbles, and shows its darker back
    outline = [Vector2(x * size.x, y * size.y * tilt).rotate_rad(turn / 3) for x, y in CORNERS]
    colour = scrap.colour if tilt > 0 else shaded(scrap.colour, BACK_SHADE)
    pixels = [canvas.pixel(centre + corner) for corner in outline]
    pg.draw.polygon(canvas.surface, colour, pixels)
    pg.draw.aalines(canvas.surface, colour, True, pixels)
