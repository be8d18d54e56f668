"""What the pawns add to the evaluation: their structure, the shelter of the king, and passed pawns."""

from functools import lru_cache
from typing import NamedTuple

import chess
from chess import BB_FILES, BB_SQUARES, KING, PAWN

from jeux.ai.search_board import Position
from jeux.games.chess.engine import weights
from jeux.games.chess.engine.attacks import KING_ATTACKS, PAWN_ATTACKS
from jeux.games.chess.engine.squares import ADJACENT_FILES, AHEAD, DISTANCE, FILES, PIECE_SQUARE, RANKS

FARTHEST_SHIELD = len(weights.PAWN_SHIELD) - 1


class PawnStructure(NamedTuple):
    """What depends on the pawns alone. They seldom move, so it is memoised, as in a pawn hash table."""

    value: complex
    guarded: int
    passed: tuple[int, ...]


@lru_cache(maxsize=1 << 14)
def pawn_structure(seat: int, mine: int, theirs: int) -> PawnStructure:
    value, guarded, passed = weights.CENTRAL_PAWN * (mine & chess.BB_CENTER).bit_count(), 0, []
    for square in chess.scan_reversed(mine):
        rank, ahead = RANKS[seat][square], AHEAD[seat][square]
        neighbours, is_opposed = mine & ADJACENT_FILES[square], bool(theirs & FILES[square] & ahead)
        value += PIECE_SQUARE[seat][PAWN][square]
        guarded |= PAWN_ATTACKS[seat][square]
        if not neighbours:
            value += weights.ISOLATED_PAWN[is_opposed]
        elif neighbours & KING_ATTACKS[square] & ~ahead:
            value += weights.CONNECTED_PAWN[rank]
        elif not neighbours & ~ahead:
            value += weights.BACKWARD_PAWN[is_opposed]
        if mine & FILES[square] & ahead:
            value += weights.DOUBLED_PAWN
        elif not is_opposed and not theirs & ADJACENT_FILES[square] & ahead:
            value += weights.PASSED_PAWN[rank]
            passed.append(square)
    return PawnStructure(value, guarded, tuple(passed))


@lru_cache(maxsize=1 << 13)
def sheltered_king(seat: int, king: int, pawns: int) -> complex:
    """The king's square, and the pawns of his own that stand before him."""
    value, ranks = PIECE_SQUARE[seat][KING][king], RANKS[seat]
    middle = min(max(king & 7, 1), 6)
    for file in BB_FILES[middle - 1 : middle + 2]:
        shield = chess.scan_reversed(pawns & file & ~AHEAD[1 - seat][king])
        nearest = min((ranks[pawn] - ranks[king] or 1 for pawn in shield), default=0)
        value += weights.PAWN_SHIELD[min(nearest, FARTHEST_SHIELD)]
    return value


def passed_pawns(position: Position, seat: int, passed: tuple[int, ...], attacked: int) -> complex:
    """What stands in their way. `attacked` is what the other side attacks."""
    to_act, first, second, pawns, _knights, _diagonal, _straight, kings, _castling, _en_passant = position
    occupied, theirs = first | second, second if seat == to_act else first
    king, their_king = (kings & ~theirs).bit_length() - 1, (kings & theirs).bit_length() - 1
    value: complex = 0
    is_unstoppable = False
    for square in passed:
        rank, stop = RANKS[seat][square], square - 8 if seat else square + 8
        value += weights.OWN_KING_DISTANCE[rank] * DISTANCE[king][stop]
        value += weights.ENEMY_KING_DISTANCE[rank] * DISTANCE[their_king][stop]
        if BB_SQUARES[stop] & occupied:
            value += weights.BLOCKADE[rank]
        elif not BB_SQUARES[stop] & attacked:
            value += weights.FREE_TO_ADVANCE[rank]
        if not theirs & ~pawns & ~kings and not occupied & FILES[square] & AHEAD[seat][square]:
            # The rule of the square: the enemy king cannot catch the pawn.
            queening = square & 7 if seat else square | 56
            is_unstoppable |= 7 - rank < DISTANCE[their_king][queening] - (to_act != seat)
    return value + weights.UNSTOPPABLE if is_unstoppable else value
