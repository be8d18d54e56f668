"""No size or scale, however small or large, may cost more than a bounded amount."""

import math

import pygame as pg
import pytest
from pygame import FRect

from jeux.app.selftest.robot import unseen_surface
from jeux.ui.gfx import pictures
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.surface_cache import SURFACES
from jeux.ui.gfx.typography import BODY
from jeux.ui.puzzles import stars
from jeux.ui.theme import BRASS

TINY = (0, -1, 1e-300, 1e-9, 0.003, math.nan)
HUGE = (1e3, 1e9, math.inf)


@pytest.fixture
def canvas():
    yield Canvas(unseen_surface((200, 200)), 1)
    SURFACES.release_screen()


@pytest.mark.parametrize("size", TINY[:-1])
def test_a_star_of_nearly_no_size_covers_nearly_nothing(canvas, size):
    stars.draw_star(canvas, (100, 100), size)
    drawn = pg.mask.from_threshold(canvas.surface, (0, 0, 0), (1, 1, 1))
    drawn.invert()
    assert drawn.count() < 50


@pytest.mark.parametrize("scale", [*TINY, *HUGE])
@pytest.mark.parametrize("size", [(10, 10), (1200, 800)])
def test_a_painter_is_never_asked_for_more_than_it_can_afford(canvas, size, scale):
    asked = []

    @pictures.picture
    def blank(scale):
        asked.append(scale)
        return pg.Surface((math.ceil(size[0] * scale), math.ceil(size[1] * scale)), pg.SRCALPHA)

    shown = blank().at(scale)
    assert min(asked) >= pictures.SMALLEST_SCALE
    assert max(asked) ** 2 * math.prod(size) <= pictures.LARGEST_PAINTING
    assert 1 <= max(shown.get_size()) <= pictures.LONGEST_SIDE


DRAWINGS = {
    "piece": lambda canvas, size: canvas.piece(stars.brass_star(), (0, 0), zoom=size),
    "lifted piece": lambda canvas, size: canvas.piece(stars.brass_star(), (0, 0), lift=1, zoom=size),
    "token": lambda canvas, size: canvas.token(stars.brass_star(), FRect(0, 0, size, size)),
    "rounded_rect": lambda canvas, size: canvas.rounded_rect(FRect(0, 0, size, 9), BRASS, size, blur=size),
    "raised": lambda canvas, size: canvas.raised(FRect(0, 0, size, 9), BRASS, 4),
    "arrow": lambda canvas, size: canvas.arrow((0, 0), (9, 0), BRASS, size),
    "text": lambda canvas, size: canvas.text("Jeux", (0, 0), BODY.sized(size), BRASS),
}


@pytest.mark.parametrize("size", [0, 1e-9, 1e6])
@pytest.mark.parametrize("drawing", DRAWINGS)
def test_nothing_that_a_canvas_draws_is_larger_than_a_screen(canvas, drawing, size, surface_sizes):
    DRAWINGS[drawing](canvas, size)
    assert max(map(math.prod, surface_sizes), default=0) <= pictures.LARGEST_PAINTING
