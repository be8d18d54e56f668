"""Sticks as the camera sees them, with their shadows on the cloth and whatever lights them up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np
from pygame import Vector2

from jeux.games.mikado.geometry import Floats, length, nearest_along, point_along, span
from jeux.games.mikado.results import with_barrier
from jeux.games.mikado.rules import State
from jeux.games.mikado.sticks import LENGTH, RADIUS, colours_of, ends_of
from jeux.games.mikado.view import skins
from jeux.games.mikado.view.camera import View
from jeux.games.mikado.view.painter import Painter, Skin, Stroke
from jeux.ui.canvas import Canvas
from jeux.ui.theme import IVORY, Colour

SHADOW_PER_HEIGHT = np.array([0.62, -0.78, -1.0])  # away from the lamp, and down to the cloth
ON_THE_CLOTH, OVER_ALL = (-1e6, -1e6), (1e6, 1e6)
GROWTH = 1 / 260  # of a stick's thickness, for each millimetre that it comes nearer
HEIGHT_WEIGHT = 3
STEEP = LENGTH / 2
GLOW_MARGIN = 7.5  # units on each side
SUBPIXELS = 8  # a stick that moves by less than one of these is not drawn afresh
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


class Sight:
    def __init__(self) -> None:
        self._painter = Painter()

    def draw(
        self,
        canvas: Canvas,
        view: View,
        sticks: Sticks,
        glows: Sequence[Glow] = (),
        ghost: Floats | None = None,
    ) -> None:
        scale, ends = view.zoom * canvas.scale, sticks.ends

        def pixels(points: Floats) -> list[list[list[float]]]:
            exact = view.project(points) * canvas.scale + tuple(canvas.origin)
            rounded: list[list[list[float]]] = (np.round(exact * SUBPIXELS) / SUBPIXELS).tolist()
            return rounded

        # Of two sticks that hide each other, the nearer is also the higher. Lying ones are told apart mostly
        # by height, which varies less along a tile.
        is_upright = (abs(span(ends)[:, 2]) > STEEP).any()
        levels = np.round(view.nearness(ends) + (0 if is_upright else HEIGHT_WEIGHT * ends[..., 2]), 1)
        girths = scale * np.round(1 + GROWTH * np.minimum(ends[..., 2].min(axis=1), STEEP), 2)
        strokes = list(_shadows(pixels(ends + ends[..., 2:] * SHADOW_PER_HEIGHT), ends, scale))
        glowing = {glow.stick for glow in glows}
        laid = zip(sticks.colours, pixels(ends), girths.tolist(), levels.tolist(), strict=True)
        for stick, (colour, (a, b), girth, level) in enumerate(laid):
            strokes.append(
                stick_stroke(colour, Vector2(a), Vector2(b), girth, tuple(level), stick in glowing)
            )
        for glow in glows:
            stretch = np.array(glow.stretch)
            ((a, b),) = pixels(point_along(ends[glow.stick], stretch)[None])
            low, high = np.interp(stretch, (0, 1), levels[glow.stick]) - RADIUS * HEIGHT_WEIGHT
            width = 2 * (RADIUS * scale + GLOW_MARGIN * glow.strength * canvas.scale)
            strokes.append(_stroke(Skin(skins.glow, (glow.colour,)), a, b, width, (low, high)))
        if ghost is not None:
            ((a, b),) = pixels(ghost[None])
            strokes.append(_stroke(Skin(skins.ghost, (IVORY,)), a, b, skins.WIDTH * scale, OVER_ALL))
        with canvas.clipped(view.window):
            self._painter.paint(canvas.surface, strokes)


def stick_stroke(
    colour: str,
    a: Vector2,
    b: Vector2,
    girth: float,
    levels: tuple[float, float] = OVER_ALL,
    is_glowing: bool = False,
) -> Stroke:
    """A stick between two pixels, with `girth` pixels to a millimetre of its thickness."""
    across = (b - a).rotate(90) / max(1.0, a.distance_to(b))
    skin = Skin(skins.stick, (colour, skins.lighting(*across), skins.sharpness(girth), is_glowing))
    return Stroke(skin, (a.x, a.y), (b.x, b.y), skins.WIDTH * girth, levels)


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


def _shadows(cast: list[list[list[float]]], ends: Floats, scale: float) -> Iterator[Stroke]:
    heights = np.rint(np.sqrt(np.maximum(ends[..., 2], 0))).astype(int) ** 2  # each is a skin to keep
    for (a, b), height in zip(cast, heights.tolist(), strict=True):
        width = 2 * skins.spread(max(height)) * scale
        yield _stroke(Skin(skins.shadow, tuple(height)), a, b, width, ON_THE_CLOTH)


def _stroke(skin: Skin, a: list[float], b: list[float], width: float, levels: tuple[float, float]) -> Stroke:
    return Stroke(skin, (a[0], a[1]), (b[0], b[1]), width, levels)
