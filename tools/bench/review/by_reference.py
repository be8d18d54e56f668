"""Reviews of single moves whose values are known: exactly at mancala, and by GNU Backgammon."""

import json
from collections.abc import Iterator
from typing import Any

from jeux.core.match import Match
from jeux.games.backgammon.model.gnuid import position_id
from jeux.games.backgammon.rules import BackgammonRules
from jeux.games.mancala.bot import MancalaBot
from jeux.games.mancala.fastboard import STONE
from jeux.games.mancala.rules import MancalaRules
from tools import ROOT
from tools.bench.review.tally import BlameTally

REAL_EQUITY_LOSS, BLUNDER_EQUITY = 0.02, 0.16
BLUNDER_CHANCES = 0.2
MOST_PLAYS = 6  # the best of each roll: the rest are too bad to be any test


def mancala(is_held_out: bool) -> Iterator[str]:
    rules, tally, blunders = MancalaRules(), BlameTally(), []
    bot = MancalaBot(rules)
    for case in _cases("mancala_values.json", is_held_out):
        margins, state = case["after"], rules.parse_position(case["position"])
        for move in rules.legal_moves(state):
            match = Match(rules, case["position"])
            played = margins[rules.position_text(match.play(rules.move_text(state, move)).after)]
            loss = bot.share(state, STONE * max(margins.values())) - bot.share(state, STONE * played)
            if mistake := tally.review(match).turning_points.get(0):
                tally.count(loss, margins[rules.position_text(mistake.better.line[0].after)] < played)
            if loss >= BLUNDER_CHANCES:
                blunders.append(mistake is not None)
    yield str(tally)
    yield f"{sum(blunders)} of {len(blunders)} moves that lose {BLUNDER_CHANCES} or more are found"


def backgammon(is_held_out: bool) -> Iterator[str]:
    rules = BackgammonRules(rule_set="classic", options={"cube": False})
    tally, blunders = BlameTally(REAL_EQUITY_LOSS), []
    for case in _cases("backgammon_plays.json", is_held_out):
        match, equities = Match(rules, case["position"]), case["plays"]
        state = match.play(f"roll {case['dice']}").after
        plays = [
            (equities[position_id(rules.apply(state, move).board)], rules.move_text(state, move))
            for move in rules.legal_moves(state)
        ]
        for equity, text in sorted(plays, reverse=True)[:MOST_PLAYS]:
            match.play(text)
            loss = max(equities.values()) - equity
            if mistake := tally.review(match).turning_points.get(1):
                tally.count(loss, equities[position_id(mistake.better.line[0].after.board)] < equity)
            if loss >= BLUNDER_EQUITY:
                blunders.append(mistake is not None)
            match.undo()
    yield str(tally)
    yield f"{sum(blunders)} of {len(blunders)} plays that lose {BLUNDER_EQUITY} or more are found"


def _cases(name: str, is_held_out: bool) -> list[Any]:
    cases: list[Any] = json.loads((ROOT / "tests" / "data" / name).read_text())
    return cases[is_held_out::2]
