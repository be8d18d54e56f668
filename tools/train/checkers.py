"""Teach the networks that judge checkers: each plays itself, and learns from what comes next (TD-λ).

usage: python tools/fit_checkers.py
It needs: pip install .[arena]
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from jeux.core.options import BOOKLET, CLASSIC
from jeux.games.checkers.fastboard import BIT
from jeux.games.checkers.network import INPUTS, Floats, load_weights, weights_file
from jeux.games.checkers.rules import CheckersRules
from tools.train.checkers_batch import MATERIAL, Crowd, Indices, can_step, inputs, joined, jumps, legal_moves
from tools.train.mlp import Learner

SIZES = (INPUTS, 192, 32, 1)
GAMES, PLIES = 4096, 16  # played side by side, and played in each during a round
ROUNDS = {CLASSIC: 550, BOOKLET: 400}
BATCH = 512
FIRST_RATE, LAST_RATE = 1.5e-3, 3e-5
DISCOUNT = 0.99  # for each ply: a win is worth more the sooner it comes, so the stronger side presses on
TRACE = 0.7  # λ: how far what happens later is believed, over the next glance
WHIM = 0.02  # by how much a move is typically misjudged, so that games vary
STRAYING = 0.04  # the share of moves made at random, so that won and lost games are seen too
BLIND_WHIM = 50  # it drowns every value
PATIENCE = 36  # plies with no capture, after which a game gives way to a new one
FREE_CAPTURES = 2  # in a row, that are looked at where a step would do as well: to follow all is far slower
CHUNK = 1024  # positions, whose layers still fit in the processor's cache


class Ply(NamedTuple):
    """One move in each game. Values run from −1 to 1, for the mover."""

    crowd: Crowd
    best: Floats  # the value of the best move
    played: Floats  # that of the move which was made
    is_quiet: NDArray[np.bool_]  # whether the best move is a step: captures are left to the search
    goes_on: NDArray[np.bool_]


class School:
    def __init__(self, rules: CheckersRules, learner: Learner, random: np.random.Generator) -> None:
        self.forced_capture: bool = rules.options["forced_capture"]
        self.learner, self.random = learner, random
        start = rules.start()
        sets = (start.mine, start.theirs, start.kings)
        self.start = np.array([[sum(BIT[square] for square in squares)] for squares in sets])
        self.crowd = np.repeat(self.start, GAMES, axis=1)
        self.lulls = np.zeros(GAMES, int)

    def round(self, rate: float) -> float:
        """Play on in every game, then learn from it. Gives the mean squared error."""
        plies = [self._play() for _ply in range(PLIES)]
        targets = [plies[-1].best]
        for ply in reversed(plies[:-1]):
            surprise = -DISCOUNT * targets[0] - ply.played
            targets.insert(0, ply.best + np.float32(TRACE) * ply.goes_on * surprise)
        crowd, wanted = np.hstack([ply.crowd for ply in plies]), np.hstack(targets)
        lessons = self.random.permutation(np.flatnonzero([ply.is_quiet for ply in plies]))
        batches = np.array_split(lessons, len(lessons) // BATCH)
        return float(np.mean([self._learn(crowd[:, batch], wanted[batch], rate) for batch in batches]))

    def _learn(self, crowd: Crowd, wanted: Floats, rate: float) -> float:
        layers = self.learner.layers(inputs(crowd))
        errors = _value(layers) - wanted
        self.learner.correct(layers, errors, rate)
        return float(np.mean(errors**2))

    def _play(self) -> Ply:
        crowd = self.crowd
        captures, quiet = legal_moves(crowd, self.forced_capture)
        parents, children = joined([captures, quiet])
        values = -DISCOUNT * self._settled(children, FREE_CAPTURES)
        whims = np.where(self.random.random(GAMES) < STRAYING, BLIND_WHIM, WHIM)
        best = _greatest(parents, values)
        played = _greatest(parents, values + self.random.normal(0, whims[parents]))
        self.lulls = np.where(played < len(captures.parents), 0, self.lulls + 1)
        self.crowd = children[:, played]
        can_move = can_step(self.crowd)
        can_move[jumps(self.crowd, self.forced_capture).parents] = True
        goes_on = can_move & (self.lulls < PATIENCE)
        self.crowd[:, ~goes_on], self.lulls[~goes_on] = self.start, 0
        return Ply(crowd, values[best], values[played], best >= len(captures.parents), goes_on)

    def _settled(self, crowd: Crowd, free_captures: int) -> Floats:
        """The value of each position, once its captures are played out."""
        parents, children = jumps(crowd, self.forced_capture)
        may_step = can_step(crowd)
        if self.forced_capture:
            may_step[parents] = False
        values = np.full(crowd.shape[1], -1, np.float32)
        judged = np.flatnonzero(may_step)
        for chunk in np.array_split(judged, len(judged) // CHUNK + 1):
            values[chunk] = _value(self.learner.layers(inputs(crowd[:, chunk])))
        followed = np.flatnonzero(~may_step[parents] | (free_captures > 0))
        if len(followed):
            replies = self._settled(children[:, followed], free_captures - 1)
            np.maximum.at(values, parents[followed], -DISCOUNT * replies)
        return values


def _value(layers: list[Floats]) -> Floats:
    worth: Floats = layers[0] @ MATERIAL + layers[-1][:, 0]
    return np.tanh(worth)


def _greatest(parents: Indices, values: NDArray[np.floating]) -> Indices:
    """For each game, which of its moves has the greatest value."""
    tops = np.full(GAMES, -np.inf, values.dtype)
    np.maximum.at(tops, parents, values)
    found = np.flatnonzero(values == tops[parents])
    moves = np.empty(GAMES, np.intp)
    moves[parents[found]] = found
    return moves


def teach(rule_set: str, learner: Learner, random: np.random.Generator) -> None:
    school = School(CheckersRules(2, rule_set), learner, random)
    with tqdm(np.linspace(FIRST_RATE, LAST_RATE, ROUNDS[rule_set]), rule_set, unit="round") as rates:
        for rate in rates:
            rates.set_postfix(error=school.round(float(rate)), refresh=False)
    np.savez(weights_file(school.forced_capture), *(array.astype(np.float16) for array in learner.arrays))


def main() -> None:
    random = np.random.default_rng(0)
    teach(CLASSIC, Learner.untaught(SIZES, random), random)
    teach(BOOKLET, Learner(load_weights(weights_file(forced_capture=True))), random)


if __name__ == "__main__":
    main()
