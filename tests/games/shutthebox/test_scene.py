import re
from dataclasses import replace

import pygame as pg
import pytest

from jeux.games.shutthebox.art import TRAY, number_spot, peg_spot
from jeux.games.shutthebox.rules import NUMBERS, ShutTheBoxRules
from jeux.games.shutthebox.scores import ranks
from jeux.ui.scenes.marks import Mark
from jeux.ui.scenes.scene import click
from tests.pointing import marked, point_at
from tests.support import misprints, moves


def pick_by_peg(robot, *numbers):
    for number in numbers:
        robot.do(click(peg_spot(number)))


def drag(robot, *numbers):
    for number in numbers:
        robot.drag(peg_spot(9), number_spot(number))


def by_digit(robot, *numbers):
    for number in numbers:
        robot.type(str(number))


def covered(robot):
    spots = [piece.at for piece in robot.controller.scene.motion.layout]
    return {number for number in NUMBERS if number_spot(number) in spots}


@pytest.mark.parametrize("cover", [point_at, pick_by_peg, drag, by_digit])
def test_numbers_are_covered_one_by_one_with_the_running_sum(robot, sit, cover):
    match = sit("shutthebox", "123456789 6-4")
    cover(robot, 2, 5)
    assert "2 + 5 + ? = 10" in robot.words()
    assert "still need 3" in robot.words()
    cover(robot, 3)
    robot.settle()
    assert (moves(match), covered(robot)) == (["5+3+2"], {2, 3, 5})
    assert "Left: 35" in robot.words()


def test_a_number_is_freed_by_a_second_click(robot, sit):
    sit("shutthebox", "123456789 6-4")
    point_at(robot, 2, 5, 2)
    robot.settle()
    assert covered(robot) == {5}


@pytest.mark.parametrize(
    ("position", "numbers", "rule"),
    [
        ("123456789", [3], "Throw the dice first"),
        ("1249 3-3", [3], "already covered"),
        ("1249 3-3", [9], "you threw only 6"),
        ("1249 3-3", [1], "cannot make it"),
        ("1235 3-3", [2], "covers 2 numbers at most"),
    ],
)
def test_a_refusal_gives_its_rule(robot, sit, position, numbers, rule):
    match = sit("shutthebox", position, most_numbers=2)
    point_at(robot, *numbers)
    assert rule in robot.words()
    assert (match.cursor, robot.controller.scene.picker.path) == (0, ())


def test_a_hint_points_out_the_numbers_and_gives_the_chance(robot, sit):
    sit("shutthebox", "1567 6-1", levels=[None])
    robot.click("hint")
    assert marked(robot, Mark.HINT) == {7}
    assert "chance of shutting the box" in robot.words()


def test_one_die_is_offered_once_the_high_numbers_are_covered_and_is_then_thrown_again(robot, sit):
    match = sit("shutthebox", "1234567 6-1")
    robot.play("7", "roll1")
    assert len(robot.controller.scene.tray.values) == 1
    robot.play(match.legal_moves()[0])
    robot.do(click(TRAY.center))
    assert moves(match)[-1] == "roll1"


def test_the_box_stays_in_sight_a_moment_before_the_next_player_gets_it(robot, sit):
    match = sit("shutthebox", "19 6-2", levels=[None, None])
    assert "No free numbers make 8" in robot.words()
    robot.click("pass")
    robot.wait(1)
    assert covered(robot) == NUMBERS - {1, 9}
    robot.settle()
    assert (covered(robot), match.to_act) == (set(), 1)
    assert "To beat: 10" in robot.words()


def test_a_click_cuts_that_moment_short_and_throws(robot, sit):
    match = sit("shutthebox", "19 6-2", levels=[None, None])
    robot.click("pass")
    robot.do(click(TRAY.center))
    robot.settle()
    assert (moves(match), covered(robot)) == (["pass", "roll"], set())


@pytest.mark.parametrize(
    ("position", "move", "verdict"),
    [("35 6-2", "5+3", "which takes luck"), ("35 6-1", "pass", "The box stays open 8 points are left.")],
)
def test_a_lone_player_gets_a_verdict(robot, sit, position, move, verdict):
    sit("shutthebox", position, levels=[None])
    robot.play(move)
    assert verdict in robot.words()


def test_rounds_against_the_computer_are_played_to_the_end_and_listed(robot, sit):
    match = sit("shutthebox", levels=[None, 3], rounds=2)
    assert "Round 1 of 2" in robot.words()
    while not match.outcome:
        robot.play(match.legal_moves()[0])
    assert f"The lowest score wins: {min(match.outcome.scores)}" in robot.words()
    robot.click("scores")
    assert all(f"{first} + {second}" in robot.words() for first, second in match.state.scores)


def test_the_last_of_99_players_is_in_sight_on_their_turn(robot, sit):
    match = sit("shutthebox", levels=[None] * 99)
    while match.to_act < 98:
        match.play(match.legal_moves()[0])
    robot.app.open_match(match)
    assert "Player 99" in robot.words()


def played_out(robot, sit, players, **options):
    match = sit("shutthebox", levels=[None] * players, **options)
    while not match.outcome:
        match.play(match.legal_moves()[0])
    robot.app.open_match(match)
    robot.settle()
    return match


def on_the_sheet(robot):
    area = robot.control("sheet:wheel").rect
    return " ".join(line.text for line in robot.stack.lines if area.collidepoint(line.rect.center))


@pytest.mark.parametrize("players", [1, 4, 9, 99])
def test_the_game_ends_on_the_scores_of_everyone_in_order(robot, sit, players):
    robot.resize((960, 600))
    robot.app.prefer("larger_text", True)
    totals = played_out(robot, sit, players).outcome.scores
    order = sorted(range(players), key=totals.__getitem__)
    rows = [f"{totals[seat]} {f'Player {seat + 1}' if players > 1 else 'You'}" for seat in order]
    assert re.search(".* ".join(rows[:18]), on_the_sheet(robot))
    assert misprints(robot) == []
    robot.mouse(robot.control("sheet:wheel").rect.center, is_down=False)
    robot.wheel(-100)
    assert rows[-1] in on_the_sheet(robot)


@pytest.mark.parametrize(
    ("where", "title"), [("1567 6-1", "Cover the 7"), ("12 2-1", "Cover 2 + 1"), ("1 6-1", "You must pass")]
)
def test_a_hint_has_a_sentence_for_its_headline(robot, sit, where, title):
    sit("shutthebox", where, levels=[None])
    robot.click("hint")
    robot.settle()
    assert title in robot.words()


def test_ties_share_a_rank_and_those_still_to_play_come_last():
    state = replace(ShutTheBoxRules(4).start(), scores=((9,), (4,), (9,), ()))
    assert list(ranks(state).items()) == [(1, 1), (0, 2), (2, 2), (3, 4)]


def test_a_game_by_keyboard(robot, sit):
    match = sit("shutthebox", levels=[None])
    scene = robot.controller.scene
    while not match.outcome:
        robot.settle()
        if following := scene.picker.following():
            while scene.cursor != following[0]:
                robot.press(pg.K_RIGHT if (scene.cursor or 0) < following[0] else pg.K_LEFT)
        robot.press(pg.K_RETURN)
    assert match.outcome.scores[0] < sum(NUMBERS)
