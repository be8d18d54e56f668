import pygame as pg
import pytest

from jeux import formats

MATE_IN_TWO = "7k/8/8/8/8/8/R7/1R2K3 w - - 0 1"


def ask(robot):
    robot.click("hint")
    robot.settle()


def test_a_hint_keeps_its_value_and_line_for_whoever_studies_it(robot, sit):
    sit("chess", MATE_IN_TWO)
    ask(robot)
    assert "mate in 2" not in robot.words()
    assert "advised:0" not in robot.controls()
    robot.click("study")
    assert "mate in 2" in robot.words()
    robot.click("advised:2")
    assert robot.controller.shown.outcome.reason == "checkmate"


def test_a_line_from_the_last_move_neither_lengthens_nor_ends_the_game(robot, sit):
    match = sit("chess", MATE_IN_TWO.replace("7k", "6k1").replace(" w ", " b "))
    robot.play("Kh8")
    ask(robot)
    robot.click("study", "advised:2", "return")
    assert [step.text for step in match.main_line] == ["Kh8"]
    assert "#)" in formats.export_text(match, ".pgn")


def test_an_earlier_position_has_a_hint_whose_line_is_added_once(robot, sit):
    match = sit("chess", MATE_IN_TWO)
    robot.play("Kd1", "Kg8")
    for _again in range(2):
        robot.press(pg.K_HOME)
        ask(robot)
        robot.click("advised:0")
        assert robot.controller.is_aside
        assert len(match.tree) == 2 + 3


def test_a_review_that_blames_nothing_says_so(robot, sit):
    sit("tictactoe")
    robot.play("b2", "a1")
    robot.click("menu", "review")
    robot.wait_until(lambda: robot.controller.review.is_done)
    assert "No clear mistake" in robot.words()


@pytest.mark.parametrize(
    ("suffix", "moves", "viewing"),
    [(".pgn", ["e4", "e5"], 0), (".jeux", ["e4", "resign"], 0), (".jeux", ["e4", "e5"], None)],
)
def test_a_file_opens_at_its_start_unless_it_is_ones_own_game_in_progress(
    robot, sit, tmp_path, suffix, moves, viewing
):
    match, path = sit("chess"), tmp_path / f"game{suffix}"
    for move in moves:
        match.play(move)
    formats.write_match(path, match)
    robot.app.import_export.open(path)
    assert robot.controller.viewing == viewing
