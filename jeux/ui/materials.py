"""Wood, felt and glass, lit by one lamp at the upper left. Arrays are [x, y], in pixels.

These are slow: bake once, then blit.
"""

from typing import Any

import numpy as np
import pygame as pg
from numpy.typing import NDArray

from jeux.ui.theme import FELT, SHADE, Colour, Wood

Field = NDArray[Any]
Size = tuple[int, int]

LIGHT = (-0.45, -0.55, 0.70)  # towards the lamp
GLINT = (-0.244, -0.298, 0.923)  # halfway between the lamp and the eye
WARM = np.array((0.9, 1.03, 1.14), np.float32)  # shade loses blue first, so it never turns grey
LAMP_COLOUR = np.array((255, 236, 200), np.float32)


def tint(colour: Colour) -> Field:
    return np.array(colour, np.float32)


def grid(size: Size) -> tuple[Field, Field]:
    """Pixel centres, measured from the middle: a column of x and a row of y."""
    x, y = (np.arange(length, dtype=np.float32) - (length - 1) / 2 for length in size)
    return x[:, None], y[None, :]


def noise(size: Size, cell: tuple[float, float], seed: int) -> Field:
    """Smooth noise in -1..1; a long, thin cell gives fibres."""
    shape = [int(length / span) + 2 for length, span in zip(size, cell, strict=True)]
    values: Field = np.random.default_rng(seed).random(shape, np.float32) * 2 - 1
    for length, span in zip(size, cell, strict=True):
        part, whole = np.modf(np.arange(length, dtype=np.float32) / span)
        blend, index = (part * part * (3 - 2 * part))[:, None], whole.astype(int)
        values = (values[index] * (1 - blend) + values[index + 1] * blend).T
    return values


def paint(rgb: Field, alpha: Field | float = 1.0) -> pg.Surface:
    surface = pg.Surface(rgb.shape[:2], pg.SRCALPHA)
    pg.surfarray.pixels3d(surface)[:] = np.clip(rgb, 0, 255)
    pg.surfarray.pixels_alpha(surface)[:] = np.clip(alpha, 0, 1) * 255
    return surface


def inside(size: Size, radius: float) -> Field:
    """Distance to the edge of a rounded rectangle, positive inside."""
    x, y = (np.abs(axis) - length / 2 + radius for axis, length in zip(grid(size), size, strict=True))
    distance: Field = radius - np.hypot(np.maximum(x, 0), np.maximum(y, 0)) - np.minimum(np.maximum(x, y), 0)
    return distance


def bevel(distance: Field, width: float) -> Field:
    """Height of a rounded edge: -width on the outline, 0 on the flat."""
    height: Field = width * (np.sqrt(1 - 0.94 * (1 - np.clip(distance / width, 0, 1)) ** 2) - 1)
    return height


def hollow(distance: Field, radius: float, depth: float) -> Field:
    """Height of a bowl with a worn lip: 0 outside, -depth at the bottom."""
    worn = np.logaddexp(0, distance * 1.1) / 1.1
    height: Field = -depth * (1 - (1 - np.minimum(worn / radius, 1)) ** 2.4)
    return height
