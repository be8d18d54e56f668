from random import Random

import pytest

from jeux.core.match import Match
from jeux.games.triangle.board import pegs_text
from jeux.games.triangle.bot import TriangleBot
from jeux.games.triangle.puzzles.ladder import ladder
from jeux.games.triangle.rules import TriangleRules


def pegs_left(match, level, seed=0):
    bot = TriangleBot(match.rules, Random(seed))
    while not match.outcome:
        match.play(match.rules.move_text(match.state, bot.choose(match.state, level, 0)))
    return match.outcome.scores[0]


def at(*pegs, goal="one"):
    return Match(TriangleRules(options={"goal": goal}), pegs_text(frozenset(pegs)))


@pytest.mark.parametrize("free_hole", range(1, 16))
def test_the_best_level_leaves_one_peg_from_any_hole(free_hole):
    assert pegs_left(Match(TriangleRules(options={"free_hole": free_hole})), 5, free_hole) == 1


def test_the_best_level_meets_every_kind_of_goal():
    for chapter in ladder().chapters[:7]:
        match = chapter.rungs[3].puzzle.match()
        pegs_left(match, 5)
        assert match.outcome.winners == (0,)


def test_each_level_leaves_fewer_pegs_than_the_one_below():
    totals = [
        sum(pegs_left(Match(TriangleRules()), level, seed) for seed in range(60)) for level in range(1, 6)
    ]
    assert totals == sorted(set(totals), reverse=True)


def test_the_first_level_takes_a_win_in_one():
    assert all(
        pegs_left(match := at(2, 4, goal="hole 7"), 1, seed) and match.outcome.winners for seed in range(20)
    )


def test_a_lost_game_is_still_played_for_the_fewest_pegs():
    assert {pegs_left(at(2, 3, 4, 15), 5, seed) for seed in range(20)} == {2}


@pytest.mark.parametrize(
    ("match", "move", "reason"),
    [
        (Match(TriangleRules()), "4-1", "14880 ways"),
        (at(2, 4), "4-1", "meets the goal"),
        (at(2, 3, 4, goal="hole 6"), "4-1", "only jump"),
        (at(2, 3, 4), "2-7", "no longer be met"),
        (at(2, 3, 4, 15), "4-1", "down to 2 pegs"),
        (at(2, 3, 4, goal="hole 15"), "4-1", "take some back"),
    ],
)
def test_reasons(match, move, reason):
    assert reason in TriangleBot(match.rules).explain(match.state, match.rules.parse_move(match.state, move))


def test_win_shares_fall_with_each_peg_that_must_stay():
    matches = at(2, 3, 4), at(2, 3, 4, 15), at(2, 3, 4, 11, 15)
    solvable, two, three = (TriangleBot(match.rules).win_shares(match.state, 0)[0] for match in matches)
    assert solvable == 1
    assert 0.5 > two > three > 0
