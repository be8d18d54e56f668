"""The marks that guide a player on a board. Each has its own shape, so that none relies on colour."""

from enum import Enum, auto

from pygame import FRect

from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import Point, around
from jeux.ui.theme import BRASS, FELT, GLOW, INK, IVORY, RED, WINE, YELLOW

SEAL = 20  # radius


class Mark(Enum):
    LAST = auto()  # where the last move went; under the pieces
    CHOSEN = auto()  # picked for this move; under the pieces
    TARGET = auto()  # free, and may be picked next
    VICTIM = auto()  # holds a piece, and may be picked next
    POSSIBLE = auto()  # holds a piece that could move, shown after a refusal
    HOVER = auto()
    CURSOR = auto()  # the keyboard's
    HINT = auto()
    WINNING = auto()  # made the win; under the pieces
    BLOCKED = auto()  # cannot move, or cannot be moved to


def cross_out(canvas: Canvas, spot: Point) -> None:
    """For a piece that the move will take."""
    _seal(canvas, spot, "close")


def _seal(canvas: Canvas, spot: Point, icon: str) -> None:
    canvas.disc(spot, SEAL + 2, IVORY)
    canvas.disc(spot, SEAL, WINE)
    canvas.icon(icon, spot, IVORY, 1.4 * SEAL)


def mark_round(canvas: Canvas, spot: Point, radius: float, mark: Mark) -> None:
    mark_area(canvas, around(spot, (2 * radius, 2 * radius)), radius, mark)


def mark_area(canvas: Canvas, rect: FRect, radius: float, mark: Mark) -> None:
    """Mark a rectangle whose corners have that radius."""
    match mark:
        case Mark.LAST:
            canvas.rounded_rect(rect, GLOW, radius, 0.36)
            canvas.rounded_rect(rect, GLOW, radius, 0.75, line=1.5)
        case Mark.CHOSEN:
            canvas.rounded_rect(rect, FELT, radius, 0.5)
        case Mark.TARGET:
            dot = min(13, min(rect.size) / 5)
            canvas.disc(rect.center, dot + 2.5, IVORY, 0.9)
            canvas.disc(rect.center, dot, (30, 110, 84))
        case Mark.VICTIM:
            canvas.rounded_rect(rect.inflate(3, 3), IVORY, radius + 1.5, 0.9, line=7)
            canvas.rounded_rect(rect, RED, radius, line=4)
        case Mark.HINT:
            canvas.rounded_rect(rect.inflate(8, 8), INK, radius + 4, 0.9, line=12)
            canvas.rounded_rect(rect.inflate(2, 2), BRASS, radius + 1, line=6)
        case Mark.WINNING:
            canvas.rounded_rect(rect.inflate(8, 8), GLOW, radius + 4, 0.9, blur=12)
            canvas.rounded_rect(rect.inflate(5, 5), INK, radius + 2.5, 0.8)
            canvas.rounded_rect(rect, YELLOW, radius)
        case Mark.BLOCKED:
            _seal(canvas, rect.center, "lock")
        case Mark.POSSIBLE:
            canvas.rounded_rect(rect.inflate(3, 3), INK, radius + 1.5, 0.7, line=7)
            canvas.rounded_rect(rect, BRASS, radius, line=4)
        case Mark.HOVER:
            canvas.glow(rect, GLOW, radius)
        case Mark.CURSOR:
            canvas.rounded_rect(rect.inflate(8, 8), INK, radius + 4, line=10)
            canvas.glow(rect.inflate(2, 2), GLOW, radius + 1)
