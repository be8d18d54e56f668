import random

import pygame as pg
import pytest

from jeux.ui.audio import playback
from jeux.ui.audio.sounds import Sound
from jeux.ui.dice import WINE_DIE, Tray

AREA = pg.FRect(100, 50, 400, 240)
SIDE = 40
FRAME = 1 / 60


@pytest.fixture(autouse=True)
def heard(monkeypatch):
    sounds = []
    monkeypatch.setattr(playback, "play", lambda which, loudness=1.0: sounds.append(which))
    return sounds


@pytest.fixture
def tray():
    return Tray(AREA, SIDE, random.Random(1))


def faces(tray):
    return tuple(pose.turn.face for pose in tray.poses)


def wait(tray, seconds=2):
    for _frame in range(round(seconds / FRAME)):
        tray.update(FRAME)


def swing(tray, step, frame=FRAME):
    start = AREA.center - pg.Vector2(step) * 5
    tray.pick_up(start, 2)
    wait(tray, 0.3)
    for count in range(1, 6):
        tray.shake(start + pg.Vector2(step) * count)
        tray.update(frame)
    tray.let_go()


@pytest.mark.parametrize("values", [(), (4,), (6, 1), (3, 3, 3, 3)])
def test_dice_are_laid_down_always_in_the_same_place(tray, values):
    other = Tray(AREA, SIDE)
    other.rest(list(values))
    tray.rest(values)
    assert (faces(tray), tray.places, tray.busy) == (values, other.places, False)
    assert [tray.die_at(place) for place in tray.places] == list(range(len(values)))
    assert not tray.covers(AREA.topleft)


def test_in_a_narrow_tray_they_lie_one_above_the_other():
    tray = Tray((0, 0, 2, 8), 1)
    tray.rest((1, 2))
    assert tray.places[1].y - tray.places[0].y > 1.4


def test_a_tray_must_hold_two_dice():
    with pytest.raises(ValueError, match="too small"):
        Tray((0, 0, 2, 2), 1)


def test_a_throw_knocks_and_stays_where_it_fell(tray, heard):
    tray.throw((5, 2))
    places = tray.places
    assert tray.busy
    wait(tray)
    assert (faces(tray), tray.busy) == ((5, 2), False)
    assert heard.count(Sound.DIE) >= 3
    tray.rest((5, 2))
    assert tray.places == places


def test_a_throw_can_be_skipped(tray, heard):
    tray.throw((3,))
    tray.finish()
    wait(tray)
    assert (faces(tray), tray.busy, heard) == ((3,), False, [])


@pytest.mark.parametrize("frame", [FRAME, 0.1])
@pytest.mark.parametrize("step", [(1, 0), (-1, 0), (0, 1)])
def test_the_dice_leave_the_hand_as_they_were_and_the_way_it_went(tray, heard, step, frame):
    swing(tray, pg.Vector2(step) * 6 * SIDE * frame, frame)
    held = tray.poses
    tray.throw((1, 6))
    for before, after in zip(held, tray.poses, strict=True):
        assert after.place == pytest.approx(before.place)
        assert (after.turn @ before.turn.inverse).angle == pytest.approx(0)
    tray.update(0.03)
    assert (tray.poses[0].place - held[0].place).normalized().dot(step) > 0.8
    assert Sound.RATTLE in heard


def test_a_pointer_far_outside_leaves_the_dice_in_the_tray(tray):
    tray.pick_up((-1e5, 1e5), 2)
    wait(tray, 0.1)
    tray.shake((1e5, -1e5))
    tray.let_go()
    tray.throw((2, 2))
    assert all(AREA.inflate(-SIDE, -SIDE).collidepoint(place) for place in tray.places)


def test_dice_that_are_let_go_and_not_thrown_go_back(tray):
    tray.rest((4, 5))
    lying = tray.poses
    swing(tray, (9, 9))
    assert tray.poses != lying
    wait(tray)
    assert (tray.poses, tray.busy) == (lying, False)


def test_no_order_of_calls_goes_wrong(tray):
    luck = random.Random(0)
    surface = pg.Surface((200, 120))

    def point():
        return luck.uniform(-200, 800), luck.uniform(-200, 500)

    def values():
        return [luck.randint(1, 6) for _die in range(luck.randint(1, 2))]

    calls = [
        lambda: tray.pick_up(point(), luck.randint(1, 2)),
        lambda: tray.shake(point()),
        lambda: tray.throw(values()),
        lambda: tray.rest(luck.choice([(), values()])),
        lambda: tray.update(luck.choice([0, FRAME, 0.2, 60])),
        lambda: tray.draw(surface, (0, 0), luck.choice([0.02, 0.4])),
        tray.let_go,
        tray.finish,
    ]
    for _call in range(600):
        luck.choice(calls)()
        assert tray.busy or faces(tray) == tray.values


def test_the_dice_are_drawn_where_the_tray_says(tray):
    surface = pg.Surface((900, 500))
    tray.rest((2, 4))
    tray.draw(surface, (30, -20), 1.5, finishes=(WINE_DIE,), dimmed={1})
    bright, dim = (surface.get_at(place * 1.5 + (30, -20)) for place in tray.places)
    assert bright.r > 2 * bright.g
    assert 0 < dim.r < 0.7 * bright.r
