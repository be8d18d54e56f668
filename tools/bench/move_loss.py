"""Measure what each level of the computer loses a move, against best play, in the two games of dice."""

import argparse
import json
import time
from collections.abc import Iterator
from random import Random
from statistics import fmean

from jeux.core.match import Match
from jeux.core.player import BEST_LEVEL, LEVELS
from jeux.games.backgammon.bot import BackgammonBot
from jeux.games.backgammon.engine import eval_bgsage, eval_fallback
from jeux.games.backgammon.engine.odds import Evaluators
from jeux.games.backgammon.model.gnuid import position_id
from jeux.games.backgammon.rules import BackgammonRules
from jeux.games.shutthebox.bot import ShutTheBoxBot
from jeux.games.shutthebox.rules import ShutTheBoxRules
from tools import ROOT

PLAYS = ROOT / "tests" / "data" / "backgammon_plays.json"
SECONDS = 1.0
PASSES = 5  # over the positions, to average out the noise of the lower levels
BOXES = 400


class FallbackBot(BackgammonBot):
    def evaluators(self) -> Evaluators:
        return [eval_fallback.evaluate]


def backgammon_losses(bot: BackgammonBot, level: int) -> Iterator[tuple[float, float]]:
    """The equity lost and the seconds taken in each position, by GNU Backgammon at 2 plies."""
    for vector in json.loads(PLAYS.read_text()) * (1 if level == BEST_LEVEL else PASSES):
        state = Match(bot.rules, vector["position"]).play(f"roll {vector['dice']}").after
        started = time.perf_counter()
        move = bot.choose(state, level, SECONDS)
        seconds = time.perf_counter() - started
        equities = vector["plays"]
        yield max(equities.values()) - equities[position_id(bot.rules.apply(state, move).board)], seconds


def shut_the_box_losses(bot: ShutTheBoxBot, level: int) -> Iterator[float]:
    """The chance lost at each choice in the games of the best level, so that all levels face the same."""
    for seed in range(BOXES):
        match = Match(bot.rules, seed=seed)
        while not match.outcome:
            state, moves = match.state, bot.rules.legal_moves(match.state)
            if len(moves) > 1:
                best = max(bot.expected_value(state, move) for move in moves)
                yield best - bot.expected_value(state, bot.choose(state, level, SECONDS))
            match.play(bot.rules.move_text(state, bot.choose(state, BEST_LEVEL, SECONDS)))


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    rules = BackgammonRules(rule_set="classic", options={"cube": False})
    players = (
        {"bgsage": BackgammonBot, "fallback": FallbackBot}
        if eval_bgsage.evaluators()
        else {"fallback": FallbackBot}
    )
    print("Backgammon, with gammons and no cube: equity lost a move")
    for name, player in players.items():
        for level in LEVELS:
            losses, seconds = zip(*backgammon_losses(player(rules, Random(0)), level), strict=True)
            print(f"  {name:8} level {level}  {fmean(losses):.4f}  slowest move {max(seconds):.2f} s")
    print("Shut the box: chance lost a choice, of shutting the box alone and of winning against one other")
    for level in LEVELS:
        bots = (ShutTheBoxBot(ShutTheBoxRules(seats), Random(0)) for seats in (1, 2))
        alone, against = (fmean(shut_the_box_losses(bot, level)) for bot in bots)
        print(f"  level {level}  {alone:.5f}  {against:.5f}")


if __name__ == "__main__":
    main()
