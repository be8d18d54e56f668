import datetime

import numpy as np
import pytest

import jeux
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.moves import Fall, Release
from jeux.games.mikado.model.sticks import crossings, ends_of, nearest_axes
from jeux.games.mikado.physics.drop import NOT_TANGLED, OFF_THE_TABLE, Drop
from jeux.games.mikado.physics.world import STEP, World
from jeux.games.mikado.rules import heap_code
from tests.games.mikado.heaps import CROSS, table, to_the_end


@pytest.mark.parametrize("luck", [0, 1, 147])  # the last first falls into a heap that creeps for ever
def test_the_bundle_falls_into_a_low_tangle_that_stays_put(luck):
    drop = Drop(HeapSeed(luck))
    assert drop.ends[:, 1, 2].min() > 170
    ends = ends_of(to_the_end(drop).result().heap)
    assert drop.steps * STEP < 3
    assert len(crossings(ends)) >= 40
    assert ends[..., 2].max() < 40
    assert nearest_axes(ends) >= 2.7
    world = World.at_rest(ends)
    for _step in range(60):
        world.step()
    assert abs(world.ends - ends).max() < 0.1


@pytest.mark.parametrize(("move", "flaw"), [("drop 0,0 0", NOT_TANGLED), ("drop 250,0 0.8", OFF_THE_TABLE)])
def test_a_bad_drop_is_made_again(move, flaw):
    match = table(players=2)
    drop = to_the_end(
        match.rules.act_out(match.state, match.rules.parse_move(match.state, move), match.chance)
    )
    assert drop.flaw == flaw
    match.play(move, drop.result().text)
    assert (match.state, heap_code(match)) == (match.start, None)


def test_a_code_gives_the_same_heap_whatever_the_seed():
    first = table(moves=["drop"], seed=1)
    again = table(moves=[f"drop {heap_code(first).lower()}"], seed=2)
    assert (again.state.heap, heap_code(again)) == (first.state.heap, heap_code(first))
    assert heap_code(table(CROSS)) is None


def test_a_heap_dropped_by_hand_has_a_code_too():
    first = table(moves=["drop 0,0 0", "drop 20,-10 -0.63"])
    again = table(moves=[f"drop {heap_code(first)}"], seed=2)
    assert np.allclose(ends_of(first.state.heap) - (20, -10, 0), ends_of(again.state.heap), atol=0.011)


def test_a_mistyped_code_is_refused():
    code = HeapSeed(5).code
    with pytest.raises(jeux.IllegalMove, match="mistake"):
        table().play(f"drop {'3' if code[0] == '2' else '2'}{code[1:]}")


def test_each_day_has_its_own_heap():
    days = [datetime.date(2027, 1, 1) + datetime.timedelta(day) for day in range(365)]
    recipes = [HeapSeed.of_day(day) for day in days]
    assert len(set(recipes)) == len(days)
    assert recipes == [HeapSeed.read(HeapSeed.of_day(day).code) for day in days]


def test_any_hold_of_the_bundle_makes_a_legal_throw():
    match, move = table(), Fall(Release.nearest(5000.4, -7000, -3))
    assert match.rules.parse_move(match.state, move.text) == move
