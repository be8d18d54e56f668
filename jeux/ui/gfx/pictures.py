"""Scalable procedural pictures.

A painter is slow, so it runs only at a few scales, like mipmap levels, and is downscaled.
"""

import math
from collections.abc import Callable, Hashable
from typing import Concatenate, NamedTuple, ParamSpec

import pygame as pg

from jeux.ui.gfx.points import Size
from jeux.ui.gfx.shadows import shadow
from jeux.ui.gfx.surface_cache import cached, pixel_cost

Details = ParamSpec("Details")

SCALE_STEP = 1.3
DRAFT_SCALE = 0.25
# A painter's cost grows without limit at both ends: with the area, and with the grain that one pixel spans.
SMALLEST_SCALE, LARGEST_SCALE = 0.05, 12.0
SAFE_SCALE = 2.0  # up to here even a whole board is within LARGEST_PAINTING
LARGEST_PAINTING = 12_000_000  # pixels
LONGEST_SIDE = 8192  # pixels, of any surface


class Picture(NamedTuple):
    """A tuple, because a frame looks hundreds of them up, and tuples are quick to hash."""

    painter: Callable[..., pg.Surface]
    details: tuple[Hashable, ...]
    levels: tuple[float, ...] = ()  # the only scales at which it can be painted, if it is so limited

    def at(self, scale: float) -> pg.Surface:
        """The picture with that many pixels to the unit, or as near to that as is affordable."""
        scale = bounded(scale)

        def resize() -> pg.Surface:
            level = self._level_for(scale)
            return _resized(self._painted(level), scale / level)

        return cached((self, "resized", scale), resize)

    def stretched(self, size: Size, scale: float) -> pg.Surface:
        """To so many pixels, from a painting that is sharp at that scale. It is not cached."""
        return pg.transform.smoothscale(self._painted(self._level_for(bounded(scale))), size)

    def _level_for(self, scale: float) -> float:
        if self.levels:
            return next((level for level in self.levels if level >= scale), self.levels[-1])
        level = SCALE_STEP ** math.ceil(round(math.log(scale, SCALE_STEP), 6))
        if level <= SAFE_SCALE:
            return level
        draft = self._painted(DRAFT_SCALE)
        return min(level, DRAFT_SCALE * math.sqrt(LARGEST_PAINTING / pixel_cost(draft)))

    def _painted(self, level: float) -> pg.Surface:
        return cached((self, level), lambda: self.painter(level, *self.details))


def bounded(scale: float) -> float:
    """Clamp any number, even NaN, to a scale that can be drawn at."""
    return min(scale, LARGEST_SCALE) if scale > SMALLEST_SCALE else SMALLEST_SCALE


def picture(painter: Callable[Concatenate[float, Details], pg.Surface]) -> Callable[Details, Picture]:
    """Turn `painter(scale, *details)` into a function from the details (hashable, unnamed) to a Picture."""
    return lambda *details, **_named: Picture(painter, details)


@picture
def shadow_of(scale: float, source: Picture, blur: float, opacity: float) -> pg.Surface:
    return shadow(source.at(scale), blur * scale, opacity)


def _resized(original: pg.Surface, factor: float) -> pg.Surface:
    factor = min(factor, LONGEST_SIDE / max(original.get_size()))
    width, height = (max(1, round(length * factor)) for length in original.get_size())
    return pg.transform.smoothscale(original, (width, height))
