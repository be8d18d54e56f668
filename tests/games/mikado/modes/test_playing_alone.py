import datetime

import pygame as pg
import pytest

from jeux.core.player import Player
from jeux.games.mikado.model.drills import DRILLS
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.solo_scores import points_score
from jeux.games.mikado.modes.best_scores import BestScores
from jeux.games.mikado.modes.shared_heaps import HeapCard
from jeux.games.mikado.rules import heap_code
from tests.games.mikado.heaps import HEAPS

APART = "black -90,0,1.5 90,0,1.5;blue -90,40,1.5 90,40,1.5"


def lose(robot, sticks_won):
    """A game of three faults, whose results are given rather than simulated."""
    controller, rules = robot.controller, robot.controller.match.rules
    controller.play("drop")
    for number in range(sticks_won + 3):
        state = controller.match.state
        gesture = next(rules.gestures(state))
        sticks = rules.position_text(state).split(";")
        if number < sticks_won:
            del sticks[gesture.stick]
        controller.play(
            gesture.text, f"{'taken' if number < sticks_won else 'released'} 1|{';'.join(sticks)}"
        )
    robot.settle()
    return controller.match


@pytest.mark.parametrize("mode", ["three_faults", "clock"])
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
    first = lose(robot, sticks_won=1)
    assert "A new record!" not in robot.words()
    robot.click("same heap")
    robot.play("drop")
    assert robot.controller.match.state.heap == first.steps[0].after.heap
    sit("mikado", None, [None], mode="three_faults")
    better = lose(robot, sticks_won=2)
    assert "A new record!" in robot.words()
    sit("mikado", None, [None], mode="three_faults")
    lose(robot, sticks_won=0)
    score = better.state.scores[0]
    assert BestScores(robot.app, better.rules).best(heap_code(better)) == (score, score, None)


def test_each_player_has_their_own_best_which_the_statistics_show(robot, sit):
    match = sit("mikado", None, [None], mode="three_faults")
    match.players = (Player("Zoé"),)
    score = lose(robot, sticks_won=1).state.scores[0]
    bests = [BestScores(robot.app, match.rules, name).best(None).of_all for name in ("zoé", "Max", "")]
    assert bests == [score, None, None]
    robot.click("menu", "home", "statistics")
    assert f"Zoé Three faults: {score} 1 game" in robot.words()


def test_a_heap_that_release_1_dropped_has_no_code_and_its_best_is_shown_apart(robot, sit):
    match = sit("mikado", None, [None], mode="three_faults")
    match.play("drop", f"fell 1|{HEAPS[0]['position']}")
    assert heap_code(match) is None
    code = HeapSeed(5).code
    robot.app.improve("mikado", "", f"old heap {code}", points_score(42, 1))
    robot.stack.open(HeapCard(robot.app, match, match.rules, code))
    assert "on this heap: none yet" in robot.words()
    assert "on that one: 42 points" in robot.words()


def test_todays_heap_comes_from_the_date(robot):
    days = {datetime.date.today()}
    robot.click("mikado", "today")
    days.add(datetime.date.today())  # midnight may have struck
    robot.play("drop")
    assert heap_code(robot.controller.match) in {HeapSeed.of_day(day).code for day in days}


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


def test_the_drills_follow_each_other_and_a_failed_one_is_set_up_again(robot):
    robot.click("mikado", "name:0")
    robot.type("Zoé")
    robot.click("drills", "drill:lift")
    robot.play("lift 2")
    robot.wait(4)
    assert "Not quite" in robot.words()
    robot.click("drill again")
    robot.play(DRILLS[0].solution)
    robot.click("next drill")
    assert robot.controller.match.position == DRILLS[1].position
    assert robot.controller.match.players[0].name == "Zoé"
