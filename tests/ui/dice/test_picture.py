import numpy as np
import pygame as pg
import pytest
from pymunk import Vec2d

from jeux.ui.dice import EBONY_DIE, IVORY_DIE, WINE_DIE, picture
from jeux.ui.dice.cube import SYMMETRIES, DiePose, Rotation

SIDE = 60
FLAT = DiePose(Vec2d(2, 1), 0.0, Rotation())


def pips(sprite, finish):
    painted = pg.mask.from_threshold(sprite.picture, finish.pips, (60, 60, 60, 255))
    return len(painted.overlap_mask(pg.mask.from_surface(sprite.picture), (0, 0)).connected_components(40))


def opacity(sprite):
    return pg.surfarray.array_alpha(sprite.picture)


@pytest.mark.parametrize("finish", [IVORY_DIE, EBONY_DIE, WINE_DIE])
def test_the_pips_in_the_picture_are_the_face_on_top(finish):
    for symmetry in SYMMETRIES:
        pose = FLAT._replace(turn=Rotation.about(0, 0, 0.4) @ symmetry)
        assert pips(picture.die(pose, SIDE, finish), finish) == symmetry.face


@pytest.mark.parametrize("turn", [Rotation(), Rotation.about(1, 2, 3), picture.CAMERA.inverse])
@pytest.mark.parametrize("hop", [0.0, 1.5])
def test_edges_are_smooth_and_nothing_is_cut_off(turn, hop):
    pose = FLAT._replace(turn=turn, hop=hop)
    for sprite in (picture.die(pose, SIDE, IVORY_DIE), picture.shadow(pose, SIDE)):
        alpha = opacity(sprite)
        assert max(alpha[[0, -1]].max(), alpha[:, [0, -1]].max()) < 6
        assert len(np.unique(alpha)) > 10


def test_a_die_is_drawn_at_its_place_and_size():
    for sharpest in (SIDE, SIDE / 2):
        sprite = picture.die(FLAT, SIDE, IVORY_DIE, sharpest=sharpest)
        bounds = sprite.picture.get_bounding_rect(128).move(sprite.corner)
        assert bounds.center == pytest.approx((2 * SIDE, SIDE), abs=1)
        assert bounds.width == pytest.approx(SIDE, abs=1)


def test_a_played_die_is_faint():
    assert opacity(picture.die(FLAT, SIDE, IVORY_DIE, dimmed=True)).max() < 180


def test_a_die_at_rest_is_drawn_only_once():
    first = picture.die(FLAT, SIDE, IVORY_DIE)
    for frame in range(20):
        picture.die(FLAT._replace(hop=frame / 10), SIDE, IVORY_DIE)
        assert picture.die(FLAT, SIDE, IVORY_DIE) is first
