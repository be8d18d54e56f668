from statistics import mean

import pytest

from jeux.games.triangle.board import SYMMETRIES
from jeux.games.triangle.goal import GoalKind
from jeux.games.triangle.puzzles.hints import Hints
from jeux.games.triangle.puzzles.ladder import ladder
from jeux.games.triangle.puzzles.puzzle import Puzzle

RUNGS = ladder().rungs


def test_the_ladder_climbs_from_three_pegs_to_the_full_board_through_every_goal():
    assert len(RUNGS) >= 60
    assert (len(RUNGS[0].puzzle.pegs), len(RUNGS[-1].puzzle.pegs)) == (3, 14)
    assert {rung.puzzle.goal.kind for rung in RUNGS} == set(GoalKind)
    chapters = [[rung.difficulty for rung in chapter.rungs] for chapter in ladder().chapters]
    assert all(chapter == sorted(chapter) for chapter in chapters)
    assert chapters == sorted(chapters, key=mean)


def test_par_in_the_chapter_of_sweeps_takes_a_long_one():
    (chapter,) = (chapter for chapter in ladder().chapters if chapter.id == "sweep")
    longest = sorted(max(map(len, rung.puzzle.best_runs)) for rung in chapter.rungs)
    assert (longest[0], longest[-1]) == (4, 9)


def test_no_two_puzzles_are_the_same_by_symmetry():
    families = {frozenset(rung.puzzle.turned(symmetry) for symmetry in SYMMETRIES) for rung in RUNGS}
    assert len(families) == len(RUNGS)


@pytest.mark.parametrize("rung", RUNGS, ids=lambda rung: rung.id)
def test_each_puzzle_is_solved_under_the_rules_and_is_as_its_entry_says(rung):
    match = rung.puzzle.match()
    for jump in Hints(match).solution():
        match.play(f"{jump.origin}-{jump.target}")
    assert match.outcome.winners == (0,)
    shared = Puzzle.from_code(rung.puzzle.code)
    assert (shared, shared.id, round(shared.difficulty, 2)) == (rung.puzzle, rung.id, rung.difficulty)
