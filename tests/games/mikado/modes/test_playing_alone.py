import pygame as pg
import pytest

from jeux.core.outcome import SoloScore
from jeux.core.player import Player
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.modes.best_scores import BestScores
from jeux.games.mikado.modes.shared_heaps import HeapCard
from jeux.games.mikado.rules import heap_code
from tests.games.mikado.heaps import CROSS, HEAPS
from tests.games.mikado.modes.scoring import finish, pick

APART = "black -90,0,1.5 90,0,1.5;blue -90,40,1.5 90,40,1.5"


@pytest.mark.parametrize("mode", ["points", "three_faults", "clock"])
def test_a_scored_game_has_no_undo_no_hint_and_no_looking_back(robot, sit, mode):
    match = sit("mikado", APART, [None], mode=mode)
    robot.play("lift 1")
    robot.press(pg.K_z, command=True)
    robot.press(pg.K_h, pg.K_PAGEUP)
    robot.settle()
    assert (match.cursor, robot.controller.adviser.advice, robot.controller.viewing) == (1, None, None)
    assert not {"undo", "hint"} & set(robot.controls())
    robot.play("lift 1")
    robot.press(pg.K_PAGEUP)
    assert robot.controller.viewing == 1
    assert "from here" not in robot.controls()
    robot.click("menu")
    assert "players" not in robot.controls()


def test_the_clock_counts_thinking_but_not_a_pause(robot, sit):
    match = sit("mikado", APART, [None], mode="clock")
    robot.wait(7)
    robot.app.handle(pg.Event(pg.WINDOWFOCUSLOST))
    robot.wait(60)
    robot.play("lift 1")
    assert 7 < match.state.seconds < 8


def test_the_best_result_is_kept_and_the_same_heap_can_be_tried_again(robot, sit):
    sit("mikado", None, [None], mode="three_faults")
    first = finish(robot, sticks_won=1)
    assert "A new record!" not in robot.words()
    robot.click("same heap")
    robot.play("drop")
    assert robot.controller.match.state.heap == first.steps[0].after.heap
    sit("mikado", None, [None], mode="three_faults")
    better = finish(robot, sticks_won=2)
    assert "A new record!" in robot.words()
    sit("mikado", None, [None], mode="three_faults")
    finish(robot, sticks_won=0)
    score = better.state.scores[0]
    assert [BestScores(robot.app, better.rules).best(code) for code in (None, heap_code(better))] == [
        score
    ] * 2


def test_each_player_has_their_own_best_which_the_statistics_show(robot, sit):
    match = sit("mikado", None, [None], mode="three_faults")
    match.players = (Player("Zoé"),)
    score = finish(robot, sticks_won=1).state.scores[0]
    bests = [BestScores(robot.app, match.rules, name).best() for name in ("zoé", "Max", "")]
    assert bests == [score, None, None]
    robot.click("menu", "home", "statistics")
    assert f"Zoé Three faults: {score} 1 game" in robot.words()


def test_a_heap_that_release_1_dropped_has_no_code_and_its_best_is_shown_apart(robot, sit):
    match = sit("mikado", None, [None], mode="three_faults")
    match.play("drop", f"fell 1|{HEAPS[0]['position']}")
    assert heap_code(match) is None
    code = HeapSeed(5).code
    robot.app.improve("mikado", "", f"old heap {code}", SoloScore("Three faults", 42))
    robot.stack.open(HeapCard(robot.app, match, match.rules, code))
    assert "on this heap: none yet" in robot.words()
    assert "on that one: 42 points" in robot.words()


def test_a_friends_code_is_typed_in_and_a_wrong_one_is_explained(robot):
    code = HeapSeed(12_345).code
    robot.click("mikado", "code")
    robot.type(code[:-1].lower())
    robot.press(pg.K_RETURN)
    assert "eight letters" in robot.words()
    robot.type(code[-1])
    robot.press(pg.K_RETURN)
    robot.play("drop")
    assert code in robot.words()


def test_a_loose_code_is_only_for_practice(robot):
    robot.click("mikado", "mode:points", "code")
    robot.type(HeapSeed(12_345, twist=0.1).code)
    robot.press(pg.K_RETURN)
    assert (robot.controller.match.rules.mode, robot.controller.match.rules.forfeits) == ("practice", False)


@pytest.mark.parametrize("mode", ["practice", "points", "three_faults", "clock"])
def test_the_table_plays_scored_games_with_forfeits(robot, mode):
    robot.click("mikado", f"mode:{mode}", "play")
    assert robot.controller.match.rules.forfeits == (mode != "practice")


def test_the_mouses_fault_costs_the_stick_too(robot, sit):
    match = sit("mikado", CROSS, [None], mode="points")
    robot.play("lift 1")
    assert (match.state.forfeited, len(match.state.heap)) == (("blue",), 1)


def test_the_end_tells_par_faults_time_and_the_best_before_even_when_reopened(robot, sit):
    robot.app.improve("mikado", "", "best", SoloScore("Three faults", 42))
    robot.app.improve("mikado", "", "best", SoloScore("Three faults with forfeits", 3))
    match = sit("mikado", None, [None], mode="three_faults", forfeit=True)
    finish(robot, sticks_won=4)
    robot.wait_until(lambda: robot.controller.scene.mode.par)
    robot.app.reopen(match.id, otherwise=None)
    rows = (
        f"{match.tags['Par']} Par: the computer's score 3 Faults 0:07 Time "
        "3 points Your best before 42 points Your best without forfeits"
    )
    assert rows in robot.words()
    assert "A new record!" in robot.words()
    assert robot.controller.match is not match


@pytest.mark.parametrize(
    ("faults", "title"), [(0, "Faultless!"), (2, "Well done!"), (18, "Practice is over")]
)
def test_practice_is_praised_as_it_deserves(robot, sit, faults, title):
    sit("mikado", APART, [None])
    for is_taken in [False] * faults + [True, True]:
        pick(robot, is_taken)
    robot.settle()
    assert title in robot.words()
