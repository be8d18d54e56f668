"""Fit the chess evaluation to Stockfish's values (Texel tuning), and rewrite its weights.py."""

import argparse
import importlib
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import numpy as np
import platformdirs
from numpy.typing import NDArray

from jeux.ai.search_board import Position
from jeux.games.chess.engine import evaluation, pawns, squares, weights
from jeux.games.chess.engine.endgame import FULL_PHASE, phase_of, scale_endgame
from jeux.games.chess.engine.fastboard import ChessBoard
from jeux.games.chess.rules import ChessRules, State
from jeux.games.chess.stockfish import find_stockfish
from tools.train.chess_positions import Labelled, labelled
from tools.train.mlp import Floats

SOURCE = Path(weights.__file__)
WEIGHT = re.compile(r"-?\d+[+-]\d+j")
POSITIONS = 150_000
HELD_OUT = 0.1
SCALE = 300  # centipawns, of the logistic curve on which errors are measured
# Ridge regression draws each weight towards 0, and the first five, the material, towards the textbook's.
TEXTBOOK, RIDGE = (100, 320, 330, 500, 950), 40
STEPS = 3
COUNTER = np.dtype("<i2")


def features(positions: Iterable[Position]) -> NDArray[np.int16]:
    """How often each weight counts in each position, by running the evaluation itself.

    Each weight is replaced by a power of two, so that their sum is one long integer with a counter for each.
    """
    size, bits = len(WEIGHT.findall(SOURCE.read_text())), 8 * COUNTER.itemsize
    signs = sum(1 << bits * (index + 1) - 1 for index in range(size))  # so that no counter borrows
    with _weights_replaced(1 << bits * index for index in count()):
        sums = [(evaluation.scores(position) + signs).real for position in positions]
    packed = b"".join((int(total) ^ signs).to_bytes(size * COUNTER.itemsize, "little") for total in sums)
    return np.frombuffer(packed, COUNTER).reshape(-1, size)


@contextmanager
def _weights_replaced(numbers: Iterator[int]) -> Iterator[None]:
    exec(WEIGHT.sub(lambda _match: hex(next(numbers)), SOURCE.read_text()), vars(weights))
    try:
        for module in (squares, pawns, evaluation):
            importlib.reload(module)
        yield
    finally:
        for module in (weights, squares, pawns, evaluation):
            importlib.reload(module)


def table(examples: Iterable[Labelled]) -> tuple[Floats, Floats]:
    """A row for each position, with its middlegame features and then its endgame ones; and the values."""
    board, positions, values = ChessBoard(ChessRules().options), [], []
    for example, value in examples:
        position = board.position(State(example))
        if not _is_scaled(position):
            positions.append(position)
            values.append(value)
    counts = features(positions)
    phases = np.array([[min(phase_of(*position[4:7]) / FULL_PHASE, 1)] for position in positions], np.float32)
    return np.hstack([counts * phases, counts * (1 - phases)]), np.array(values, np.float32)


def _is_scaled(position: Position) -> bool:
    """In some endings the evaluation is not the sum of its weights."""
    sides = position[1:3]
    return any(scale_endgame(position, one, other, SCALE) != SCALE for one, other in (sides, sides[::-1]))


def fit(rows: Floats, values: Floats) -> Floats:
    """Least squares between the two win shares, by Gauss-Newton steps."""
    prior = np.zeros((2, rows.shape[1] // 2), np.float32)
    prior[:, : len(TEXTBOOK)] = TEXTBOOK
    fitted = prior.flatten()
    for _step in range(STEPS):
        predicted = _curve(rows @ fitted)
        slopes = rows * (1 - predicted**2)[:, None]
        errors = 2 * SCALE * (_curve(values) - predicted)
        gradient = slopes.T @ errors + RIDGE * (prior.ravel() - fitted)
        fitted += np.linalg.solve(slopes.T @ slopes + RIDGE * np.eye(len(fitted)), gradient)
    return fitted


def _curve(values: Floats) -> Floats:
    return np.tanh(values / (2 * SCALE))


def rewritten(source: str, fitted: Floats) -> str:
    pairs = zip(*fitted.round().astype(int).reshape(2, -1), strict=True)
    return WEIGHT.sub(lambda _match: "{}{:+}j".format(*next(pairs)), source)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.chess", description=__doc__)
    parser.add_argument("--stockfish", default=find_stockfish(), help="its path")
    arguments = parser.parse_args()
    if not arguments.stockfish:
        parser.error("the positions are valued by Stockfish: install it, or give --stockfish")
    cache = platformdirs.user_cache_path("jeux-bench", ensure_exists=True) / "chess-positions.txt"
    rows, values = table(labelled(arguments.stockfish, POSITIONS, cache))
    kept = round(len(values) * (1 - HELD_OUT))
    fitted = fit(rows[:kept], values[:kept])
    SOURCE.write_text(rewritten(SOURCE.read_text(), fitted))
    error = np.abs(_curve(rows[kept:] @ fitted) - _curve(values[kept:])).mean() / 2
    print(f"Fitted to {kept} positions. Mean error in {len(values) - kept} more: {error:.1%} of the chances.")


if __name__ == "__main__":
    main()
