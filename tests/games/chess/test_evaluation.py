import chess
import pytest

from jeux.games.chess.engine.evaluation import evaluate, evaluate_without_threats
from jeux.games.chess.engine.exchange import loses_material
from jeux.games.chess.engine.fastboard import ChessBoard
from tests.ai.bots import random_states, rules_of

RULES = rules_of("chess")
BOARD = ChessBoard(RULES.options)


def position_of(text):
    return BOARD.position(RULES.parse_position(text))


@pytest.mark.parametrize(
    ("position", "capture", "loses"),
    [
        pytest.param("7k/8/8/3p4/8/8/3R4/K7 w", "d2d5", False, id="an undefended pawn"),
        pytest.param("3r3k/8/8/3p4/8/8/3R4/K7 w", "d2d5", True, id="a defended pawn"),
        pytest.param("3r3k/8/8/3p4/8/8/3R4/K2R4 w", "d2d5", False, id="a rook behind the rook"),
        pytest.param("3r3k/3r4/8/3p4/8/8/3R4/K2R4 w", "d2d5", True, id="and one behind the defender"),
        pytest.param("7k/8/4p3/3n4/8/8/3R4/K2R4 w", "d2d5", True, id="a rook for a knight and a pawn"),
        pytest.param("8/8/4k3/3p4/8/8/3Q4/K7 w", "d2d5", True, id="the king takes back"),
        pytest.param("8/8/4k3/3p4/8/8/3Q4/K2R4 w", "d2d5", False, id="the king dares not"),
        pytest.param("k2q4/8/4p3/3P4/8/8/8/3R3K b", "d8d5", True, id="a queen for a pawn and a rook"),
    ],
)
def test_a_capture_is_judged_by_the_whole_exchange(position, capture, loses):
    move = chess.Move.from_uci(capture)
    assert loses_material(position_of(position), move.from_square, move.to_square) == loses


def test_every_term_is_the_same_for_both_colours():
    for state in random_states(RULES, games=2, plies=150):
        assert evaluate(BOARD.position(state)) == evaluate(position_of(state.board.mirror().fen()))


def test_a_fork_counts_but_not_for_a_beginner():
    fork, calm = position_of("7k/p7/8/2n1n3/3P4/8/8/KRR5 b"), position_of("7k/p7/8/2n1n3/8/2P5/8/KRR5 b")
    assert evaluate(calm) - evaluate(fork) > 100
    assert abs(evaluate_without_threats(calm) - evaluate_without_threats(fork)) < 50
