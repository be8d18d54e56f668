"""Height-field modelling: boards and pieces are built from signed distance fields, then lit."""

import math
from enum import IntEnum

import numpy as np
import pygame as pg

from jeux.ui.art import materials
from jeux.ui.art.materials import LAMP_COLOUR, WARM, Field
from jeux.ui.art.shapes import Shape
from jeux.ui.gfx.points import Point
from jeux.ui.theme import Colour, Wood, shaded

Material = Colour | Wood
Window = tuple[slice, slice]

BACKGROUND_HEIGHT = -60.0  # the height of all that is not covered; a board's face is at 0
MARGIN = 6  # pixels round a shape that its edge may touch
SCORCH = np.array((0.85, 1.15, 1.4), np.float32)  # stained wood turns brown, not grey


class Grain(IntEnum):
    ALONG = 0
    ACROSS = 1
    CLOTH = 2


def cloth(colour: Colour) -> Wood:
    """The two tones of a lining, to be laid with Grain.CLOTH."""
    return shaded(colour, 1.1), shaded(colour, 0.88)


class Carving:
    """Lengths are in the board's own units, so the same work comes out alike at any scale."""

    def __init__(self, size: Point, scale: float, seed: int = 0) -> None:
        self.scale, self.seed = scale, seed
        self.pixels = (max(2, math.ceil(size[0] * scale)), max(2, math.ceil(size[1] * scale)))
        self.x, self.y = (
            (np.arange(count, dtype=np.float32) + 0.5 - count / 2) / scale + length / 2
            for count, length in zip(self.pixels, size, strict=True)
        )
        self.height = np.full(self.pixels, BACKGROUND_HEIGHT, np.float32)
        self.cover = np.zeros(self.pixels, np.float32)
        self.tones = np.zeros(
            (2, 3, *self.pixels), np.float32
        )  # early and late wood, a plane for each primary
        self.grain = np.zeros(self.pixels, np.uint8)
        self.plank = np.zeros(self.pixels, np.float32)  # how deep in the log each inlay was cut

    def add(
        self, shape: Shape, material: Material, edge: float = 4, top: float = 0, grain: Grain = Grain.ALONG
    ) -> None:
        """Lay a slab whose face is at the height `top`, with its edge rounded over a width."""
        window, distance, cover = self._rasterise(shape)
        # Where nothing lay before, the slab runs on past its outline, or its edge would get a dark fringe.
        weight = np.where(self.cover[window] > 0, cover, 1)
        self._colour(window, weight, material, grain)
        self.height[window] += weight * (top + materials.bevel(distance, edge) - self.height[window])
        self.cover[window] = np.maximum(self.cover[window], cover)

    def inlay(self, shape: Shape, material: Material, grain: Grain = Grain.ALONG, plank: int = 0) -> None:
        """Change the surface and keep its relief. Inlays from different planks have different rings."""
        window, _distance, cover = self._rasterise(shape)
        self._colour(window, cover, material, grain)
        self.plank[window][cover > 0.5] = 23 * plank

    def stain(self, shape: Shape, darkness: float) -> None:
        window, _distance, cover = self._rasterise(shape)
        self.tones[:, :, window[0], window[1]] *= (1 - darkness * cover) ** SCORCH[:, None, None]

    def hollow(self, shape: Shape, depth: float, slope: float) -> None:
        """Sink a bowl, a hole or a groove, whose side is `slope` wide. A negative depth raises a boss."""
        window, distance, _cover = self._rasterise(shape)
        self.height[window] += materials.hollow(distance, slope, depth)

    def cut(self, shape: Shape) -> None:
        """Keep only what lies inside a shape."""
        window, _distance, cover = self._rasterise(shape)
        inside = np.zeros_like(self.cover)
        inside[window] = cover
        self.cover *= inside

    def finish(self, gloss: float = 0.2) -> pg.Surface:
        """Shade the height field and its grain into a surface."""
        tone, glint = materials.lighting(self.height, self.scale)
        late, shade = self._late_wood(), np.log(tone)
        surface = pg.Surface(self.pixels, pg.SRCALPHA)
        for primary, (light, dark) in enumerate(zip(*self.tones, strict=True)):
            lit = (light + (dark - light) * late) * np.exp(shade * WARM[primary])
            lit += gloss * LAMP_COLOUR[primary] * glint
            pg.surfarray.pixels3d(surface)[..., primary] = np.clip(lit, 0, 255)
        pg.surfarray.pixels_alpha(surface)[:] = self.cover * 255
        return surface

    def _late_wood(self) -> Field:
        cut = self.height + self.plank
        late = materials.grain(self.pixels, self.scale, self.seed, cut)
        if (across := self.grain == Grain.ACROSS).any():
            upright = materials.grain(self.pixels[::-1], self.scale, self.seed + 7, cut.T).T
            late = np.where(across, upright, late)
        if (lined := self.grain == Grain.CLOTH).any():
            late = np.where(lined, 0.5 + 0.5 * materials.nap(self.pixels, self.scale), late)
        return late

    def _rasterise(self, shape: Shape) -> tuple[Window, Field, Field]:
        """Rasterise a shape: the pixels near it, their signed distance, and their anti-aliased coverage."""
        reach = 2 * MARGIN * max(1, 1 / self.scale)
        bounds = shape.bounds.inflate(reach, reach)
        columns = slice(*np.searchsorted(self.x, (bounds.left, bounds.right)))
        rows = slice(*np.searchsorted(self.y, (bounds.top, bounds.bottom)))
        distance = shape.distance(self.x[columns, None], self.y[None, rows])
        return (columns, rows), distance, np.clip(distance * self.scale + 0.5, 0, 1)

    def _colour(self, window: Window, weight: Field, material: Material, grain: Grain) -> None:
        wanted = np.broadcast_to(np.array(material, np.float32), (2, 3))
        tones = self.tones[:, :, window[0], window[1]]
        tones += weight * (wanted[..., None, None] - tones)
        self.grain[window][weight > 0.5] = grain
