"""Games saved in each format, which every later release must open. Never write these files again."""

import json
from dataclasses import astuple
from datetime import date
from pathlib import Path

import pytest

from jeux import formats
from jeux.core.history.annotation import Annotation
from jeux.core.player import Player
from tests.reading import lines
from tests.support import FIRST_GAMES, moves

SAVES = Path(__file__).parent / "data" / "saves"
EXPECTED = json.loads((SAVES / "expected.json").read_bytes())
TREES = SAVES.with_name("saves_format_2")
EXPECTED_TREES = json.loads((TREES / "expected.json").read_bytes())


def test_there_is_one_for_each_game_of_that_release():
    assert sorted(EXPECTED) == sorted(EXPECTED_TREES) == sorted(FIRST_GAMES)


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


@pytest.mark.parametrize("game", EXPECTED_TREES)
def test_a_tree_saved_in_format_2_opens_whole(game):
    expected = EXPECTED_TREES[game]
    (match,) = formats.read_matches(TREES / f"{game}.jeux")
    assert (lines(match), moves(match)) == (expected["lines"], expected["moves"])
    assert match.rules.position_text(match.state) == expected["position"]
    assert (match.result and list(match.result.winners)) == expected["winners"]
    assert (len(match.tree.kept), len(match.tree.taken_back)) == (expected["kept"], 1)
    assert (match.date, match.comment) == (date(2026, 12, 25), "Après le dîner")
    first = match.main_line[0]
    assert (first.player, first.seconds) == (Player("Mamie"), 2.5)
    assert first.annotation == Annotation('Un "bon" {début}', (1, 14), "D'abord")
    assert match.redo()
