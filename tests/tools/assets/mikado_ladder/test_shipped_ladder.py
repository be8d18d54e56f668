"""The file itself. `python -m tools.assets.mikado_ladder --check` measures the same on far more tries."""

import json
from itertools import groupby, pairwise

import pytest

import jeux
from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.model.sticks import BUNDLE, MIKADO
from jeux.games.mikado.puzzles.ladder import LADDER
from tools.assets.mikado_ladder.chapters import RECIPES, WOBBLE
from tools.assets.mikado_ladder.mouse import verdict_by_mouse
from tools.assets.mikado_ladder.rehearsal import RULES, wins
from tools.assets.mikado_ladder.trials import after, highest_free, steps

FILE = json.loads(LADDER.read_text(encoding="utf-8"))
PUZZLES = FILE["puzzles"]
CHAPTERS = {name: list(chapter) for name, chapter in groupby(PUZZLES, lambda puzzle: puzzle["chapter"])}
SMALL_CHAPTERS = [name for name in RECIPES if name != "knots"]


def lesson(name):
    return CHAPTERS[name][0]["position"], CHAPTERS[name][0]["solution"]


def test_it_climbs_from_three_sticks_to_the_whole_bundle():
    sizes = [len(RULES.parse_position(puzzle["position"]).heap) for puzzle in PUZZLES]
    assert FILE["format"] == 1
    assert len({puzzle["position"] for puzzle in PUZZLES}) == len(PUZZLES) >= 48
    assert (sizes[0], max(sizes)) == (3, len(BUNDLE))
    assert [name for name, _chapter in groupby(puzzle["chapter"] for puzzle in PUZZLES)] == list(RECIPES)


@pytest.mark.parametrize("name", RECIPES)
def test_a_chapter_fits_its_page_and_grows_harder(name):
    assert 4 <= len(CHAPTERS[name]) <= 8
    assert all(easier["difficulty"] <= harder["difficulty"] for easier, harder in pairwise(CHAPTERS[name]))


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: f"{puzzle['chapter']} {puzzle['fall']}")
def test_the_solution_takes_a_stick_at_every_move_until_none_is_left(puzzle):
    match = jeux.start("mikado", players=1, position=puzzle["position"], seed=7)
    for move in puzzle["solution"]:
        match.play(move)
    assert len(puzzle["solution"]) == len(puzzle["position"].split(";"))
    assert match.position == ""


def test_at_most_eight_fall_to_lifting_the_highest_free_stick():
    def is_cleared(state):
        while state and state.heap:
            lift = highest_free(state)
            state = lift and after(state, lift)
        return state is not None

    cleared = [
        puzzle["chapter"] for puzzle in PUZZLES if is_cleared(RULES.parse_position(puzzle["position"]))
    ]
    assert cleared.count("top") == len(CHAPTERS["top"])
    assert len(cleared) <= 8


@pytest.mark.parametrize("name", SMALL_CHAPTERS)
def test_a_lesson_shows_its_idea(name):
    assert RECIPES[name].shows(list(steps(*lesson(name))))


@pytest.mark.parametrize("name", SMALL_CHAPTERS)
def test_a_lesson_is_won_by_an_unsteady_hand_and_by_the_mouse(robot, name):
    assert wins(*lesson(name), tremor=0.4, seed=500)
    assert verdict_by_mouse(robot, *lesson(name)) == Verdict.TAKEN


def test_the_lever_is_won_before_it_is_used():
    for puzzle in CHAPTERS["lever"]:
        state, first = next(steps(puzzle["position"], puzzle["solution"]))
        assert state.heap[first.stick].colour == MIKADO
        assert any(move.startswith("flick") for move in puzzle["solution"])


def test_a_wobble_of_two_millimetres_mostly_loses_in_a_lane(robot):
    seeds = range(500, 512)
    assert sum(not wins(*lesson("lanes"), WOBBLE, seed) for seed in seeds) >= 6
    assert (
        sum(verdict_by_mouse(robot, *lesson("lanes"), WOBBLE, seed) == Verdict.MOVED for seed in seeds) >= 6
    )
