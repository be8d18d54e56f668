"""The ladder, the day's puzzle, the endless ones, the editor and codes, each reached from the open box."""

import pygame as pg
import pytest

from jeux.core.outcome import SoloScore
from jeux.core.player import Player
from jeux.core.puzzles.stars import Aid
from jeux.games.triangle.goal import Goal
from jeux.games.triangle.puzzles.generator import puzzle_of_the_day
from jeux.games.triangle.puzzles.grades import grade_of
from jeux.games.triangle.puzzles.ladder import ladder
from jeux.games.triangle.puzzles.puzzle import Puzzle
from jeux.ui.puzzles.ladder_page import LadderPage
from tests.games.triangle.playing import PEGS, on_the_table, solve
from tests.support import misprints, moves

HOLES = [f"hole:{hole}" for hole in sorted(PEGS)]


def test_the_ladder_is_climbed_and_its_stars_outlast_a_restart(launch):
    robot = launch()
    robot.click("triangle", "ladder", "puzzle:1")
    assert "First jumps Puzzle 1 of 8" in robot.words()
    solve(robot)
    robot.click("next puzzle")
    assert on_the_table(robot) == ladder().rungs[1].puzzle
    robot.click("hint", "peg")
    solve(robot)
    robot = launch()
    robot.click("triangle", "ladder")
    assert "4 / 216 2 puzzles solved of 72" in robot.words()
    assert robot.stack.top.controls.focus == "puzzle:3"


def test_a_puzzle_resumes_after_a_restart_with_the_help_taken(launch):
    robot = launch()
    robot.click("triangle", "ladder", "chapter:white", "puzzle:2")
    jump = robot.controller.scene.hint_player.help.solution()[0]
    robot.play(f"{jump.origin}-{jump.target}")
    robot.click("hint", "solvable")
    played = moves(robot.controller.match)
    robot = launch()
    robot.click("resume:triangle")
    assert (moves(robot.controller.match), robot.controller.scene.attempt.aid) == (played, Aid.NUDGE)
    assert "The white peg Puzzle 2 of 8" in robot.words()
    solve(robot)
    assert robot.app.progress("triangle")["ladder"] == {on_the_table(robot).id: 2}


@pytest.mark.parametrize(
    "way",
    [["ladder", "puzzle:1"], ["daily"], ["endless", "grade:1"], ["shelf", "editor", *HOLES, "play"]],
    ids=str,
)
def test_puzzles_are_played_under_the_name_on_the_card(robot, way):
    robot.click("triangle", "name:0")
    robot.type("Zoé")
    robot.click(*way)
    solve(robot)
    assert [summary.players for summary in robot.app.saved_games.summaries()] == [(Player("Zoé"),)]
    assert robot.controller.match.players == (Player("Zoé"),)


def test_the_table_leads_to_its_own_chapter_and_back(robot):
    robot.click("triangle", "ladder", "chapter:stuck", "puzzle:5")
    match = robot.controller.match
    robot.click("ladder")
    assert robot.stack.top.chapter.id == "stuck"
    robot.click("back")
    assert robot.controller.match is match
    assert "board" in robot.controls()


def test_a_chapter_leads_to_the_next_and_the_last_to_the_ladder(robot):
    robot.click("triangle", "ladder", "puzzle:8")
    solve(robot)
    robot.click("next puzzle")
    assert on_the_table(robot) == ladder().chapters[1].rungs[0].puzzle
    robot.click("ladder", "chapter:full", "puzzle:8")
    solve(robot)
    robot.click("next puzzle")
    assert isinstance(robot.stack.top, LadderPage)


def test_the_puzzle_of_the_day_starts_a_streak(robot):
    robot.click("triangle", "daily")
    day = robot.controller.scene.attempt.day
    assert on_the_table(robot) == puzzle_of_the_day(day)
    solve(robot)
    robot.click("calendar")
    assert "1 day in a row" in robot.words()
    robot.click("earlier")
    missed = next(name for name in robot.controls() if name.startswith("day:"))
    robot.click(missed)
    solve(robot)
    assert set(robot.app.progress("triangle")["daily"]) == {str(day), missed.removeprefix("day:")}


def test_endless_puzzles_keep_their_grade_and_each_counts_once(robot):
    robot.click("triangle", "endless", "grade:2")
    solve(robot)
    robot.click("undo", "redo")
    robot.click("undo")
    solve(robot)
    robot.click("next puzzle")
    assert grade_of(on_the_table(robot).difficulty) == 2
    robot.click("ladder", "endless")
    assert "Easy 1 solved" in robot.words()


def test_the_editor_says_at_once_whether_there_is_a_solution(robot):
    robot.click("triangle", "shelf", "editor")
    assert "put pegs in them" in robot.words()
    robot.click(*HOLES)
    assert "It can be solved! Very easy · 1 solution" in robot.words()
    robot.click("hole:15")
    assert "no solution" in robot.words()
    assert not {"play", "copy"} & set(robot.controls())


@pytest.mark.parametrize(
    ("clicks", "goal"),
    [
        ([], "one"),
        (["goal:hole", "hole:1", "hole:6"], "hole 6"),
        (["goal:white", "hole:4"], "white 4"),
        (["goal:pattern", "hole:3", "hole:5", "hole:7", "hole:5"], "pattern 3 7"),
        (["goal:stuck"], "stuck 2"),
    ],
)
def test_each_goal_is_made_in_the_editor_and_played_from_its_code(robot, clipboard_texts, clicks, goal):
    puzzle = Puzzle(PEGS, Goal.read(goal))
    robot.click("triangle", "shelf", "editor", *HOLES, *clicks, "copy")
    assert clipboard_texts[-1] == puzzle.code
    robot.click("back", "enter code", "paste", "play")
    assert on_the_table(robot) == puzzle


def test_a_puzzle_that_is_tried_can_be_changed(robot):
    robot.click("triangle", "shelf", "editor", *HOLES, "goal:hole", "hole:6", "play", "edit")
    robot.click("hole:2", "hole:4", "hole:1", "play")
    assert on_the_table(robot) == Puzzle(frozenset({1, 3}), Goal.read("hole 6"))


def test_the_editor_fills_empties_and_surprises(robot):
    robot.click("triangle", "shelf", "editor", "fill")
    assert "29760 solutions" in robot.words()
    robot.click("clear", "goal:white")
    assert "put pegs in them" in robot.words()
    robot.click("hole:5", "marking:True", "hole:8", "marking:False", "hole:8")
    assert "which peg is the white one" in robot.words()
    robot.click("surprise")
    assert "It can be solved!" in robot.words()


def test_the_shelf_keeps_what_was_made_and_what_was_given_with_their_stars(launch):
    robot, given = launch(), ladder().rungs[10].puzzle
    robot.click("triangle", "shelf", "editor", *HOLES, "play")
    solve(robot)
    robot.click("shelf", "enter code")
    robot.type(given.code)
    robot.click("play")
    robot = launch()
    robot.click("triangle", "shelf")
    assert f"1 {Puzzle(PEGS).code}" in robot.words()
    assert robot.app.progress("triangle")["shared"] == {Puzzle(PEGS).id: 3}
    robot.click("remove:1", "confirm")
    assert "puzzle:1" not in robot.controls()
    robot.click("editor", *HOLES, "copy", "back")
    assert "puzzle:1" in robot.controls()
    robot.click("shelf given", "puzzle:1")
    assert on_the_table(robot) == given


def test_a_full_shelf_turns_its_pages(robot):
    robot.click("triangle", "shelf")
    for rung in ladder().rungs[:9]:
        robot.stack.top.shelf.put(rung.puzzle, "shelf made")
    robot.stack.refresh()
    robot.click("later", "remove:9", "confirm")
    assert ("puzzle:8" in robot.controls(), "later" in robot.controls()) == (True, False)


def test_stars_from_an_earlier_ladder_still_count(robot):
    robot.app.improve("triangle", "", "ladder", SoloScore("GONE-AWAY", 2))
    robot.click("triangle", "ladder")
    assert "2 / 219 1 puzzle solved of 73" in robot.words()


def test_a_wrong_code_says_why_and_can_be_mended(robot):
    code = Puzzle(PEGS).code.lower()
    robot.click("triangle", "shelf", "enter code")
    robot.type(f"{code}0")
    robot.press(pg.K_RETURN)
    assert "A code has eight" in robot.words()
    robot.press(pg.K_BACKSPACE)
    assert "A code has eight" not in robot.words()
    robot.press(pg.K_RETURN)
    assert on_the_table(robot) == Puzzle(PEGS)


def test_the_ladder_and_the_editor_by_keyboard_alone(robot):
    for name in ("triangle", "ladder", "shelf", "editor"):
        robot.tab_to(name)
        robot.press(pg.K_RETURN)
    robot.press(pg.K_RETURN, pg.K_DOWN, pg.K_RETURN)
    assert "It can be solved!" in robot.words()
    robot.press(pg.K_ESCAPE, pg.K_ESCAPE)
    robot.tab_to("puzzle:1")
    robot.press(pg.K_RIGHT, pg.K_DOWN, pg.K_RETURN)
    assert on_the_table(robot) == ladder().rungs[5].puzzle


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_text_is_cut_or_overlaps_in_the_smallest_window(launch, language):
    robot = launch((960, 600), language)
    robot.stack.preferences.larger_text = True
    robot.click("triangle")
    chapters = [f"chapter:{chapter.id}" for chapter in ladder().chapters]
    editing = ["shelf", "editor", *HOLES, "goal:stuck", "goal:white", "hole:4", "copy", "back"]
    cards = [
        "remove:1",
        "close",
        "enter code",
        "play",
        "close",
        "back",
        "endless",
        "close",
        "calendar",
        "close",
    ]
    for name in ["ladder", *chapters, *editing, *cards, "chapter:crowd", "puzzle:1", "hint", "peg"]:
        robot.click(name)
        assert misprints(robot) == [], name
