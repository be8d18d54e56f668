"""The client of an external UCI engine. It is started for each job, so none is left running in between."""

import asyncio
import logging
import subprocess
import sys
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable, Sequence
from typing import Any, NamedTuple, TypeVar, cast

import chess
import chess.engine
from chess.engine import EngineError, Limit, UciProtocol

from jeux.ai.bot import LONGEST_VARIATION
from jeux.ai.cancellation import cancel_requested, raise_if_cancelled
from jeux.ai.search_board import LOST, WON
from jeux.games.chess.rules import ChessRules, State

STARTUP_SECONDS = 4.0  # allowed besides the time to think
ANALYSIS_SECONDS = 4.0  # no limit of the search, but how long to wait before the engine is given up
MAX_NODES = 600_000  # for an engine that would take long to reach the depth
MAX_FAILURES = 3  # in a row: after these, a program is taken for no engine at all
CANCEL_POLL_SECONDS = 0.02
NO_CONSOLE: dict[str, Any] = {}
if sys.platform == "win32":
    NO_CONSOLE["creationflags"] = subprocess.CREATE_NO_WINDOW

Answer = TypeVar("Answer")
Question = tuple[State, list[chess.Move]]  # a position, and the moves to choose from

log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())  # or `logging` would print warnings in a script that keeps no log
# By path and by job, since an engine that is too slow to analyse may still play.
_failures: Counter[tuple[str, str]] = Counter()


class Analysis(NamedTuple):
    value: int  # as our own search would give it
    moves: list[chess.Move]


def best_move(path: str, rules: ChessRules, state: State, seconds: float) -> chess.Move | None:
    """The engine's move. None if it dies, hangs, or names no move that these rules allow."""

    async def play(engine: UciProtocol) -> chess.Move | None:
        board, allowed = _with_history(rules, state), rules.legal_moves(state)
        move = (await engine.play(board, Limit(time=seconds), root_moves=_only(board, allowed))).move
        if move not in allowed:
            raise EngineError(f"{move} is not a legal move under these rules")
        return move

    return _consult(path, play, seconds)


def analyses(
    path: str, rules: ChessRules, questions: Sequence[Question], depth: int
) -> list[Analysis] | None:
    """The best line for each question, all to one depth. None if the engine fails."""

    async def analyse(engine: UciProtocol) -> list[Analysis]:
        found = []
        for state, allowed in questions:
            board, limit = _with_history(rules, state), Limit(depth=depth, nodes=MAX_NODES)
            info = await engine.analyse(board, limit, root_moves=_only(board, allowed))
            line = _legal_part(rules, state, info.get("pv", []))
            if "score" not in info or not line or line[0] not in allowed:
                raise EngineError("no value was given for a move that was asked about")
            found.append(Analysis(_value(info["score"].relative), line))
        return found

    return _consult(path, analyse, ANALYSIS_SECONDS)


def _consult(path: str, job: Callable[[UciProtocol], Awaitable[Answer]], seconds: float) -> Answer | None:
    key = path, job.__name__
    if _failures[key] >= MAX_FAILURES:
        log.info("The engine %s has failed too often to be tried again: the built-in engine plays", path)
        return None
    try:
        answer = asyncio.run(_run(path, job, seconds))
    except (OSError, ValueError, EngineError):
        raise_if_cancelled()  # then it was we who ended the engine
        log.warning("The engine %s has failed: the built-in engine plays", path, exc_info=True)
        _failures[key] += 1
        return None
    del _failures[key]
    return answer


async def _run(path: str, job: Callable[[UciProtocol], Awaitable[Answer]], seconds: float) -> Answer:
    transport, engine = await UciProtocol.popen([path], stderr=subprocess.DEVNULL, **NO_CONSOLE)
    watcher = asyncio.create_task(_close_when_cancelled(transport))
    try:
        async with asyncio.timeout(STARTUP_SECONDS + seconds):
            await engine.initialize()
            return await job(engine)
    finally:
        watcher.cancel()
        transport.close()
        await engine.returncode


def _only(board: chess.Board, allowed: list[chess.Move]) -> list[chess.Move] | None:
    """The moves to keep the engine to, unless they are all that FIDE's laws allow."""
    return allowed if len(allowed) < board.legal_moves.count() else None


def _legal_part(rules: ChessRules, state: State, line: list[chess.Move]) -> list[chess.Move]:
    """The engine looks ahead by FIDE's laws, so its line may go where the house rules do not."""
    legal = []
    for move in line[:LONGEST_VARIATION]:
        if rules.outcome(state) or move not in rules.legal_moves(state):
            break
        legal.append(move)
        state = rules.apply(state, move)
    return legal


def _value(score: chess.engine.Score) -> int:
    moves = score.mate()
    if moves is None:
        return score.score() or 0
    return WON - (2 * moves - 1) if moves > 0 else LOST - 2 * moves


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
