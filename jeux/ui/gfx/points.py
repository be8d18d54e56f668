"""Places on the screen or on a board."""

from pygame import FRect, Rect, Vector2

Point = Vector2 | tuple[float, float]
Size = tuple[int, int]  # in pixels


def around(centre: Point, size: Point) -> FRect:
    return FRect((0, 0), size).move_to(center=centre)


def all_but(whole: Rect, hole: Rect) -> list[Rect]:
    """What lies above, below, left and right of a hole."""
    hole = hole.clip(whole)
    return [
        Rect(whole.left, whole.top, whole.width, hole.top - whole.top),
        Rect(whole.left, hole.bottom, whole.width, whole.bottom - hole.bottom),
        Rect(whole.left, hole.top, hole.left - whole.left, hole.height),
        Rect(hole.right, hole.top, whole.right - hole.right, hole.height),
    ]
