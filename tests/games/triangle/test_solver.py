import pytest

from jeux.games.triangle.rules import TriangleRules
from jeux.games.triangle.solver import PegSolver


def odds_of(rules, state):
    solver = PegSolver(rules.goal)
    return solver.odds(solver.layout(state.pegs, state.white))


def every_game(rules, state):
    """The outcome of each, from the rules alone."""
    if outcome := rules.outcome(state):
        yield outcome
        return
    for move in rules.legal_moves(state):
        yield from every_game(rules, rules.apply(state, move))


@pytest.mark.parametrize(("free_hole", "solutions"), [(1, 29_760), (2, 14_880), (4, 85_258), (5, 1_550)])
def test_the_number_of_solutions(free_hole, solutions):
    rules = TriangleRules(options={"free_hole": free_hole})
    assert odds_of(rules, rules.start()).solutions == solutions


@pytest.mark.parametrize("goal", ["one", "hole 5", "hole 13", "white 4", "white 9", "pattern 4 6", "stuck 4"])
def test_the_solver_agrees_with_playing_every_game_out(goal):
    rules = TriangleRules(options={"goal": goal})
    state = rules.parse_position(".ooooo.oo...o..")
    games = list(every_game(rules, state))
    won = [outcome for outcome in games if outcome.winners]
    pegs_left = [outcome.scores[0] for outcome in games]
    assert odds_of(rules, state) == (len(won), min(pegs_left), max(pegs_left))
