import pytest

from jeux.games.triangle.board import HOLES, JUMPS
from jeux.games.triangle.goal import Goal
from jeux.games.triangle.puzzles.hints import Hints
from jeux.games.triangle.puzzles.puzzle import Puzzle
from jeux.games.triangle.runs import runs_of


def fewest_runs(match):
    """By playing every game out under the rules."""
    if match.outcome:
        return len(runs_of([step.move for step in match.played])) if match.outcome.winners else 99
    runs = []
    for move in match.legal_moves():
        match.play(move)
        runs.append(fewest_runs(match))
        match.undo()
    return min(runs)


def test_a_run_goes_on_only_while_the_same_peg_jumps():
    jump = {(jump.origin, jump.target): jump for jump in JUMPS}
    runs = runs_of([jump[4, 1], jump[1, 6], jump[13, 4], jump[6, 13]])
    assert ([len(run) for run in runs], runs_of([])) == ([2, 1, 1], [])


@pytest.mark.parametrize(("free_hole", "par"), [(1, 10), (2, 10), (4, 9), (5, 11)])
def test_the_fewest_runs_on_the_full_board(free_hole, par):
    assert Puzzle(frozenset(HOLES) - {free_hole}).par == par


@pytest.mark.parametrize("goal", ["one", "hole 13", "white 4", "stuck 4"])
def test_par_agrees_with_playing_every_game_out(goal):
    puzzle = Puzzle(frozenset({2, 3, 4, 5, 6, 8, 9, 13}), Goal.read(goal))
    assert (puzzle.par or 99) == fewest_runs(puzzle.match())


def test_following_one_hint_at_a_time_makes_par():
    puzzle = Puzzle(frozenset(HOLES) - {4})
    match = puzzle.match()
    while not match.outcome:
        jump = Hints(match).solution()[0]
        match.play(f"{jump.origin}-{jump.target}")
    assert len(runs_of([step.move for step in match.played])) == puzzle.par
