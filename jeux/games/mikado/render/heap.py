"""Sticks as the camera sees them, with their shadows on the cloth and whatever lights them up."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, repeat
from typing import NamedTuple, Self

import numpy as np
import pygame as pg
from pygame import Vector2

from jeux.games.mikado.model.geometry import (
    Floats,
    heading,
    length,
    nearest_along,
    point_along,
    span,
    to_the_left,
)
from jeux.games.mikado.model.results import with_barrier
from jeux.games.mikado.model.state import State
from jeux.games.mikado.model.sticks import LENGTH, RADIUS, colours_of, ends_of
from jeux.games.mikado.render import textures
from jeux.games.mikado.render.camera import View
from jeux.games.mikado.render.draft import draw_draft
from jeux.games.mikado.render.tiles import TILES, Line, Stroke, Texture, TileRenderer
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.theme import IVORY, Colour

SHADOW_PER_HEIGHT = Vector2(0.62, -0.78)  # away from the lamp, which turns with the view
ON_THE_CLOTH, OVER_ALL = (-1e6, -1e6), (1e6, 1e6)
GROWTH = 1 / 260  # of a stick's thickness, for each millimetre that it comes nearer
HEIGHT_WEIGHT = 3
STEEP = LENGTH / 2
GLOW_WIDTH, GLOW_MARGIN = 5.0, 6.0  # in millimetres, and in units more on each side
SUBPIXELS = 4
STROKES_KEPT = 128
MOST_CUTS = 16  # strokes that there is time to cut into tiles in one frame
POINTING_SLACK = 11  # units


class Sticks(NamedTuple):
    colours: Sequence[str]
    ends: Floats

    @classmethod
    def of(cls, state: State) -> Self:
        lying = with_barrier(state.heap, state.barrier)
        return cls(colours_of(lying), ends_of(lying))


class Glow(NamedTuple):
    """Light round a stick, or round a stretch of it. Whatever lies over the stick hides that too."""

    stick: int
    colour: Colour
    stretch: tuple[float, float] = (0.0, 1.0)
    strength: float = 1.0
    shake: float = 0.0  # how far the stick's ends are drawn aside, in units


class HeapRenderer:
    """When too many sticks move to texture in one frame it draws a draft, and catches up as they rest."""

    def __init__(self) -> None:
        self._tiles = TileRenderer()
        self._last: list[Stroke] = []

    def draw(
        self,
        canvas: Canvas,
        ground: pg.Surface,
        view: View,
        sticks: Sticks,
        glows: Sequence[Glow] = (),
        ghost: Floats | None = None,
        is_draft: bool = False,
    ) -> None:
        """`ground` is the view's window with nothing in it."""
        window, ends = canvas.pixels(view.window), sticks.ends
        maker = _StrokeMaker(view, canvas.scale, canvas.origin - window.topleft)
        # Of two sticks that hide each other, the nearer is also the higher. Lying ones are told apart
        # mostly by height, which varies less along a tile.
        is_upright = (abs(span(ends)[:, 2]) > STEEP).any()
        heights = 0 if is_upright else HEIGHT_WEIGHT * ends[..., 2]
        levels = np.round(2 * (view.nearness(ends) + heights)) / 2
        shadows = list(maker.shadows(ends))
        bodies = list(maker.sticks(sticks, levels, {glow.stick: glow.shake for glow in glows}))
        lights = [maker.glow(glow, ends[glow.stick], levels[glow.stick]) for glow in glows]
        strokes = [*shadows, *bodies, *lights, *([] if ghost is None else [maker.ghost(ghost)])]
        if not is_draft and self._is_affordable(strokes, ground.get_rect()):
            canvas.surface.blit(self._tiles.paint(ground, strokes), window)
            return
        canvas.surface.blit(ground, window)
        with canvas.clipped(view.window):
            draw_draft(canvas.surface, window.topleft, shadows, zip(sticks.colours, bodies, strict=True))
        if not is_draft:
            canvas.request_redraw()

    def _is_affordable(self, strokes: list[Stroke], whole: pg.Rect) -> bool:
        last, self._last = self._last, strokes
        uncut = self._tiles.uncut(strokes)
        if not last or len(uncut) <= MOST_CUTS:
            return True
        at_rest = set(last).intersection(uncut)
        if len(uncut) - len(at_rest) > MOST_CUTS:
            self._tiles.drop_ahead()
        else:
            self._tiles.cut_ahead(islice(at_rest, MOST_CUTS), whole)
        return False


class _StrokeMaker(NamedTuple):
    """Turns what is on the table into strokes. All is rounded, so that an unseen stir repaints nothing."""

    view: View
    scale: float  # pixels to the unit
    origin: Vector2

    @property
    def girth(self) -> float:
        return self.view.zoom * self.scale

    def lines(self, ends: Floats, subpixels: int = 1) -> list[Line]:
        exact = (self.view.project(ends) * self.scale + tuple(self.origin)).reshape(-1, 4)
        return list(map(tuple, (np.round(exact * subpixels) / subpixels).tolist()))

    def shadows(self, ends: Floats) -> Iterator[Stroke]:
        heights = np.rint(np.sqrt(np.maximum(ends[..., 2], 0))).astype(int) ** 2  # each is a texture to keep
        away = np.array([*SHADOW_PER_HEIGHT.rotate_rad(self.view.yaw), -1.0])
        lines = self.lines(ends + ends[..., 2:] * away)
        return map(_shadow_stroke, lines, map(tuple, heights.tolist()), repeat(self.girth))

    def sticks(self, sticks: Sticks, levels: Floats, shakes: dict[int, float]) -> Iterator[Stroke]:
        lowest = np.minimum(sticks.ends[..., 2].min(axis=1), STEEP)
        girths = (self.girth * np.round(1 + GROWTH * lowest, 2)).tolist()
        are_glowing = [stick in shakes for stick in range(len(girths))]
        ends = sticks.ends.copy()
        for stick, shake in shakes.items():
            swing = np.outer((1, -1), to_the_left(heading(ends[stick])))
            ends[stick, :, :2] += swing * shake / self.view.zoom
        lines = self.lines(ends, SUBPIXELS)
        return map(stick_stroke, sticks.colours, lines, girths, map(tuple, levels.tolist()), are_glowing)

    def glow(self, glow: Glow, ends: Floats, levels: Floats) -> Stroke:
        stretch = np.array(glow.stretch)
        behind = (
            RADIUS * HEIGHT_WEIGHT + 2 * np.ptp(levels) / TILES
        )  # more than the level varies within a tile
        low, high = np.interp(stretch, (0, 1), levels) - behind
        width = GLOW_WIDTH * self.girth + 2 * GLOW_MARGIN * glow.strength * self.scale
        (line,) = self.lines(point_along(ends, stretch))
        return Stroke(Texture(textures.glow, (glow.colour,)), line, width, (low, high))

    def ghost(self, ends: Floats) -> Stroke:
        (line,) = self.lines(ends, SUBPIXELS)
        return Stroke(Texture(textures.ghost, (IVORY,)), line, textures.WIDTH * self.girth, OVER_ALL)


@lru_cache(maxsize=STROKES_KEPT)
def stick_stroke(
    colour: str, line: Line, girth: float, levels: tuple[float, ...] = OVER_ALL, is_glowing: bool = False
) -> Stroke:
    """`girth` is in pixels to a millimetre of the stick's thickness."""
    way = Vector2(line[2:]) - line[:2]
    across = way.rotate(90) / max(1.0, way.length())
    texture = Texture(
        textures.stick, (colour, textures.lighting(*across), textures.sharpness(girth), is_glowing)
    )
    return Stroke(texture, line, textures.WIDTH * girth, levels)


@lru_cache(maxsize=STROKES_KEPT)
def _shadow_stroke(line: Line, heights: tuple[int, ...], girth: float) -> Stroke:
    return Stroke(
        Texture(textures.shadow, heights), line, 2 * textures.spread(max(heights)) * girth, ON_THE_CLOTH
    )


def stick_under(view: View, ends: Floats, spot: Vector2) -> tuple[int, float] | None:
    """The stick that is seen at a spot, or else the nearest within reach, and the place along it."""
    seen, point = view.project(ends), np.array(spot)
    along = nearest_along(seen, point)
    away = length(point_along(seen, along) - point)
    radius = RADIUS * view.zoom
    if away.min(initial=np.inf) > radius + POINTING_SLACK:
        return None
    stick = int(np.where(away <= radius, point_along(ends, along)[:, 2], -away).argmax())
    return stick, float(along[stick])
