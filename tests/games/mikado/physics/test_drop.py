import datetime
import hashlib

import numpy as np
import pytest

import jeux
from jeux.games.mikado.model.geometry import length, span
from jeux.games.mikado.model.heap_codes import TWISTS, HeapSeed
from jeux.games.mikado.model.moves import Fall, Release
from jeux.games.mikado.model.sticks import BUNDLE, crossings, ends_of, impossibility, nearest_axes, parse_heap
from jeux.games.mikado.physics.drop import NOT_TANGLED, OFF_THE_TABLE, RATTLING_STEPS, USUAL_TWIST, Drop
from jeux.games.mikado.physics.rigid_rods import RigidRods
from jeux.games.mikado.physics.world import World
from jeux.games.mikado.rules import heap_code
from tests.games.mikado.heaps import CROSS, table, to_the_end
from tools.bench.mikado_fall import passings, results, results_on_an_old_processor, watched

MIDDLE = (0, 0)


def test_the_bundle_falls_into_a_low_tangle_that_stays_put():
    drop = Drop(HeapSeed(1))
    assert drop.ends[:, 1, 2].min() > 170
    ends = ends_of(to_the_end(drop).result().heap)
    assert 0.4 < drop.seconds < 3
    assert len(crossings(ends)) >= 40
    assert ends[..., 2].max() < 40
    assert nearest_axes(ends) >= 2.7
    world = World.at_rest(ends)
    for _step in range(60):
        world.step()
    assert abs(world.ends - ends).max() < 0.1


def test_no_stick_goes_into_another_or_jumps_as_a_knot_falls():
    fall = watched(Drop(HeapSeed(2, 1.0), MIDDLE))
    assert fall.passings == 0
    assert min(fall.nearest_toppling, fall.nearest_settling) >= 2
    assert 0 < fall.hand_over_stride < 3


def test_a_stick_that_went_through_another_would_be_noticed():
    under = np.array([[(-90, 0, 10), (90, 0, 10)], [(0, -90, 6), (0, 90, 6)]], dtype=float)
    over = under.copy()
    over[1, :, 2] = 14
    assert (passings(under, over), passings(under, under)) == (1, 0)


def test_a_rod_topples_with_the_speed_that_its_height_gives():
    """A thin rod's head lands at the root of 3 g L, 2300 mm/s, less what its foot loses in skidding."""
    rods = RigidRods(np.array([[(0, 0, 1.5), (3, 0, 181.47)]]), np.zeros((1, 2, 3)))
    while rods.ends[0, 1, 2] > 4:
        rods.step()
    assert 2100 < -rods.velocities[0, 1, 2] < 2300


def test_the_bundle_in_the_hand_is_wrung_smoothly_and_keeps_its_colours():
    drops = [Drop(HeapSeed(3, twist)) for twist in TWISTS[1:]]
    bundles = np.array([drop.ends for drop in drops])
    assert len({drop.colours for drop in drops}) == 1
    assert length(np.diff(bundles, axis=0)).max() < 3
    assert length(bundles[0] - bundles[-1]).max() > 80
    assert np.allclose(length(span(bundles)), 180)
    assert min(map(nearest_axes, bundles)) > 3


@pytest.mark.parametrize("twist", [-0.5, 0.5])
def test_a_positive_twist_turns_the_heads_anticlockwise(twist):
    feet, heads = Drop(HeapSeed(3, twist)).ends.transpose(1, 0, 2)
    assert (np.sign(np.cross(feet, heads)[:, 2]) == np.sign(twist)).all()


def test_the_bundle_in_the_hand_is_the_one_that_falls():
    drop = Drop(HeapSeed(4, 1.0))
    held = drop.ends
    drop.step()
    assert 0 < length(drop.ends - held).max() < 2


def test_a_plain_drop_has_the_usual_twist_either_way():
    assert {Drop(HeapSeed(luck)).twist for luck in range(10)} == {-USUAL_TWIST, USUAL_TWIST}
    plain = Drop(HeapSeed(4))
    assert (plain.ends == Drop(HeapSeed(4, plain.twist)).ends).all()


def test_the_twist_is_a_dial_from_a_loose_heap_to_a_knot():
    drops = [to_the_end(Drop(HeapSeed(2, twist), MIDDLE)) for twist in (0.2, 0.5, 1.0)]
    loose, tangled, knot = (len(crossings(drop.ends)) for drop in drops)
    assert [drop.flaw for drop in drops] == [None] * 3
    assert 10 <= loose < 40 <= tangled < 70 <= knot


@pytest.mark.parametrize(("step", "height"), [(World.settle, 4.95), (World.rattle, 1.5)])
def test_a_stick_perched_under_another_rolls_off_only_while_the_heap_rattles(step, height):
    perched = (
        "yellow 19.79,-2.42,4.95 43.82,-180.78,1.50;red 20.40,0.82,1.50 34.27,-178.64,1.50;"
        "yellow 16.14,1.29,8.45 67.09,-171.21,1.50"
    )
    world = World.at_rest(ends_of(parse_heap(perched)))
    for _step in range(RATTLING_STEPS):
        step(world)
    assert world.ends[0, 0, 2] == pytest.approx(height, abs=0.05)


def test_the_sticks_are_heard_as_they_land():
    drop, speeds = Drop(HeapSeed(6), colours=BUNDLE[:3]), {}
    while not drop.is_settling:
        drop.step()
        speeds |= {knock.stick: knock.speed for knock in drop.knocks if knock.speed > 500}
    assert sorted(speeds) == [0, 1, 2]


@pytest.mark.parametrize("count", [1, 2, 12])
def test_a_gathered_heap_falls_too(count):
    drop = to_the_end(Drop(HeapSeed(7), colours=BUNDLE[:count]))
    assert sorted(stick.colour for stick in drop.result().heap) == sorted(BUNDLE[:count])
    assert impossibility(drop.ends) is None


def test_a_code_that_falls_badly_is_stood_up_again_as_a_plain_drop():
    drop = to_the_end(Drop(HeapSeed(2, 0.0)))
    assert (drop.flaw, drop.falls, abs(drop.twist)) == (None, 2, USUAL_TWIST)


def test_the_toppling_is_the_same_to_the_bit_on_every_machine():
    """If this changes, so does the heap of every code that players have shared."""
    drop = Drop(HeapSeed(9))
    while drop.seconds < 0.45:
        drop.step()
    assert not drop.is_settling
    assert hashlib.sha256(drop.ends.astype("<f8").tobytes()).hexdigest()[:16] == "29d5854ab4d7bf53"


def test_a_code_settles_into_the_heap_that_players_know():
    assert hashlib.sha256("".join(results(range(2))).encode()).hexdigest()[:16] == "603aca15347a8b89"


def test_a_code_gives_the_same_heap_on_an_old_processor():
    assert results_on_an_old_processor(range(1)) == results(range(1))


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
