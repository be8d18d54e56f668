"""Places on the screen or on a board."""

from pygame import FRect, Vector2

Point = Vector2 | tuple[float, float]
Size = tuple[int, int]  # in pixels


def around(centre: Point, size: Point) -> FRect:
    return FRect((0, 0), size).move_to(center=centre)
