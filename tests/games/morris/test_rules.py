from dataclasses import replace

import pytest

import jeux
from jeux.core.draw_rules import DrawHistory
from jeux.games.morris.board import POINTS
from jeux.games.morris.rules import MorrisRules
from tests.support import counts, played


def position(black, white, rest="b 0 0"):
    letters = dict.fromkeys(black.split(), "b") | dict.fromkeys(white.split(), "w")
    return "".join(letters.get(point, ".") for point in POINTS) + " " + rest


def test_counts():
    assert counts(MorrisRules(), 4) == [24, 552, 12144, 255024]


def test_the_last_placement_captures_before_the_moving_phase():
    match = jeux.start("morris", position=position("a1 d1 b2 c3", "a7 d7 f6 e5", "w 0 1"))
    with pytest.raises(jeux.IllegalMove, match="removes one"):
        match.play("g7")
    match.play("g7xa1")
    assert match.position == position("d1 b2 c3", "a7 d7 g7 f6 e5", "b 0 0")


def test_a_man_in_a_mill_is_protected_unless_all_are():
    match = jeux.start("morris", position=position("a7 d7", "a1 d1 g1 b2", "b 4 4"))
    with pytest.raises(jeux.IllegalMove, match="protected"):
        match.play("g7xa1")
    match = played("morris", "g7xa1", position=position("a7 d7", "a1 d1 g1", "b 4 4"))
    assert match.position == position("a7 d7 g7", "d1 g1", "w 3 4")


def test_two_mills_at_once_remove_one_man():
    match = jeux.start("morris", position=position("a7 d7 g4 g1", "b2 c3 d5", "b 4 4"))
    assert [move for move in match.legal_moves() if move.startswith("g7")] == ["g7xb2", "g7xc3", "g7xd5"]


@pytest.mark.parametrize("flying", [True, False])
def test_three_men_fly_only_under_the_option(flying):
    match = jeux.start("morris", position=position("a7 d6 c3", "a1 d1 f2 g4"), flying=flying)
    assert ("a7-e3" in match.legal_moves()) == flying


def test_two_men_lose():
    match = played("morris", "g4-g7xa1", position=position("a7 d7 g4 c3", "a1 d2 f2"))
    assert match.outcome == jeux.Outcome((0,), (1, 0), "only two men left")


def test_a_player_who_is_shut_in_loses():
    match = jeux.start("morris", position=position("a7 g7 a1 g1", "d7 a4 g4 d1"))
    assert match.outcome == jeux.Outcome((1,), (0, 1), "no move left")


def test_third_repetition_draws():
    shuffle = "a7-d7 a1-d1 d7-a7 d1-a1 "
    match = played("morris", shuffle * 2, position=position("a7 b6 c5 e5", "a1 b2 c3 e3"))
    assert match.outcome.reason == "third repetition"
    match.undo()
    assert match.outcome is None


def test_fifty_moves_each_with_no_mill_draw():
    rules = MorrisRules()
    state = replace(
        rules.parse_position(position("a7 b6 c5 e5", "a1 b2 c3 e3")), draw_history=DrawHistory(99)
    )
    assert rules.outcome(state) is None
    assert rules.outcome(rules.apply(state, rules.parse_move(state, "a7-d7"))).winners == ()


@pytest.mark.parametrize(
    ("rest", "move", "reason"),
    [
        ("b 1 1", "a7", "already taken"),
        ("b 1 1", "d7-g7", "once all nine are placed"),
        ("b 1 1", "c3xa4", "Only a move that closes a mill"),
        ("b 1 1", "g7xd7", "your opponent's men"),
        ("b 0 0", "g7", "now move one"),
        ("b 0 0", "a7-g7", "shut in"),
        ("b 0 0", "a4-b4", "your opponent's: move"),
        ("b 0 0", "d7-d1", "along a line"),
        ("b 0 0", "d7-d4", "not a move"),
    ],
)
def test_refusals_name_the_rule(rest, move, reason):
    match = jeux.start("morris", position=position("a7 d7 c5 e3", "a4 b2 f2 g1", rest))
    with pytest.raises(jeux.IllegalMove, match=reason):
        match.play(move)


@pytest.mark.parametrize(
    "text", ["", "." * 23 + " b 9 9", "." * 24 + " x 9 9", position("a7", "", "b 9 9"), position("a7", "a1")]
)
def test_bad_positions(text):
    with pytest.raises(jeux.BadPosition):
        jeux.start("morris", position=text)
