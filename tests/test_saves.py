"""Games saved by release 1.0, which every later release must open. Never write these files again."""

import json
from dataclasses import astuple
from pathlib import Path

import pytest

from jeux import formats
from tests.support import FIRST_GAMES, moves

SAVES = Path(__file__).parent / "data" / "saves"
EXPECTED = json.loads((SAVES / "expected.json").read_bytes())


def test_there_is_one_for_each_game_of_that_release():
    assert sorted(EXPECTED) == sorted(FIRST_GAMES)


@pytest.mark.parametrize("game", EXPECTED)
def test_a_saved_game_opens_whole(game):
    expected = EXPECTED[game]
    (match,) = formats.read_matches(SAVES / f"{game}.jeux")
    rules = match.rules
    assert (rules.GAME.id, rules.rule_set) == (game, expected["rules"])
    assert rules.options.items() >= expected["options"].items()
    assert [list(astuple(player)) for player in match.players] == expected["seats"]
    assert (rules.position_text(match.state), match.to_act) == (expected["position"], expected["to_act"])
    assert moves(match) == expected["moves"]
    assert list(match.chance.dice(2)) == expected["next_dice"]
    assert match.redo()
    assert rules.position_text(match.state) == expected["after_redo"]
