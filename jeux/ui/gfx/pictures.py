"""Scalable procedural pictures, and the LRU cache of surfaces behind them.

A painter is slow, so it runs only at a few scales, like mipmap levels, and is downscaled. A large picture is
painted on another thread, and a low-resolution placeholder stands in for it meanwhile.
"""

import ctypes
import math
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Concatenate, NamedTuple, ParamSpec

import pygame as pg

from jeux.ui.gfx.shadows import shadow, with_shadows

Details = ParamSpec("Details")

SCALE_STEP = 1.3
DRAFT_SCALE = 0.25
# A painter's cost grows without limit at both ends: with the area, and with the grain that one pixel spans.
SMALLEST_SCALE, LARGEST_SCALE = 0.05, 12.0
SAFE_SCALE = 2.0  # up to here even a whole board is within LARGEST_PAINTING
LARGEST_PAINTING = 12_000_000  # pixels: a board that fills a 4K screen, with a step to spare
LONGEST_SIDE = 8192  # pixels, of any surface
MOST_PIXELS = 12_000_000  # kept beyond those on the screen, at four bytes each
OVERHEAD = 200  # what the smallest surface costs, in pixels


class Picture(NamedTuple):
    """A tuple, because a frame looks hundreds of them up, and tuples are quick to hash."""

    painter: Callable[..., pg.Surface]
    details: tuple[Hashable, ...]
    is_large: bool = False

    def at(self, scale: float) -> pg.Surface:
        """The picture with that many pixels to the unit, or as near to that as is affordable."""
        scale = bounded(scale)
        original, painted_at = _cache.original(self, scale)
        return cached((self, painted_at, scale), lambda: _resized(original, scale / painted_at))


def bounded(scale: float) -> float:
    """Clamp any number, even NaN, to a scale that can be drawn at."""
    return min(scale, LARGEST_SCALE) if scale > SMALLEST_SCALE else SMALLEST_SCALE


def picture(painter: Callable[Concatenate[float, Details], pg.Surface]) -> Callable[Details, Picture]:
    """Turn `painter(scale, *details)` into a function from the details (hashable, unnamed) to a Picture."""
    return _by_details(painter, is_large=False)


def large_picture(painter: Callable[Concatenate[float, Details], pg.Surface]) -> Callable[Details, Picture]:
    """The same for a board, which is given its shadows and must not hold up the window."""

    def on_table(scale: float, *details: Details.args, **named: Details.kwargs) -> pg.Surface:
        return with_shadows(painter(scale, *details, **named), scale)

    return _by_details(on_table, is_large=True)


def _by_details(painter: Callable[..., pg.Surface], is_large: bool) -> Callable[..., Picture]:
    return lambda *details: Picture(painter, details, is_large)


@picture
def shadow_of(scale: float, source: Picture, blur: float, opacity: float) -> pg.Surface:
    return shadow(source.at(scale), blur * scale, opacity)


def collect_paintings(wait: bool = False) -> bool:
    """Collect the finished background paintings. True if there were any, so the screen needs drawing."""
    return _cache.collect(wait)


def paintings_collected() -> int:
    """How many large pictures have come in. What was drawn before the last may hold a coarse one."""
    return _cache.collected


def paint_ahead(scale: float) -> None:
    """Paint large pictures at no less than this scale, so that they stay sharp while the window grows."""
    _cache.least_scale = scale


def is_painting() -> bool:
    return bool(_cache.ordered or _cache.under_way)


def cached(key: Hashable, make: Callable[[], pg.Surface]) -> pg.Surface:
    """The surface for a key from the LRU cache, made on a miss."""
    return _cache.cache(key, make)


def evict() -> None:
    """Call between frames: evict the least recently used surfaces, but none that the last frame used."""
    _cache.evict()


def _paint_large(wanted: Picture, scale: float) -> pg.Surface:
    surface = wanted.painter(scale, *wanted.details)
    # Painting takes a hundred megabytes for a moment, which glibc would keep for good.
    if sys.platform == "linux" and (malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        malloc_trim(0)
    return surface


def _resized(original: pg.Surface, factor: float) -> pg.Surface:
    factor = min(factor, LONGEST_SIDE / max(original.get_size()))
    width, height = (max(1, round(length * factor)) for length in original.get_size())
    return pg.transform.smoothscale(original, (width, height))


def _pixel_cost(surface: pg.Surface) -> int:
    return surface.width * surface.height + OVERHEAD


class SurfaceCache:
    """An LRU cache of surfaces, bounded in pixels. It paints large pictures on a background thread."""

    def __init__(self) -> None:
        self.surfaces: OrderedDict[Hashable, pg.Surface] = OrderedDict()
        self.in_use: set[Hashable] = set()
        self.pixels = 0
        self.least_scale = 0.0
        self.sharpest: dict[Picture, float] = {}
        self.ordered: dict[Picture, float] = {}  # begun only after the frame, which a painter would slow
        self.under_way: dict[Picture, tuple[float, Future[pg.Surface]]] = {}
        self.collected = 0
        self.painter = ThreadPoolExecutor(1, "painter")

    def original(self, wanted: Picture, scale: float) -> tuple[pg.Surface, float]:
        step = SCALE_STEP ** math.ceil(round(math.log(scale, SCALE_STEP), 6))
        if step > SAFE_SCALE:
            draft = self._painted(wanted, DRAFT_SCALE)
            step = min(step, DRAFT_SCALE * math.sqrt(LARGEST_PAINTING / _pixel_cost(draft)))
        if wanted.is_large:
            step = self._best_so_far(wanted, max(step, self.least_scale))
        return self._painted(wanted, step), step

    def _painted(self, wanted: Picture, step: float) -> pg.Surface:
        return self.cache((wanted, step), lambda: wanted.painter(step, *wanted.details))

    def _best_so_far(self, wanted: Picture, step: float) -> float:
        best = self.sharpest.get(wanted, DRAFT_SCALE)
        if (wanted, best) not in self.surfaces:
            best = DRAFT_SCALE
        if best < step and wanted not in self.under_way:
            self.ordered[wanted] = step
        return best

    def collect(self, wait: bool) -> bool:
        for wanted, step in self.ordered.items():
            self.under_way[wanted] = step, self.painter.submit(_paint_large, wanted, step)
        self.ordered.clear()
        ready = [wanted for wanted, (_step, work) in self.under_way.items() if wait or work.done()]
        for wanted in ready:
            step, work = self.under_way.pop(wanted)
            self.cache((wanted, step), work.result)
            self.sharpest[wanted] = step
        self.collected += len(ready)
        return bool(ready)

    def cache(self, key: Hashable, make: Callable[[], pg.Surface]) -> pg.Surface:
        if key not in self.surfaces:
            self.surfaces[key] = made = make()
            self.pixels += _pixel_cost(made)
        self.surfaces.move_to_end(key)
        self.in_use.add(key)
        return self.surfaces[key]

    def evict(self) -> None:
        while self.pixels > MOST_PIXELS and next(iter(self.surfaces)) not in self.in_use:
            _key, oldest = self.surfaces.popitem(last=False)
            self.pixels -= _pixel_cost(oldest)
        self.in_use.clear()


_cache = SurfaceCache()
