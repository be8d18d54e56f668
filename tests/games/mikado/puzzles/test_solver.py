from functools import partial

import pytest

import jeux
from jeux.ai.cancellation import JobCancelled, cancel_requested
from jeux.games.mikado.model.moves import read_move
from jeux.games.mikado.puzzles.solver import ClearingSearch, after_taking, remaining, solve
from jeux.games.mikado.rules import MikadoRules

RULES = MikadoRules(1)
# The green stick rests on the two red ones, and the Mikado lies apart.
BRIDGE = (
    "red -90,40,1.5 90,40,1.5;red -90,-40,1.5 90,-40,1.5;"
    "green 0,-90,4.5 0,90,4.5;black 130,-90,1.5 130,90,1.5"
)
DEAD_END = (
    "blue -45.38,-20.04,1.50 -112.44,-187.08,1.50;blue -51.15,15.34,1.50 -78.32,-162.47,8.13;"
    "blue -10.72,25.67,8.86 -131.83,-107.29,1.50"
)


def gestures(*texts):
    return [read_move(text) for text in texts]


def test_a_solution_clears_the_heap_with_no_fault():
    match = jeux.start("mikado", players=1, position=BRIDGE)
    solution = solve(RULES, RULES.parse_position(BRIDGE))
    for move in solution:
        match.play(move)
    assert len(solution) == 4
    assert match.position == ""


def test_preferred_gestures_come_first_and_follow_their_sticks():
    preferred = gestures("tilt 3 a", "lift 4", "tilt 2 b", "lift 1")
    assert solve(RULES, RULES.parse_position(BRIDGE), preferred) == [
        "tilt 3 a",
        "lift 3",
        "tilt 2 b",
        "lift 1",
    ]


def test_a_preferred_gesture_that_is_a_fault_or_illegal_waits_for_its_turn():
    preferred = gestures("flick 3 a", "lift 1", "lift 9")
    solution = solve(RULES, RULES.parse_position(BRIDGE), preferred)
    assert solution[0] not in ("flick 3 a", "lift 1")


def test_a_dead_end_has_no_solution():
    assert solve(RULES, RULES.parse_position(DEAD_END)) is None


def test_the_search_is_bounded():
    assert ClearingSearch(RULES, partial(after_taking, RULES), 3).solve(RULES.parse_position(BRIDGE)) is None


def test_the_search_can_be_cancelled():
    cancel_requested.set()
    try:
        with pytest.raises(JobCancelled):
            solve(RULES, RULES.parse_position(BRIDGE))
    finally:
        cancel_requested.clear()


@pytest.mark.parametrize(
    ("taken", "left"),
    [
        ([], ["tilt 3 a", "lift 1", "pull 4 b", "roll 2 left"]),
        ([2], ["lift 1", "pull 3 b", "roll 2 left"]),
        ([3, 0], ["tilt 2 a", "roll 1 left"]),
        ([0, 0, 0, 0], []),
    ],
)
def test_the_rest_of_a_solution_is_numbered_as_the_heap_lies(taken, left):
    solution = ["tilt 3 a", "lift 1", "pull 2 b", "roll 1 left"]
    assert remaining(RULES.parse_position(BRIDGE).heap, solution, taken) == gestures(*left)
