from dataclasses import replace

import pytest

import jeux
from jeux.core.draw_rules import DrawHistory
from jeux.games.checkers.board import LIGHT_SQUARE, SQUARES, row_and_column, square_at
from jeux.games.checkers.rules import CheckersRules, Move
from tests.support import counts, played

CLASSIC = CheckersRules(rule_set="classic")
TWO_ROUTES = "B:W6,7,14,15:B2"


@pytest.mark.parametrize(
    ("rule_set", "expected"),
    [("classic", [7, 49, 302, 1469, 7361, 36768]), ("booklet", [7, 49, 379, 2872, 23582])],
)
def test_counts(rule_set, expected):
    assert counts(CheckersRules(rule_set=rule_set), len(expected)) == expected


def test_each_player_has_a_dark_square_at_the_left_hand():
    assert (square_at(7, 0), square_at(0, 7), square_at(0, 0)) == (29, 4, LIGHT_SQUARE)
    assert [square_at(*row_and_column(square)) for square in SQUARES] == list(SQUARES)


@pytest.mark.parametrize("rules", ["booklet", "classic"])
def test_a_new_king_stops_on_the_far_row(rules):
    match = jeux.start("checkers", rules=rules, position="B:W26,27:B22")
    assert [move for move in match.legal_moves() if "x" in move] == ["22x31"]
    match.play("22x31")
    assert match.position == "W:W27:BK31"


def test_two_routes_to_one_square_are_two_moves():
    assert CLASSIC.paths(CLASSIC.parse_position(TWO_ROUTES)) == {
        (2, 9, 18): Move((2, 9, 18), (6, 14)),
        (2, 11, 18): Move((2, 11, 18), (7, 15)),
    }


def test_under_the_booklet_a_jump_is_optional_and_a_chain_may_stop():
    match = jeux.start("checkers", position="B:W6,14:B2")
    assert match.legal_moves() == ["2x9", "2x9x18", "2-7"]


@pytest.mark.parametrize("text", ["2x18", "2-18", "2-9-18", "02X09x18"])
def test_a_chain_may_be_written_loosely(text):
    assert played("checkers", text, position="B:W6,14,32:B2").moves == ["2x9x18"]


def test_a_king_may_jump_round_to_his_own_square():
    match = played("checkers", "2x2", rules="classic", position="B:WK6,7,14,15,32:BK2")
    assert match.position == "W:W32:BK2"


def test_the_man_who_must_capture_is_named():
    state = CLASSIC.parse_position("B:W14:B4,9")
    assert CLASSIC.bound_to_capture(state) == [9]
    assert CheckersRules().bound_to_capture(state) == []
    assert "the piece on 9 must jump" in CLASSIC.refusal(state, (4,))


def test_a_light_square_is_refused():
    assert "dark squares" in CLASSIC.refusal(CLASSIC.start(), (9, LIGHT_SQUARE))


@pytest.mark.parametrize(("position", "reason"), [("W:W:B1", "no piece left"), ("W:W5:B1", "no move left")])
def test_a_player_who_cannot_move_loses(position, reason):
    assert jeux.start("checkers", position=position).outcome == jeux.Outcome((0,), (1, 0), reason)


def test_third_repetition_draws():
    match = played("checkers", "1-5 32-28 5-1 28-32 " * 2, position="B:WK32:BK1")
    assert match.outcome.reason == "third repetition"
    match.undo()
    assert match.outcome is None


@pytest.mark.parametrize(("move", "drawn"), [("1-5", True), ("4-8", False), ("1x10", False)])
def test_forty_moves_each_by_kings_alone_draw(move, drawn):
    rules = CheckersRules()
    state = replace(rules.parse_position("B:W6,K32:BK1,4"), draw_history=DrawHistory(79))
    assert rules.outcome(state) is None
    assert bool(rules.outcome(rules.apply(state, rules.parse_move(state, move)))) == drawn


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("B:W32:B10", "32-28", "your opponent's"),
        ("B:W32:B10", "11-15", "no piece on this square"),
        ("B:W32:B4,8,11", "4-8", "blocked"),
        ("B:W32:B10,14", "10-14", "already taken"),
        ("B:W14:B10", "10-14", "captured by jumping"),
        ("B:W32:B10", "10-11", "on a diagonal"),
        ("B:W32:B10", "10-6", "backwards"),
        ("B:W6:B10", "10x1", "backwards"),
        ("B:W32:B10,14", "10x17", "your own"),
        ("B:W32:B10", "10x17", "nothing to jump over"),
        ("B:W32:B10", "10-14-17", "only jumps can be chained"),
        ("B:W14:B10", "10-15", "the piece on 10 must jump"),
        ("B:W14:B4,9,10", "4-8", "one of the pieces on 9, 10"),
        ("B:W6,14:B2", "2x9", "chain must be finished"),
        ("B:W6,32:B2", "2x9-13", "only by jumping"),
        ("B:W6,32:BK2", "2x9x2", "jumped twice"),
        ("B:W26,27:B22", "22x31x24", "crowned"),
        (TWO_ROUTES, "2x18", "ambiguous. Say which: 2x9x18, 2x11x18"),
        ("B:W32:B10", "10-33", "from 1 to 32"),
        ("B:W32:B10", "10-1²", "not a move"),
    ],
)
def test_refusals_name_the_rule(position, move, reason):
    match = jeux.start("checkers", rules="classic", position=position)
    with pytest.raises(jeux.IllegalMove, match=reason):
        match.play(move)


@pytest.mark.parametrize("text", ["B:W22,K23,21:B2,1.", "b:b1-2:w21, 22, k23"])
def test_positions_are_read_as_people_write_them(text):
    assert jeux.start("checkers", position=text).position == "B:W21,22,K23:B1,2"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "B:W21",
        "B:W21:W1",
        "B:W33:B1",
        "B:W9:B9",
        "B:W9,9:B1",
        "B:W21:B1-13",
        "B:W:B",
        "B:W²:B1",
    ],
)
def test_bad_positions(text):
    with pytest.raises(jeux.BadPosition):
        jeux.start("checkers", position=text)
