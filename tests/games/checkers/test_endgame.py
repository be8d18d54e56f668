from dataclasses import replace
from random import Random

import numpy as np
import pytest

from jeux.ai.bot import LONGEST_VARIATION
from jeux.core.draw_rules import DrawHistory
from jeux.core.errors import BadFile
from jeux.core.options import BOOKLET, CLASSIC, RULE_SETS
from jeux.games.checkers import endgame
from jeux.games.checkers.board import SQUARES
from jeux.games.checkers.endgame import ENDINGS, endgame_table
from jeux.games.checkers.rules import NO_PROGRESS_PLIES, State
from tests.ai.bots import bot_for, play_out, rules_of
from tools.assets.checkers_endgames import solve

RULES = rules_of("checkers")
IN_THE_DOUBLE_CORNERS = "B:WK1,K32:BK14,K15,K19"


def kings(ending, random):
    squares = random.sample(SQUARES, sum(ending))
    return State((frozenset(squares[: ending[0]]), frozenset(squares[ending[0] :])), frozenset(squares), 0)


def prospect(rules, state):
    board = bot_for(rules).board(state)
    return board.prospect(board.position(state))


def won_positions(rules, count):
    random = Random(1)
    drawn_by_lot = iter(lambda: kings((3, 2), random), None)
    long_wins = (state for state in drawn_by_lot if 20 < prospect(rules, state).plies <= NO_PROGRESS_PLIES)
    return [next(long_wins) for _position in range(count)]


def after_idling(state, plies):
    return replace(state, draw_history=DrawHistory(plies))


@pytest.mark.parametrize("rule_set", RULE_SETS)
@pytest.mark.parametrize("ending", ENDINGS)
def test_a_position_is_worth_its_best_move_by_the_rules_themselves(ending, rule_set):
    rules, random = rules_of("checkers", rule_set), Random(0)
    for _position in range(100):
        state = kings(ending, random)
        reached = [rules.apply(state, move) for move in rules.legal_moves(state)]
        signs = [1 if rules.outcome(after) else -prospect(rules, after).sign for after in reached]
        assert prospect(rules, state).sign == max(signs, default=-1), rules.position_text(state)


@pytest.mark.parametrize("forced_capture", [False, True])
def test_the_tool_makes_the_small_tables_that_are_shipped(forced_capture):
    for ending, scores in solve(forced_capture, ENDINGS[:3]).items():
        assert np.array_equal(scores, endgame_table(forced_capture).scores[ending])


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_three_kings_beat_two_against_the_best_defence_with_not_a_ply_to_spare(rule_set):
    rules = rules_of("checkers", rule_set)
    for state in won_positions(rules, 4):
        late = after_idling(state, NO_PROGRESS_PLIES - prospect(rules, state).plies)
        assert bot_for(rules).win_shares(late, 0) == (1, 0)
        assert play_out(rules, late, (5, 5), plies=200).winners == (0,)


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_one_ply_later_the_forty_moves_save_the_defence(rule_set):
    rules = rules_of("checkers", rule_set)
    for state in won_positions(rules, 4):
        late = after_idling(state, NO_PROGRESS_PLIES - prospect(rules, state).plies + 1)
        assert bot_for(rules).win_shares(late, 0) == (0.5, 0.5)
        assert play_out(rules, late, (5, 5), plies=200).winners == ()


def test_the_winner_leaves_no_third_repetition():
    state, bot = RULES.parse_position("B:WK32:BK1,K4"), bot_for(RULES)
    quickest = RULES.apply(state, bot.choose(state, 5, 0))
    answered = RULES.apply(quickest, RULES.legal_moves(quickest)[0])
    for seen in (quickest, answered):
        repeating = replace(state, draw_history=DrawHistory(8, (seen.key, seen.key)))
        assert RULES.apply(repeating, bot_for(RULES).choose(repeating, 5, 0)).key != quickest.key
        assert play_out(RULES, repeating, (5, 5), plies=80).winners == (0,)


@pytest.mark.parametrize(
    ("rule_set", "value"),
    [(CLASSIC, "You can force a win."), (BOOKLET, "If nobody makes a mistake, it is a draw.")],
)
def test_a_hint_knows_that_the_double_corners_hold_where_no_exchange_can_be_forced(rule_set, value):
    rules = rules_of("checkers", rule_set)
    advice = bot_for(rules).advise(rules.parse_position(IN_THE_DOUBLE_CORNERS), 0.05)
    assert (advice.value, len(advice.moves)) == (value, LONGEST_VARIATION)


def test_the_search_sees_the_table_from_afar():
    """A man is two steps from his crown, and the win is dozens of plies beyond."""
    rules = rules_of("checkers", CLASSIC)
    assert bot_for(rules).win_shares(rules.parse_position("B:WK32:BK1,21"), 0.3) == (1, 0)


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_the_lower_levels_never_open_the_table(level, monkeypatch):
    monkeypatch.delattr(endgame.EndgameTable, "score")
    state = RULES.parse_position(IN_THE_DOUBLE_CORNERS)
    assert bot_for(RULES).choose(state, level, 0.05) in RULES.legal_moves(state)


def test_a_table_of_another_format_is_refused(monkeypatch):
    monkeypatch.setattr(endgame, "FORMAT", endgame.FORMAT + 1)
    with pytest.raises(BadFile, match="format"):
        endgame_table.__wrapped__(True)
