"""When a gap between two moves' values proves a mistake at chess. Values are the mover's, in centipawns.

Our engine takes a master's sacrifice of a pawn or two for a mistake, so only wide gaps count.
`python -m tools.bench.review` measures these rules against Stockfish.
"""

import chess

from jeux.ai.alphabeta import WIN_THRESHOLD
from jeux.ai.search_board import DRAWN, WON

CLEAR_LOSS = 0.2  # of the win share
ENGINE_CLEAR_LOSS = 0.07  # by a UCI engine, which sees far more
SUSPECT_PART = 0.65  # of a clear loss: the survey is shallow, and may see only that much of it

A_PIECE, A_ROOK = 250, 450  # at the least, since a pawn is often had for it
DECIDED = 1100  # beyond this, nothing that is dropped changes the chances
# The same two, as the survey's win shares show them.
SUSPECT_ODDS_RATIO, DECIDED_SHARE = 2.2, 0.01

SHORT_MATE = WON - 5  # the value of a mate in three
REPETITION_LOSS, FEW_MEN = 0.45, 6


def is_suspect(before: float, after: float, by_engine: bool) -> bool:
    """By the mover's win shares, which are 1 only when there is a mate."""
    if before == 1 > after:
        return True
    if by_engine:
        return before - after >= SUSPECT_PART * ENGINE_CLEAR_LOSS
    is_open = before > DECIDED_SHARE and after < 1 - DECIDED_SHARE
    has_odds_fallen = before * (1 - after) >= SUSPECT_ODDS_RATIO * after * (1 - before)
    return before - after >= SUSPECT_PART * CLEAR_LOSS or (is_open and has_odds_fallen)


def is_clear(board: chess.Board, played: int, best: int, loss: float) -> bool:
    """By our own engine. `loss` is the same gap, in win shares."""
    if misses_mate(played, best):
        return True
    if DRAWN in (played, best) and board.occupied.bit_count() > FEW_MEN:
        # The search has found a repetition. That is often the most that it can see of a winning attack.
        return loss >= REPETITION_LOSS
    return loss >= CLEAR_LOSS or _drops_piece(played, best)


def misses_mate(played: int, best: int) -> bool:
    """A slower mate is no mistake."""
    return best >= SHORT_MATE and played < WIN_THRESHOLD


def _drops_piece(played: int, best: int) -> bool:
    """A player who stays ahead may be giving a piece back to simplify, so then it takes a rook."""
    return best > -DECIDED and played < DECIDED and best - played >= (A_ROOK if played > DRAWN else A_PIECE)
