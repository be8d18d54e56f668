import json
from pathlib import Path

import pytest

import jeux
from jeux.games.mancala.rules import MancalaRules
from tests.support import counts, played

VALUES = json.loads((Path(__file__).parents[2] / "data" / "mancala_values.json").read_text())


def sowing(position, cup, rule_set="booklet"):
    rules = MancalaRules(rule_set=rule_set)
    state = rules.parse_position(position)
    return rules.sowing(state, rules.parse_move(state, cup))


@pytest.mark.parametrize(
    ("rule_set", "expected"),
    [("booklet", [6, 34, 168, 825, 3950, 18598, 87310]), ("classic", [6, 35, 185, 942, 4690, 23233, 114430])],
)
def test_counts(rule_set, expected):
    assert counts(MancalaRules(rule_set=rule_set), 7) == expected


def test_moves_lead_where_the_exact_solver_says():
    rules = MancalaRules()
    for case in VALUES:
        state = rules.parse_position(case["position"])
        reached = {rules.position_text(rules.apply(state, move)) for move in rules.legal_moves(state)}
        assert reached == set(case["after"])


def test_a_long_sowing_skips_the_opponents_store_and_refills_its_own_cup():
    result = sowing("0,0,0,0,0,14,10/1,1,1,1,1,1,18 1", "6")
    assert result.sown == (6, 7, 8, 9, 10, 11, 12, 0, 1, 2, 3, 4, 5, 6)
    assert result.after.pits == (1, 1, 1, 1, 1, 1, 12, 2, 2, 2, 2, 2, 2, 18)


@pytest.mark.parametrize("extra_turn", [True, False])
def test_a_last_stone_in_the_store_gives_another_move_under_the_option(extra_turn):
    assert played("mancala", "3", extra_turn=extra_turn).to_act == (0 if extra_turn else 1)


@pytest.mark.parametrize(
    ("capture", "before", "after"),
    [
        ("any", "1,2,0,0,0,4,15/4,0,0,0,5,2,15", "0,3,0,0,0,4,20/4,0,0,0,0,2,15"),
        ("any", "1,0,2,0,0,4,15/4,0,0,0,5,2,15", "0,1,2,0,0,4,20/4,0,0,0,0,2,15"),
        ("empty", "1,2,0,0,0,4,15/4,0,0,0,5,2,15", "0,3,0,0,0,4,15/4,0,0,0,5,2,15"),
        ("empty", "1,0,2,0,0,4,15/4,0,0,0,5,2,15", "0,0,2,0,0,4,21/4,0,0,0,0,2,15"),
        ("empty", "1,0,2,0,0,4,15/4,0,0,5,0,2,15", "0,1,2,0,0,4,15/4,0,0,5,0,2,15"),
    ],
)
def test_captures(capture, before, after):
    assert played("mancala", "1", position=f"{before} 1", capture=capture).position == f"{after} 2"


def test_the_sweep_comes_before_the_winner_is_named():
    position = "0,0,0,0,0,1,22/3,0,0,0,0,4,18 1"
    assert played("mancala", "6", position=position).outcome == jeux.Outcome((0,), (23, 18), "fuller store")
    classic = played("mancala", "6", position=position, rules="classic")
    assert classic.outcome == jeux.Outcome((1,), (23, 25), "fuller store")
    assert classic.position == "0,0,0,0,0,0,23/0,0,0,0,0,0,25 2"


def test_a_position_given_before_its_sweep_is_scored_after_it():
    match = jeux.start("mancala", position="0,0,0,0,0,0,24/3,0,0,0,0,4,17 2", sweep=True)
    assert match.outcome == jeux.Outcome((), (24, 24), "equal stores")


def test_a_sowing_tells_of_the_capture_that_ends_the_game_and_of_the_sweep():
    result = sowing("0,0,0,0,5,0,20/1,0,0,2,0,0,20 2", "1", "classic")
    assert (result.sown, result.captured, result.swept) == ((8,), {4: 5, 8: 1}, {10: 2})
    assert result.after.stores == (20, 28)


def test_there_is_no_extra_turn_once_the_game_is_over():
    assert not sowing("0,0,0,0,0,1,22/3,0,0,0,0,4,18 1", "6", "classic").extra_turn


@pytest.mark.parametrize(("ending", "winners"), [("resign", (0,)), ("draw", ())])
def test_scores_are_stones_however_the_game_ends(ending, winners):
    outcome = played("mancala", ["6", ending]).outcome
    assert (outcome.winners, outcome.scores) == (winners, (1, 0))


@pytest.mark.parametrize(("pit", "reason"), [(0, "empty"), (6, "store"), (13, "store"), (8, "opponent's")])
def test_refusals_name_the_rule(pit, reason):
    rules = MancalaRules()
    with pytest.raises(jeux.IllegalMove, match=reason):
        rules.move_along(rules.parse_position("0,8,4,4,4,4,0/4,4,4,4,4,4,0 1"), (pit,))


@pytest.mark.parametrize("move", ["0", "7", "²", "1 2", ""])
def test_unreadable_moves(move):
    with pytest.raises(jeux.IllegalMove, match="not a move"):
        played("mancala", [move])


@pytest.mark.parametrize(
    "text",
    [
        "4,4,4,4,4,4,0/4,4,4,4,4,4,0",
        "4,4,4,4,4,4,0/4,4,4,4,4,4,0 3",
        "4,4,4,4,4,4/4,4,4,4,4,4 1",
        "4,4,4,4,4,4,1/4,4,4,4,4,4,0 1",
        "4,4,4,4,4,3,0/4,4,4,4,4,4,0 1",
        "4,4,4,4,4,5,-1/4,4,4,4,4,4,0 1",
    ],
)
def test_bad_positions(text):
    with pytest.raises(jeux.BadPosition):
        jeux.start("mancala", position=text)
