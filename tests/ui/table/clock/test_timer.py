import pygame as pg
import pytest

from jeux import catalog
from jeux.app.selftest.robot import FRAME
from jeux.app.setup import Setup
from jeux.core.history.clock import ClockSetting
from jeux.core.match import Match
from jeux.core.player import Player
from jeux.ui.table.clock.faces import time_text
from tests.app.evening.playing import totals

TIMED_GAMES = ["chess", "checkers", "morris", "mancala", "tictactoe", "chinesecheckers"]


@pytest.fixture
def timed(robot):
    def seated(game="chess", seconds=(60, 60), increment=0, levels=(None, None), position=None):
        players = [Player(name, level) for name, level in zip(("Anne", "Tom"), levels, strict=True)]
        match = Match(catalog.rules(game)(2), position, 1, players)
        match.time_control = ClockSetting(seconds, increment)
        robot.app.open_match(match)
        return match

    return seated


def times(robot):
    return robot.controller.timer.times(robot.controller.shown)


def stall(robot, seconds):
    robot.now += seconds
    robot.step()


def test_the_board_games_for_two_take_a_clock():
    assert {game for game in catalog.GAMES if catalog.rules(game)().takes_clock} == set(TIMED_GAMES)
    assert not catalog.rules("chinesecheckers")(3).takes_clock


@pytest.mark.parametrize(
    ("seconds", "text"), [(5400, "1:30:00"), (300, "5:00"), (10, "0:10"), (9.9, "0:09.9"), (0, "0:00.0")]
)
def test_a_face_shows_hours_and_tenths_only_when_they_matter(seconds, text):
    assert time_text(seconds) == text


def test_the_first_move_starts_the_clock_and_each_earns_the_increment(robot, timed):
    timed(seconds=(60, 300), increment=2)
    robot.wait(5)
    assert "The clock waits" in robot.words()
    robot.play("e4")
    robot.wait(7.5)
    assert times(robot) == (62, 293)
    assert "4:53" in robot.words()
    robot.play("e5")
    assert times(robot) == (62, 295)


def test_a_stall_counts_and_a_sleep_does_not(robot, timed):
    timed()
    robot.play("e4")
    stall(robot, 8.5)
    assert times(robot) == (60, 52)
    stall(robot, 3600)
    robot.wait(3)
    assert times(robot) == (60, 52)


def test_no_time_runs_while_a_move_is_shown(robot, timed):
    match = timed("mancala")
    robot.controller.play(match.legal_moves()[-1])
    robot.step()
    stall(robot, 5)
    assert robot.controller.is_showing_move
    assert times(robot) == (60, 60)


def test_a_card_stops_the_clock_until_it_closes(robot, timed):
    timed()
    robot.play("e4")
    robot.click("menu")
    robot.wait(5)
    robot.click("back")
    robot.wait(2.5)
    assert times(robot) == (60, 58)


@pytest.mark.parametrize(
    "pause",
    [
        lambda robot: robot.click("pause"),
        lambda robot: robot.press(pg.K_p),
        lambda robot: robot.app.handle(pg.Event(pg.WINDOWFOCUSLOST)),
    ],
)
def test_a_paused_clock_waits_to_be_started(robot, timed, pause):
    timed()
    robot.play("e4")
    robot.wait(1.5)
    pause(robot)
    robot.wait(5)
    assert times(robot) == (60, 59)
    robot.click("pause")
    robot.wait(2)
    assert times(robot) == (60, 57)


def test_undo_winds_both_clocks_back(robot, timed):
    timed()
    robot.play("e4")
    stall(robot, 10)
    robot.play("e5")
    stall(robot, 20)
    robot.click("undo")
    robot.wait(2)
    assert times(robot) == (60, 60)


def test_a_move_that_is_played_again_costs_the_time_that_it_takes_now(robot, timed):
    timed()
    robot.play("e4", "e5")
    robot.controller.play_from(1)
    robot.click("pause")
    robot.wait(4.5)
    robot.play("e5")
    assert times(robot) == (60, 56)


def test_a_flag_falls_even_while_looking_back(robot, timed):
    match = timed(seconds=(60, 5))
    robot.play("e4")
    robot.press(pg.K_HOME)
    robot.wait(6)
    assert match.result.winners == (0,)
    assert "Anne wins! Out of time." in robot.words()


@pytest.mark.parametrize("game", TIMED_GAMES)
def test_a_flag_loses_and_counts(robot, timed, game):
    match = timed(game, seconds=(3, 3))
    robot.play(match.legal_moves()[0])
    late = match.to_act
    stall(robot, 4)
    robot.settle()
    assert "0:00.0" in robot.words()
    (summary,) = robot.app.saved_games.summaries()
    assert (summary.winners, summary.reason, summary.counts) == ((1 - late,), "out of time", True)


def test_a_move_after_the_flag_comes_too_late(robot, timed):
    match = timed(seconds=(5, 5))
    robot.play("e4")
    robot.now += 6
    robot.controller.play("e5")
    assert [step.text for step in match.played] == ["e4", "timeout"]


@pytest.mark.parametrize(
    ("position", "winners"),
    [
        ("k7/8/8/8/8/8/q7/7K w - - 0 1", ()),
        ("k7/8/8/8/8/8/q7/6NK w - - 0 1", ()),
        ("k7/p7/8/8/8/8/8/6NK w - - 0 1", (0,)),
    ],
)
def test_at_chess_a_side_that_cannot_mate_only_draws(position, winners):
    match = Match(catalog.rules("chess")(), position.replace(" w ", " b "))
    assert match.play("timeout").outcome.winners == winners


def test_after_the_result_the_game_can_be_tried_again_at_leisure(robot, timed):
    match = timed(seconds=(5, 5))
    robot.play("e4")
    stall(robot, 6)
    robot.wait(1)
    robot.click("undo")
    robot.play("e5")
    stall(robot, 20)
    assert match.outcome is None
    assert match.result.reason == "out of time"
    assert times(robot) == ()


def test_a_kill_forgives_a_few_seconds_and_the_resumed_clock_waits(robot, timed, launch):
    timed()
    robot.play("e4")
    robot.wait(20)
    again = launch()
    again.app.resume("chess")
    again.wait(5)
    assert 40 <= times(again)[1] <= 43


def test_leaving_forgives_nothing(robot, timed):
    timed()
    robot.play("e4")
    robot.wait(2.5)
    robot.app.resume("chess")
    assert times(robot) == (60, 58)


def test_a_table_left_alone_is_drawn_once_a_second(robot, timed):
    timed()
    robot.play("e4")
    robot.wait(1.5)
    robot.look()
    drawings = 0
    for _frame in range(round(10 / FRAME)):
        robot.step()
        drawings += robot.stack.is_stale
        robot.look()
    assert drawings == 10


def test_the_computer_pays_for_its_search_and_hurries_when_short_of_time(robot, timed):
    match = timed(seconds=(60, 2), levels=(None, 5), position="4k3/pppp4/8/8/8/8/PPPP4/4K3 w - - 0 1")
    robot.play("a3", "b3", "c3")
    assert match.outcome is None
    assert 1.5 < times(robot)[1] <= 2


def test_times_follow_their_players_from_the_card_to_the_next_game(robot):
    robot.app.set_up("chess")
    assert "clock:5+0" not in robot.controls()
    robot.click("clock", "clock:3+2", "minutes:0:plus", "increment:plus", "swap", "play")
    match = robot.controller.match
    assert (match.people, match.time_control) == ([1], ClockSetting((180, 240), 3))
    robot.app.play_again(match)
    match = robot.controller.match
    assert (match.people, match.time_control) == ([0], ClockSetting((240, 180), 3))
    assert robot.app.settings.setup("chess").clock == ClockSetting((180, 240), 3)


def test_a_flag_decides_a_game_of_an_evening(robot):
    setup = Setup("tictactoe", (Player("Tom"), Player("Anne")), "booklet", {})
    robot.app.start(setup.with_clock(ClockSetting((5, 60))))
    robot.app.evening_host.gather(setup.players)
    robot.app.open_evening()
    robot.click("tictactoe", "play")
    match = robot.controller.match
    tom = [player.name for player in match.players].index("Tom")
    assert match.time_control.seconds[tom] == 5
    robot.play(*["a1", "b2"][: 2 - tom])
    robot.wait(7)
    robot.click("score sheet")
    assert totals(robot)["Anne"] > totals(robot)["Tom"]


def test_other_people_do_not_inherit_a_clock(robot):
    robot.app.set_up("chess")
    robot.click("clock", "clock:1+0", "play")
    robot.app.settings.save_company(("Tom",))
    assert robot.app.settings.setup("chess").new_match().time_control is None
