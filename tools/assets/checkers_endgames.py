"""Solve the endings of kings at checkers, and write the tables to `assets/endgames/`.

Retrograde analysis by value iteration: every position starts as a draw, and takes the best score of its
moves until none changes. A capture leads to a smaller ending, which is solved already.
"""

import argparse

import numpy as np
from numpy.typing import NDArray

from jeux.games.checkers.board import BIT, NEXT
from jeux.games.checkers.endgame import (
    AT_ONCE,
    ENDINGS,
    FORMAT,
    EndgameTable,
    Scores,
    arrangements,
    array_name,
    table_file,
)
from jeux.games.checkers.fastboard import CheckersBoard
from jeux.games.checkers.rules import DARK

NO_MOVE = -AT_ONCE

Ending = tuple[int, int]


class Solver:
    """One ending. Its scores have a row for each arrangement of the mover, and a column for the other's."""

    def __init__(self, ending: Ending, forced_capture: bool, smaller: EndgameTable) -> None:
        self.rows, self.columns = map(arrangements, ending)
        self.overlaps = np.array(self.rows.all)[:, None] & np.array(self.columns.all) != 0
        self.captures = self._capture_scores(CheckersBoard(forced_capture), smaller)
        self.must_capture = (self.captures != NO_MOVE) & forced_capture
        self.steps = self._steps()
        self.scores = np.zeros_like(self.captures)

    def _capture_scores(self, board: CheckersBoard, smaller: EndgameTable) -> Scores:
        """The score of the best capture in each position."""
        scores = np.full(self.overlaps.shape, NO_MOVE, np.int8)
        for row in self.rows.canonical:
            mine = self.rows.all[row]
            for column in np.flatnonzero(~self.overlaps[row]).tolist():
                theirs = self.columns.all[column]
                position = DARK, mine, theirs, mine | theirs
                if jumps := board.captures(position, 0):
                    replies = (smaller.score(*board.after(position, jump)[1:3]) for jump in jumps)
                    scores[row, column] = _before_capture(min(replies), is_alone=mine.bit_count() == 1)
        known = scores[self.rows.canonical]
        for rows, columns in zip(self.rows.images, self.columns.images, strict=True):
            scores[np.ix_(np.array(rows)[self.rows.canonical], np.array(columns))] = known
        return scores

    def _steps(self) -> NDArray[np.intp]:
        """The rows that one step leads to from each row, padded with the row past the last."""
        ways = [(BIT[origin], BIT[target]) for (origin, _direction), target in NEXT.items()]
        reached = [
            [
                self.rows.numbers[kings ^ origin | target]
                for origin, target in ways
                if kings & (origin | target) == origin
            ]
            for kings in self.rows.all
        ]
        most = max(map(len, reached))
        return np.array([rows + [len(reached)] * (most - len(rows)) for rows in reached])

    def improve(self, opponent: "Solver") -> bool:
        """Look one ply further ahead. True if any score has changed."""
        replies = opponent.scores.T
        arrivals = np.where(self.overlaps, NO_MOVE, np.sign(replies) - replies)
        padded = np.pad(arrivals, ((0, 1), (0, 0)), constant_values=NO_MOVE)
        best = np.maximum(self.captures, padded[self.steps].max(axis=1))
        before, self.scores = self.scores, np.where(self.must_capture, self.captures, best)
        self.scores[self.overlaps] = 0
        return not np.array_equal(before, self.scores)


def _before_capture(reply: int, is_alone: bool) -> int:
    """A capture ends the count of plies. A lost lone king's does not, or kings would be fed to him."""
    if reply > 0 and is_alone:
        return 1 - reply
    return -int(np.sign(reply)) * (AT_ONCE - 1)


def solve(forced_capture: bool, endings: tuple[Ending, ...] = ENDINGS) -> dict[Ending, Scores]:
    solved: dict[Ending, Scores] = {}
    for more, fewer in (ending for ending in endings if ending[0] >= ending[1]):
        pair = {(more, fewer), (fewer, more)}
        solvers = {ending: Solver(ending, forced_capture, EndgameTable(solved)) for ending in pair}
        while sum(solver.improve(solvers[theirs, mine]) for (mine, theirs), solver in solvers.items()):
            pass
        solved |= {ending: solver.scores[solver.rows.canonical] for ending, solver in solvers.items()}
    return solved


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    for forced_capture in (False, True):
        solved, path = solve(forced_capture), table_file(forced_capture)
        arrays = {array_name(ending): solved[ending] for ending in ENDINGS}
        np.savez_compressed(path, allow_pickle=False, format=FORMAT, **arrays)
        print(f"{path.name}: {path.stat().st_size:,} bytes")
        for name, scores in arrays.items():
            longest = AT_ONCE - scores[scores > 0].min()
            won, lost = np.sum(scores > 0), np.sum(scores < 0)
            print(f"  {name}: {won:7} won, {lost:7} lost, longest win {longest} plies")


if __name__ == "__main__":
    main()
