"""The static evaluation at checkers: material, and a positional term from a small neural network.

`python -m tools.train.checkers` trains two by self-play: one for forced captures, and one for free ones.
"""

import math
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from jeux.core.assets import ASSETS
from jeux.games.checkers.board import SQUARES
from jeux.games.checkers.rules import DARK

MAN, KING = 100, 130
SCALE = 250  # hundredths of a man, for each unit of the network's output
MINE, THEIRS = 0, 1
LAYOUT = (2, 2, len(SQUARES))  # of the inputs: whose piece, man or king, and where
INPUTS = math.prod(LAYOUT)

Floats = NDArray[np.float32]


def weights_file(forced_capture: bool) -> Path:
    return ASSETS / "networks" / f"checkers-{'forced' if forced_capture else 'free'}.npz"


def load_weights(path: Path) -> list[Floats]:
    with np.load(path) as arrays:
        return [array.astype(np.float32) for array in arrays.values()]


class Network:
    """A perceptron with two hidden ReLU layers. It sees the board turned so that the mover is Dark."""

    def __init__(self, forced_capture: bool, squares: Mapping[int, int]) -> None:
        """`squares` gives the square that each bit of a set of pieces stands for."""
        first, first_bias, second, second_bias, last, last_bias = load_weights(weights_file(forced_capture))
        self._squares = squares
        self._first, self._first_bias = first.reshape(*LAYOUT, -1), first_bias
        self._second, self._second_bias = second, second_bias
        self._last, self._last_bias = SCALE * last[:, 0], SCALE * float(last_bias[0])
        # numpy compares with an array more quickly than with a plain 0.
        self._first_zeros, self._second_zeros = np.zeros_like(first_bias), np.zeros_like(second_bias)
        # Each side's part of the first layer is memoised: a search meets few arrangements, in many pairs.
        self._accumulator = lru_cache(maxsize=1 << 13)(self._accumulate)

    def value(self, seat: int, mine: int, theirs: int, kings: int) -> int:
        """For the seat to act, in hundredths of a man, leaving aside any capture that it could make."""
        my_kings, their_kings = mine & kings, theirs & kings
        first = self._accumulator(seat, MINE, mine, my_kings) + self._accumulator(
            seat, THEIRS, theirs, their_kings
        )
        second = np.maximum(first, self._first_zeros).dot(self._second) + self._second_bias
        positional = float(np.maximum(second, self._second_zeros).dot(self._last)) + self._last_bias
        lead = mine.bit_count() - theirs.bit_count()
        lead_in_kings = my_kings.bit_count() - their_kings.bit_count()
        return MAN * lead + (KING - MAN) * lead_in_kings + round(positional)

    def _accumulate(self, seat: int, side: int, pieces: int, kings: int) -> Floats:
        """Incremental, as in NNUE: add the foremost piece, the likeliest to have moved, to the others."""
        if not pieces:
            return self._first_bias if side == MINE else self._first_zeros
        owner = seat if side == MINE else 1 - seat
        foremost = 1 << (pieces.bit_length() - 1) if owner == DARK else pieces & -pieces
        square, is_king = self._squares[foremost], bool(foremost & kings)
        weights: Floats = self._first[side, int(is_king), square - 1 if seat == DARK else -square]
        return self._accumulator(seat, side, pieces ^ foremost, kings & ~foremost) + weights
