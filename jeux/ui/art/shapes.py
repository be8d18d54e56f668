"""2D shapes as signed distance fields, positive inside. `|` is union and `-` is difference."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from pygame import FRect, Vector2

from jeux.ui.art.materials import Field
from jeux.ui.gfx.points import Point, around


@dataclass(frozen=True)
class Shape:
    bounds: FRect
    distance: Callable[[Field, Field], Field]  # from a column of x and a row of y; positive inside

    def __or__(self, other: "Shape") -> "Shape":
        return Shape(
            self.bounds.union(other.bounds),
            lambda x, y: np.maximum(self.distance(x, y), other.distance(x, y)),
        )

    def __sub__(self, other: "Shape") -> "Shape":
        return Shape(self.bounds, lambda x, y: np.minimum(self.distance(x, y), -other.distance(x, y)))

    def grown(self, margin: float) -> "Shape":
        """Larger by a margin all round, which also rounds the corners. A negative margin shrinks it."""
        bounds = self.bounds.inflate(2 * margin, 2 * margin)
        return Shape(bounds, lambda x, y: self.distance(x, y) + margin)

    def moved(self, offset: Point) -> "Shape":
        return Shape(self.bounds.move(offset), lambda x, y: self.distance(x - offset[0], y - offset[1]))

    def outline(self, width: float) -> "Shape":
        return Shape(self.bounds.inflate(width, width), lambda x, y: width / 2 - np.abs(self.distance(x, y)))


def box(rect: FRect, radius: float = 0) -> Shape:
    def distance(x: Field, y: Field) -> Field:
        across = np.abs(x - rect.centerx) - rect.width / 2 + radius
        down = np.abs(y - rect.centery) - rect.height / 2 + radius
        corner = np.sqrt(np.maximum(across, 0) ** 2 + np.maximum(down, 0) ** 2)
        inside: Field = radius - corner - np.minimum(np.maximum(across, down), 0)
        return inside

    return Shape(rect, distance)


def disc(centre: Point, radius: float) -> Shape:
    return box(around(centre, (2 * radius, 2 * radius)), radius)


def line(start: Point, end: Point, width: float) -> Shape:
    """A capsule: a stroke with round ends."""
    return Shape(_bounds([start, end]), lambda x, y: -_to_segment(x, y, start, end)).grown(width / 2)


def polygon(corners: Sequence[Point]) -> Shape:
    """The distance to the nearest side, signed by the even-odd rule."""
    sides = list(zip(corners, [*corners[1:], corners[0]], strict=True))

    def distance(x: Field, y: Field) -> Field:
        nearest: Field = np.minimum.reduce([_to_segment(x, y, start, end) for start, end in sides])
        is_inside = np.zeros(nearest.shape, bool)
        for (x1, y1), (x2, y2) in sides:
            if y1 != y2:
                is_inside ^= ((y1 > y) != (y2 > y)) & (x < x1 + (y - y1) * (x2 - x1) / (y2 - y1))
        nearest[~is_inside] *= -1
        return nearest

    return Shape(_bounds(corners), distance)


def _bounds(points: Sequence[Point]) -> FRect:
    xs, ys = [point[0] for point in points], [point[1] for point in points]
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _to_segment(x: Field, y: Field, start: Point, end: Point) -> Field:
    x, y, span = x - start[0], y - start[1], Vector2(end) - start
    share = np.clip((x * span.x + y * span.y) / (span.length_squared() or 1), 0, 1)
    distance: Field = np.sqrt((x - share * span.x) ** 2 + (y - share * span.y) ** 2)
    return distance
