import itertools
from dataclasses import replace

import pytest

from jeux.core.language import set_language
from jeux.core.player import LEVELS
from jeux.games.chinesecheckers.board import CORNERS, HOLES
from jeux.games.chinesecheckers.fastboard import DuelBoard, SoloBoard
from jeux.games.chinesecheckers.rules import PASS, ChineseCheckersRules, Move, State
from tests.ai.bots import TICK, assert_same_moves, bot_for, play_out, random_states, rules_of
from tests.games.chinesecheckers.test_rules import nearly_home

RULES = rules_of("chinesecheckers")
EVERY_MOVE = len(HOLES) ** 2
GOAL = CORNERS[4]  # of seat 0: holes 1 to 10
ASIDE = CORNERS[3]
FOOT, RUNGS = 72, (16, 41, 62)


def state_of(mine, theirs=ASIDE):
    return State((frozenset(mine), frozenset(theirs)), to_act=0)


def ladder(others):
    """One of the pegs can hop three times, into hole 7."""
    return state_of(others | {FOOT}, sorted(RUNGS) + sorted(CORNERS[1])[len(RUNGS) :])


def moves_to_get_home(rules, state, level, most):
    """The other seats never move."""
    bot = bot_for(rules)
    for moves in range(most):
        if rules.outcome(state):
            return moves
        state = replace(rules.apply(state, bot.choose(state, level, 0.01)), to_act=0)
    return None


@pytest.mark.parametrize("swap", [True, False])
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_the_fast_board_has_the_moves_of_the_rules(players, swap):
    rules = rules_of("chinesecheckers", players=players, swap=swap)
    states = list(itertools.islice(random_states(rules, games=1, plies=70), 0, None, 7))
    at_the_gate = frozenset(GOAL - {1, 7, 8} | {15, 16, 27}), frozenset(CORNERS[1] - {112, 113} | {1, 8})
    for state in [*states, State(at_the_gate, 0)] if players == 2 else states:
        seat = state.to_act
        race = SoloBoard(rules, seat, EVERY_MOVE)
        position = race.position(state)
        reached = [race.after(position, move) for move in race.moves(position)[0]]
        expected = [race.position(rules.apply(state, move)) for move in rules.legal_moves(state)]
        assert sorted(reached) == sorted(expected)
        if players == 2:
            assert_same_moves(rules, DuelBoard(rules, seat, EVERY_MOVE), state)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_chain_that_wins(level):
    state = ladder(GOAL - {7})
    assert RULES.outcome(RULES.apply(state, bot_for(RULES).choose(state, level, 0.01)))


def test_a_beginner_does_not_see_a_long_chain():
    state = ladder(GOAL - {7, 10} | {19})
    jumps = [len(bot_for(RULES).choose(state, level, 0.01).route) - 1 for level in (1, 2, 3)]
    assert jumps[0] == 1
    assert jumps[1] <= 2 < jumps[2]


@pytest.mark.parametrize(("level", "jumps"), [(1, 1), (2, 2), (3, 3), (4, 4), (5, 9)])
def test_each_level_sees_longer_chains(level, jumps):
    bot = bot_for(RULES)
    seen = [length for length in range(1, 10) if not bot.overlooks(Move(HOLES[: length + 1]), level)]
    assert max(seen) == jumps


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_brings_its_last_peg_home(level):
    state = state_of(GOAL - {7} | {95}, ASIDE)
    assert moves_to_get_home(RULES, state, level, most=15)


@pytest.mark.parametrize("level", LEVELS)
def test_foreign_pegs_are_swapped_out_of_the_depths_of_the_goal(level):
    state = state_of(GOAL - {1, 2, 5} | {27, 28, 29}, CORNERS[1] - {112, 113, 114} | {1, 2, 5})
    assert moves_to_get_home(RULES, state, level, most=60)


@pytest.mark.parametrize(
    ("players", "level", "swap"),
    [(2, 1, False), (3, 2, True), (4, 3, False), (5, 1, True), (6, 3, False), (3, 5, True), (4, 5, False)],
)
def test_a_game_between_computers_ends(players, level, swap):
    rules = rules_of("chinesecheckers", players=players, swap=swap)
    assert play_out(rules, rules.start(), [level] * players, plies=120 * players, seconds=0).winners


def test_among_three_the_best_level_thinks_until_its_time_is_up_and_no_longer():
    rules = rules_of("chinesecheckers", players=3)
    bot = bot_for(rules)
    assert bot.choose(rules.start(), 5, 10 * TICK) in rules.legal_moves(rules.start())
    assert 10 * TICK <= bot.clock() <= 12 * TICK


def test_among_three_the_best_level_passes_when_it_is_shut_in():
    rules = rules_of("chinesecheckers", players=3)
    neighbours, landings = frozenset(range(103, 108)), frozenset(range(90, 96))
    state = State((CORNERS[1], neighbours, landings), to_act=0)
    assert bot_for(rules).choose(state, 5, 0) == PASS


def test_the_side_that_is_losing_does_not_stay_at_home_to_spoil_the_game():
    rules = rules_of("chinesecheckers", swap=False)
    state = state_of(GOAL - {7} | {15}, ASIDE - {min(ASIDE)} | {7})
    assert play_out(rules, replace(state, to_act=1), (5, 5), plies=40, seconds=0.01).winners == (0,)


def test_win_shares_favour_who_is_nearer_home_and_then_whose_turn_it_is():
    both_a_step_away = state_of(GOAL - {7} | {15}, CORNERS[1] - {112} | {103})
    bot = bot_for(RULES)
    assert bot.win_shares(both_a_step_away, 0)[0] > 0.9
    assert bot.win_shares(replace(both_a_step_away, to_act=1), 0)[1] > 0.9
    assert bot.win_shares(state_of(CORNERS[1], CORNERS[2]), 0)[1] > 0.7


def test_six_players_start_about_even():
    rules = rules_of("chinesecheckers", players=6)
    assert bot_for(rules).win_shares(rules.start(), 0) == pytest.approx([1 / 6] * 6, abs=0.04)


def explained(state, move):
    return bot_for(RULES).explain(state, RULES.parse_move(state, move))


@pytest.mark.parametrize(
    ("state", "move", "reason"),
    [
        (state_of(GOAL - {7} | {15}), "15-7", "This move brings your last peg home."),
        (state_of(GOAL - {7, 8} | {15, 60}), "15-7", "This move brings a peg into your goal."),
        (
            state_of(GOAL - {7, 8} | {15, 60}, ASIDE - {min(ASIDE)} | {7}),
            "15-7",
            "This move changes places with a foreign peg in your goal.",
        ),
        (state_of(GOAL - {4} | {60}), "7-4", "This move takes a peg deeper into your goal."),
        (state_of(GOAL - {8} | {60}), "7-8", "This move shifts a peg within your goal."),
        (RULES.start(), "116-103", "This move brings a peg 2 steps nearer to the tip of your goal."),
        (state_of(GOAL - {8} | {60}), "60-61", "This move takes a peg aside."),
        (state_of(GOAL - {8} | {60}), "60-70", "This move takes a peg backwards."),
    ],
)
def test_reasons(state, move, reason):
    assert explained(state, move) == reason


def test_a_reason_in_french():
    set_language("fr")
    assert explained(state_of(GOAL - {7} | {15}), "15-7") == "Ce coup fait arriver votre dernier pion."


@pytest.mark.parametrize("level", range(1, 6))
def test_it_comes_home_for_first_place_and_for_second(level):
    rules = ChineseCheckersRules(3, options={"places": True})
    state = rules.parse_position(nearly_home(1, 3, to_move=1))
    for _seat in range(2):
        state = rules.apply(state, bot_for(rules).choose(state, level, 0.05))
    assert rules.outcome(state)
    assert rules.places(state) == (1, 2, 3)
