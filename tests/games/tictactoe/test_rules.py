from functools import cache

import pytest

import jeux
from jeux.games.tictactoe.rules import TicTacToeRules
from tests.support import played

RULES = TicTacToeRules()


def test_the_number_of_games_and_of_positions():
    @cache
    def games(state):
        assert RULES.parse_position(RULES.position_text(state)) == state
        if RULES.outcome(state):
            return 1
        return sum(games(RULES.apply(state, move)) for move in RULES.legal_moves(state))

    assert games(RULES.start()) == 255_168
    assert games.cache_info().currsize == 5_478


def test_a1_is_at_the_bottom_left():
    assert played("tictactoe", "a1 C3").position == "..o...x.. x"


def test_either_side_may_start():
    assert played("tictactoe", "b2", position="......... o").position == "....o.... x"


def test_a_ninth_mark_that_makes_a_line_wins():
    match = played("tictactoe", "c1", position="xoxoxoox. x")
    assert match.outcome == jeux.Outcome((0,), (1, 0), "three in a row")


def test_a_full_board_with_no_line_is_a_draw():
    match = played("tictactoe", "c1", position="xoxxooox. x")
    assert match.outcome == jeux.Outcome((), (0.5, 0.5), "full board")


def test_one_mark_can_make_two_lines():
    assert RULES.parse_position("xoxoxoxox o").winning_lines == [("a3", "b2", "c1"), ("a1", "b2", "c3")]


@pytest.mark.parametrize(
    ("move", "reason"), [("b2", "already taken"), ("d1", "not a move"), ("", "not a move")]
)
def test_refusals_name_the_rule(move, reason):
    with pytest.raises(jeux.IllegalMove, match=reason):
        played("tictactoe", ["b2", move])


@pytest.mark.parametrize(
    "text", [".........", "........ x", "x........ x", "xx....... o", "xxxooo... x", "xxxoo.o.. x"]
)
def test_bad_positions(text):
    with pytest.raises(jeux.BadPosition):
        jeux.start("tictactoe", position=text)
