"""A small picture of a heap, from above."""

from pygame import FRect

from jeux.games.mikado.model.sticks import Heap, ends_of
from jeux.games.mikado.render.camera import View
from jeux.games.mikado.render.heap import stick_stroke
from jeux.games.mikado.render.tiles import paint_alone
from jeux.ui.gfx.canvas import Canvas

THICKENING = 1.6  # true to scale, a stick would be a hair


def draw_thumbnail(canvas: Canvas, area: FRect, heap: Heap) -> None:
    """The painter's algorithm, by the height of each stick's middle, is near enough at this size."""
    ends = ends_of(heap)
    spots = View(area).project(ends)
    low, high = spots.min(axis=(0, 1)), spots.max(axis=(0, 1))
    zoom = float((area.size / (high - low + 1)).min())
    spots = (spots - (low + high) / 2) * zoom + area.center
    for stick in ends[..., 2].mean(axis=1).argsort():
        a, b = map(canvas.pixel, spots[stick].tolist())
        paint_alone(
            canvas.surface, stick_stroke(heap[stick].colour, (*a, *b), THICKENING * zoom * canvas.scale)
        )
