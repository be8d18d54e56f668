"""Brass stars: one, a row of them, and those that rise as a puzzle is solved."""

import math

import pygame as pg
from pygame import Vector2

from jeux.core.puzzles.stars import MOST_STARS, Aid
from jeux.ui.art import pegs
from jeux.ui.art.carving import Carving
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import picture
from jeux.ui.gfx.points import Point, around
from jeux.ui.preferences import Preferences
from jeux.ui.scenes.motion import ease
from jeux.ui.theme import BRASS, GLOW, SAGE, Colour

RADIUS = 50
SPACING = 1.08  # in their widths
RISING_SECONDS = 0.35  # for each
SWELL = 0.7  # how far a star overshoots its size


@picture
def brass_star(scale: float) -> pg.Surface:
    carving = Carving((2 * RADIUS, 2 * RADIUS), scale)
    carving.add(pegs.star((RADIUS, RADIUS + 3), RADIUS - 6).grown(4), BRASS, edge=12)
    return carving.finish(gloss=0.6)


def draw_star(canvas: Canvas, centre: Point, size: float) -> None:
    canvas.token(brass_star(), around(centre, (size, size)))


def draw_stars(canvas: Canvas, centre: Point, size: float, won: int, outline: Colour = SAGE) -> None:
    """A row of them, with those not won in outline."""
    for index, spot in enumerate(_spots(centre, size)):
        if index < won:
            draw_star(canvas, spot, size)
        else:
            canvas.icon("star", spot, outline, size)


def _spots(centre: Point, size: float) -> list[Vector2]:
    places = (index - (MOST_STARS - 1) / 2 for index in range(MOST_STARS))
    return [Vector2(place * size * SPACING, 0) + centre for place in places]


class RisingStars:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.risen = 0.0  # how many, with the share of the one that is on its way

    def update(self, seconds: float, won: int) -> bool:
        before, rise = self.risen, seconds * self._preferences.speed / RISING_SECONDS
        self.risen = won if self._preferences.reduced_motion else min(won, before + rise)
        return self.risen != before

    def draw(self, canvas: Canvas, centre: Point, size: float, aid: Aid) -> None:
        """Those still to be won are in outline. A bulb stands for each that help has cost."""
        for index, spot in enumerate(_spots(centre, size)):
            share = ease(self.risen - index)
            if index >= aid.stars:
                canvas.icon("hint", spot, SAGE, size * 0.6)
            elif share < 1:
                canvas.icon("star", spot, BRASS, size)
            if share:
                canvas.disc(spot, size / 3, GLOW, 0.3, blur=size / 3)
                draw_star(canvas, spot, size * (share + SWELL * math.sin(math.pi * share)))
