import pygame as pg
import pytest

from jeux.ui.gfx.cached_region import CachedRegion
from jeux.ui.scenes.scene import click
from tests.support import moves

X_MUST_BLOCK = "oo..x...x x"
QUEEN_UP, QUEEN_DOWN = "4k3/8/8/8/8/8/8/3QK3 w - - 0 1", "q3k3/8/8/8/8/8/8/4K3 w - - 0 1"


def test_undo_returns_to_the_persons_last_decision_and_redo_comes_back(robot, sit):
    match = sit("tictactoe", levels=[None, 5])
    robot.play("a1")
    robot.click("undo")
    assert (moves(match), robot.controller.may_play) == ([], True)
    robot.press(pg.K_y, command=True)
    assert moves(match) == ["a1", "b2"]


def test_undo_while_the_computer_thinks_throws_its_reply_away(robot, sit):
    match = sit("tictactoe", levels=[None, 5])
    robot.do(click(robot.controller.scene.spots()["a1"]))
    robot.wait_until(lambda: robot.app.worker.is_busy)
    robot.press(pg.K_z, command=True)
    robot.wait_until(lambda: not robot.app.worker.is_busy)
    robot.wait(3)
    assert moves(match) == []


def test_undo_after_losing(robot, sit):
    match = sit("tictactoe", X_MUST_BLOCK, levels=[None, 5])
    robot.play("a1")
    assert "The computer wins" in robot.words()
    robot.click("undo")
    assert (moves(match), match.outcome) == ([], None)


def test_two_computers_play_each_other(robot, sit):
    match = sit("tictactoe", levels=[5, 5])
    robot.settle()
    assert match.outcome.winners == ()


def test_a_hint_shows_the_move_with_its_reason(robot, sit):
    sit("tictactoe", X_MUST_BLOCK)
    robot.click("hint")
    robot.settle()
    assert robot.controller.scene.hint == "c3"
    assert robot.controller.adviser.advice.reason in robot.words()


def test_looking_at_an_earlier_move_leaves_the_game_as_it_is(robot, sit):
    match = sit("morris")
    robot.play("a1", "b2", "c3")
    robot.click("move:1")
    robot.do(click(robot.controller.scene.spots()["a7"]))
    assert (robot.controller.scene.match.cursor, match.cursor) == (1, 3)
    robot.click("return")
    assert robot.controller.may_play


def test_looking_back_finds_the_move_that_lost_and_a_better_one(robot, sit):
    sit("tictactoe")
    robot.play("a1", "a2", "b2", "c3", "b1", "b3", "c1")
    robot.click("review")
    review = robot.controller.review
    robot.wait_until(lambda: review.is_done)
    assert [standing[0] > 0.5 for standing in review.standings] == [False] * 2 + [True] * 6
    robot.click("turning point:0")
    assert (list(review.turning_points), robot.controller.viewing, robot.controller.scene.hint) == (
        [1],
        1,
        "b2",
    )
    robot.click("graph")
    assert robot.controller.viewing in (3, 4)


@pytest.mark.parametrize(("answer", "played"), [("take back", []), ("insist", ["a1", "c3"])])
def test_the_coach_holds_the_computer_back_after_a_blunder(robot, sit, answer, played):
    robot.app.prefer("coach", True)
    match = sit("tictactoe", X_MUST_BLOCK, levels=[None, 5])
    robot.do(click(robot.controller.scene.spots()["a1"]))
    robot.wait_until(lambda: robot.controller.adviser.is_warning)
    robot.wait(3)
    robot.click(answer)
    robot.settle()
    assert moves(match) == played


def test_the_coach_lets_a_good_move_pass(robot, sit):
    robot.app.prefer("coach", True)
    match = sit("tictactoe", X_MUST_BLOCK, levels=[None, 5])
    robot.play("c3")
    assert match.cursor == 2


@pytest.mark.parametrize(("position", "played"), [(QUEEN_UP, ["draw"]), (QUEEN_DOWN, [])])
def test_the_computer_takes_a_draw_unless_it_stands_better(robot, sit, position, played):
    match = sit("chess", position, levels=[None, 3])
    robot.click("menu", "draw")
    robot.settle()
    assert moves(match) == played
    assert ("declines" in robot.words()) == (not played)


def test_the_board_can_turn_by_itself_between_two_people(robot, sit):
    robot.app.prefer("turn_board", True)
    sit("chess")
    robot.play("e4")
    assert robot.controller.scene.facing == 1
    robot.click("turn")
    assert robot.controller.scene.facing == 0


def test_the_panel_that_is_kept_between_frames_is_the_one_that_would_be_drawn(robot, sit):
    sit("morris", levels=[None, 1])
    panel = robot.stack.top.panel
    for act in (
        lambda: robot.play("a7"),
        lambda: robot.click("hint"),
        robot.settle,
        lambda: robot.click("undo"),
    ):
        act()
        robot.look()
        robot.stack.draw()
        kept, names = pg.image.tobytes(robot.stack.surface, "RGB"), list(robot.controls())
        panel._cached = CachedRegion()
        robot.stack.draw()
        assert (pg.image.tobytes(robot.stack.surface, "RGB"), list(robot.controls())) == (kept, names)


def test_the_coach_shows_the_answer_and_enter_takes_the_move_back(robot, sit):
    robot.app.prefer("coach", True)
    match = sit("tictactoe", X_MUST_BLOCK)
    robot.play("a1")
    assert "answer like this: at the top right." in robot.words()
    assert not robot.controller.may_play
    robot.press(pg.K_RETURN)
    assert match.cursor == 0


def test_a_scenes_shortcuts_hold_after_a_click_on_a_button(robot, sit):
    sit("mikado", levels=[None])
    robot.play("drop")
    robot.click("tilt")
    assert not robot.controller.scene.camera.is_tilted
    robot.press(pg.K_t)
    assert robot.controller.scene.camera.is_tilted
