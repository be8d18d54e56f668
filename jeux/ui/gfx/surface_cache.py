"""The cache of surfaces: all that is on the screen, and a bounded LRU of others."""

import ctypes
import sys
from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame as pg

MOST_SPARE = 14_000_000  # pixels, at four bytes each
OVERHEAD = 200  # what the smallest surface costs, in pixels
LARGE = 500_000  # pixels


def pixel_cost(surface: pg.Surface) -> int:
    return surface.width * surface.height + OVERHEAD


class SurfaceCache:
    def __init__(self) -> None:
        self.this_frame: dict[Hashable, pg.Surface] = {}
        self.last_frame: dict[Hashable, pg.Surface] = {}
        self.spare: OrderedDict[Hashable, pg.Surface] = OrderedDict()
        self.spare_pixels = 0
        self._depth = 0  # of surfaces being made from others

    def get(self, key: Hashable, make: Callable[[], pg.Surface]) -> pg.Surface:
        """The surface for a key, made on a miss. One that only serves to make another is spare at once."""
        if surface := self.this_frame.get(key):
            return surface
        if surface := self.last_frame.pop(key, None):
            self.this_frame[key] = surface
            return surface
        surface = self._take_spare(key) or self._make(make)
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

    def _take_spare(self, key: Hashable) -> pg.Surface | None:
        if surface := self.spare.pop(key, None):
            self.spare_pixels -= pixel_cost(surface)
        return surface

    def _add_spare(self, key: Hashable, surface: pg.Surface) -> None:
        self.spare[key] = surface
        self.spare_pixels += pixel_cost(surface)
        before = self.spare_pixels
        while self.spare_pixels > MOST_SPARE:
            self._take_spare(next(iter(self.spare)))
        if before - self.spare_pixels > LARGE:
            _return_memory()


def _return_memory() -> None:
    """glibc keeps freed blocks of up to 32 MB, and the next surface seldom fits the holes."""
    if sys.platform == "linux" and (malloc_trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        malloc_trim(0)


SURFACES = SurfaceCache()
cached = SURFACES.get
