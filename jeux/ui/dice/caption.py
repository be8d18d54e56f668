"""A caption in the dice tray, as near to the dice as it can be without covering them."""

from functools import lru_cache
from itertools import product

from pygame import Vector2

from jeux.ui.dice.throw import REACH
from jeux.ui.dice.tray import Tray
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import STRONG
from jeux.ui.widgets import decorations

CAPTION = STRONG.sized(28)
STEPS = 12  # between the spots that are tried, each way across the tray
OVERHANG = 40  # how far it may reach over the side of a tray that is too narrow


def draw_caption(canvas: Canvas, tray: Tray, text: str) -> None:
    width = canvas.width_of(text, CAPTION) + CAPTION.size
    dice = tuple((place.x, place.y) for place in tray.places)
    decorations.tag(canvas, _best_spot(tray, dice, width), text, CAPTION)


@lru_cache(maxsize=1)
def _best_spot(tray: Tray, dice: tuple[tuple[float, float], ...], width: float) -> Vector2:
    """Grid search: the least of the dice covered, then the least distance to them."""
    size = Vector2(width, 2 * CAPTION.size)
    room, clearance = tray.area.inflate(2 * OVERHANG - size.x, -size.y), 2 * REACH * tray.side
    shares = [step / STEPS for step in range(STEPS + 1)]
    spots = [
        Vector2(room.left + x * room.width, room.top + y * room.height) for x, y in product(shares, shares)
    ]

    def cost(spot: Vector2) -> tuple[float, float]:
        overlaps = [around(spot, size).clip(around(die, (clearance, clearance))) for die in dice]
        return sum(rect.width * rect.height for rect in overlaps), sum(map(spot.distance_squared_to, dice))

    return min(spots, key=cost)
