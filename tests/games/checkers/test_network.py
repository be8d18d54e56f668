"""The network in play must be the one that was trained, and trained on the game that the rules describe."""

import numpy as np
import pytest

from jeux.core.options import RULE_SETS
from jeux.games.checkers.fastboard import WIDTH, CheckersBoard
from jeux.games.checkers.network import MAN, SCALE, load_weights, weights_file
from jeux.games.checkers.rules import DARK
from tests.ai.bots import random_states, rules_of
from tools.train.checkers_batch import MATERIAL, can_step, inputs, joined, legal_moves
from tools.train.mlp import Mlp

RARE_CHAINS = ("B:W6,7,14,15:BK2", "B:W6,7,14,15:B2", "B:W26,27:B22", "W:WK31:B18,19,26,27")


@pytest.fixture(params=RULE_SETS)
def rules(request):
    return rules_of("checkers", request.param)


@pytest.fixture
def board(rules):
    return CheckersBoard(rules.options["forced_capture"])


def as_dark(board, state):
    seat, *masks = board.position(state)
    return masks if seat == DARK else [int(f"{mask:0{WIDTH}b}"[::-1], 2) for mask in masks]


def batch_of(board, states):
    return np.array([as_dark(board, state) for state in states]).T


def test_a_batch_has_the_moves_of_the_rules(rules, board):
    states = [*random_states(rules, games=6), *map(rules.parse_position, RARE_CHAINS)]
    parents, children = joined(list(legal_moves(batch_of(board, states), board.forced_capture)))
    for index, state in enumerate(states):
        expected = [as_dark(board, rules.apply(state, move)) for move in rules.legal_moves(state)]
        assert sorted(children[:, parents == index].T.tolist()) == sorted(expected)


def test_a_man_who_is_blocked_cannot_step(rules, board):
    states = map(rules.parse_position, ["B:W25,30:B21", "B:W25,30:BK21", "W:W12:B3,8", "W:W12:B3"])
    assert can_step(batch_of(board, states)).tolist() == [False, True, False, True]


def test_the_board_evaluates_as_the_trained_network_does(rules, board):
    states = list(random_states(rules, games=4))
    activations = Mlp(load_weights(weights_file(board.forced_capture))).activations(
        inputs(batch_of(board, states))
    )
    trained = SCALE * (activations[0] @ MATERIAL + activations[-1][:, 0])
    assert [board.evaluate(board.position(state)) for state in states] == pytest.approx(trained, abs=0.51)


def test_it_knows_a_draw_from_a_win(rules, board):
    def value(text):
        return board.evaluate(board.position(rules.parse_position(text)))

    assert abs(value("B:WK28,K32:BK1,K5")) < MAN / 4
    assert value("B:WK32:BK1,K5") > MAN
    assert value("W:WK32:BK1,K5") < -MAN
