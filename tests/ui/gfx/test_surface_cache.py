import pygame as pg
import pytest

from jeux.ui.gfx import surface_cache
from jeux.ui.gfx.surface_cache import OVERHEAD, SurfaceCache

SMALL, LARGE = 10, 1000


class Counting(SurfaceCache):
    """It has room for two small spare surfaces, and no large one."""

    def __init__(self):
        super().__init__()
        self.made = []

    def draw(self, key, side=SMALL, original=None):
        def make():
            if original:
                self.draw(*original)
            self.made.append(key)
            return pg.Surface((side, side))

        return self.get(key, make)


@pytest.fixture
def cache(monkeypatch):
    monkeypatch.setattr(surface_cache, "MOST_SMALL", 2 * (SMALL**2 + OVERHEAD))
    monkeypatch.setattr(surface_cache, "MOST_LARGE", LARGE**2 // 2)
    return Counting()


def test_what_is_on_the_screen_does_not_count_against_the_spare_surfaces(cache):
    for sprite in "abcabcdeb":
        cache.draw("board", LARGE)
        cache.draw(sprite)
        cache.end_frame()
    assert cache.made == ["board", *"abcdeb"]


def test_an_original_is_spare_even_in_the_frame_that_needs_it(cache):
    cache.draw("board", original=("large original", LARGE))
    assert list(cache.this_frame) == ["board"]
    assert cache.large.pixels == 0


def test_a_screen_that_is_left_is_kept_as_far_as_there_is_room(cache):
    for _visit in range(2):
        cache.draw("piece")
        cache.draw("board", LARGE)
        cache.end_frame()
        cache.release_screen()
    assert cache.made == ["piece", "board", "board"]


def test_resizing_keeps_the_original(cache):
    for size in range(5):
        cache.draw(size, original=("original",))
        cache.end_frame()
        cache.discard_screen()
    assert cache.made.count("original") == 1
