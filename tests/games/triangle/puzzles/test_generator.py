from datetime import date, timedelta
from random import Random

import pytest

from jeux.games.triangle.puzzles.generator import new_puzzle, puzzle_of_the_day
from jeux.games.triangle.puzzles.grades import GRADES, grade_of

MONDAY = date(2027, 1, 4)


@pytest.mark.parametrize("grade", GRADES)
def test_new_puzzles_can_be_solved_vary_and_are_of_the_grade_asked_for(grade):
    random = Random(grade)
    puzzles = [new_puzzle(grade, random) for _puzzle in range(6)]
    assert {(puzzle.fault(), grade_of(puzzle.difficulty)) for puzzle in puzzles} == {(None, grade)}
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles)


def test_the_puzzles_of_a_week_grow_harder():
    week = [puzzle_of_the_day(MONDAY + timedelta(days)) for days in range(7)]
    assert [grade_of(puzzle.difficulty) for puzzle in week] == [2, 2, 3, 3, 4, 4, 5]
    assert len(set(week)) == 7


def test_a_day_has_the_same_puzzle_on_every_computer():
    assert puzzle_of_the_day(MONDAY).code == "H6T7-QYD8"
