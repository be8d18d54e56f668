"""When a gap between two moves' values proves a mistake at chess. Values are the mover's, in centipawns.

Our engine takes a master's sacrifice of a pawn or two for a mistake, so only wide gaps count.
`python -m tools.bench.review` measures these rules against Stockfish.
"""

from collections.abc import Sequence

from jeux.ai.negamax import WIN_THRESHOLD
from jeux.ai.search_board import DRAWN, WON, Position

CLEAR_LOSS = 0.15  # of the win share
# A win that seems to have been missed is often a bait, so it takes more if the better move leads by so much.
MISSED_WIN_LOSS, WINNING = 0.26, 100
ENGINE_CLEAR_LOSS = 0.07  # by a UCI engine, which sees far more
# The survey is shallow, and may see only a part of a clear loss.
SUSPECT_LOSS, ENGINE_SUSPECT_LOSS = 0.07, 0.0455

# A dropped piece counts however the game stands. A pawn, and some play, are often had for it.
PIECE_POINTS, PIECE_GAP, EXCHANGE_PLIES = 2, 190, 4
# A wide gap counts even if nothing is captured yet. Not in an ending, where a pawn that queens just beyond
# the horizon makes one.
WIDE_GAP, FEW_PIECES = 450, 2
# The search's error grows with the lead, so a gap is discounted by a share of whatever exceeds a small one.
SMALL_LEAD, ERROR_SHARE = 300, 0.2
DECIDED = 1100  # beyond this, nothing that is dropped changes the chances
# Such a gap, and such a lead, as the survey's win shares show them.
SUSPECT_ODDS_RATIO, DECIDED_SHARE = 1.55, 0.01

SHORT_MATE = WON - 3  # the value of a mate in two
REPETITION_LOSS, FEW_MEN = 0.45, 6


def is_suspect(before: float, after: float, by_engine: bool) -> bool:
    """By the mover's win shares, which are 1 only when there is a mate."""
    if before == 1 > after:
        return True
    if by_engine:
        return before - after >= ENGINE_SUSPECT_LOSS
    is_open = before > DECIDED_SHARE and after < 1 - DECIDED_SHARE
    has_odds_fallen = before * (1 - after) >= SUSPECT_ODDS_RATIO * after * (1 - before)
    return before - after >= SUSPECT_LOSS or (is_open and has_odds_fallen)


def is_clear(line: Sequence[Position], played: int, best: int, loss: float) -> bool:
    """By our own engine. `line` runs from before the move that was played; `loss` is the gap in shares."""
    if misses_mate(played, best):
        return True
    _seat, mine, theirs, _pawns, knights, diagonal, straight = line[0][:7]
    if played == DRAWN and (mine | theirs).bit_count() > FEW_MEN:
        # The search has found a repetition. That is often the most that it can see of a winning attack.
        return loss >= REPETITION_LOSS
    if loss >= (MISSED_WIN_LOSS if best > WINNING else CLEAR_LOSS):
        return True
    lead = max(played, -best)  # that one side keeps after either move
    if lead >= DECIDED:
        return False
    gap = best - played - ERROR_SHARE * max(0, lead - SMALL_LEAD)
    if _points_given(line) >= PIECE_POINTS:
        return gap >= PIECE_GAP
    return gap >= WIDE_GAP and (knights | diagonal | straight).bit_count() > FEW_PIECES


def misses_mate(played: int, best: int) -> bool:
    """A slower mate is no mistake."""
    return best >= SHORT_MATE and played < WIN_THRESHOLD


def _points_given(line: Sequence[Position]) -> int:
    """What the mover has lost once the first captures of a line are over."""
    seat = line[0][0]
    return _lead(line[0], seat) - _lead(line[: EXCHANGE_PLIES + 1][-1], seat)


def _lead(position: Position, seat: int) -> int:
    to_act, mine, theirs, pawns, knights, diagonal, straight = position[:7]
    kinds = {
        1: pawns,
        3: knights | diagonal & ~straight,
        5: straight & ~diagonal,
        9: straight & diagonal,
    }
    lead = sum(
        points * ((men & mine).bit_count() - (men & theirs).bit_count()) for points, men in kinds.items()
    )
    return lead if to_act == seat else -lead
