"""The quick guesses, against the physics that they stand in for."""

from random import Random

import numpy as np
import pytest

from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.moves import Technique, read_move
from jeux.games.mikado.model.sticks import ends_of, heap_text, parse_heap
from jeux.games.mikado.physics.world import World
from tools.assets.mikado_ladder.cache import DiskCache
from tools.assets.mikado_ladder.heaps import is_at_rest, is_readable, laid_out
from tools.assets.mikado_ladder.locks import bred
from tools.assets.mikado_ladder.rehearsal import RULES
from tools.assets.mikado_ladder.search.falls import fall
from tools.assets.mikado_ladder.search.handfuls import in_the_air
from tools.assets.mikado_ladder.search.survey import Quarry, Survey
from tools.assets.mikado_ladder.search.sweeps import GESTURES
from tools.assets.mikado_ladder.trials import can_clear

SEED = HeapSeed(0, 1.0)
# The red stick passes over the blue one, whose end b is barred by the green.
BARRED = (
    "blue -50,20,1.5 130,20,1.5;red 0,-93,1.5 0,86.91,7.31;"
    "yellow -110,0,1.5 70,0,1.5;green 140,-90,1.5 140,90,1.5"
)
CROSS = "blue -90,0,1.5 90,0,1.5;red 0,-120,1.5 0,59.94,6"


def ends(position):
    return ends_of(parse_heap(position))


def test_the_linear_programme_gives_the_heights_that_the_physics_does():
    quarry = Quarry(fall(SEED))
    batch = quarry.sample(6, 30, np.random.default_rng(0))
    settled = [World.at_rest(quarry.ends[sticks]).ends[..., 2] for sticks in batch]
    assert np.median(abs(quarry.balance.heights(batch) - settled).max(axis=(1, 2))) < 0.1


@pytest.mark.parametrize(
    ("move", "is_open"),
    [("lift 1", False), ("pull 1 a", True), ("pull 1 b", False), ("tilt 1 b", False)],
)
def test_a_sweep_sees_what_is_in_the_way(move, is_open):
    overhead = Survey(Quarry(ends(BARRED)), np.arange(4)[None]).room.overhead
    assert (overhead[0, 0, GESTURES.index(read_move(move))] > 0) == is_open


def test_breeding_gives_a_lock_that_a_pull_opens_and_gives_the_same_again():
    lock = bred("pull", 0)
    state = RULES.parse_position(heap_text(laid_out(in_the_air(lock.poses))))
    assert can_clear(state, [Technique.LIFT, Technique.PULL])
    assert not can_clear(state, [Technique.LIFT])
    assert bred("pull", 0) == lock


def test_a_heap_that_is_scattered_or_hides_a_stick_cannot_be_read():
    assert is_readable(ends(CROSS))
    assert not is_readable(ends(f"{CROSS};green 150,-90,1.5 150,90,1.5"))
    assert not is_readable(ends("blue -90,0,1.5 90,0,1.5;red -90,-2,4.5 90,2,4.5"))


def test_a_stick_in_the_air_is_not_at_rest():
    assert is_at_rest(ends(CROSS))
    assert not is_at_rest(ends("blue -90,0,9 90,0,9"))


def test_the_cache_keeps_answers_only_once_it_is_opened(tmp_path):
    disk, random = DiskCache(), Random(0)
    draw = disk.keeps()(lambda _question: random.random())
    assert draw(1) != draw(1)
    disk.open(tmp_path / "cache.db")
    assert draw(1) == draw(1) != draw(2)
