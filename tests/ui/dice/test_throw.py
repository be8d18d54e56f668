import math
import random
from itertools import pairwise

import pytest
from pymunk import Vec2d

from jeux.core.chance import Chance
from jeux.ui.dice.cube import DiePose, Rotation
from jeux.ui.dice.throw import FLIGHT, simulate
from tools.bench import dice

FLOOR = Vec2d(8, 5)
STARTS = [DiePose(Vec2d(2, 2), 1.0, Rotation.about(1, 2, 3)), DiePose(Vec2d(2, 3.5), 0.0, Rotation())]
FRAME = 1 / 60


def thrown(values=(6, 2), fling=(20, 3), seed=0):
    return simulate(FLOOR, STARTS[: len(values)], Vec2d(*fling), values, random.Random(seed))


def frames(throw):
    return [throw.poses(frame * FRAME) for frame in range(math.ceil(throw.seconds / FRAME) + 1)]


def angle_between(pose, other):
    return (other.turn @ pose.turn.inverse).angle


def test_varied_throws_are_fair_and_end_apart_on_the_values_played():
    tally = dice.throw_many(300, run=0)
    assert tally.shown[:3] == [Chance(0, number).dice(2) for number in range(3)]
    assert dice.report(tally)
    assert 0.6 < min(tally.seconds) < max(tally.seconds) < 2


def test_loaded_dice_would_be_found_out():
    assert not dice.report(dice.ThrowLog([(6, 1), (6, 2)] * 150, [1.0], [0.0]))


def test_the_values_play_no_part_in_the_motion():
    assert thrown((1, 1)).tracks == thrown((6, 3)).tracks


@pytest.mark.parametrize("fling", [(0, 0), (1e6, -1e6), (-1e308, 1e308), (math.inf, 0)])
def test_no_fling_leaves_the_tray(fling):
    for poses in frames(thrown(fling=fling)):
        assert all(
            0.5 < pose.place.x < FLOOR.x - 0.5 and 0.5 < pose.place.y < FLOOR.y - 0.5 for pose in poses
        )


@pytest.mark.parametrize("value", range(1, 7))
def test_a_die_never_jumps_and_comes_gently_to_rest(value):
    track = [poses[0] for poses in frames(thrown((value,), seed=value))]
    turns = [angle_between(*pair) for pair in pairwise(track)]
    assert angle_between(STARTS[0], track[0]) == pytest.approx(0)
    assert max(turns) < math.pi / 4  # a swap of faces would be twice that at least
    assert max(turns[-3:]) < 0.02
    assert len({pose.turn.face for pose in track}) >= 3
    assert track[-1].turn.face == value


def test_the_dice_go_the_way_they_are_flung():
    assert thrown(fling=(20, 0)).poses(0.1)[0].place.x > 3
    assert thrown(fling=(0, -12)).poses(0.1)[0].place.y < 1.3


def test_they_knock_as_they_land():
    knocks = thrown((4,), fling=(11, 0)).knocks
    assert FLIGHT * 0.9 < knocks[0].time < FLIGHT * 1.3
    assert knocks[0].loudness > knocks[-1].loudness > 0
