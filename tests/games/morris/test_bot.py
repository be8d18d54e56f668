import pytest

from jeux.core.language import set_language
from jeux.core.player import LEVELS
from tests.ai.bots import assert_same_moves, bot_for, chosen, explained, play_out, rules_of, win_shares
from tests.games.morris.test_rules import position

RULES = rules_of("morris")
LAST_MILL = position("a7 d7 g4 b2", "a1 d2 e5")


@pytest.mark.parametrize("flying", [True, False])
@pytest.mark.parametrize(
    "text",
    [
        position("a7 d7 b2", "a1 d1 g1 e5"),
        position("a7 d7", "a1 d1 g1", "b 4 4"),  # every man that could be taken is in a mill
        position("a7 d7", "", "b 4 4"),  # there is no man to take
    ],
)
def test_the_fast_board_has_the_rarer_moves_too(text, flying):
    rules = rules_of("morris", flying=flying)
    state = rules.parse_position(text)
    assert_same_moves(rules, bot_for(rules).board(state), state)


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_closes_the_mill_that_wins(level):
    assert chosen(RULES, LAST_MILL, level).startswith("g4-g7x")


def test_a_seasoned_player_blocks_a_mill_that_a_beginner_may_miss():
    threatened = position("b2 e5", "a7 d7", "b 7 7")
    assert {chosen(RULES, threatened, level=3, seed=seed) for seed in range(3)} == {"g7"}
    assert {chosen(RULES, threatened, level=1, seed=seed) for seed in range(10)} != {"g7"}


@pytest.mark.parametrize("flying", [True, False])
@pytest.mark.parametrize("level", [1, 5])
def test_seven_men_beat_three(level, flying):
    rules = rules_of("morris", flying=flying)
    state = rules.parse_position(position("a7 d7 b6 f6 b4 f4 d2", "a1 g1 c3"))
    assert play_out(rules, state, (level, 4), plies=100, seconds=0.06).winners == (0,)


def test_win_shares_see_what_is_about_to_happen():
    assert win_shares(RULES, LAST_MILL) == (1, 0)
    assert win_shares(RULES, position("b2 e5 c3", "a7 d7 a4", "b 6 6"))[1] > 0.6


@pytest.mark.parametrize(
    ("text", "move", "reason"),
    [
        (LAST_MILL, "g4-g7xa1", "This move closes a mill, and leaves your opponent with only two men."),
        (
            position("a4 d6 g4 d2", "a7 d7 g7 a1", "b 1 0"),
            "d1",
            "This move leaves your opponent with no move.",
        ),
        (position("a7 d7", "a1 b2", "b 7 7"), "g7xa1", "This move closes a mill."),
        (
            position("b2 e5", "a7 d7", "b 7 7"),
            "g7",
            "This move blocks a mill that your opponent was about to close.",
        ),
        (
            position("d7 a4", "e5 f2", "b 7 7"),
            "a7",
            "This move threatens to close a mill in more than one place.",
        ),
        (position("a7 d7 g7 b2", "a1 g1 c3 e5"), "d7-d6", "This move opens a mill, so as to close it again."),
        (position("a7", "e5", "b 8 8"), "d7", "This move threatens to close a mill."),
        (
            position("d7", "a7", "b 8 8"),
            "a4",
            "This move takes the last free point beside one of your opponent's men.",
        ),
        ("", "d6", "This move takes a point with 4 free neighbours."),
    ],
)
def test_reasons(text, move, reason):
    assert explained(RULES, text, move) == reason


def test_a_reason_in_french():
    set_language("fr")
    assert explained(RULES, position("a7 d7", "a1 b2", "b 7 7"), "g7xa1") == "Ce coup ferme un moulin."
