"""What is true of the computer in every game that it plays by searching."""

import itertools

import pytest

from jeux import catalog
from jeux.ai import transpositions
from jeux.ai.alphabeta import RootMove, Search
from jeux.ai.negamax import Budget
from jeux.ai.search_board import WON
from jeux.core.language import set_language
from jeux.core.options import RULE_SETS
from jeux.core.player import LEVELS
from tests.ai.bots import TICK, assert_same_moves, bot_for, every_choice_of_options, random_states, rules_of

BOARD_GAMES = ("chess", "checkers", "morris", "mancala")
GAMES = (*BOARD_GAMES, "chinesecheckers")
MOMENT = {"mancala": 0.3}  # nearly every move there captures, and the static evaluation is worth little
HOUSE_RULES = [(game, options) for game in BOARD_GAMES for options in every_choice_of_options(game)]


@pytest.mark.parametrize(("game", "options"), HOUSE_RULES, ids=str)
def test_the_fast_board_has_the_moves_of_the_rules(game, options):
    rules = rules_of(game, **options)
    board = bot_for(rules).board(rules.start())
    for state in random_states(rules, games=1 if game == "chess" else 4, plies=150):
        assert_same_moves(rules, board, state)


@pytest.mark.parametrize("rule_set", RULE_SETS)
@pytest.mark.parametrize("game", GAMES)
def test_every_level_finds_a_legal_move_even_with_no_time(game, rule_set):
    rules = rules_of(game, rule_set)
    states = itertools.islice(random_states(rules, games=2, plies=60), 3, None, 11)
    for state, level in zip(states, itertools.cycle(reversed(LEVELS))):
        assert bot_for(rules).choose(state, level, 0) in rules.legal_moves(state)


@pytest.mark.parametrize("level", [1, 5])
@pytest.mark.parametrize("game", GAMES)
def test_games_vary(game, level):
    rules = rules_of(game)

    def opening(seed):
        bot, state = bot_for(rules, seed), rules.start()
        for _ply in range(6):
            state = rules.apply(state, bot.choose(state, level, MOMENT.get(game, 0)))
        return rules.position_text(state)

    first = opening(0)
    assert any(opening(seed) != first for seed in range(1, 10))


@pytest.mark.parametrize("game", GAMES)
def test_the_best_level_thinks_until_its_time_is_up_and_no_longer(game):
    rules = rules_of(game)
    bot = bot_for(rules)
    *_earlier, state = random_states(rules, games=1, plies=5)
    bot.choose(state, 5, 30 * TICK)
    assert 30 * TICK <= bot.clock() <= 35 * TICK


@pytest.mark.parametrize("game", GAMES)
def test_every_move_has_a_reason_in_both_languages(game):
    rules = rules_of(game)
    bot = bot_for(rules)
    for ply, state in enumerate(random_states(rules, games=1, plies=80)):
        moves = rules.legal_moves(state)
        reasons = set()
        for language in ("fr", "en"):
            set_language(language)
            reasons.add(bot.explain(state, moves[ply % len(moves)]))
        assert len(reasons) == 2
        assert all(reason.endswith(".") and "{" not in reason for reason in reasons)


@pytest.mark.parametrize("game", GAMES)
def test_win_shares_start_about_even_and_hold_through_good_moves(game):
    rules = rules_of(game)
    bot, state, shares = bot_for(rules), rules.start(), []
    seconds = MOMENT.get(game, 0.04)
    for _ply in range(5):
        win_shares = bot.win_shares(state, seconds)
        assert sum(win_shares) == pytest.approx(1)
        shares.append(win_shares[0])
        state = rules.apply(state, bot.choose(state, 5, seconds))
    assert 0.4 < shares[0] < 0.7
    assert all(abs(before - after) < 0.12 for before, after in itertools.pairwise(shares))


@pytest.mark.parametrize("game", GAMES)
def test_only_a_board_with_a_futility_margin_leaves_captures_out(game):
    rules = rules_of(game)
    board = bot_for(rules).board(rules.start())
    positions = [board.position(state) for state in random_states(rules, games=1, plies=60)]
    leaves_out = any(board.captures(one, WON) != board.captures(one, 0) for one in positions)
    assert leaves_out == bool(board.FUTILITY_MARGIN)


def minimax(board, position):
    tactical, quiet = board.moves(position)
    if not tactical + quiet:
        return board.terminal_value(position)
    children = [board.after(position, move) for move in tactical + quiet]
    return max(minimax(board, child) * (1 if child[0] == position[0] else -1) for child in children)


def searched(rules, state, budget):
    board = catalog.bot(rules.GAME.id)(rules).board(state)
    root_moves = [
        RootMove(move, board.position(rules.apply(state, move))) for move in rules.legal_moves(state)
    ]
    search = Search(board, budget)
    return search, search.best(board.position(state), root_moves)


@pytest.mark.parametrize("rule_set", RULE_SETS)
@pytest.mark.parametrize("position", ["0,0,1,2,0,1,20/0,0,0,1,2,1,20 1", "0,1,0,0,2,1,21/1,0,0,2,0,1,19 2"])
def test_the_search_finds_the_value_that_trying_everything_does(position, rule_set):
    rules = rules_of("mancala", rule_set)
    state = rules.parse_position(position)
    search, best = searched(rules, state, Budget())
    assert best.value == minimax(search.board, search.board.position(state))


def test_the_transposition_table_is_bounded(monkeypatch):
    rules = rules_of("checkers")
    assert len(searched(rules, rules.start(), Budget(nodes=3000))[0].transpositions) > 100
    monkeypatch.setattr(transpositions, "MAX_TRANSPOSITIONS", 100)
    assert 0 < len(searched(rules, rules.start(), Budget(nodes=3000))[0].transpositions) <= 100
