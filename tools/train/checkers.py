"""Train the checkers networks by self-play with TD-lambda, and overwrite their weights in assets/networks.

It needs: pip install .[arena]
"""

import argparse
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from jeux.core.options import BOOKLET, CLASSIC
from jeux.games.checkers.board import BIT
from jeux.games.checkers.network import INPUTS, Floats, load_weights, weights_file
from jeux.games.checkers.rules import CheckersRules
from tools.train.checkers_batch import MATERIAL, Batch, Indices, can_step, inputs, joined, jumps, legal_moves
from tools.train.mlp import Mlp

SIZES = (INPUTS, 192, 32, 1)
GAMES, PLIES = 4096, 16  # played side by side, and played in each during a round
ROUNDS = {CLASSIC: 550, BOOKLET: 400}
MINIBATCH = 512
FIRST_RATE, LAST_RATE = 1.5e-3, 3e-5
DISCOUNT = 0.99  # for each ply: a win is worth more the sooner it comes, so the stronger side presses on
LAMBDA = 0.7  # of TD-lambda: the weight of later values, against the next position's
NOISE = 0.02  # the standard deviation added to each move's value, so that games vary
EXPLORATION_RATE = 0.04  # epsilon-greedy: the share of random moves, so that won and lost games are seen too
RANDOM_MOVE_NOISE = 50  # it drowns every value
MAX_QUIET_PLIES = 36  # plies with no capture, after which a game gives way to a new one
FREE_CAPTURES = 2  # in a row, that are looked at where a step would do as well: to follow all is far slower
CHUNK = 1024  # positions, whose layers still fit in the processor's cache


class Ply(NamedTuple):
    """One move in each game. Values run from −1 to 1, for the mover."""

    batch: Batch
    best: Floats  # the value of the best move
    played: Floats  # that of the move which was made
    is_quiet: NDArray[np.bool_]  # whether the best move is a step: captures are left to the search
    goes_on: NDArray[np.bool_]


class SelfPlayTrainer:
    def __init__(self, rules: CheckersRules, mlp: Mlp, random: np.random.Generator) -> None:
        self.forced_capture: bool = rules.options["forced_capture"]
        self.mlp, self.random = mlp, random
        start = rules.start()
        sets = (start.mine, start.theirs, start.kings)
        self.start = np.array([[sum(BIT[square] for square in squares)] for squares in sets])
        self.batch = np.repeat(self.start, GAMES, axis=1)
        self.quiet_plies = np.zeros(GAMES, int)

    def train_round(self, rate: float) -> float:
        """Play on in every game, then fit the lambda-returns. Gives the mean squared error."""
        plies = [self._play() for _ply in range(PLIES)]
        targets = [plies[-1].best]
        for ply in reversed(plies[:-1]):
            td_error = -DISCOUNT * targets[0] - ply.played
            targets.insert(0, ply.best + np.float32(LAMBDA) * ply.goes_on * td_error)
        batch, wanted = np.hstack([ply.batch for ply in plies]), np.hstack(targets)
        samples = self.random.permutation(np.flatnonzero([ply.is_quiet for ply in plies]))
        minibatches = np.array_split(samples, len(samples) // MINIBATCH)
        errors = [self._learn(batch[:, minibatch], wanted[minibatch], rate) for minibatch in minibatches]
        return float(np.mean(errors))

    def _learn(self, batch: Batch, wanted: Floats, rate: float) -> float:
        activations = self.mlp.activations(inputs(batch))
        errors = _value(activations) - wanted
        self.mlp.adam_step(activations, errors, rate)
        return float(np.mean(errors**2))

    def _play(self) -> Ply:
        batch = self.batch
        captures, quiet = legal_moves(batch, self.forced_capture)
        parents, children = joined([captures, quiet])
        values = -DISCOUNT * self._quiescence(children, FREE_CAPTURES)
        noise = np.where(self.random.random(GAMES) < EXPLORATION_RATE, RANDOM_MOVE_NOISE, NOISE)
        best = _argmax_by_game(parents, values)
        played = _argmax_by_game(parents, values + self.random.normal(0, noise[parents]))
        self.quiet_plies = np.where(played < len(captures.parents), 0, self.quiet_plies + 1)
        self.batch = children[:, played]
        can_move = can_step(self.batch)
        can_move[jumps(self.batch, self.forced_capture).parents] = True
        goes_on = can_move & (self.quiet_plies < MAX_QUIET_PLIES)
        self.batch[:, ~goes_on], self.quiet_plies[~goes_on] = self.start, 0
        return Ply(batch, values[best], values[played], best >= len(captures.parents), goes_on)

    def _quiescence(self, batch: Batch, free_captures: int) -> Floats:
        """Quiescence search: the value of each position, once its captures are played out."""
        parents, children = jumps(batch, self.forced_capture)
        may_step = can_step(batch)
        if self.forced_capture:
            may_step[parents] = False
        values = np.full(batch.shape[1], -1, np.float32)
        evaluated = np.flatnonzero(may_step)
        for chunk in np.array_split(evaluated, len(evaluated) // CHUNK + 1):
            values[chunk] = _value(self.mlp.activations(inputs(batch[:, chunk])))
        followed = np.flatnonzero(~may_step[parents] | (free_captures > 0))
        if len(followed):
            replies = self._quiescence(children[:, followed], free_captures - 1)
            np.maximum.at(values, parents[followed], -DISCOUNT * replies)
        return values


def _value(activations: list[Floats]) -> Floats:
    raw: Floats = activations[0] @ MATERIAL + activations[-1][:, 0]
    return np.tanh(raw)


def _argmax_by_game(parents: Indices, values: NDArray[np.floating]) -> Indices:
    """For each game, which of its moves has the greatest value."""
    tops = np.full(GAMES, -np.inf, values.dtype)
    np.maximum.at(tops, parents, values)
    found = np.flatnonzero(values == tops[parents])
    moves = np.empty(GAMES, np.intp)
    moves[parents[found]] = found
    return moves


def train(rule_set: str, mlp: Mlp, random: np.random.Generator) -> None:
    trainer = SelfPlayTrainer(CheckersRules(2, rule_set), mlp, random)
    with tqdm(np.linspace(FIRST_RATE, LAST_RATE, ROUNDS[rule_set]), rule_set, unit="round") as rates:
        for rate in rates:
            rates.set_postfix(error=trainer.train_round(float(rate)), refresh=False)
    np.savez(weights_file(trainer.forced_capture), *(array.astype(np.float16) for array in mlp.arrays))


def main() -> None:
    argparse.ArgumentParser(prog="python -m tools.train.checkers", description=__doc__).parse_args()
    random = np.random.default_rng(0)
    train(CLASSIC, Mlp.initialised(SIZES, random), random)
    train(BOOKLET, Mlp(load_weights(weights_file(forced_capture=True))), random)


if __name__ == "__main__":
    main()
