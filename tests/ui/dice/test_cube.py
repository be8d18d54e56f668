from collections import Counter

import numpy as np
import pytest
from pymunk import Vec2d

from jeux.ui.dice.cube import NORMALS, QUARTER, SYMMETRIES, DiePose, Rotation, symmetry_showing

ASKEW = Rotation.about(0.4, -1.9, 2.2)


def test_opposite_faces_add_up_to_seven():
    for face, normal in NORMALS.items():
        assert NORMALS[7 - face] == tuple(-way for way in normal)


def test_one_two_and_three_run_anticlockwise():
    # With y down the screen, anticlockwise is a negative determinant.
    assert np.linalg.det([NORMALS[1], NORMALS[2], NORMALS[3]]) == pytest.approx(-1)


def test_the_symmetries_are_the_24_turns_of_a_cube():
    matrices = {tuple(np.rint(turn.axes).astype(int).ravel()) for turn in SYMMETRIES}
    assert len(matrices) == 24
    assert Counter(turn.face for turn in SYMMETRIES) == dict.fromkeys(NORMALS, 4)


@pytest.mark.parametrize("value", NORMALS)
def test_a_symmetry_changes_the_face_and_not_the_attitude(value):
    face, lean = (ASKEW @ symmetry_showing(value, ASKEW)).top
    assert face == value
    assert lean == pytest.approx(ASKEW.top[1])


def test_a_die_rolled_to_the_right_shows_what_was_on_its_left():
    assert NORMALS[Rotation().rolled(Vec2d(QUARTER, 0)).face] == (-1, 0, 0)


def test_levelling_keeps_the_face():
    face, lean = ASKEW.levelled().top
    assert (face, lean.length) == (ASKEW.face, pytest.approx(0))


def test_two_halves_make_a_turn():
    half = ASKEW.partly(0.5)
    assert (half @ half @ ASKEW.inverse).angle == pytest.approx(0)


def test_a_die_rises_to_go_over_its_edge():
    flat, on_edge = (DiePose(Vec2d(0, 0), 0, Rotation.about(angle, 0, 0)) for angle in (0, QUARTER / 2))
    assert flat.height == pytest.approx(0.5)
    assert on_edge.height > 0.6
