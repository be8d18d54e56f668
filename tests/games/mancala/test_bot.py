import json
from pathlib import Path

import pytest

from jeux.core.language import set_language
from jeux.core.options import BOOKLET, CLASSIC
from jeux.core.player import LEVELS
from tests.ai.bots import bot_for, chosen, every_choice_of_options, explained, rules_of, win_shares

RULES = rules_of("mancala")
EXACT = json.loads((Path(__file__).parents[2] / "data" / "mancala_values.json").read_text(encoding="utf-8"))
LAST_CAPTURE = "1,0,0,2,0,1,20/0,0,0,0,3,0,21 1"


@pytest.mark.parametrize("options", every_choice_of_options("mancala"), ids=str)
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win_in_one(level, options):
    assert chosen(rules_of("mancala", **options), LAST_CAPTURE, level) == "1"


def test_the_best_level_plays_for_every_stone():
    def stones_in_play(case):
        return -sum(RULES.parse_position(case["position"]).stores)

    for case in sorted(EXACT, key=stones_in_play)[:5]:
        state = RULES.parse_position(case["position"])
        reached = RULES.apply(state, bot_for(RULES).choose(state, 5, 0.5))
        assert case["after"][RULES.position_text(reached)] == max(case["after"].values())


def test_a_lead_is_surer_when_few_stones_are_left():
    assert win_shares(RULES, "0,0,0,0,1,1,23/1,1,0,0,0,0,21 1")[0] > 0.95
    assert 0.5 < win_shares(RULES, "4,4,4,4,4,3,2/4,4,4,4,4,3,0 1")[0] < 0.85


def test_more_than_half_of_the_stones_is_a_sure_win():
    assert win_shares(RULES, "4,4,4,4,4,1,0/1,1,0,0,0,0,25 1") == (0, 1)


@pytest.mark.parametrize(
    ("rule_set", "position", "move", "reason"),
    [
        (BOOKLET, LAST_CAPTURE, "1", "This move ends the game while your store is the fuller."),
        (BOOKLET, "0,0,0,0,0,1,20/0,0,0,0,3,0,24 1", "6", "This move ends the game."),
        (BOOKLET, "", "1", "This move captures 4 stones."),
        (CLASSIC, "1,0,0,2,0,1,20/1,0,0,0,3,0,20 1", "1", "This move captures 4 stones."),
        (CLASSIC, "", "3", "The last stone falls in your store: you play again."),
        (CLASSIC, "1,0,0,0,5,0,20/1,0,0,0,0,1,20 1", "5", "This move leaves your opponent less to capture."),
        (CLASSIC, "1,0,0,0,0,0,20/0,0,0,7,0,0,20 1", "1", "This move prepares a capture."),
        (CLASSIC, "0,0,0,0,3,2,20/0,0,0,0,0,3,20 1", "5", "This move puts 1 stone in your store."),
        (CLASSIC, "0,0,0,1,1,2,20/0,0,0,0,0,4,20 1", "5", "This move keeps these stones on your side."),
    ],
)
def test_reasons(rule_set, position, move, reason):
    assert explained(rules_of("mancala", rule_set), position, move) == reason


def test_a_reason_in_french():
    set_language("fr")
    assert explained(RULES, "", "1") == "Ce coup capture 4\u00a0pierres."
