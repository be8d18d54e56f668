"""The static evaluation: material, piece-square tables, mobility, pawn structure and king safety.

It is tapered: a middlegame and an endgame score are blended by the phase, which counts the pieces left.
"""

from functools import lru_cache
from typing import NamedTuple

import chess
from chess import BB_FILES, BB_SQUARES, BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK

from jeux.ai.search_board import Position
from jeux.games.chess.engine import weights
from jeux.games.chess.engine.attacks import (
    KING_ATTACKS,
    KNIGHT_ATTACKS,
    PAWN_ATTACKS,
    bishop_attacks,
    rook_attacks,
)
from jeux.games.chess.rules import BLACK, WHITE

SEATS = (WHITE, BLACK)
FULL_PHASE = 44  # of both sides at the start, when a minor piece counts 2, a rook 3 and a queen 8
MINOR_PHASE, ROOK_PHASE, QUEEN_PHASE = 2, 3, 8
MAX_KING_DANGER = 450
CORNERING, APPROACHING = 22, 14  # for each step of a bare king from the centre, and of the other towards him

RANKS = [[square >> 3 ^ 7 * seat for square in chess.SQUARES] for seat in SEATS]  # from each seat's own side
FILES = [BB_FILES[square & 7] for square in chess.SQUARES]
ADJACENT_FILES = [(file & ~chess.BB_FILE_A) >> 1 | (file & ~chess.BB_FILE_H) << 1 for file in FILES]
AHEAD = [
    [chess.BB_ALL << 8 + (square & ~7) & chess.BB_ALL for square in chess.SQUARES],
    [(1 << (square & ~7)) - 1 for square in chess.SQUARES],
]
DISTANCE = [[chess.square_distance(square, other) for other in chess.SQUARES] for square in chess.SQUARES]
OUTPOSTS = [sum(BB_SQUARES[square] for square in chess.SQUARES if 3 <= ranks[square] <= 5) for ranks in RANKS]


def _piece_square_table(seat: int, kind: int) -> list[complex]:
    value, by_file, by_rank = weights.MATERIAL[kind], weights.BY_FILE[kind], weights.BY_RANK[kind]
    value -= weights.MOBILITY.get(kind, 0) * weights.USUAL_MOBILITY.get(kind, 0)
    return [value + by_file[square & 7] + by_rank[RANKS[seat][square]] for square in chess.SQUARES]


PIECE_SQUARE = [{kind: _piece_square_table(seat, kind) for kind in chess.PIECE_TYPES} for seat in SEATS]


class PawnStructure(NamedTuple):
    """What depends on the pawns alone. They seldom move, so it is memoised, as in a pawn hash table."""

    value: complex
    guarded: int
    passed: tuple[int, ...]


@lru_cache(maxsize=1 << 15)
def evaluate(position: Position) -> int:
    seat, mine, theirs, pawns, knights, diagonal, straight, _kings, _castling, _en_passant = position
    own = _pawn_structure(seat, mine & pawns, theirs & pawns)
    other = _pawn_structure(1 - seat, theirs & pawns, mine & pawns)
    total = weights.TEMPO + _side_value(position, seat, mine, theirs, own, other.guarded)
    total -= _side_value(position, 1 - seat, theirs, mine, other, own.guarded)
    phase = min(_phase(knights, diagonal, straight), FULL_PHASE)
    value = int(total.real * phase + total.imag * (FULL_PHASE - phase)) // FULL_PHASE
    if phase > FULL_PHASE // 2:
        return value
    return (
        _scale_endgame(position, mine, theirs, value)
        if value > 0
        else -_scale_endgame(position, theirs, mine, -value)
    )


def _phase(knights: int, diagonal: int, straight: int) -> int:
    queens = (diagonal & straight).bit_count()
    minor_pieces, rooks = (knights | diagonal).bit_count() - queens, straight.bit_count() - queens
    return MINOR_PHASE * minor_pieces + ROOK_PHASE * rooks + QUEEN_PHASE * queens


def _side_value(
    position: Position, seat: int, mine: int, theirs: int, own: PawnStructure, guarded: int
) -> complex:
    """What one side's men are worth. `guarded` is what the other's pawns attack."""
    _to_act, _mine, _theirs, pawns, knights, diagonal, straight, kings, _castling, _en_passant = position
    king, their_king = (mine & kings).bit_length() - 1, (theirs & kings).bit_length() - 1
    value = own.value + _king_value(seat, king, mine & pawns)
    if own.passed:
        value += _passed_pawns(position, seat, theirs, own.passed, king, their_king)
    pieces = mine & ~pawns & ~kings
    if pieces & guarded:
        value += weights.ATTACKED_BY_PAWN * (pieces & guarded).bit_count()
    value += weights.OUTPOST * (mine & knights & own.guarded & OUTPOSTS[seat]).bit_count()
    if (mine & diagonal & ~straight).bit_count() > 1:
        value += weights.BISHOP_PAIR
    piece_square, occupied, safe = PIECE_SQUARE[seat], mine | theirs, ~(guarded | mine & pawns)
    king_zone, major_pieces, attack_units = KING_ATTACKS[their_king], theirs & straight, 0
    while pieces:
        square = pieces.bit_length() - 1
        piece = BB_SQUARES[square]
        pieces ^= piece
        if not piece & straight:
            kind = KNIGHT if piece & knights else BISHOP
            attacks = KNIGHT_ATTACKS[square] if kind == KNIGHT else bishop_attacks(square, occupied)
            if attacks & major_pieces:
                value -= weights.ATTACKED_BY_MINOR
        elif piece & diagonal:
            kind, attacks = QUEEN, bishop_attacks(square, occupied) | rook_attacks(square, occupied)
        else:
            kind, attacks = ROOK, rook_attacks(square, occupied)
            if not FILES[square] & pawns & mine:
                value += weights.HALF_OPEN_FILE if FILES[square] & pawns else weights.OPEN_FILE
        value += piece_square[kind][square] + weights.MOBILITY[kind] * (attacks & safe).bit_count()
        if attacks & king_zone:
            attack_units += weights.KING_ATTACK_UNITS[kind] + (attacks & king_zone).bit_count()
    danger = attack_units * attack_units // (2 if mine & diagonal & straight else 6)
    return value + min(danger, MAX_KING_DANGER)


@lru_cache(maxsize=1 << 14)
def _pawn_structure(seat: int, mine: int, theirs: int) -> PawnStructure:
    value, guarded, passed = weights.CENTRAL_PAWN * (mine & chess.BB_CENTER).bit_count(), 0, []
    for square in chess.scan_reversed(mine):
        rank, ahead = RANKS[seat][square], AHEAD[seat][square]
        value += PIECE_SQUARE[seat][PAWN][square]
        guarded |= PAWN_ATTACKS[seat][square]
        if not mine & ADJACENT_FILES[square]:
            value += weights.ISOLATED_PAWN
        elif mine & ADJACENT_FILES[square] & KING_ATTACKS[square] & ~ahead:
            value += weights.CONNECTED_PAWN[rank]
        if mine & FILES[square] & ahead:
            value += weights.DOUBLED_PAWN
        elif not theirs & (FILES[square] | ADJACENT_FILES[square]) & ahead:
            value += weights.PASSED_PAWN[rank]
            passed.append(square)
    return PawnStructure(value, guarded, tuple(passed))


@lru_cache(maxsize=1 << 13)
def _king_value(seat: int, king: int, pawns: int) -> complex:
    value, ranks = PIECE_SQUARE[seat][KING][king], RANKS[seat]
    middle = min(max(king & 7, 1), 6)
    for file in BB_FILES[middle - 1 : middle + 2]:
        shield = chess.scan_reversed(pawns & file & ~AHEAD[1 - seat][king])
        value += weights.PAWN_SHIELD[min((ranks[pawn] - ranks[king] or 1 for pawn in shield), default=0)]
    return value


def _passed_pawns(
    position: Position, seat: int, theirs: int, passed: tuple[int, ...], king: int, their_king: int
) -> complex:
    to_act, first, second, pawns, _knights, _diagonal, _straight, kings, _castling, _en_passant = position
    occupied, value, unstoppable = first | second, 0j, False
    for square in passed:
        rank, stop = RANKS[seat][square], square - 8 if seat else square + 8
        value += weights.KING_PROXIMITY[rank] * (DISTANCE[their_king][stop] - DISTANCE[king][stop])
        if BB_SQUARES[stop] & occupied:
            value += weights.BLOCKADE[rank]
        elif not theirs & ~pawns & ~kings and not occupied & FILES[square] & AHEAD[seat][square]:
            # The rule of the square: the enemy king cannot catch the pawn.
            queening = square & 7 if seat else square | 56
            unstoppable |= 7 - rank < DISTANCE[their_king][queening] - (to_act != seat)
    return value + weights.UNSTOPPABLE if unstoppable else value


def _scale_endgame(position: Position, stronger: int, weaker: int, lead: int) -> int:
    """Endgame scaling: a lead shrinks in drawish material, and grows as a mate comes nearer."""
    _seat, _mine, _theirs, pawns, knights, diagonal, straight, kings, _castling, _en_passant = position
    phase, their_phase = (
        _phase(knights & side, diagonal & side, straight & side) for side in (stronger, weaker)
    )
    if not stronger & pawns:
        if phase <= MINOR_PHASE or (phase == 2 * MINOR_PHASE and not stronger & diagonal):
            return 0
        if phase - their_phase <= MINOR_PHASE:
            return lead // 6
    if phase - their_phase >= ROOK_PHASE and not weaker & pawns:
        bishops = stronger & diagonal if not stronger & (straight | pawns) else 0
        return lead + _mop_up_bonus(
            (stronger & kings).bit_length() - 1, (weaker & kings).bit_length() - 1, bishops
        )
    if (
        phase == their_phase == MINOR_PHASE
        and (diagonal & chess.BB_DARK_SQUARES).bit_count() == 1
        and not knights
    ):
        return lead // 2  # bishops of opposite colours
    return lead


def _mop_up_bonus(king: int, their_king: int, bishops: int) -> int:
    """Mop-up evaluation: drive the other king to the edge, or to a lone bishop's corner."""
    file, rank = chess.square_file(their_king), chess.square_rank(their_king)
    if bishops.bit_count() == 1:
        cornered = 3 * abs(7 - file - rank if bishops & chess.BB_DARK_SQUARES else file - rank)
    else:
        cornered = max(3 - file, file - 4) + max(3 - rank, rank - 4)
    return CORNERING * cornered + APPROACHING * (14 - chess.square_manhattan_distance(king, their_king))
