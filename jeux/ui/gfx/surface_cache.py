"""The cache of surfaces: all that is on the screen, and a bounded number of spare ones."""

import ctypes
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame as pg

# Pixels, at four bytes each. Pieces and type are slow to paint for their size, so no board may evict them.
MOST_SMALL, MOST_LARGE = 6_000_000, 10_000_000
LARGE = 250_000
OVERHEAD = 200  # what the smallest surface costs


def pixel_cost(surface: pg.Surface) -> int:
    return surface.width * surface.height + OVERHEAD


class Lru:
    def __init__(self, most_pixels: int) -> None:
        self.most_pixels, self.pixels = most_pixels, 0
        self.surfaces: OrderedDict[Hashable, pg.Surface] = OrderedDict()

    def take(self, key: Hashable) -> pg.Surface | None:
        if surface := self.surfaces.pop(key, None):
            self.pixels -= pixel_cost(surface)
        return surface

    def add(self, key: Hashable, surface: pg.Surface) -> None:
        self.surfaces[key] = surface
        self.pixels += pixel_cost(surface)
        before = self.pixels
        while self.pixels > self.most_pixels:
            self.take(next(iter(self.surfaces)))
        if before - self.pixels > LARGE:
            _return_memory()


class SurfaceCache:
    def __init__(self) -> None:
        self.this_frame: dict[Hashable, pg.Surface] = {}
        self.last_frame: dict[Hashable, pg.Surface] = {}
        self.small, self.large = Lru(MOST_SMALL), Lru(MOST_LARGE)
        self._depth = 0  # of surfaces being made from others

    def get(self, key: Hashable, make: Callable[[], pg.Surface]) -> pg.Surface:
        """The surface for a key, made on a miss. One that only serves to make another is spare at once."""
        if surface := self.this_frame.get(key):
            return surface
        if surface := self.last_frame.pop(key, None):
            self.this_frame[key] = surface
            return surface
        surface = self.small.take(key) or self.large.take(key) or self._make(make)
        if self._depth:
            self._add_spare(key, surface)
        else:
            self.this_frame[key] = surface
        return surface

    def end_frame(self) -> None:
        """What the frame did not draw becomes spare."""
        unused, self.last_frame, self.this_frame = self.last_frame, self.this_frame, {}
        for key in list(unused):
            self._add_spare(key, unused.pop(key))

    def release_screen(self) -> None:
        """Before another screen is drawn, so that the two are never in memory together."""
        self.end_frame()
        self.end_frame()

    def discard_screen(self) -> None:
        """At a new size of window, where its surfaces would only push their originals out."""
        self.this_frame, self.last_frame = {}, {}
        _return_memory()

    def _make(self, make: Callable[[], pg.Surface]) -> pg.Surface:
        self._depth += 1
        try:
            return make()
        finally:
            self._depth -= 1

    def _add_spare(self, key: Hashable, surface: pg.Surface) -> None:
        (self.large if pixel_cost(surface) > LARGE else self.small).add(key, surface)


def _return_memory() -> None:
    """glibc keeps freed blocks of up to 32 MB, and the next surface seldom fits the holes."""
    if sys.platform == "linux" and (malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        malloc_trim(0)


SURFACES = SurfaceCache()
cached = SURFACES.get
