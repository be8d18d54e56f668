"""Quiet chess positions with Stockfish's values, from games that it plays against itself."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

import chess
import chess.engine

from jeux.games.chess.engine.openings import OPENINGS

DEPTH = 5
EXPLORATION_RATE = 0.12  # of the leader's moves, made at random: games stay open, and material uneven
DECIDED = 900  # centipawns, at which a game gives way to a new one
LONGEST, MAX_QUIET_PLIES = 160, 24

Labelled = tuple[chess.Board, int]  # with its value in centipawns, for the side to move


def labelled(stockfish: str, count: int, cache: Path) -> Iterator[Labelled]:
    """They are kept in `cache`, one on each line, since they take far longer to make than to fit."""
    lines = cache.read_text().splitlines() if cache.exists() else []
    if len(lines) < count:
        with chess.engine.SimpleEngine.popen_uci(stockfish) as engine:
            lines = [f"{board.fen()};{value}" for board, value in islice(_self_play(engine), count)]
        cache.write_text("\n".join(lines))
    for line in lines[:count]:
        fen, value = line.split(";")
        yield chess.Board(fen), int(value)


def _self_play(engine: chess.engine.SimpleEngine) -> Iterator[Labelled]:
    random = Random(0)
    while True:
        board, opening = chess.Board(), random.choice(list(OPENINGS.values())).split()
        for text in opening[: random.randint(1, len(opening))]:
            board.push_san(text)
        board.push(random.choice(list(board.legal_moves)))
        yield from _game(engine, board, random)


def _game(engine: chess.engine.SimpleEngine, board: chess.Board, random: Random) -> Iterator[Labelled]:
    while board.ply() < LONGEST and board.halfmove_clock < MAX_QUIET_PLIES and any(board.legal_moves):
        position = board.copy(stack=False)
        result = engine.play(position, chess.engine.Limit(depth=DEPTH), info=chess.engine.INFO_SCORE)
        move, value = result.move, result.info["score"].relative.score()
        if move is None or value is None or abs(value) > DECIDED:
            return
        if not (board.is_check() or board.is_capture(move) or move.promotion):
            yield position, value
        is_exploring = value > 0 and random.random() < EXPLORATION_RATE
        board.push(random.choice(list(board.legal_moves)) if is_exploring else move)
