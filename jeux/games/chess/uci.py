"""The client of an external UCI engine. It is started for each move, so none is left running in between."""

import asyncio
import logging
import subprocess
import sys
from collections import Counter
from collections.abc import Hashable
from typing import Any, cast

import chess
import chess.engine

from jeux.ai.cancellation import cancel_requested, raise_if_cancelled
from jeux.games.chess.rules import ChessRules, State

STARTUP_SECONDS = 4.0  # allowed besides the time to think
MAX_FAILURES = 3  # in a row: after these, a program is taken for no engine at all
CANCEL_POLL_SECONDS = 0.02
NO_CONSOLE: dict[str, Any] = {}
if sys.platform == "win32":
    NO_CONSOLE["creationflags"] = subprocess.CREATE_NO_WINDOW

log = logging.getLogger(__name__)
_failures: Counter[str] = Counter()


def best_move(path: str, rules: ChessRules, state: State, seconds: float) -> chess.Move | None:
    """The engine's move. None if it dies, hangs, or names no move that these rules allow."""
    if _failures[path] >= MAX_FAILURES:
        log.info("The engine %s has failed too often to be tried again: the built-in engine plays", path)
        return None
    allowed = rules.legal_moves(state)
    try:
        move = asyncio.run(_ask(path, _with_history(rules, state), allowed, seconds))
        if move not in allowed:
            raise chess.engine.EngineError(f"{move} is not a legal move under these rules")
    except (OSError, ValueError, chess.engine.EngineError):
        raise_if_cancelled()  # then it was we who ended the engine
        log.warning("The engine %s has failed: the built-in engine plays", path, exc_info=True)
        _failures[path] += 1
        return None
    del _failures[path]
    return move


async def _ask(path: str, board: chess.Board, allowed: list[chess.Move], seconds: float) -> chess.Move | None:
    transport, engine = await chess.engine.UciProtocol.popen([path], stderr=subprocess.DEVNULL, **NO_CONSOLE)
    only = allowed if len(allowed) < board.legal_moves.count() else None
    watcher = asyncio.create_task(_close_when_cancelled(transport))
    try:
        async with asyncio.timeout(STARTUP_SECONDS + seconds):
            await engine.initialize()
            return (await engine.play(board, chess.engine.Limit(time=seconds), root_moves=only)).move
    finally:
        watcher.cancel()
        transport.close()
        await engine.returncode


async def _close_when_cancelled(transport: asyncio.SubprocessTransport) -> None:
    while not cancel_requested.is_set():
        await asyncio.sleep(CANCEL_POLL_SECONDS)
    transport.close()


def _with_history(rules: ChessRules, state: State) -> chess.Board:
    """The board with the reversible moves on its stack, so that the engine sees a repetition coming."""
    if not state.draw_history.positions:
        return state.board
    first, *later = *state.draw_history.positions, state.key
    board = _board(first)
    board.halfmove_clock = state.board.halfmove_clock - len(later)
    for key in later:
        board.push(next(move for move in board.legal_moves if rules.apply(State(board), move).key == key))
    return board


def _board(key: Hashable) -> chess.Board:
    *pieces, white, turn, castling, _crossed = cast(tuple[Any, ...], key)
    board = chess.Board.empty()
    for kind, squares in zip(chess.PIECE_TYPES, pieces, strict=True):
        for square in chess.SquareSet(squares):
            board.set_piece_at(square, chess.Piece(kind, square in chess.SquareSet(white)))
    board.turn, board.castling_rights = turn, castling
    return board
