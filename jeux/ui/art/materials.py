"""Procedural wood, felt and glass, lit from the upper left. Arrays are [x, y], in pixels.

These are slow: bake once, then blit.
"""

from functools import cache
from typing import Any

import numpy as np
import pygame as pg
from numpy.typing import NDArray

from jeux.ui.gfx.points import Size
from jeux.ui.theme import Colour

Field = NDArray[Any]

LIGHT = (-0.45, -0.55, 0.70)  # towards the lamp
GLINT = (-0.244, -0.298, 0.923)  # the Blinn-Phong half vector, between the lamp and the eye
WARM = np.array((0.9, 1.03, 1.14), np.float32)  # shade loses blue first, so it never turns grey
LAMP_COLOUR = np.array((255, 236, 200), np.float32)
LATTICE = 256  # noise repeats after this many cells


def tint(colour: Colour) -> Field:
    return np.array(colour, np.float32)


def grid(size: Size) -> tuple[Field, Field]:
    """Pixel centres, measured from the middle: a column of x and a row of y."""
    x, y = (np.arange(length, dtype=np.float32) - (length - 1) / 2 for length in size)
    return x[:, None], y[None, :]


def noise(size: Size, cell: tuple[float, float], seed: int) -> Field:
    """Value noise in -1..1, with smoothstep interpolation. A long, thin cell gives fibres."""
    cells = [np.arange(int(length / span) + 2) for length, span in zip(size, cell, strict=True)]
    values: Field = _lattice()[np.ix_((cells[0] + 37 * seed) % LATTICE, (cells[1] + 101 * seed) % LATTICE)]
    for length, span in zip(size, cell, strict=True):
        part, whole = np.modf(np.arange(length, dtype=np.float32) / span)
        blend, index = (part * part * (3 - 2 * part))[:, None], whole.astype(int)
        values = (values[index] * (1 - blend) + values[index + 1] * blend).T
    return values


@cache
def _lattice() -> Field:
    return np.random.default_rng(0).random((LATTICE, LATTICE), np.float32) * 2 - 1


def paint(rgb: Field, alpha: Field | float = 1.0) -> pg.Surface:
    surface = pg.Surface(rgb.shape[:2], pg.SRCALPHA)
    pg.surfarray.pixels3d(surface)[:] = np.clip(rgb, 0, 255)
    pg.surfarray.pixels_alpha(surface)[:] = np.clip(alpha, 0, 1) * 255
    return surface


def bevel(distance: Field, width: float) -> Field:
    """Height of a rounded edge: -width on the outline, 0 on the flat."""
    height: Field = width * (np.sqrt(1 - 0.94 * (1 - np.clip(distance / width, 0, 1)) ** 2) - 1)
    return height


def hollow(distance: Field, radius: float, depth: float) -> Field:
    """Height of a bowl with a worn lip: 0 outside, -depth at the bottom."""
    worn = np.logaddexp(0, distance * 1.1) / 1.1
    height: Field = -depth * (1 - (1 - np.minimum(worn / radius, 1)) ** 2.4)
    return height


def grain(size: Size, scale: float, seed: int, cut: Field) -> Field:
    """Solid wood texture: the share of late wood, grain along x. The rings bend through what is `cut`."""

    def streaks(length: float, width: float, layer: int) -> Field:
        return noise(size, (length * scale, width * scale), seed + layer)

    x, y = (axis / scale for axis in grid(size))
    y = y + 24 * streaks(520, 170, 0) + 1.6 * streaks(60, 14, 1)
    depth = 150 + 0.11 * x + 12 * streaks(300, 900, 2) - 0.6 * cut
    ring = np.sqrt((y + 20) ** 2 + depth**2) / 8
    ring += 0.8 * np.sin(ring * 0.71) + 0.3 * np.sin(ring * 1.83)
    ring -= np.floor(ring)
    late: Field = 0.22 + 0.44 * np.minimum(ring**2, (1 - ring) * 4) + 0.20 * streaks(700, 48, 3)
    late += 0.11 * streaks(140, 3, 4) + 0.07 * streaks(22, 1.2, 5)
    pores = np.maximum(streaks(9, 1, 6) - 0.66, 0)
    late += 0.8 * pores
    return late


def nap(size: Size, scale: float = 1) -> Field:
    """The texture of cloth: three octaves of value noise, in about -1..1."""
    fibres = 0.55 * noise(size, (scale, scale), 0) + 0.4 * noise(size, (2.3 * scale, 2.3 * scale), 1)
    return fibres + 0.12 * noise(size, (9 * scale, 9 * scale), 2)


def lighting(height: Field, scale: float) -> tuple[Field, Field]:
    """Light a height field: its diffuse tone with cast shadows (1 where flat), and its specular term."""
    dx, dy = np.gradient(height, 1 / scale)
    slope = np.sqrt(1 + dx * dx + dy * dy)
    diffuse, glint = (np.maximum((z - x * dx - y * dy) / slope, 0) for x, y, z in (LIGHT, GLINT))
    lit = 1 - np.clip((_horizon(height, scale) - 0.55) / 0.9, 0, 0.8)
    tone = (0.45 + 0.55 / LIGHT[2] * diffuse * lit) * np.exp(np.minimum(height, 0) / 160)
    return tone, lit * np.exp(48 * np.maximum(glint - 1, -0.5))


def _horizon(height: Field, scale: float) -> Field:
    """Horizon mapping, for cast shadows: the steepest rise from each pixel towards the lamp."""
    steepest = np.zeros_like(height)
    for distance in (2, 3, 5, 7, 10, 13, 17, 21, 26, 32):
        step = max(1, round(distance * scale))
        rise = (height[:-step, :-step] - height[step:, step:]) * (scale / step)
        np.maximum(steepest[step:, step:], rise, out=steepest[step:, step:])
    return steepest


def glass(size: Size, colour: Colour, seed: int = 0, gloss: float = 1) -> pg.Surface:
    """A glass pebble: a shaded sphere, with a highlight towards the lamp and a glow on the far side."""
    x, y = (axis / (length / 2 - 0.5) for axis, length in zip(grid(size), size, strict=True))
    radius = np.hypot(x, y)
    z = np.sqrt(np.maximum(1 - radius * radius, 0))
    diffuse = np.maximum(LIGHT[0] * x + LIGHT[1] * y + LIGHT[2] * z, 0)
    tone = 0.52 + 0.22 * diffuse + 0.23 * z + 0.035 * noise(size, (size[0] / 2, size[1] / 6), seed)
    glow = np.exp(-(((radius - 0.74) / 0.16) ** 2)) * np.maximum(0.63 * x + 0.77 * y, 0) ** 2
    rgb = tint(colour) * tone[..., None] ** WARM + glow[..., None] * tint((84, 68, 48))
    spot = np.hypot((x + y + 0.72) / 0.19, (x - y - 0.07) / 0.32)
    shine = gloss * np.clip(1.1 * np.exp(-(spot**4) * 1.8) + 0.15 * np.exp(-(spot**2) / 12), 0, 1)
    return paint(rgb + (255 - rgb) * shine[..., None], (1 - radius) * min(size) / 2 + 0.5)
