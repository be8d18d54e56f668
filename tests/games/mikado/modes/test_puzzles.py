import pygame as pg
import pytest

from jeux.core.player import Player
from jeux.core.puzzles.progress import Progress
from jeux.games.mikado.model.sticks import crossings, ends_of
from jeux.games.mikado.puzzles.ladder import TOPICS, ladder
from tests.games.mikado.phases.playing import redraws
from tests.support import misprints, moves

FIRST, SECOND = ladder().rungs[:2]


@pytest.fixture
def match(robot):
    robot.click("next:mikado")
    return robot.controller.match


def stars(robot, rung=FIRST):
    return Progress(robot.app.progress("mikado")).stars(rung.id)


def make_a_fault(robot):
    """Take hold of a stick and let go of it."""
    gesture = next(robot.controller.match.rules.gestures(robot.controller.match.state))
    grip = robot.controller.match.state.reach().nearest_grip(gesture.stick, 0.5, "pinch", 180)
    robot.controller.play(f"hand {gesture.stick + 1} pinch {grip.along:.2f} 1")
    robot.settle()


def test_every_chapter_is_there_in_order():
    assert [chapter.id for chapter in ladder().chapters] == list(TOPICS)


def test_a_try_under_way_is_resumed_from_its_compartment_and_named_in_my_games(robot, match):
    robot.play(FIRST.puzzle.solution[0])
    robot.click("ladder", "puzzle:1")
    assert (robot.controller.match.id, robot.controller.match.cursor) == (match.id, 1)
    robot.click("ladder", "puzzle:2")
    assert robot.controller.match.position == SECOND.puzzle.position
    robot.app.open_my_games()
    robot.wait_until(lambda: robot.stack.top.games)
    assert "Mikado · On top 1 · You" in robot.words()


def test_a_heap_cleared_with_the_mouse_wins_three_stars_and_leads_to_the_next(launch):
    robot = launch()
    robot.click("next:mikado")
    assert "On top · Puzzle 1 of" in robot.words()
    robot.play(*FIRST.puzzle.solution)
    assert "Three stars" in robot.words()
    robot.wait(3)
    assert redraws(robot, 1) == 0
    robot.click("next puzzle")
    assert robot.controller.match.position == SECOND.puzzle.position
    robot = launch()
    assert "Mikado no. 2" in robot.words()
    assert stars(robot) == 3


def test_a_fault_ends_the_try_and_another_begins_at_once_for_nothing(robot, match):
    stick = next(crossing.lower for crossing in crossings(ends_of(match.state.heap)) if crossing.gap < 0.1)
    robot.play(f"lift {stick + 1}")
    assert (match.outcome.winners, stars(robot)) == ((), 0)
    robot.click("again")
    robot.play(*FIRST.puzzle.solution)
    assert stars(robot) == 3


def test_an_undo_costs_the_third_star_for_that_try_only(robot, match):
    first, *rest = FIRST.puzzle.solution
    robot.play(first)
    make_a_fault(robot)
    robot.click("undo")
    robot.play(*rest)
    assert "with no undo" in robot.words()
    assert stars(robot) == 2
    robot.click("again")
    robot.play(first)
    robot.click("restart")
    robot.play(first, *rest)
    assert stars(robot) == 3


@pytest.mark.parametrize(("degree", "won"), [("stick", 2), ("gesture", 1)])
def test_help_follows_the_players_own_gestures_and_outlasts_a_new_try(robot, match, degree, won):
    robot.play(FIRST.puzzle.solution[0])
    make_a_fault(robot)
    robot.click("hint", degree)
    scene = robot.controller.scene
    robot.wait_until(lambda: scene.pointed is not None)
    assert (match.cursor, scene.hint is not None) == (1, degree == "gesture")
    assert FIRST.puzzle.solution[1].split()[1] == str(scene.pointed + 1)
    robot.click("ladder", "puzzle:2")
    robot.play(SECOND.puzzle.solution[0])
    robot.click("ladder", "puzzle:1")
    robot.play(*FIRST.puzzle.solution)
    assert stars(robot) == won


def test_the_solution_is_played_from_the_start_and_wins_nothing_today(robot, match):
    make_a_fault(robot)
    robot.click("hint", "solution")
    robot.wait_until(lambda: match.outcome)
    robot.settle()
    assert moves(match) == list(FIRST.puzzle.solution)
    robot.click("again")
    robot.play(*FIRST.puzzle.solution)
    assert stars(robot) == 0
    robot.click("menu", "home")
    assert "Mikado no. 2" in robot.words()


@pytest.mark.parametrize("control", ["stop", "undo"])
def test_the_solution_can_be_stopped(robot, match, control):
    robot.click("hint", "solution")
    robot.wait_until(lambda: match.cursor == 1)
    robot.settle()
    robot.click(control)
    robot.wait(10)
    assert match.cursor <= 1


def test_the_computer_wins_nobody_any_stars(robot, match):
    match.players = (Player(level=5),)
    robot.settle()
    assert (match.outcome.winners, stars(robot)) == ((0,), 0)


def test_a_puzzle_is_resumed_and_finished_from_the_keyboard(launch):
    robot = launch()
    robot.click("next:mikado")
    robot.play(FIRST.puzzle.solution[0])
    robot = launch()
    robot.click("resume:mikado")
    while not robot.controller.match.outcome:
        robot.press(pg.K_h, pg.K_DOWN, pg.K_RETURN)
        robot.wait_until(lambda: robot.controller.scene.hint)
        robot.press(pg.K_RETURN)
        robot.settle()
    assert stars(robot) == 1


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_text_is_cut_in_the_smallest_window(launch, language):
    robot = launch((960, 600), language)
    robot.stack.preferences.larger_text = True
    robot.click("mikado", "ladder")
    for chapter in ladder().chapters:
        for name in (f"chapter:{chapter.id}", "puzzle:1"):
            robot.click(name)
            assert misprints(robot) == [], chapter.id
        robot.click("ladder")
    for name in ("calendar", "close", "back", "hint", "gesture"):
        robot.click(name)
        assert misprints(robot) == [], name
