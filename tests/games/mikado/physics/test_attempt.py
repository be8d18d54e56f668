import json
import math
from random import Random

import pytest

from jeux.games.mikado.model.grips import Grip, Hold, Reach
from jeux.games.mikado.model.moves import Gesture, Technique
from jeux.games.mikado.model.sticks import ends_of, impossibility, parse_heap
from jeux.games.mikado.physics.attempt import AttemptPhase
from jeux.games.mikado.physics.free_gestures import FreeAttempt, PointerAttempt
from jeux.games.mikado.physics.governor import TREMBLING
from jeux.games.mikado.physics.set_gestures import SetAttempt
from jeux.games.mikado.physics.world import STEPS_A_SECOND, World
from tests.games.mikado.heaps import CROSS, HEAPS, sides, table, to_the_end, verdict
from tests.games.mikado.techniques import DRILLS
from tools import ROOT

SEE_SAW = "blue -90,0,1.5 90,0,1.5;red 0,-80,1.5 0,99.87,8.24;green -90,-70,4.87 90,-70,4.87"
# The green stick leans on the red one, which lies on the blue.
STACK = f"{CROSS};green -110,25,1.5 69.67,25,12.34"
FULL = parse_heap(HEAPS[0]["position"])


@pytest.mark.parametrize("heap", HEAPS[:2], ids=range(2))
def test_lifts_agree_with_mujoco(heap):
    for sticks, expected in ((heap["clean"], "taken"), (heap["fault"][::3], "moved")):
        assert {verdict(table(heap["position"]), f"lift {stick}") for stick in sticks} == {expected}


@pytest.mark.parametrize("move", ["pull 2 b", "pull 14 b"])
def test_a_stick_pulled_downhill_stays_on_its_line_and_comes_out_as_in_mujoco(move):
    heap = json.loads((ROOT / "tests" / "data" / "mikado_gestures.json").read_text())[0]
    assert verdict(table(heap["position"]), move) == "taken"


def test_a_clean_lift_leaves_the_far_sticks_exactly_where_they_were():
    match = table(f"{CROSS};green 150,-90,1.5 150,90,1.5", ["lift 3"], tolerance=0.3)
    assert match.state.heap == parse_heap(CROSS)


def test_a_stick_that_touches_nothing_is_won_even_while_others_shift_by_themselves():
    squeezed = "blue -90,0,1.5 90,0,1.5;red -70,1.7,1.5 110,1.7,1.5"
    match = table(f"green 150,-90,1.5 150,90,1.5;{squeezed}", tolerance=0.3)
    assert verdict(match, "lift 1") == "taken"
    assert abs(ends_of(match.state.heap) - ends_of(parse_heap(squeezed))).max() > 0.3


def test_pulling_drags_the_stick_that_rests_on_top():
    result = table(CROSS).play("pull 1 b").move.result
    assert (result.verdict, result.moved) == ("moved", 1)
    assert result.heap[1].b[0] > 5


def test_taking_a_counterweight_tips_the_stick_below():
    result = table(SEE_SAW).play("lift 3").move.result
    assert (result.verdict, result.moved) == ("moved", 1)


@pytest.mark.parametrize(
    ("position", "move", "moved", "blame"),
    [
        (CROSS, "lift 1", 1, ("lay", 1)),
        (CROSS, "pull 1 b", 1, ("dragged", 1)),
        (SEE_SAW, "lift 3", 1, ("held", 1)),
        (
            "blue -90,0,1.5 90,0,1.5;red -90,7,1.5 90,7,1.5",
            "hand 1 pinch 0.50 0:0,200,0 99",
            1,
            ("knocked", 1),
        ),
        (DRILLS[1].position, "lift 1", 1, ("knocked", 1)),
        (STACK, "lift 1", 2, ("lay", 1)),
    ],
)
def test_a_fault_knows_its_cause_and_the_record_keeps_it(position, move, moved, blame):
    result = table(position).play(move).move.result
    assert (result.moved, result.blame) == (moved, blame)


def test_a_tilt_raises_one_end_while_the_other_stays_down():
    attempt = SetAttempt(parse_heap(CROSS), None, Gesture(Technique.TILT, 1, "b"), 1, Random(0))
    while attempt.hand.is_raising and attempt.is_steered:
        attempt.step()
        assert attempt.ends[1, 0, 2] < 1.6
    assert attempt.ends[1, 1, 2] > 14


@pytest.mark.parametrize("tolerance", [0.3, 1, 3])
@pytest.mark.parametrize(("position", "stick"), [(CROSS, 0), (SEE_SAW, 2), (DRILLS[1].position, 0)])
def test_a_careful_lift_trembles_for_a_second_and_can_be_taken_back(position, stick, tolerance):
    attempt = PointerAttempt(parse_heap(position), None, Grip(stick, 0.6), tolerance)
    attempt.lift_to(60)
    while attempt.strain.max() <= TREMBLING:
        attempt.step()
    for _step in range(STEPS_A_SECOND):
        attempt.step()
    attempt.back_off()
    while attempt.is_steered and not attempt.is_asleep:
        attempt.step()
    assert attempt.verdict is None
    assert attempt.strain.max() < TREMBLING


def test_a_fault_is_filmed_and_the_strain_gives_warning():
    attempt, strains = FreeAttempt(parse_heap(CROSS), None, Grip(0, 0.2), 3), []
    attempt.steer(*attempt.origin, 30)
    while attempt.phase == AttemptPhase.HOLDING:
        attempt.step()
        strains.append(attempt.strain[1])
    assert 0 < strains[0] < strains[-2] <= 1 < strains[-1]
    film = to_the_end(attempt).film
    assert (film[0] == attempt.first_ends).all()
    assert (film[-1] == attempt.ends).all()
    assert max(ends[1, 1, 2] for ends in film) > 15


def test_a_hand_that_waits_costs_no_steps_and_makes_no_fault(monkeypatch):
    attempt = FreeAttempt(FULL, None, Reach(FULL).nearest_grip(0, 0.5, Hold.PINCH), 0.3)
    for _step in range(STEPS_A_SECOND // 2):
        attempt.step()
    with monkeypatch.context() as patch:
        patch.delattr(World, "step")
        for _step in range(10 * STEPS_A_SECOND):
            attempt.step()
    attempt.steer(*attempt.origin, 30)
    assert to_the_end(attempt).verdict == "taken"


def test_a_neighbour_that_only_chatters_does_not_pin_the_careful_hand():
    position = (
        "blue 16.20,-45.97,9.68 93.86,-208.15,1.50;red 20.82,-9.54,1.49 -14.18,-186.11,1.50;"
        "red 17.63,-6.04,4.91 14.82,-185.98,1.50;green 15.55,5.73,8.63 31.96,-173.37,1.50;"
        "red 10.48,12.22,10.95 156.54,-92.56,1.50;yellow 5.53,7.04,8.21 133.31,133.65,1.50;"
        "green 7.77,24.61,1.49 178.45,-32.56,1.50;blue 14.80,-5.06,5.44 8.79,-184.91,1.50;"
        "yellow 0.59,14.90,4.92 176.67,52.10,1.50"
    )
    assert table(position).play("hand 1 pinch 0.50 careful 8:0,0,600 240").result.startswith("taken")


def wild_attempt(seed, is_careful=False):
    """A pointer that leaps anywhere, with a tolerance so wide that the hand ploughs on."""
    random, grip = Random(seed), None
    while grip is None:
        grip = Reach(FULL).nearest_grip(
            random.randrange(len(FULL)), random.random(), list(Hold)[seed % len(Hold)]
        )
    attempt = PointerAttempt(FULL, None, grip, 100)
    attempt.hand.governor = attempt.hand.governor if is_careful else None
    while not attempt.is_over:
        if attempt.steps % 15 == 0:
            far = random.choice((50, 1e4, 1e300, math.inf, math.nan))
            attempt.slide_by(far * random.uniform(-1, 1), far * random.uniform(-1, 1))
            attempt.lift_to(random.uniform(-20, 40))
        if attempt.steps == 75:
            attempt.let_go()
        attempt.step()
        yield attempt


@pytest.mark.parametrize("seed", range(6))
def test_a_wild_hand_sends_no_stick_through_another_or_out_of_the_world(seed):
    before = 0
    for attempt in wild_attempt(seed):
        now = sides(attempt.ends)
        assert (now * before >= 0).all()
        before = now
    assert impossibility(attempt.ends) is None


def test_a_flick_sideways_pushes_a_neighbour_and_never_jumps_it():
    heap = parse_heap("blue -90,0,1.5 90,0,1.5;red -90,7,1.5 90,7,1.5")
    attempt = FreeAttempt(heap, None, Grip(0, 0.5), 100)
    attempt.steer(0, 1e6, 0)
    for _step in range(40):
        attempt.step()
        assert (attempt.ends[1, :, 1] > attempt.ends[0, :, 1]).all()
    assert attempt.ends[1, :, 1].min() > 12


def test_the_text_of_a_free_gesture_plays_it_again():
    *_, attempt = wild_attempt(0, is_careful=True)
    match = table(HEAPS[0]["position"], tolerance=100)
    assert match.play(attempt.move.text).result == attempt.result().text
