import json

import pytest

from jeux.ai import analysis
from jeux.core.match import Match
from jeux.games.backgammon.bot import BackgammonBot
from jeux.games.backgammon.engine import eval_bgsage, eval_fallback
from jeux.games.backgammon.model.gnuid import position_id
from jeux.games.backgammon.rules import BackgammonRules
from tools import ROOT

CUBELESS = BackgammonRules(rule_set="classic", options={"cube": False})
VECTORS = json.loads((ROOT / "tests" / "data" / "backgammon_plays.json").read_text())


def verdict(match, move):
    mistake = analysis.judge(BackgammonBot, match.rules, match.play(move), "en")
    match.undo()
    return mistake


@pytest.mark.parametrize("has_bgsage", [True, False])
def test_only_a_play_that_gnu_backgammon_finds_worse_is_blamed(monkeypatch, has_bgsage):
    if not has_bgsage:
        monkeypatch.setattr(eval_bgsage, "evaluators", lambda: [eval_fallback.evaluate])
    blamed = 0
    for vector in VECTORS[:2]:
        match, equities = Match(CUBELESS, vector["position"]), vector["plays"]
        match.play(f"roll {vector['dice']}")
        for move in match.legal_moves():
            if mistake := verdict(match, move):
                blamed += 1
                played = equities[position_id(match.play(move).after.board)]
                assert equities[position_id(mistake.better.step.after.board)] >= played + 0.02
                assert 0 < mistake.loss <= 1
                match.undo()
    assert blamed > 3


def test_an_early_double_is_blamed_and_so_is_dropping_it():
    match = Match(BackgammonRules(rule_set="classic"), seed=1)
    while "double" not in match.legal_moves():
        match.play(match.legal_moves()[0])
    assert verdict(match, "double").better.move == "roll"
    match.play("double")
    assert verdict(match, "drop").better.move == "take"
    assert verdict(match, "take") is None
