from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from statistics import fmean

import pytest

from jeux.core.dice import ROLL, ROLL_ONE
from jeux.core.match import Match
from jeux.core.player import LEVELS
from jeux.games.shutthebox.rules import NUMBERS
from jeux.games.shutthebox.solver import LOWEST_SCORE, SCORES, SHUT, at_most, best_chances, solver
from tests.ai.bots import bot_for, chosen, explained, rules_of

ALONE, PAIR = rules_of("shutthebox", players=1), rules_of("shutthebox", players=2)


@cache
def chance_to_shut(free):
    """Worked out afresh in whole fractions, with none of the game's code."""
    if not free:
        return Fraction(1)
    subsets = [set(taken) for count in range(1, 5) for taken in combinations(free, count)]

    def after(total):
        return max((chance_to_shut(free - taken) for taken in subsets if sum(taken) == total), default=0)

    faces = range(1, 7)
    with_two = sum(after(sum(dice)) for dice in product(faces, faces)) / Fraction(36)
    return max(with_two, sum(map(after, faces)) / Fraction(6)) if max(free) <= 6 else with_two


def second_player(position, to_beat):
    return replace(PAIR.parse_position(position), scores=((to_beat,), ()), to_act=1)


def test_the_figures_of_best_play():
    assert solver(SHUT, 9).expected_value(NUMBERS) == pytest.approx(956177159 / 9795520512, abs=1e-12)
    assert solver(SHUT, 2).expected_value(NUMBERS) == pytest.approx(0.078755, abs=1e-6)
    assert solver(LOWEST_SCORE, 9).expected_value(NUMBERS) == pytest.approx(-11.0092, abs=1e-4)


def test_the_distribution_of_scores_agrees_with_the_expected_value():
    distribution = solver(LOWEST_SCORE, 9).distribution(NUMBERS)
    assert (distribution.sum(), distribution @ SCORES) == pytest.approx((1, 11.0092), abs=1e-4)
    assert best_chances(9)[12] == pytest.approx(solver(at_most(12), 9).expected_value(NUMBERS))


def test_alone_the_best_level_never_covers_the_wrong_numbers():
    bot = bot_for(ALONE)
    for count, (low, high) in product(range(1, 10), [(1, 2), (2, 3), (2, 5), (4, 5), (5, 6), (6, 6)]):
        for free in map(frozenset, combinations(NUMBERS, count)):
            state = replace(ALONE.start(), free=free, throw=(low, high))
            best = max(chance_to_shut(free - set(move.numbers)) for move in ALONE.legal_moves(state))
            assert chance_to_shut(free - set(bot.choose(state, 5, 1).numbers)) == best


def test_one_die_is_thrown_when_it_is_better():
    assert (chosen(ALONE, "12"), chosen(ALONE, "456")) == ("roll1", "roll")


def test_against_another_it_plays_to_win_rather_than_to_shut_the_box():
    bot = bot_for(PAIR)
    # With 1, 2 and 5 free, one die is the surer way to cover something, and two the way to shut the box.
    assert bot.choose(second_player("125", to_beat=0), 5, 1) == ROLL
    assert bot.choose(second_player("125", to_beat=7), 5, 1) == ROLL_ONE
    assert bot.win_shares(second_player("125", to_beat=9), 1) == pytest.approx((0, 1))


@pytest.mark.parametrize("rules", [ALONE, PAIR], ids=["alone", "pair"])
def test_each_level_loses_less_than_the_one_below(rules):
    bot, states = bot_for(rules), []
    for seed in range(30):
        match = Match(rules, seed=seed)
        while match.to_act == 0:
            states.append(match.state)
            match.play(match.legal_moves()[0])

    def loss(state, level):
        best = max(bot.expected_value(state, move) for move in rules.legal_moves(state))
        return best - bot.expected_value(state, bot.choose(state, level, 1))

    losses = [fmean(loss(state, level) for state in states) for level in LEVELS]
    assert losses == sorted(set(losses), reverse=True)
    assert losses[-1] == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize(
    ("players", "most_numbers", "rounds"), [(1, 9, 3), (2, 2, 3), (3, 1, 1), (4, 9, 1), (7, 3, 1)]
)
def test_it_plays_to_the_end_under_any_options(players, most_numbers, rounds):
    rules = rules_of("shutthebox", players=players, most_numbers=most_numbers, rounds=rounds)
    match, bot = Match(rules, seed=players), bot_for(rules)
    while not match.outcome:
        win_shares = bot.win_shares(match.state, 1)
        assert len(win_shares) == players
        assert all(0 <= share <= 1 + 1e-9 for share in win_shares)
        move = bot.choose(match.state, match.cursor % len(LEVELS) + 1, 1)
        assert bot.explain(match.state, move)
        match.play(rules.move_text(match.state, move))


def test_win_shares_at_the_start():
    assert bot_for(ALONE).win_shares(ALONE.start(), 1) == pytest.approx((0.097614,), abs=1e-6)
    crowd = rules_of("shutthebox", players=99)
    assert bot_for(crowd).win_shares(crowd.start(), 1) == pytest.approx([1 / 99] * 99, rel=0.1)


@pytest.mark.parametrize(
    ("position", "move", "words"),
    [
        ("34 4-3", "4+3", "shuts the box"),
        ("1 4-3", "pass", "No free numbers make 7"),
        ("17 6-1", "7", "17% chance of shutting the box"),
        ("78 4-4", "8", "17% chance of shutting the box"),
        ("1", "roll1", "Throw one die. This gives a 17% chance"),
        ("1", "roll", "left with about 1 point."),
    ],
)
def test_a_hint_gives_the_true_chance(position, move, words):
    assert words in explained(ALONE, position, move)


def test_against_another_a_hint_gives_the_chance_of_winning():
    state = second_player("78 4-4", to_beat=3)
    assert "17% chance of winning" in bot_for(PAIR).explain(state, PAIR.parse_move(state, "8"))
