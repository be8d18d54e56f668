"""The judge at chess: Stockfish at a fixed depth. Its verdicts are kept in the user's cache folder."""

import math
import shelve
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import chess
import chess.engine
import platformdirs

DEPTH = 14
MATE = 100_000  # centipawns, less the moves that it takes
STEEPNESS = 0.00368208  # of the curve by which lichess turns centipawns into chances


class Opinion(NamedTuple):
    """For the side to move."""

    centipawns: int
    line: list[chess.Move]


def chances(centipawns: int) -> float:
    return (1 + math.tanh(STEEPNESS * centipawns / 2)) / 2


class ChessJudge:
    def __init__(self, engine: chess.engine.SimpleEngine, cache: "shelve.Shelf[Opinion]") -> None:
        self.engine, self.cache = engine, cache

    def verdict(self, board: chess.Board, depth: int = DEPTH) -> Opinion:
        if outcome := board.outcome():
            return Opinion(0 if outcome.winner is None else -MATE, [])
        key = f"{self.engine.id['name']} {depth} {board.fen()}"
        if key not in self.cache:
            # A new `game` empties the engine's table, so that no verdict depends on an earlier one.
            info = self.engine.analyse(board, chess.engine.Limit(depth=depth), game=object())
            self.cache[key] = Opinion(info["score"].relative.score(mate_score=MATE), info["pv"])
        return self.cache[key]


@contextmanager
def stockfish(path: str) -> Iterator[ChessJudge]:
    folder = platformdirs.user_cache_path("jeux-bench", ensure_exists=True)
    with chess.engine.SimpleEngine.popen_uci(path) as engine, shelve.open(str(folder / "opinions")) as cache:
        yield ChessJudge(engine, cache)
