import math

import numpy as np
import pygame as pg
import pytest
from pygame import FRect

from jeux.games.mikado.model.geometry import closest, height_along, point_along
from jeux.games.mikado.model.sticks import colours_of, crossings, ends_of, parse_heap
from jeux.games.mikado.render import textures
from jeux.games.mikado.render.camera import SIDE_ON, TILTED, View
from jeux.games.mikado.render.heap import Glow, HeapRenderer, Sticks, stick_under
from jeux.ui.gfx.canvas import Canvas
from tests.games.mikado.heaps import HEAPS

WINDOW = FRect(0, 0, 1200, 1200)


@pytest.fixture(scope="module")
def heap():
    stored = max(
        (parse_heap(heap["position"]) for heap in HEAPS), key=lambda heap: len(crossings(ends_of(heap)))
    )
    return Sticks(colours_of(stored), ends_of(stored))


@pytest.fixture(scope="module")
def ground():
    cloth = pg.Surface(WINDOW.size)
    cloth.fill((30, 50, 80))
    return cloth


def pictured(renderer, ground, view, sticks, glows=()):
    canvas = Canvas(pg.Surface(WINDOW.size), 1)
    renderer.draw(canvas, ground, view, sticks, glows)
    return pg.surfarray.array3d(canvas.surface)


@pytest.mark.parametrize(("tilt", "yaw"), [(0, 0), (TILTED, 0), (TILTED, 2), (SIDE_ON - 0.3, -1)])
def test_the_higher_stick_is_drawn_and_picked_at_every_crossing(heap, ground, tilt, yaw, monkeypatch):
    def numbered(number, *_lighting):
        texture = pg.Surface((90, 14), pg.SRCALPHA)
        texture.fill((number, 255, 0), (1, 4, 88, 6))
        return texture

    monkeypatch.setattr(textures, "stick", numbered)
    view, count = View(WINDOW, zoom=3, tilt=tilt, yaw=yaw), len(heap.ends)
    picture = pictured(HeapRenderer(), ground, view, Sticks(range(count), heap.ends))
    seen, checked = view.project(heap.ends), 0
    for one, other in zip(*np.triu_indices(count, 1), strict=True):
        along_one, along_other, apart = closest(seen[one], seen[other])
        spot = point_along(seen[one], along_one)
        is_alone = (closest(seen, np.array([spot, spot]))[2] < 3 * view.zoom).sum() == 2
        if apart < 0.01 and is_alone and max(abs(along_one - 0.5), abs(along_other - 0.5)) < 0.47:
            is_higher = height_along(heap.ends[one], along_one) > height_along(heap.ends[other], along_other)
            upper = one if is_higher else other
            assert tuple(picture[math.floor(spot[0]), math.floor(spot[1])]) == (upper, 255, 0)
            assert stick_under(view, heap.ends, pg.Vector2(*spot))[0] == upper
            checked += 1
    assert checked > 20


def test_repainting_what_moved_gives_the_picture_that_painting_afresh_would(heap, ground):
    view, renderer, ends = View(WINDOW, zoom=2.5), HeapRenderer(), heap.ends.copy()
    before = pictured(renderer, ground, view, heap, [Glow(3, (255, 0, 0))])
    ends[10] += (25, -10, 4)
    moved = Sticks(heap.colours, ends)
    after = pictured(renderer, ground, view, moved)
    assert (after != before).any()
    assert (after == pictured(HeapRenderer(), ground, view, moved)).all()


def test_a_view_that_turns_is_drafted_and_is_sharp_within_six_frames_of_stopping(heap, ground):
    renderer, turned = HeapRenderer(), View(WINDOW, zoom=2.5, yaw=0.3)
    pictured(renderer, ground, View(WINDOW, zoom=2.5), heap)
    sharp = pictured(HeapRenderer(), ground, turned, heap)
    frames = [pictured(renderer, ground, turned, heap) for _frame in range(6)]
    assert (frames[0] != sharp).any()
    assert (frames[-1] == sharp).all()


def test_a_higher_stick_casts_its_shadow_further(ground):
    def darkest_row(height):
        stick = Sticks(["red"], np.array([[(-90, 0, height), (90, 0, height)]], dtype=float))
        return pictured(HeapRenderer(), ground, View(WINDOW, zoom=3), stick)[600, 612:].sum(axis=1).argmin()

    assert darkest_row(8) < darkest_row(16) < darkest_row(32)


@pytest.mark.parametrize(("colour", "bands"), [("yellow", 2), ("red", 4), ("green", 6), ("blue", 8)])
def test_the_values_differ_by_their_number_of_bands(colour, bands):
    texture = textures.stick(colour, 0, 6)
    ridge = pg.surfarray.array3d(texture)[:, texture.height // 2].astype(int)
    is_painted = abs(ridge - ridge[texture.width // 2]).sum(axis=1) > 90
    assert np.diff(is_painted[20:-20]).sum() == 2 * bands
