"""The endgame table: the exact value of every ending of kings alone, up to three against two.

`python -m tools.assets.checkers_endgames` makes one for forced captures, and one for free ones. A win counts
the plies to the next capture and not to the end, since that is what the forty-move rule counts.
"""

from collections.abc import Mapping
from functools import cache
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jeux.ai.search_board import DRAWN, WON
from jeux.core.assets import ASSETS
from jeux.core.errors import BadFile
from jeux.games.checkers.board import BIT, SIZE, SQUARES, row_and_column, square_at
from jeux.games.checkers.rules import NO_PROGRESS_PLIES

FORMAT = 1
# The kings of the player to act and of the other. A capture leads to an ending that is listed earlier.
ENDINGS = ((1, 1), (2, 1), (1, 2), (2, 2), (3, 1), (1, 3), (3, 2), (2, 3))
# A score is 0 for a draw. For a win it is this less the plies, and for a loss the opposite.
# A win too long for that byte is stored as a draw, which the forty-move rule makes it anyway.
AT_ONCE = 127

Scores = NDArray[np.int8]


class Prospect(NamedTuple):
    """What best play comes to, if the forty-move rule does not cut it short."""

    sign: int  # 1 if the player to act wins, -1 if they lose, 0 in a draw
    plies: int = 0  # until a king is captured, or the loser has no move
    kings: int = 0  # on the board

    def value(self, plies_gone: int = 0) -> int:
        """As the search counts, after so many plies with no progress. Any capture brings the win nearer."""
        if plies_gone + self.plies > NO_PROGRESS_PLIES:
            return DRAWN
        return self.sign * (WON - self.plies - NO_PROGRESS_PLIES * self.kings)


class Arrangements:
    """Every way to place so many kings, each as a bitboard.

    Kings move alike in all directions, so the board has four symmetries. A table has a column for each
    arrangement of the opponent, but a row for only one of the mover's in four.
    """

    def __init__(self, count: int) -> None:
        groups = list(combinations(SQUARES, count))
        self.all = [sum(BIT[square] for square in group) for group in groups]
        self.numbers = {kings: number for number, kings in enumerate(self.all)}
        # By symmetry and number: the number of the mirror image.
        self.images = [
            [self.numbers[sum(BIT[image[square]] for square in group)] for group in groups]
            for image in _symmetries()
        ]
        self.canonical = sorted(set(map(min, *self.images)))
        rows = {number: row for row, number in enumerate(self.canonical)}
        # For each arrangement: its row, and the symmetry that takes it there.
        self.rows = {
            kings: (rows[min(images)], images.index(min(images)))
            for kings, *images in zip(self.all, *self.images, strict=True)
        }


arrangements = cache(Arrangements)


def _symmetries() -> list[dict[int, int]]:
    """The identity, the half turn, and the reflections in the two diagonals."""
    turned = {square: SQUARES[-square] for square in SQUARES}
    places = {square: row_and_column(square) for square in SQUARES}
    mirrored = {
        square: square_at(SIZE - 1 - column, SIZE - 1 - row) for square, (row, column) in places.items()
    }
    both = {square: turned[mirrored[square]] for square in SQUARES}
    return [{square: square for square in SQUARES}, turned, mirrored, both]


class EndgameTable:
    def __init__(self, scores: Mapping[tuple[int, int], Scores]) -> None:
        self.scores = scores

    def score(self, mine: int, theirs: int) -> int:
        """For the player to act, given each side's kings in one of the `ENDINGS`."""
        if not mine:
            return -AT_ONCE
        ending = mine.bit_count(), theirs.bit_count()
        rows, columns = map(arrangements, ending)
        row, symmetry = rows.rows[mine]
        return self.scores[ending].item(row, columns.images[symmetry][columns.numbers[theirs]])

    def prospect(self, mine: int, theirs: int) -> Prospect:
        score = self.score(mine, theirs)
        if not score:
            return Prospect(0)
        return Prospect(1 if score > 0 else -1, AT_ONCE - abs(score), (mine | theirs).bit_count())


def is_in_table(mine: int, theirs: int, kings: int) -> bool:
    return mine | theirs == kings and (mine.bit_count(), theirs.bit_count()) in ENDINGS


def table_file(forced_capture: bool) -> Path:
    return ASSETS / "endgames" / f"checkers-{'forced' if forced_capture else 'free'}.npz"


def array_name(ending: tuple[int, int]) -> str:
    return "{}v{}".format(*ending)


@cache
def endgame_table(forced_capture: bool) -> EndgameTable:
    path = table_file(forced_capture)
    with np.load(path) as arrays:
        if arrays["format"] != FORMAT:
            raise BadFile(f"{path} is not in format {FORMAT}: run tools.assets.checkers_endgames again.")
        return EndgameTable({ending: arrays[array_name(ending)] for ending in ENDINGS})
