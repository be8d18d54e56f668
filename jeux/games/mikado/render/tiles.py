"""The painter's algorithm on tiles: long, thin things at any angle, with the right one on top.

Sticks can lie over each other in a ring, so no order of whole sticks is right. Each is cut into short tiles
instead, and the tiles of all are drawn from the lowest up. A stroke that has not moved keeps its tiles.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Iterator
from itertools import chain
from operator import itemgetter
from typing import NamedTuple

import numpy as np
import pygame as pg

TILES = 22  # to a stroke that lies along x or y
SHORTEST_TILE, STRIP = 6, 80  # pixels

Line = tuple[float, ...]  # x and y of one end, then of the other
Blit = tuple[pg.Surface, pg.Rect, tuple[int, int, int, int]]


class Tiles(NamedTuple):
    tiles: list[tuple[float, Blit]]  # each with its level
    rects: list[pg.Rect]


class Texture(NamedTuple):
    make: Callable[..., pg.Surface]
    details: tuple[Hashable, ...]


class Stroke(NamedTuple):
    """A texture stretched between two pixels. The level of each end says what it lies over."""

    texture: Texture
    line: Line
    width: float
    levels: tuple[float, ...]


class TileRenderer:
    """Dirty rectangles: it keeps a picture of strokes on a ground, and repaints only where they changed."""

    def __init__(self) -> None:
        self._image = pg.Surface((0, 0))
        self._ground: pg.Surface | None = None
        self._tiles: dict[Stroke, Tiles] = {}  # of the picture
        self._ahead: dict[Stroke, Tiles] = {}  # cut for a picture to come

    def uncut(self, strokes: Iterable[Stroke]) -> list[Stroke]:
        return [stroke for stroke in strokes if stroke not in self._tiles and stroke not in self._ahead]

    def cut_ahead(self, strokes: Iterable[Stroke], whole: pg.Rect) -> None:
        self._ahead |= {stroke: _cut(stroke, whole) for stroke in strokes}

    def drop_ahead(self) -> None:
        self._ahead = {}

    def paint(self, ground: pg.Surface, strokes: Iterable[Stroke]) -> pg.Surface:
        if ground.get_size() != self._image.get_size():
            self._image, self._tiles, self._ahead = pg.Surface(ground.get_size()), {}, {}
        image, whole = self._image, self._image.get_rect()
        changed = self._recut(strokes, whole)
        if self._ground is not ground:
            self._ground, changed = ground, [whole]
        if not changed:
            return image
        tiles = list(chain.from_iterable(some.tiles for some in self._tiles.values()))
        rects = list(chain.from_iterable(some.rects for some in self._tiles.values()))
        for stale in _in_strips(changed, whole):
            image.set_clip(stale)
            image.blit(ground)
            in_order = sorted(map(tiles.__getitem__, stale.collidelistall(rects)), key=itemgetter(0))
            image.blits(map(itemgetter(1), in_order), doreturn=False)
        return image

    def _recut(self, strokes: Iterable[Stroke], whole: pg.Rect) -> list[pg.Rect]:
        """Gives the places of the tiles that have come or gone."""
        gone, self._tiles, changed = self._tiles, {}, []
        for stroke in dict.fromkeys(strokes):
            tiles = gone.pop(stroke, None)
            if tiles is None:
                tiles = self._ahead.get(stroke) or _cut(stroke, whole)
                changed += tiles.rects
            self._tiles[stroke] = tiles
        self.drop_ahead()
        return changed + [rect for tiles in gone.values() for rect in tiles.rects]


def paint_alone(surface: pg.Surface, stroke: Stroke) -> None:
    surface.blits([blit for _level, blit in _cut(stroke, surface.get_clip()).tiles], doreturn=False)


def _in_strips(rects: list[pg.Rect], whole: pg.Rect) -> Iterator[pg.Rect]:
    """A few rectangles that cover them all. Round a slanting stick, a single one would be mostly empty."""
    for top in range(0, whole.height, STRIP):
        strip = pg.Rect(0, top, whole.width, STRIP)
        if met := [rects[at] for at in strip.collidelistall(rects)]:
            yield met[0].unionall(met).clip(strip)


def _cut(stroke: Stroke, clip: pg.Rect) -> Tiles:
    """Tiles follow each other along the screen's axis that is nearer to the stroke, like steps of a stair."""
    start, end = pg.Vector2(stroke.line[:2]), pg.Vector2(stroke.line[2:])
    span = end - start
    length = span.length()
    if length < 1:
        return Tiles([], [])
    is_steep = abs(span.y) > abs(span.x)
    run, rise = (1, 0) if is_steep else (0, 1)
    slope = span[rise] / span[run]
    tread = max(SHORTEST_TILE, math.ceil(length / TILES))
    riser = math.ceil(tread * abs(slope) + stroke.width * math.hypot(1, slope)) + 2
    first, last = sorted((start[run], end[run]))
    overhang = stroke.width / 2 * abs(span[rise]) / length
    first, last = max(first - overhang, clip.topleft[run]), min(last + overhang, clip.bottomright[run])
    steps = np.arange(math.floor(first), last, tread).astype(int)
    middles = steps + (tread / 2 - start[run])
    tops = np.floor(middles * slope + (start[rise] - riser / 2)).astype(int)
    is_seen = (tops < clip.bottomright[rise]) & (tops + riser > clip.topleft[rise])
    steps, tops, middles = steps[is_seen], tops[is_seen], middles[is_seen]
    if not len(steps):
        return Tiles([], [])

    # The tiles lie side by side on one sheet. Each of its pixels takes the nearest texel of the texture.
    texture = stroke.texture.make(*stroke.texture.details)
    along = span * texture.width / length**2
    across = span.rotate(90) * texture.height / (length * stroke.width)
    on = (steps[:, None] + np.arange(tread)).ravel() + (0.5 - start[run])
    up = tops.repeat(tread) + (0.5 - start[rise])
    rows = np.arange(riser, dtype=np.float32)[:, None]
    x = (on * along[run] + up * along[rise]).astype(np.float32) + rows * along[rise]
    y = (on * across[run] + up * across[rise] + texture.height / 2).astype(np.float32) + rows * across[rise]
    index = y.clip(0, texture.height - 1, out=y).astype(np.int32) * texture.width
    index += x.clip(0, texture.width - 1, out=x).astype(np.int32)
    pixels = np.asarray(texture.get_view("1")).take(index.T if is_steep else index)
    sheet = pg.image.frombuffer(pixels.data, (pixels.shape[1], pixels.shape[0]), "BGRA")

    low, high = stroke.levels
    levels = (low + middles * ((high - low) / span[run])).tolist()
    places = zip(steps.tolist(), tops.tolist(), range(0, len(on), tread), strict=True)
    if is_steep:
        blits = [(sheet, pg.Rect(top, step, riser, tread), (0, at, riser, tread)) for step, top, at in places]
    else:
        blits = [(sheet, pg.Rect(step, top, tread, riser), (at, 0, tread, riser)) for step, top, at in places]
    return Tiles(list(zip(levels, blits, strict=True)), [blit[1] for blit in blits])
