from collections import Counter
from functools import cache

import pytest

import jeux
from jeux.games.triangle.board import HOLES, open_jumps, pegs_text
from jeux.games.triangle.rules import TriangleRules, rating
from tests.support import played


def position(*pegs):
    return pegs_text(frozenset(pegs))


def endings(free_hole):
    """How many games end with each set of pegs, and how many positions there are on the way."""

    @cache
    def ends(pegs):
        following = [ends(pegs ^ set(jump)) for jump in open_jumps(pegs)]
        return sum(following, Counter()) if following else Counter([pegs])

    games = ends(TriangleRules(options={"free_hole": free_hole}).start().pegs)
    return games, ends.cache_info().currsize


def test_the_games_from_the_apex():
    games, positions = endings(1)
    assert (games.total(), positions) == (568_630, 3_016)


@pytest.mark.parametrize(("free_hole", "solutions"), [(1, 29_760), (2, 14_880), (4, 85_258), (5, 1_550)])
def test_the_number_of_solutions(free_hole, solutions):
    games, _positions = endings(free_hole)
    assert sum(count for pegs, count in games.items() if len(pegs) == 1) == solutions
    if free_hole == 5:
        assert games[frozenset({13})] == solutions


def test_the_set_up_of_the_booklet():
    state = TriangleRules().start()
    assert state.colours == (None, *["red"] * 2, *["yellow"] * 3, *["green"] * 4, *["blue"] * 5)
    assert jeux.start("triangle").legal_moves() == ["4-1", "6-1"]


def test_with_another_hole_free_the_white_peg_is_in_the_apex_and_keeps_its_colour():
    rules = TriangleRules(options={"free_hole": 4})
    state = rules.start()
    assert (state.white, state.colour(4)) == (1, None)
    assert rules.apply(state, rules.parse_move(state, "1-4")).white == 4


def test_a_goal_may_move_the_white_peg():
    state = TriangleRules(options={"goal": "white 5", "free_hole": 15}).start()
    assert (state.white, state.colour(1), state.colours.count("white")) == (5, "red", 1)


def test_no_peg_of_a_puzzle_is_white_unless_its_goal_says_so():
    assert TriangleRules().parse_position(position(1, 2, 5)).white is None


@pytest.mark.parametrize(
    ("goal", "pegs", "moves", "outcome"),
    [
        ("one", (1, 2), "1-4", ((0,), (1,), "one peg left")),
        ("one", (1, 2, 15), "1-4", ((), (2,), "no jump left")),
        ("hole 7", (2, 4), "2-7", ((0,), (1,), "goal met")),
        ("hole 7", (2, 4), "4-1", ((), (1,), "goal missed")),
        ("white 2", (2, 4), "2-7", ((0,), (1,), "goal met")),
        ("white 2", (2, 3, 4), "4-1", ((), (2,), "goal missed")),
        ("pattern 1 3", (2, 3, 4), "4-1", ((0,), (2,), "goal met")),
        ("pattern 3 7", (2, 3, 4), "4-1", ((), (2,), "goal missed")),
        ("stuck 2", (2, 3, 4), "2-7", ((0,), (2,), "goal met")),
        ("stuck 2", (2, 3, 4), "4-1", ((), (2,), "goal missed")),
        ("stuck 3", (2, 3, 4, 15), "2-7", ((0,), (3,), "goal met")),
        ("stuck 2", (2, 3, 4, 15), "2-7", ((0,), (3,), "goal met")),
    ],
)
def test_the_outcome_says_whether_the_goal_was_met(goal, pegs, moves, outcome):
    assert played("triangle", moves, position=position(*pegs), goal=goal).outcome == jeux.Outcome(*outcome)


@pytest.mark.parametrize(
    "goal",
    [
        "",
        "two",
        "one 1",
        "hole",
        "hole 16",
        "hole 1 2",
        "white 0",
        "white 1",
        "pattern",
        "pattern 2 2",
        "stuck 14",
        1,
    ],
)
def test_bad_goals(goal):
    with pytest.raises(jeux.BadOption):
        jeux.start("triangle", goal=goal)


def test_the_rating_falls_with_each_peg_left():
    assert len({rating(pegs) for pegs in range(1, 6)}) == 5
    assert rating(10) == rating(5)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("1-4", "no peg in this hole"),
        ("15-6", "cannot jump"),
        ("4-2", "already taken"),
        ("4-5", "never steps"),
        ("4-6", "no peg to jump over"),
        ("4-10", "straight over one neighbour"),
        ("4-16", "not a move"),
        ("4-1-6", "not a move"),
    ],
)
def test_refusals_name_the_rule(move, reason):
    with pytest.raises(jeux.IllegalMove, match=reason):
        played("triangle", move, position=position(2, 4, 15))


@pytest.mark.parametrize("text", ["", "o" * 14, position(), position(*HOLES), "x" + "o" * 14])
def test_bad_positions(text):
    with pytest.raises(jeux.BadPosition):
        jeux.start("triangle", position=text)


def test_the_white_peg_of_a_goal_must_be_on_the_board():
    with pytest.raises(jeux.BadPosition, match="white peg"):
        jeux.start("triangle", position=position(2, 4), goal="white 5")
