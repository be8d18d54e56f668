"""Stars tell the truth: the third is for par, and help counts for the rest of the day."""

from datetime import date, timedelta

import pytest

from jeux.core.puzzles.progress import Progress
from jeux.games.triangle.board import MIRROR
from jeux.games.triangle.puzzles.ladder import ladder
from jeux.games.triangle.puzzles.series import Series
from tests.games.triangle.playing import MISTAKE, PEGS, SOLUTION, on_the_table, solve, take_up


def stars(robot, section="ladder"):
    return Progress(robot.app.progress("triangle")).stars(on_the_table(robot).id, section)


def the_long_way(match):
    """A solution with as many runs as can be."""
    if match.outcome:
        return [] if match.outcome.winners else None
    last = match.last.move.target if match.last else None
    for move in sorted(match.legal_moves(), key=lambda move: move.startswith(f"{last}-")):
        match.play(move)
        rest = the_long_way(match)
        match.undo()
        if rest is not None:
            return [move, *rest]
    return None


def test_the_third_star_is_for_par_and_the_runs_are_counted(robot):
    robot.click("triangle", "ladder", "chapter:sweep", "puzzle:2")
    puzzle = on_the_table(robot)
    robot.play(*the_long_way(puzzle.match()))
    assert f"For the third star, do it in {puzzle.par} runs" in robot.words()
    assert stars(robot) == 2
    robot.click("again")
    solve(robot)
    assert f"Runs {puzzle.par} Par {puzzle.par}" in robot.words()
    assert stars(robot) == 3


def test_look_back_names_its_price_and_costs_nothing_if_it_is_declined(robot):
    take_up(robot)
    robot.play(MISTAKE)
    robot.click("menu", "review")
    assert "only one star today" in robot.words()
    robot.click("cancel", "undo")
    solve(robot)
    assert stars(robot, Series.SHARED) == 3


def test_no_star_is_spent_on_asking_about_a_mistake_before_the_first_jump(robot):
    robot.click("next:triangle", "hint")
    assert not {"solvable", "go back"} & set(robot.controls())
    robot.click("solution")
    robot.wait_until(lambda: robot.controller.match.outcome)
    robot.click("ladder")
    assert "Try it tomorrow" in robot.words()


def test_stars_already_won_are_kept_after_a_worse_try(robot):
    robot.click("triangle", "ladder", "puzzle:1")
    solve(robot)
    robot.click("ladder", "puzzle:1", "hint", "peg")
    solve(robot)
    assert stars(robot) == 3


def test_a_watched_solution_wins_nothing_until_tomorrow_even_mirrored_or_after_a_restart(launch, days):
    robot = launch()
    take_up(robot)
    robot.click("hint", "solution")
    robot.wait_until(lambda: robot.controller.match.outcome)
    robot = launch()
    take_up(robot, {MIRROR[hole] for hole in PEGS})
    solve(robot)
    assert "Come back tomorrow" in robot.words()
    assert stars(robot, Series.SHARED) == 0
    days.go_to(date.today() + timedelta(1))
    take_up(robot)
    solve(robot)
    assert stars(robot, Series.SHARED) == 3


def test_look_back_is_help_in_a_puzzle(robot):
    take_up(robot)
    robot.play(MISTAKE)
    assert "review" not in robot.controls()
    robot.click("menu", "review", "confirm")
    robot.wait_until(lambda: robot.controller.adviser.advice)
    robot.click("from here")
    robot.play(*SOLUTION)
    assert stars(robot, Series.SHARED) == 1


def test_help_in_free_play_counts_for_the_puzzle_with_the_same_pegs(robot, sit):
    sit("triangle", ".ooo...........")
    robot.click("hint", "peg")
    take_up(robot)
    solve(robot)
    assert stars(robot, Series.SHARED) == 1


def test_the_coach_keeps_quiet_in_a_puzzle(robot):
    robot.stack.preferences.coach = True
    robot.click("triangle", "ladder", "chapter:hole", "puzzle:8")
    match, hints = robot.controller.match, robot.controller.scene.hint_player.help
    while hints.can_be_solved():
        robot.play(match.legal_moves()[-1])
        assert not robot.controller.adviser.is_warning


@pytest.mark.parametrize("solved_before", [6, 7])
def test_only_the_last_puzzle_of_a_chapter_is_celebrated(robot, solved_before):
    robot.click("triangle", "ladder")
    for rung in ladder().chapters[0].rungs[1 : solved_before + 1]:
        robot.stack.top.book.improve("ladder", rung.id, 1)
    robot.click("puzzle:1")
    solve(robot)
    is_finished = solved_before == 7
    assert ("Chapter finished!" in robot.words()) == robot.controller.scene.celebrates == is_finished
    robot.click("ladder")
    assert ("Finished!" in robot.words()) == is_finished
