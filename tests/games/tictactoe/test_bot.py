from functools import cache

import pytest

from jeux.core.language import set_language
from jeux.core.player import LEVELS
from tests.ai.bots import bot_for, chosen, explained, rules_of, win_shares

RULES = rules_of("tictactoe")


@cache
def worth(state):
    """To the seat to act, with best play: 1, 0 or -1."""
    if outcome := RULES.outcome(state):
        return -len(outcome.winners)
    return max(-worth(RULES.apply(state, move)) for move in RULES.legal_moves(state))


def unfinished_states():
    states = {RULES.start()}
    while states:
        yield from sorted(states, key=RULES.position_text)
        following = {RULES.apply(state, move) for state in states for move in RULES.legal_moves(state)}
        states = {state for state in following if not RULES.outcome(state)}


def test_the_best_level_is_never_wrong_even_with_no_time():
    bot, states = bot_for(RULES), list(unfinished_states())
    assert len(states) == 4520
    for state in states:
        assert -worth(RULES.apply(state, bot.choose(state, 5, 0))) == worth(state), RULES.position_text(state)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_wins_rather_than_block(level):
    assert {chosen(RULES, "xx.oo.... o", level, seed=seed) for seed in range(5)} == {"c2"}


def test_a_beginner_may_forget_to_block():
    assert {chosen(RULES, "xx..o.... o", level=1, seed=seed) for seed in range(5)} != {"c3"}


def test_the_best_level_varies_its_play_and_lays_traps():
    assert {chosen(RULES, "......... x", seed=seed) for seed in range(20)} == {"a1", "a3", "c1", "c3"}
    assert chosen(RULES, "x...o.... x") in ("b1", "c1", "c2")  # after any other, the reply is forced and safe


def test_win_shares_are_exact():
    assert win_shares(RULES, "x...o.... x") == (0.5, 0.5)
    assert win_shares(RULES, "xo....... x") == (1, 0)
    assert win_shares(RULES, "ox....... o") == (0, 1)


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("xx.oo.... x", "c3", "This move makes three in a row."),
        ("xx..o.... o", "c3", "This move blocks your opponent's line."),
        ("xo..x...o x", "a1", "This move makes two threats at once."),
        ("x...o.... x", "b3", "This move threatens to make three in a row."),
        (".x.x.o... o", "a3", "This move takes a square from which your opponent would make two threats."),
        ("", "b2", "This move takes the centre, where four lines cross."),
        ("", "a1", "This move takes a corner, where three lines meet."),
        ("", "a2", "This move takes the middle of a side."),
    ],
)
def test_reasons(position, move, reason):
    assert explained(RULES, position, move) == reason


def test_a_reason_in_french():
    set_language("fr")
    assert explained(RULES, "xx..o.... o", "c3") == "Ce coup bloque la ligne de votre adversaire."
