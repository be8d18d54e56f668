"""Print the weights of backgammon's fallback evaluator, fitted by least squares to bgsage's log-odds."""

import argparse
import random
from collections.abc import Iterator

import numpy as np

from jeux.games.backgammon.engine import eval_bgsage, eval_fallback
from jeux.games.backgammon.engine.odds import ROLLS, Evaluator
from jeux.games.backgammon.model.board import SET_UP, Board, first_stage, plays

GAMES = 300
CANDIDATES = 12  # plays of each roll
EXPLORATION_RATE = 0.1  # the share of plays made at random, so that poor positions are seen too
MAX_WIN_CHANCE = 0.98
ABSOLUTE_WEIGHT = 0.25  # how much the odds themselves count, beside the differences between plays of one roll


def choices(evaluate: Evaluator, dice: random.Random) -> Iterator[list[Board]]:
    """The best plays of each roll of one game, until it is a race."""
    board = Board(SET_UP, SET_UP)
    while not board.is_race:
        roll = dice.choices(list(ROLLS), list(ROLLS.values()))[0]
        boards = [after for after in plays(first_stage(board, roll)) if not after.is_won]
        if not boards:
            return
        best = sorted(boards, key=lambda after: -evaluate(after).points)[:CANDIDATES]
        yield best
        board = (dice.choice(best) if dice.random() < EXPLORATION_RATE else best[0]).turned


def main() -> None:
    argparse.ArgumentParser(prog="python -m tools.train.backgammon", description=__doc__).parse_args()
    evaluate, dice = eval_bgsage.evaluators()[0], random.Random(0)
    rows = []
    for boards in (boards for _game in range(GAMES) for boards in choices(evaluate, dice)):
        features = [
            [*eval_fallback.features(board).values(), *eval_fallback.features(board.turned).values()]
            for board in boards
        ]
        wins = np.clip([evaluate(board).win for board in boards], 1 - MAX_WIN_CHANCE, MAX_WIN_CHANCE)
        table = np.column_stack([features, np.log(wins / (1 - wins))])
        uncertainty = 4 * wins[0] * (1 - wins[0])  # an error matters most while the game is open
        rows.append(uncertainty * (table - (1 - ABSOLUTE_WEIGHT) * table.mean(axis=0)))
    table = np.vstack(rows)
    weights = np.linalg.lstsq(table[:, :-1], table[:, -1])[0].reshape(2, -1)
    for name, own, other in zip(eval_fallback.features(Board(SET_UP, SET_UP)), *weights, strict=True):
        print(f'    "{name}": ({own:.4f}, {other:.4f}),')


if __name__ == "__main__":
    main()
