from random import Random

import pytest

from jeux.games.triangle.goal import GoalKind
from jeux.games.triangle.puzzles.generator import drafts
from jeux.games.triangle.puzzles.grades import SIGHTS, grade_of, success_rate
from jeux.games.triangle.puzzles.ladder import ladder
from jeux.games.triangle.solver import PegSolver

TRIES = 600


def prospect(rules, state, sight):
    """2 if the goal is met within so many jumps, 0 if it is seen to be missed, and 1 otherwise."""
    if outcome := rules.outcome(state):
        return 2 if outcome.winners else 0
    if not sight:
        return 1
    return max(prospect(rules, rules.apply(state, move), sight - 1) for move in rules.legal_moves(state))


def one_try(match, sight, random):
    rules, state = match.rules, match.start
    while not rules.outcome(state):
        following = [rules.apply(state, move) for move in rules.legal_moves(state)]
        random.shuffle(following)
        state = max(following, key=lambda after: prospect(rules, after, sight - 1))
    return bool(rules.outcome(state).winners)


@pytest.mark.parametrize("sight", SIGHTS)
@pytest.mark.parametrize("kind", [GoalKind.ONE, GoalKind.WHITE, GoalKind.PATTERN])
def test_the_rate_is_that_of_a_player_who_really_looks_ahead(kind, sight):
    puzzle, random = next(one for one in drafts([kind], [7], Random(1)) if one.difficulty > 3), Random(2)
    match = puzzle.match()
    wins = sum(one_try(match, sight, random) for _try in range(TRIES))
    assert success_rate(PegSolver(puzzle.goal), puzzle.layout, sight) == pytest.approx(wins / TRIES, abs=0.06)


def test_three_jumps_are_very_easy_and_eight_are_never_so():
    grades = {}
    for rung in ladder().rungs:
        jumps = len(rung.puzzle.pegs) - rung.puzzle.goal.pegs_left
        grades.setdefault(jumps, set()).add(grade_of(rung.difficulty))
    assert grades[3] == {1}
    assert min(grades[8]) > 1
