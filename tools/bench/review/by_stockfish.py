"""Reviews of chess, judged by Stockfish: is the blame true, and are the plain blunders found?"""

from collections import Counter
from collections.abc import Iterable, Iterator

import chess

from jeux.core.match import AnyMatch, Step
from jeux.games.chess.rules import State
from tools.bench.review.stockfish import MATE, ChessJudge, chances
from tools.bench.review.tally import REAL_LOSS, BlameTally

POINTS = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}
A_PIECE = 2  # points: the least that a dropped piece costs, when a pawn is had for it
EXCHANGE_PLIES = 4  # the move, the capture, and a capture in return by each side
SHORT_MATE, ANY_MATE = 3, 1000  # moves
SCREENING_DEPTH, SCREENING_FALL = 8, 100  # a quick look spares most moves the judge's full depth

COSTLY_LOSS = 0.1
COSTLY = f"dropped pieces that lose {COSTLY_LOSS} or more"
DROPPED = f"dropped pieces that lose from {REAL_LOSS} to {COSTLY_LOSS}"
DECIDED = "dropped pieces that lose less, which no true blame could name,"
HUNG = "among those two kinds that are taken by the very next move"
MISSED = [f"missed mates in {moves}" for moves in range(1, SHORT_MATE + 1)]

ChessStep = Step[State, chess.Move]


def figures(matches: Iterable[AnyMatch], judge: ChessJudge, engine: str = "") -> Iterator[str]:
    tally, blunders, found = BlameTally(), Counter[str](), Counter[str]()
    for match in matches:
        review = tally.review(match, engine)
        for cursor, step in enumerate(review.steps):
            if mistake := review.turning_points.get(cursor):
                assert mistake.better.step
                best, played = _values(judge, step)
                advised = -judge.verdict(mistake.better.step.after.board).centipawns
                tally.count(chances(best) - chances(played), advised < played)
            if step.move and (kind := _blunder(judge, step)):
                kinds = [kind, HUNG] if kind in (COSTLY, DROPPED) and _is_hung(judge, step) else [kind]
                blunders.update(kinds)
                found.update(kinds if mistake else ())
    yield str(tally)
    for kind in (COSTLY, DROPPED, HUNG, *MISSED, DECIDED):
        yield f"{found[kind]} of {blunders[kind]} {kind} are found"


def _values(judge: ChessJudge, step: ChessStep) -> tuple[int, int]:
    """For the mover, before the move and after it."""
    return judge.verdict(step.before.board).centipawns, -judge.verdict(step.after.board).centipawns


def _blunder(judge: ChessJudge, step: ChessStep) -> str | None:
    """A mate is missed if none is left after the move: a slower one is no mistake."""
    boards = step.before.board, step.after.board
    if sum(judge.verdict(board, SCREENING_DEPTH).centipawns for board in boards) < SCREENING_FALL:
        return None
    best, played = _values(judge, step)
    if best >= MATE - SHORT_MATE and played < MATE - ANY_MATE:
        return MISSED[MATE - best - 1]
    assert step.move
    played_line = [step.move, *judge.verdict(step.after.board).line]
    gains = [_gain(step.before.board, line) for line in (played_line, judge.verdict(step.before.board).line)]
    if gains[0] > min(0, gains[1]) - A_PIECE or best - played < 100 * A_PIECE:
        return None
    loss = chances(best) - chances(played)
    if loss < REAL_LOSS:
        return DECIDED
    return COSTLY if loss >= COSTLY_LOSS else DROPPED


def _is_hung(judge: ChessJudge, step: ChessStep) -> bool:
    """As against a piece that is lost to a combination."""
    return _gain(step.after.board, judge.verdict(step.after.board).line[:1]) >= POINTS[chess.KNIGHT]


def _gain(board: chess.Board, line: list[chess.Move]) -> int:
    """The points that the side to move has won, early in a line."""
    after = board.copy()
    for move in line[:EXCHANGE_PLIES]:
        after.push(move)
    return _lead(after, board.turn) - _lead(board, board.turn)


def _lead(board: chess.Board, side: chess.Color) -> int:
    pieces = board.piece_map().values()
    return sum(POINTS[piece.piece_type] * (1 if piece.color == side else -1) for piece in pieces)
