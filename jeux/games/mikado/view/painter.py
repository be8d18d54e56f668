"""Long, thin things drawn at any angle, with the right one on top wherever they cross.

Sticks can lie over each other in a ring, so no order of whole sticks is right. Each is cut into short tiles
instead, and the tiles of all are drawn from the lowest up. A stroke that has not moved keeps its tiles.
"""

import math
from collections.abc import Callable, Hashable, Iterable
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import pygame as pg

TILES = 22  # to a stroke that lies along x or y
SHORTEST_TILE = 6  # pixels

Blit = tuple[pg.Surface, tuple[int, int], tuple[int, int, int, int]]
Tile = tuple[float, Blit]


class Skin(NamedTuple):
    make: Callable[..., pg.Surface]
    details: tuple[Hashable, ...]


class Stroke(NamedTuple):
    """A skin stretched between two pixels. The level of each end says what it lies over."""

    skin: Skin
    start: tuple[float, float]
    end: tuple[float, float]
    width: float
    levels: tuple[float, float]


class Painter:
    def __init__(self) -> None:
        self._tiles: dict[Stroke, list[Tile]] = {}
        self._blits: list[Blit] = []
        self._clip = pg.Rect()

    def paint(self, surface: pg.Surface, strokes: Iterable[Stroke]) -> None:
        clip = surface.get_clip()
        known = self._tiles if clip == self._clip else {}
        tiles = {stroke: known[stroke] if stroke in known else _cut(stroke, clip) for stroke in strokes}
        if tiles.keys() != known.keys() or not known:
            in_order = sorted((tile for some in tiles.values() for tile in some), key=itemgetter(0))
            self._blits = [blit for _level, blit in in_order]
        self._tiles, self._clip = tiles, clip
        surface.blits(self._blits, doreturn=False)


def _cut(stroke: Stroke, clip: pg.Rect) -> list[Tile]:
    """Tiles follow each other along the screen's axis that is nearer to the stroke, like steps of a stair."""
    span = pg.Vector2(stroke.end) - stroke.start
    length = span.length()
    if length < 1:
        return []
    is_steep = abs(span.y) > abs(span.x)
    run, rise = (1, 0) if is_steep else (0, 1)
    start, slope = stroke.start, span[rise] / span[run]
    tread = max(SHORTEST_TILE, math.ceil(length / TILES))
    riser = math.ceil(tread * abs(slope) + stroke.width * math.hypot(1, slope)) + 2
    first, last = sorted((start[run], stroke.end[run]))
    overhang = stroke.width / 2 * abs(span[rise]) / length
    first, last = max(first - overhang, clip.topleft[run]), min(last + overhang, clip.bottomright[run])
    steps = np.arange(math.floor(first), last, tread).astype(int)
    middles = steps + (tread / 2 - start[run])
    tops = np.floor(middles * slope + (start[rise] - riser / 2)).astype(int)
    is_seen = (tops < clip.bottomright[rise]) & (tops + riser > clip.topleft[rise])
    steps, tops, middles = steps[is_seen], tops[is_seen], middles[is_seen]
    if not len(steps):
        return []

    # The tiles lie side by side on one sheet. Each of its pixels takes the nearest texel of the skin.
    skin = stroke.skin.make(*stroke.skin.details)
    along = span * skin.width / length**2
    across = span.rotate(90) * skin.height / (length * stroke.width)
    on = (steps[:, None] + np.arange(tread)).ravel() + (0.5 - start[run])
    up = tops.repeat(tread) + (0.5 - start[rise])
    rows = np.arange(riser, dtype=np.float32)[:, None]
    x = (on * along[run] + up * along[rise]).astype(np.float32) + rows * along[rise]
    y = (on * across[run] + up * across[rise] + skin.height / 2).astype(np.float32) + rows * across[rise]
    index = y.clip(0, skin.height - 1, out=y).astype(np.int32) * skin.width
    index += x.clip(0, skin.width - 1, out=x).astype(np.int32)
    pixels = np.frombuffer(skin.get_buffer(), np.uint32).take(index.T if is_steep else index)
    sheet = pg.image.frombuffer(pixels.data, (pixels.shape[1], pixels.shape[0]), "BGRA")

    low, high = stroke.levels
    levels = (low + middles * ((high - low) / span[run])).tolist()
    places = zip(levels, steps.tolist(), tops.tolist(), range(0, len(on), tread), strict=True)
    if is_steep:
        return [(level, (sheet, (top, step), (0, at, riser, tread))) for level, step, top, at in places]
    return [(level, (sheet, (step, top), (at, 0, tread, riser))) for level, step, top, at in places]
