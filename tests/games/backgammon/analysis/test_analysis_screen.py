import pygame as pg
import pytest

from jeux.ai.worker import Job
from jeux.games.backgammon.analysis.screen import AnalysisScreen
from jeux.games.backgammon.engine import eval_bgsage
from tests.games.backgammon.tables import START, position

pytestmark = pytest.mark.skipif(not eval_bgsage.evaluators(), reason="bgsage cannot run here")

TWO_GAMES = ("roll 3-1", "8/4", "roll 6-5", "24/13", "double", "drop", "roll 2-1", "6/3", "resign match")


def played(robot, match, *moves):
    for move in moves:
        match.play(move)
    robot.controller.look_at(None)
    return match


def open_analysis(robot):
    robot.click("analysis")
    robot.mouse((5, 5), is_down=False)
    return analysed(robot)


def analysed(robot):
    robot.wait_until(lambda: not robot.app.worker.is_busy)
    robot.step()
    robot.look()
    return robot.stack.top


def test_the_figures_are_one_click_beyond_a_hint_and_leave_the_game_as_it_was(robot, sit):
    match = played(robot, sit("backgammon", START, rules="classic"), "roll 3-1")
    assert "analysis" not in robot.controls()
    robot.click("hint")
    robot.wait_until(lambda: robot.controller.scene.hint)
    assert "Equity" not in robot.words()
    screen = open_analysis(robot)
    assert "1 8/5 6/5" in robot.words()
    assert "Gammon" in robot.words()
    assert "(played)" not in robot.words()
    assert "weaker" not in robot.words()
    assert screen.scene.hint == "8/5 6/5"
    robot.press(pg.K_ESCAPE)
    assert not isinstance(robot.stack.top, AnalysisScreen)
    assert match.cursor == 1


def test_pointing_at_a_play_shows_it_on_the_board_and_a_click_keeps_it_there(robot, sit):
    played(robot, sit("backgammon", START), "roll 3-1", "8/4")
    robot.click("move:2")
    screen = open_analysis(robot)
    assert "8/4 ?? (played)" in robot.words()
    assert "Gammon" not in robot.words()
    robot.mouse(robot.control("play:7").rect.center, is_down=False)
    robot.look()
    assert screen.scene.hint in ("8/5 5/4", "8/7 7/4")
    robot.click("play:2")
    second = screen.scene.hint
    robot.mouse((5, 5), is_down=False)
    robot.look()
    assert screen.scene.hint == second != "8/5 6/5"
    robot.tab_to("play:1")
    robot.look()
    assert screen.scene.hint == "8/5 6/5"


def test_each_error_of_a_match_is_a_click_from_its_position(robot, sit):
    match = played(robot, sit("backgammon", rules="classic", match_to=5), *TWO_GAMES)
    screen = open_analysis(robot)
    errors = [name for name in robot.controls() if name.startswith("error:")]
    assert errors == ["error:1", "error:4", "error:5", "error:7"]
    for words in ("4 errors", "Game 1 · 0–0", "Wrong double", "Wrong pass", "Game 2 · 1–0", "Beginner"):
        assert words in robot.words()
    robot.click("error:5")
    assert "Best: No double, take" in robot.words()
    assert screen.scene.state == match.steps[5].before
    robot.press(pg.K_LEFT, pg.K_LEFT)
    assert "6-5 to play" in robot.words()


def test_leaving_cancels_the_analysis_and_coming_back_goes_on_with_it(robot, sit):
    played(robot, sit("backgammon", rules="classic", match_to=5), *TWO_GAMES)
    robot.click("analysis")
    first = robot.stack.top
    robot.wait_until(lambda: first.report.verdicts)
    assert "Analysing: 1 of 6…" in robot.words()
    robot.press(pg.K_ESCAPE)
    robot.wait_until(lambda: not robot.app.worker.is_busy)
    robot.click("analysis")
    assert 0 < robot.stack.top.report.waiting < 6
    assert not analysed(robot).update(1)


def test_nobody_is_advised_to_double_in_the_crawford_game(robot, sit):
    sit("backgammon", position({1: 2}, {6: 5}, match_to=3, scores=(0, 2), is_crawford=True))
    robot.controller.look_at(0)
    open_analysis(robot)
    assert "No double +1.000" in robot.words()
    assert "Double, take" not in robot.words()


def test_it_says_when_the_figures_come_from_the_weaker_engine(robot, sit, monkeypatch):
    monkeypatch.setattr(eval_bgsage, "evaluators", tuple)
    monkeypatch.setattr(robot.app.worker, "ask", lambda task: Job(task, task(), is_settled=True))
    played(robot, sit("backgammon", rules="classic", match_to=5), *TWO_GAMES)
    robot.click("analysis")
    robot.wait_until(lambda: not robot.stack.top.report.waiting)
    assert "weaker" in robot.words()
    assert "Wrong pass" in robot.words()


def test_a_failed_worker_does_not_pass_for_faultless_play(robot, sit, monkeypatch):
    monkeypatch.setattr(robot.app.worker, "ask", lambda task: Job(task, is_settled=True))
    played(robot, sit("backgammon", rules="classic", match_to=5), *TWO_GAMES)
    robot.click("analysis")
    robot.wait_until(lambda: not robot.stack.top.report.waiting)
    assert "6 moves could not be analysed." in robot.words()


def test_the_start_of_a_match_leads_to_its_report(robot, sit):
    played(robot, sit("backgammon", rules="classic", match_to=5), *TWO_GAMES)
    robot.controller.look_at(0)
    robot.click("analysis")
    assert "Error rate" in robot.words()
