import pygame as pg
import pytest

from jeux import GAMES
from jeux.app.home.screen import Home
from jeux.app.selftest.check import play_through
from jeux.core.player import Player
from tests.storing import WIN_FOR_X, start_between
from tests.support import moves


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_played_from_home_to_its_end_by_mouse(robot, game):
    match = play_through(robot, game)
    assert match.outcome
    assert "review" in robot.controls()
    assert [summary.id for summary in robot.app.saved_games.summaries()] == [match.id]


def test_the_card_sets_the_game_up_and_is_filled_in_as_last_time(launch):
    robot = launch()
    robot.click("mancala", "name:0")
    robot.type("Zoé")
    robot.click("level:1:plus", "swap", "starter:1", "rule set:classic", "house rules", "sweep", "play")
    robot = launch()
    robot.click("mancala", "play")
    match = robot.controller.match
    assert match.players == (Player(level=3), Player("Zoé"))
    assert match.rules.options == {"extra_turn": True, "capture": "empty", "sweep": False}
    assert match.to_act == 1


def test_seats_are_added_under_a_pointer_that_stays_still(robot):
    robot.click("chinesecheckers")
    plus = robot.control("add computer").rect.center
    for is_down in (True, False) * 6:
        robot.mouse(plus, is_down)
    robot.click("colour:0", "play")
    players, description = robot.controller.match.players, robot.controller.scene.DESCRIPTION
    assert sorted(description.colour(players, seat) for seat in range(len(players))) == list(range(6))


def test_the_lesson_is_offered_only_until_the_game_is_played(robot):
    robot.click("morris")
    assert "offer" in robot.controls()
    robot.click("play", "menu", "home", "morris")
    assert "offer" not in robot.controls()


def test_a_game_in_progress_has_a_badge_that_resumes_it_after_a_restart(launch):
    robot = launch()
    start_between(robot)
    robot.play("b2", "a1")
    robot = launch()
    assert [name for name in robot.controls() if name.startswith("resume:")] == ["resume:tictactoe"]
    robot.click("resume:tictactoe")
    assert moves(robot.controller.match) == ["b2", "a1"]


def test_the_language_is_switched_on_the_home_screen_and_kept(launch):
    launch().click("language")
    assert "Échecs" in launch(language="en").words()


def test_escape_closes_a_card(robot):
    robot.click("settings", "larger_text")
    robot.press(pg.K_ESCAPE)
    assert isinstance(robot.stack.top, Home)
    assert robot.stack.preferences.larger_text


def test_my_games_resumes_replays_and_deletes(robot):
    start_between(robot)
    robot.play("c3")
    start_between(robot)
    robot.play(*WIN_FOR_X)
    robot.click("menu", "home", "library")
    rows = {summary.winners: row for row, summary in enumerate(robot.stack.top.games)}
    robot.click(f"open:{rows[None]}")
    assert moves(robot.controller.match) == ["c3"]
    robot.click("menu", "home", "library", f"open:{rows[(0,)]}")
    assert (robot.controller.viewing, moves(robot.controller.match)) == (0, list(WIN_FOR_X))
    robot.click("menu", "home", "library", "delete:0", "confirm", "delete:0", "confirm")
    assert "Nothing yet" in robot.words()


def test_playing_on_from_a_finished_game_keeps_it_and_counts_once(robot):
    start_between(robot)
    robot.play(*WIN_FOR_X)
    robot.click("undo")
    robot.play("c1")
    robot.click("menu", "home", "library", "open:0", *["next"] * 4, "from here")
    robot.play("a3", "c2")
    robot.click("menu", "home", "library")
    assert [summary.winners for summary in robot.stack.top.games] == [(0,)]
    robot.click("close", "statistics")
    assert [(tally.won, tally.lost) for tally in robot.stack.top.games["tictactoe"]] == [(1, 1)]


def test_resigning_and_agreeing_a_draw_are_in_the_menu(robot):
    start_between(robot, game="chess")
    robot.click("menu", "resign", "cancel")
    assert not moves(robot.controller.match)
    robot.click("menu", "resign", "confirm")
    assert robot.controller.match.outcome.winners == (1,)
    robot.settle()
    robot.click("again", "menu", "draw", "confirm")
    assert moves(robot.controller.match) == ["draw"]


def test_the_computer_takes_over_a_seat(robot):
    start_between(robot)
    robot.play("b2")
    robot.click("menu", "players", "add computer", "confirm")
    robot.settle()
    assert len(moves(robot.controller.match)) == 2


def test_the_game_in_progress_is_in_my_games_too(robot):
    start_between(robot)
    robot.play("b2")
    robot.click("menu", "home", "library", "open:0")
    assert robot.controller.match.last.text == "b2"
    robot.click("menu", "home", "library", "delete:0", "confirm", "close")
    assert "resume:tictactoe" not in robot.controls()


@pytest.mark.parametrize(("position", "move"), [("xx.oo.... x", "c3"), ("...oo..........", "4-6")])
def test_a_win_from_a_pasted_position_is_kept_but_not_counted(robot, position, move):
    robot.app.import_export.read(position)
    for _game in range(2):
        robot.play(move)
        robot.click("again")
    assert [summary.winners for summary in robot.app.saved_games.summaries()] == [(0,), (0,)]
    robot.click("menu", "home", "statistics")
    assert not robot.stack.top.games
