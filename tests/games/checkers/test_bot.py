import pytest

from jeux.core.language import set_language
from jeux.core.options import CLASSIC, RULE_SETS
from jeux.core.player import LEVELS
from jeux.ui.table.adviser import BLUNDER
from tests.ai.bots import assert_same_moves, bot_for, chosen, explained, play_out, rules_of, win_shares

RULES = rules_of("checkers")


@pytest.mark.parametrize("rule_set", RULE_SETS)
@pytest.mark.parametrize("position", ["B:W6,7,14,15:BK2", "B:W6,7,14,15:B2", "B:W26,27:B22"])
def test_the_fast_board_has_the_rarer_chains_too(position, rule_set):
    rules = rules_of("checkers", rule_set)
    state = rules.parse_position(position)
    assert_same_moves(rules, bot_for(rules).board(state), state)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_finishes_a_chain_that_wins(level):
    assert chosen(RULES, "B:W14,23:B1,2,9", level) == "9x18x27"


def test_the_best_level_gives_a_man_to_take_two_where_captures_are_forced():
    assert chosen(rules_of("checkers", CLASSIC), "B:W17,19,24,29,30:B1,2,3,7,11") == "11-15"


@pytest.mark.parametrize("rule_set", RULE_SETS)
@pytest.mark.parametrize("level", [1, 5])
def test_two_kings_hunt_the_last_out_of_its_double_corner(level, rule_set):
    rules = rules_of("checkers", rule_set)
    outcome = play_out(rules, rules.parse_position("B:WK32:BK1,K4"), (level, 5), plies=80, seconds=0.1)
    assert outcome.winners == (0,)


def test_three_kings_force_an_exchange_on_two():
    rules = rules_of("checkers", CLASSIC)
    state = rules.parse_position("B:WK5,K27:BK10,K15,K19")
    assert play_out(rules, state, (5, 3), plies=80, seconds=0.2).winners == (0,)


def test_a_beginner_who_gave_a_king_away_to_win_goes_on_to_win():
    rules = rules_of("checkers", CLASSIC)
    assert play_out(rules, rules.parse_position("B:WK12:BK14"), (1, 5), plies=12, seconds=0.05).winners == (
        0,
    )


def test_win_shares_see_what_is_about_to_happen():
    assert win_shares(RULES, "B:W14,23,29,30,31:B1,2,3,4,9")[0] > 0.7
    assert win_shares(RULES, "W:W14:B9") == (0, 1)


@pytest.mark.parametrize("rule_set", RULE_SETS)
def test_to_be_any_man_short_is_bad_enough_for_the_coach_to_speak(rule_set):
    rules = rules_of("checkers", rule_set)
    even = win_shares(rules, "B:W21-32:B1-12")[0]
    for missing in range(1, 13):
        men = ",".join(str(square) for square in range(1, 13) if square != missing)
        assert even - win_shares(rules, f"B:W21-32:B{men}")[0] > BLUNDER


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        ("B:W14,23:B9", "9x18x27", "This move captures all that your opponent has left."),
        ("B:W29:B21,22", "21-25", "This move leaves your opponent with no move."),
        ("B:W14,23:B9", "9x18", "This move captures 1 piece."),
        ("B:W18,26,28:B15", "15x22x31", "This move captures 2 pieces and crowns a man."),
        ("B:W28:B25", "25-30", "This move crowns a man."),
        ("B:W19,28:B7,8,10,11", "11-15", "This move threatens to capture a piece."),
        (
            "B:W19,24,28:B3,7,11",
            "11-15",
            "This move offers an exchange: if your opponent captures, you capture in turn.",
        ),
        ("B:W19,24:B15", "15-18", "This move gets a threatened piece out of danger."),
        ("B:W19,24:B1,6,15", "6-10", "This move protects a piece that was threatened."),
        ("B:WK32:BK1", "1-6", "This move brings a king closer to your opponent's pieces."),
        ("B:WK32:BK6", "6-1", "This move draws a king away from your opponent's pieces."),
        ("", "11-15", "This move advances a man in the centre."),
        ("", "9-13", "This move brings a man within 4 rows of being crowned."),
        ("W:W9:B4", "9-5", "This move brings a man within 1 row of being crowned."),
    ],
)
def test_reasons(position, move, reason):
    assert explained(RULES, position, move) == reason


def test_a_reason_in_french():
    set_language("fr")
    assert explained(RULES, "B:W18,26,28:B15", "15x22x31") == "Ce coup prend 2\u00a0pièces et va à dame."
