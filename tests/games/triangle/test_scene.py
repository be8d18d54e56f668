import pygame as pg
import pytest

from jeux.core.player import Player
from jeux.core.puzzles.stars import Aid
from jeux.games.triangle import art
from jeux.games.triangle.goal import LEAVE_ONE
from jeux.games.triangle.puzzles.series import Series
from jeux.games.triangle.scene import RACK_CENTRE, SPOTS
from jeux.ui.scenes.scene import click
from tests.games.triangle.playing import MISTAKE, SOLUTION, on_the_table, solve, take_up
from tests.support import moves


def peg_at(robot, point):
    return robot.controller.scene.piece_near(point).picture


def watch_the_solution(robot):
    robot.click("hint", "solution")
    robot.wait_until(lambda: robot.controller.match.outcome)
    robot.settle()


def test_pegs_jump_by_clicks_and_by_dragging_even_during_an_animation(robot, sit):
    match = sit("triangle")
    robot.do([*click(SPOTS[4]), *click(SPOTS[1])])
    robot.drag(SPOTS[6], SPOTS[4])
    assert moves(match) == ["4-1", "6-4"]


def test_a_peg_keeps_its_colour_and_the_one_taken_lies_in_the_rack(robot, sit):
    sit("triangle")
    first_cup = RACK_CENTRE + art.cup(0, 13)
    robot.play("4-1")
    assert peg_at(robot, SPOTS[1]) == art.peg("yellow", LEAVE_ONE)
    assert peg_at(robot, first_cup) == art.peg("red", LEAVE_ONE)
    robot.click("undo")
    assert robot.controller.scene.piece_near(first_cup) is None


def test_a_peg_that_jumps_its_like_is_the_one_seen_to_move(robot, sit):
    sit("triangle", free_hole=13)
    robot.do([*click(SPOTS[11]), *click(SPOTS[13])])
    (flight,) = robot.controller.scene.motion.flights
    assert (flight.start.at, flight.end.at) == (SPOTS[11], SPOTS[13])


def test_a_wrong_drop_is_refused_with_the_rule(robot, sit):
    match = sit("triangle", free_hole=5)
    robot.drag(SPOTS[12], SPOTS[1])
    assert not match.steps
    assert "already taken" in robot.words()


def test_the_free_hole_is_chosen_on_the_board(robot, sit):
    sit("triangle")
    robot.click("free hole", "stop", "free hole")
    robot.do(click(SPOTS[13]))
    state = robot.controller.match.state
    assert (13 in state.pegs, state.white) == (False, 1)


def test_free_play_is_rated_by_the_pegs_left(robot, sit):
    sit("triangle", ".ooo...........")
    robot.play(MISTAKE)
    assert "Very good!" in robot.words()
    robot.click("restart")
    robot.play(*SOLUTION)
    assert "Masterly!" in robot.words()
    assert robot.app.progress("triangle") == {}


@pytest.mark.parametrize(
    ("pegs", "goal", "jumps", "why"),
    [
        ({2, 3, 4}, "one", [MISTAKE], "2 pegs are left"),
        ({2, 4}, "white 2", ["4-1"], "white peg was taken"),
        ({2, 4}, "hole 1", ["2-7"], "not in the marked hole"),
        ({2, 4, 15}, "pattern 1 15", ["2-7"], "not in the marked holes"),
        ({2, 3, 4}, "stuck 2", ["4-1"], "there is still a jump"),
    ],
)
def test_a_missed_goal_says_why_and_can_be_tried_again(robot, pegs, goal, jumps, why):
    take_up(robot, pegs, goal)
    robot.play(*jumps)
    assert why in robot.words()
    robot.click("again")
    solve(robot)
    assert "Solved! Three stars" in robot.words()


def test_help_tells_whether_the_goal_can_be_met_and_leads_back(robot, sit):
    match = sit("triangle")
    robot.click("hint", "solvable")
    assert "Yes" in robot.words()
    robot.play("4-1", "13-4", "10-8", "7-9", "6-13")
    robot.click("hint", "solvable")
    assert "pegs at least will be left" in robot.words()
    robot.click("go back")
    hint_player = robot.controller.scene.hint_player
    assert hint_player.help.can_be_solved()
    assert "taken back" in robot.words()
    match.redo()
    assert not hint_player.help.can_be_solved()


def test_help_is_still_there_once_the_goal_is_missed(robot):
    match = take_up(robot)
    robot.play(MISTAKE)
    robot.click("hint")
    assert not {"solvable", "peg"} & set(robot.controls())
    robot.click("go back")
    assert not moves(match)
    solve(robot)
    assert robot.controller.scene.attempt.stars == 2


def test_the_peg_pointed_out_costs_two_stars_which_starting_again_does_not_return(robot):
    take_up(robot)
    robot.click("hint", "peg")
    assert "hole 4" in robot.words()
    robot.play("4-1")
    assert robot.controller.scene.hint_player.peg is None
    robot.click("hint", "solvable", "restart")
    solve(robot)
    assert robot.controller.scene.attempt.stars == 1


def test_a_peg_that_cannot_be_shown_is_not_paid_for(robot):
    take_up(robot, {1, 2, 5, 9})
    robot.play("5-14")
    robot.click("hint", "peg")
    assert robot.controller.scene.attempt.aid is Aid.NUDGE
    assert "cannot be met" in robot.words()


def test_the_solution_is_played_from_before_the_mistake_and_then_it_is_the_players_turn(robot):
    match = take_up(robot)
    robot.play(MISTAKE)
    watch_the_solution(robot)
    assert moves(match) == list(SOLUTION)
    puzzle = on_the_table(robot)
    robot.click("again")
    assert (on_the_table(robot), robot.controller.scene.match.cursor) == (puzzle, 0)


@pytest.mark.parametrize("control", ["stop", "undo", "board"])
def test_the_solution_can_be_stopped(robot, sit, control):
    match = sit("triangle")
    robot.click("hint", "solution")
    robot.wait_until(lambda: match.cursor == 2)
    robot.click(control)
    robot.wait(5)
    assert match.cursor == 2


def test_a_hopeless_position_has_no_solution_to_play(robot, sit):
    match = sit("triangle", "oo............o")
    robot.click("hint", "solution")
    robot.wait(3)
    assert not match.steps
    assert "go back" not in robot.controls()


def test_the_computer_wins_no_stars(robot):
    match = take_up(robot)
    match.players = (Player(level=5),)
    robot.settle()
    assert match.outcome.winners
    assert robot.controller.scene.attempt.aid.stars == 0


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_stars_rise_and_then_the_table_is_still(robot, reduced_motion):
    robot.stack.preferences.reduced_motion = reduced_motion
    take_up(robot)
    solve(robot)
    scene = robot.controller.scene
    assert (scene.banner.stars.risen == 3) == reduced_motion
    robot.wait(2)
    assert scene.banner.stars.risen == 3
    assert not scene.update(1)


def test_a_puzzle_is_solved_with_help_by_keyboard_alone(robot):
    match = take_up(robot, series=Series.ENDLESS)
    robot.press(pg.K_h, pg.K_RETURN)
    assert "hole 4" in robot.words()
    robot.press(pg.K_DOWN)  # the first key brings the cursor to the first peg that can jump
    robot.press(pg.K_DOWN, pg.K_LEFT, pg.K_RETURN, pg.K_UP, pg.K_UP, pg.K_RETURN)
    robot.press(pg.K_RETURN, pg.K_DOWN, pg.K_DOWN, pg.K_RIGHT, pg.K_RETURN)
    assert moves(match) == list(SOLUTION)
    robot.settle()
    robot.press(pg.K_RETURN)
    assert robot.controller.match is not match
