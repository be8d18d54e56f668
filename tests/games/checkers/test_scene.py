import pygame as pg
import pytest

from jeux.games.checkers.art import king, man
from jeux.games.checkers.rules import DARK, LIGHT
from jeux.ui.scenes.marks import Mark
from jeux.ui.scenes.scene import click
from jeux.ui.scenes.squares_board import SQUARE
from tests.pointing import beside, drag, marked, picture_on, point_at, spot
from tests.support import misprints, moves

CHAIN = "B:W6,14,32:B2,4"
TWO_ROUTES = "B:W6,7,14,15:B2"


def test_men_step_by_clicks_and_by_dragging(robot, sit):
    match = sit("checkers")
    point_at(robot, 11, 15)
    drag(robot, 22, 18)
    drag(robot, 15, 22)
    assert moves(match) == ["11-15", "22-18", "15x22"]
    assert beside(robot) == [man(LIGHT)]
    assert "15x22" in robot.words()


@pytest.mark.parametrize("rules", ["booklet", "classic"])
@pytest.mark.parametrize(
    ("gesture", "places"), [(point_at, (2, 9, 18)), (point_at, (2, 18)), (drag, (2, 18))]
)
def test_a_chain_goes_hop_by_hop_or_by_its_last_square(robot, sit, rules, gesture, places):
    match = sit("checkers", CHAIN, rules=rules)
    gesture(robot, *places)
    assert moves(match) == ["2x9x18"]
    assert beside(robot) == [man(LIGHT)] * 2


def test_a_chain_is_shown_landing_on_each_of_its_squares(robot, sit):
    sit("checkers", CHAIN)
    scene = robot.controller.scene
    robot.controller.play("2x9x18")
    for square in (9, 18):
        assert scene.piece_near(spot(robot, square)).picture == man(DARK)
        robot.wait_until(lambda square=square: not scene.piece_near(spot(robot, square)) or not scene.is_busy)


def test_the_booklet_lets_a_chain_stop_by_the_button_or_a_second_click(robot, sit):
    match = sit("checkers", CHAIN)
    drag(robot, 2, 9)
    robot.click("stop")
    robot.click("undo")
    point_at(robot, 2, 9)
    assert not match.played
    point_at(robot, 9)
    assert moves(match) == ["2x9"]


def test_the_classic_rules_refuse_to_stop_half_way(robot, sit):
    match = sit("checkers", CHAIN, rules="classic")
    point_at(robot, 2, 9, 9)
    assert "The chain must be finished" in robot.words()
    assert "stop" not in robot.controls()
    robot.press(pg.K_ESCAPE)
    assert (match.steps, picture_on(robot, 2)) == ([], man(DARK))


@pytest.mark.parametrize("via", [9, 11])
def test_either_of_two_routes_to_a_square_can_be_played(robot, sit, via):
    match = sit("checkers", TWO_ROUTES, rules="classic")
    point_at(robot, 2, 18)
    assert "which way" in robot.words()
    point_at(robot, via, 18)
    assert moves(match) == [f"2x{via}x18"]


def test_a_king_jumps_round_to_the_square_that_he_left(robot, sit):
    match = sit("checkers", "B:W6,7,14,15,32:BK2", rules="classic")
    point_at(robot, 2, 9, 18, 11, 2)
    assert moves(match) == ["2x9x18x11x2"]
    assert picture_on(robot, 2) == king(DARK)


def test_a_new_king_stops_on_the_far_row(robot, sit):
    match = sit("checkers", "B:W26,27:B22")
    drag(robot, 22, 31)
    assert moves(match) == ["22x31"]
    assert picture_on(robot, 31) == king(DARK)


@pytest.mark.parametrize("clicks", [(4,), (2, 4)])
def test_the_man_who_must_capture_is_shown_when_another_is_clicked(robot, sit, clicks):
    sit("checkers", CHAIN, rules="classic")
    point_at(robot, *clicks)
    assert "the piece on 2 must jump" in robot.words()
    assert marked(robot, Mark.POSSIBLE) == {2}


def test_a_step_back_and_a_light_square_are_refused_with_the_rule(robot, sit):
    match = sit("checkers", "B:W32:B15")
    drag(robot, 15, 11)
    assert "Men don't go backwards" in robot.words().replace("’", "'")
    robot.do(click(spot(robot, 15) - (0, SQUARE)))
    assert "Only the dark squares" in robot.words()
    assert not match.steps


def test_the_arrow_keys_cross_the_light_squares(robot, sit):
    match = sit("checkers", "B:W32:B15")
    robot.press(pg.K_UP, pg.K_RETURN, pg.K_UP, pg.K_LEFT, pg.K_RETURN)
    assert moves(match) == ["15-19"]


def test_the_player_sits_behind_their_own_men(robot, sit):
    sit("checkers")
    near_left = spot(robot, 4)
    assert near_left.x < spot(robot, 1).x
    assert near_left.y > spot(robot, 29).y
    sit("checkers", levels=[1, None])
    assert spot(robot, 29) == near_left


def test_a_hint_spoils_the_number_of_no_square(robot, sit):
    match = sit("checkers")
    for move in match.legal_moves():
        robot.controller.scene.hint = move
        assert misprints(robot) == []
