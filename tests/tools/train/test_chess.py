import numpy as np
import pytest

from jeux.games.chess.engine import evaluation
from jeux.games.chess.engine.fastboard import ChessBoard
from tests.ai.bots import random_states, rules_of
from tools.train.chess import SOURCE, TEXTBOOK, WEIGHT, features, fit, rewritten
from tools.train.chess_positions import labelled

WEIGHTS = np.array([complex(text) for text in WEIGHT.findall(SOURCE.read_text())])


def test_the_features_add_up_to_the_evaluation_and_leave_it_as_it_was():
    rules = rules_of("chess")
    states = random_states(rules, games=2, plies=150)
    positions = [ChessBoard(rules.options).position(state) for state in states]
    scores = [evaluation.scores(position) for position in positions]
    assert list(features(positions) @ WEIGHTS) == scores
    assert [evaluation.scores(position) for position in positions] == scores


def test_the_fit_finds_the_weights_that_made_the_values():
    truth = np.array([*TEXTBOOK, 30, *TEXTBOOK, -20], np.float32) * 0.9
    rows = np.random.default_rng(0).uniform(-0.4, 0.4, (100_000, len(truth))).astype(np.float32)
    assert fit(rows, rows @ truth) == pytest.approx(truth, abs=3)  # the ridge holds them back a little


def test_only_the_numbers_are_rewritten():
    fitted = np.array([10.4, -3, 0, -7.6], np.float32)
    assert rewritten("A = (0, 1+2j, -5-6j)  # 3", fitted) == "A = (0, 10+0j, -3-8j)  # 3"


def test_positions_that_are_kept_need_no_engine(tmp_path):
    fen, cache = "4k3/8/8/8/8/8/4P3/4K3 b - - 0 1", tmp_path / "positions.txt"
    cache.write_text(f"{fen};-120")
    assert [(board.fen(), value) for board, value in labelled("no engine", 1, cache)] == [(fen, -120)]
