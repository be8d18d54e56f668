from datetime import date, timedelta

import pygame as pg
import pytest

from jeux.core.puzzles.progress import Progress
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.rules import heap_code
from tests.games.mikado.modes.scoring import drop, finish, pick
from tests.support import misprints

DAY = date(2027, 3, 10)


@pytest.fixture(autouse=True)
def _on_the_day(days):
    days.go_to(DAY)


def results(robot, name=""):
    return Progress(robot.app.progress("mikado", name)).days


def test_it_is_a_scored_game_on_the_dates_heap_and_named_so(robot):
    robot.click("daily:mikado")
    assert "Today's heap: your first try counts." in robot.words()
    robot.play("drop")
    match = robot.controller.match
    assert (heap_code(match), match.rules.forfeits) == (HeapSeed.of_day(DAY).code, True)
    assert "Today's heap" in robot.words()
    assert not {"undo", "hint"} & set(robot.controls())


def test_a_bad_first_try_cannot_be_left_behind(launch):
    robot = launch()
    robot.click("daily:mikado")
    first = drop(robot)
    pick(robot, is_taken=False)
    robot.click("menu", "home", "mikado", "play")
    drop(robot)
    robot = launch()
    robot.click("daily:mikado")
    match = robot.controller.match
    assert (match.id, match.state.faults) == (first.id, (1,))


def test_only_the_first_try_counts_and_the_day_then_shows_it(robot):
    robot.click("daily:mikado")
    points = finish(robot, sticks_won=3).state.scores[0]
    assert "1 day in a row" in robot.words()
    robot.click("same heap")
    finish(robot, sticks_won=31)
    assert f"{points} points Your first try, which counts" in robot.words()
    assert results(robot) == {DAY: points}
    robot.click("menu", "home", "daily:mikado")
    assert robot.controller.match.state.scores == (points,)


def test_a_deleted_first_try_keeps_its_day(robot):
    robot.click("daily:mikado")
    first = finish(robot, sticks_won=1)
    robot.app.saved_games.delete(first.id)
    robot.click("menu", "home", "daily:mikado")
    finish(robot, sticks_won=31)
    assert results(robot) == {DAY: first.state.scores[0]}


def test_deleting_a_first_try_that_is_under_way_gives_no_second(robot):
    robot.click("daily:mikado")
    first = drop(robot)
    pick(robot, is_taken=True)
    pick(robot, is_taken=False)
    robot.click("menu", "home")
    robot.app.saved_games.delete(first.id)
    robot.click("daily:mikado")
    robot.wait_until(lambda: robot.app.controller)
    assert "Today's heap, another try" in robot.words()
    finish(robot, sticks_won=31)
    assert results(robot) == {DAY: first.state.scores[0]}


def test_it_cannot_be_rehearsed_by_its_code(robot, clipboard_texts):
    robot.click("daily:mikado")
    first = drop(robot)
    robot.settle()
    robot.click("code")
    assert "same heap" not in robot.controls()
    robot.click("copy", "menu", "home", "mikado", "ladder", "code", "paste", "play")
    robot.wait_until(lambda: robot.app.controller)
    assert robot.controller.match.id == first.id


def test_my_games_names_its_day(robot):
    robot.click("daily:mikado")
    drop(robot)
    robot.app.go_home()
    robot.app.open_my_games()
    robot.wait_until(lambda: robot.stack.top.games)
    assert "Mikado · 10 March 2027 · You" in robot.words()


def test_a_missed_day_is_caught_up_and_mends_the_streak(robot, days):
    for day in (DAY - timedelta(2), DAY):
        days.go_to(day)
        robot.app.go_home()
        robot.click("daily:mikado")
        finish(robot, sticks_won=1)
    robot.click("calendar")
    assert "1 day in a row" in robot.words()
    assert f"day:{DAY + timedelta(1)}" not in robot.controls()
    robot.click(f"day:{DAY - timedelta(1)}")
    assert "Heap of 9 March 2027" in robot.words()
    finish(robot, sticks_won=1)
    robot.click("calendar")
    assert "3 days in a row" in robot.words()


def test_a_game_that_goes_past_midnight_or_a_clock_set_back_loses_nothing(robot, days):
    robot.click("daily:mikado")
    days.go_to(DAY + timedelta(1))
    finish(robot, sticks_won=0)
    assert results(robot) == {DAY: 0}
    days.go_to(DAY - timedelta(40))
    robot.click("calendar", "later", "later")
    assert f"day:{DAY}" in robot.controls()


def test_the_result_is_copied_as_a_line_that_a_friend_can_paste_whole(robot, clipboard_texts):
    robot.click("daily:mikado")
    match = finish(robot, sticks_won=29)
    robot.wait_until(lambda: robot.controller.scene.mode.par)
    robot.click("share")
    par, code = match.tags["Par"], HeapSeed.of_day(DAY).code
    figures = f"{match.state.scores[0]} points · par {par} · 2 faults · 0:31"
    assert clipboard_texts[-1] == f"Jeux · Mikado · Heap of 10 March 2027 · {figures} · code {code}"
    robot.click("menu", "home", "mikado", "ladder", "code")
    robot.press(pg.K_v, command=True)
    robot.press(pg.K_RETURN)
    assert (robot.controller.match.tags["Heap"], robot.controller.match.rules.mode) == (code, "points")


def test_each_player_has_their_own_day_and_the_home_screen_shows_whose(launch):
    robot = launch()
    robot.app.solo_name = "Max"
    robot.app.solo_name = "Zoé"
    robot.click("daily:mikado")
    finish(robot, sticks_won=1)
    robot = launch()
    assert (list(results(robot, "Zoé")), results(robot, "Max")) == ([DAY], {})
    icons = lambda: [action.icon for action in robot.stack.top.shortcuts._puzzles()]  # noqa: E731
    assert (robot.app.solo_name, icons().count("check")) == ("Zoé", 1)
    robot.click("whose", f"player:{robot.app.player_names().index('Max')}")
    assert icons().count("check") == 0
    robot.click("daily:mikado")
    assert robot.controller.match.players[0].name == "Max"
    assert not robot.controller.match.steps


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_text_is_cut_in_the_smallest_window(launch, language):
    robot = launch((960, 600), language)
    robot.stack.preferences.larger_text = True
    robot.click("daily:mikado")
    assert misprints(robot) == []
    finish(robot, sticks_won=20)
    for name in ("calendar", "earlier", "close"):
        robot.click(name)
        assert misprints(robot) == [], name
