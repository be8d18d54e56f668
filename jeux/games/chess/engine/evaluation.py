"""How a chess position stands at a glance."""

from functools import lru_cache
from typing import NamedTuple

import chess
from chess import BB_FILES, BB_SQUARES, BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK

from jeux.ai.search_board import Position
from jeux.games.chess.engine import weights
from jeux.games.chess.engine.attacks import (
    KING_STEPS,
    KNIGHT_LEAPS,
    PAWN_CAPTURES,
    along_diagonals,
    along_lines,
)
from jeux.games.chess.rules import BLACK, WHITE

SEATS = (WHITE, BLACK)
FULL_FORCE = 44  # of both sides at the start, when a minor piece counts 2, a rook 3 and a queen 8
MINOR_FORCE, ROOK_FORCE, QUEEN_FORCE = 2, 3, 8
WORST_DANGER = 450
CORNERING, APPROACHING = 22, 14  # for each step of a bare king from the centre, and of the other towards him

RANKS = [[square >> 3 ^ 7 * seat for square in chess.SQUARES] for seat in SEATS]  # from each seat's own side
FILES = [BB_FILES[square & 7] for square in chess.SQUARES]
FLANKS = [(file & ~chess.BB_FILE_A) >> 1 | (file & ~chess.BB_FILE_H) << 1 for file in FILES]
AHEAD = [
    [chess.BB_ALL << 8 + (square & ~7) & chess.BB_ALL for square in chess.SQUARES],
    [(1 << (square & ~7)) - 1 for square in chess.SQUARES],
]
STEPS = [[chess.square_distance(square, other) for other in chess.SQUARES] for square in chess.SQUARES]
OUTPOSTS = [sum(BB_SQUARES[square] for square in chess.SQUARES if 3 <= ranks[square] <= 5) for ranks in RANKS]


def _placing(seat: int, kind: int) -> list[complex]:
    worth, by_file, by_rank = weights.MATERIAL[kind], weights.BY_FILE[kind], weights.BY_RANK[kind]
    worth -= weights.MOBILITY.get(kind, 0) * weights.USUAL_MOBILITY.get(kind, 0)
    return [worth + by_file[square & 7] + by_rank[RANKS[seat][square]] for square in chess.SQUARES]


PLACING = [{kind: _placing(seat, kind) for kind in chess.PIECE_TYPES} for seat in SEATS]


class Pawns(NamedTuple):
    """What can be said of one side's pawns, wherever the pieces are."""

    worth: complex
    guarded: int
    passed: tuple[int, ...]


@lru_cache(maxsize=1 << 15)
def evaluate(position: Position) -> int:
    seat, mine, theirs, pawns, knights, diagonal, straight, _kings, _castling, _crossed = position
    own, other = _pawns(seat, mine & pawns, theirs & pawns), _pawns(1 - seat, theirs & pawns, mine & pawns)
    total = weights.TEMPO + _side(position, seat, mine, theirs, own, other.guarded)
    total -= _side(position, 1 - seat, theirs, mine, other, own.guarded)
    force = min(_force(knights, diagonal, straight), FULL_FORCE)
    value = int(total.real * force + total.imag * (FULL_FORCE - force)) // FULL_FORCE
    if force > FULL_FORCE // 2:
        return value
    return (
        _in_endgame(position, mine, theirs, value)
        if value > 0
        else -_in_endgame(position, theirs, mine, -value)
    )


def _force(knights: int, diagonal: int, straight: int) -> int:
    queens = (diagonal & straight).bit_count()
    minor_pieces, rooks = (knights | diagonal).bit_count() - queens, straight.bit_count() - queens
    return MINOR_FORCE * minor_pieces + ROOK_FORCE * rooks + QUEEN_FORCE * queens


def _side(position: Position, seat: int, mine: int, theirs: int, own: Pawns, guarded: int) -> complex:
    """What one side's men are worth. `guarded` is what the other's pawns attack."""
    _to_act, _mine, _theirs, pawns, knights, diagonal, straight, kings, _castling, _crossed = position
    king, their_king = (mine & kings).bit_length() - 1, (theirs & kings).bit_length() - 1
    worth = own.worth + _king(seat, king, mine & pawns)
    if own.passed:
        worth += _passed_pawns(position, seat, theirs, own.passed, king, their_king)
    pieces = mine & ~pawns & ~kings
    if pieces & guarded:
        worth += weights.CHASED_BY_PAWN * (pieces & guarded).bit_count()
    worth += weights.OUTPOST * (mine & knights & own.guarded & OUTPOSTS[seat]).bit_count()
    if (mine & diagonal & ~straight).bit_count() > 1:
        worth += weights.BISHOP_PAIR
    placing, taken, safe = PLACING[seat], mine | theirs, ~(guarded | mine & pawns)
    about_king, greater, menace = KING_STEPS[their_king], theirs & straight, 0
    while pieces:
        square = pieces.bit_length() - 1
        piece = BB_SQUARES[square]
        pieces ^= piece
        if not piece & straight:
            kind = KNIGHT if piece & knights else BISHOP
            attacks = KNIGHT_LEAPS[square] if kind == KNIGHT else along_diagonals(square, taken)
            if attacks & greater:
                worth -= weights.CHASED_BY_LESSER
        elif piece & diagonal:
            kind, attacks = QUEEN, along_diagonals(square, taken) | along_lines(square, taken)
        else:
            kind, attacks = ROOK, along_lines(square, taken)
            if not FILES[square] & pawns & mine:
                worth += weights.HALF_OPEN_FILE if FILES[square] & pawns else weights.OPEN_FILE
        worth += placing[kind][square] + weights.MOBILITY[kind] * (attacks & safe).bit_count()
        if attacks & about_king:
            menace += weights.MENACE[kind] + (attacks & about_king).bit_count()
    danger = menace * menace // (2 if mine & diagonal & straight else 6)
    return worth + min(danger, WORST_DANGER)


@lru_cache(maxsize=1 << 14)
def _pawns(seat: int, mine: int, theirs: int) -> Pawns:
    worth, guarded, passed = weights.CENTRAL_PAWN * (mine & chess.BB_CENTER).bit_count(), 0, []
    for square in chess.scan_reversed(mine):
        rank, ahead = RANKS[seat][square], AHEAD[seat][square]
        worth += PLACING[seat][PAWN][square]
        guarded |= PAWN_CAPTURES[seat][square]
        if not mine & FLANKS[square]:
            worth += weights.ISOLATED_PAWN
        elif mine & FLANKS[square] & KING_STEPS[square] & ~ahead:
            worth += weights.LINKED_PAWN[rank]
        if mine & FILES[square] & ahead:
            worth += weights.DOUBLED_PAWN
        elif not theirs & (FILES[square] | FLANKS[square]) & ahead:
            worth += weights.PASSED_PAWN[rank]
            passed.append(square)
    return Pawns(worth, guarded, tuple(passed))


@lru_cache(maxsize=1 << 13)
def _king(seat: int, king: int, pawns: int) -> complex:
    worth, ranks = PLACING[seat][KING][king], RANKS[seat]
    middle = min(max(king & 7, 1), 6)
    for file in BB_FILES[middle - 1 : middle + 2]:
        shield = chess.scan_reversed(pawns & file & ~AHEAD[1 - seat][king])
        worth += weights.SHELTER[min((ranks[pawn] - ranks[king] or 1 for pawn in shield), default=0)]
    return worth


def _passed_pawns(
    position: Position, seat: int, theirs: int, passed: tuple[int, ...], king: int, their_king: int
) -> complex:
    to_act, first, second, pawns, _knights, _diagonal, _straight, kings, _castling, _crossed = position
    taken, worth, unstoppable = first | second, 0j, False
    for square in passed:
        rank, stop = RANKS[seat][square], square - 8 if seat else square + 8
        worth += weights.ESCORT[rank] * (STEPS[their_king][stop] - STEPS[king][stop])
        if BB_SQUARES[stop] & taken:
            worth += weights.BLOCKADE[rank]
        elif not theirs & ~pawns & ~kings and not taken & FILES[square] & AHEAD[seat][square]:
            queening = square & 7 if seat else square | 56
            unstoppable |= 7 - rank < STEPS[their_king][queening] - (to_act != seat)
    return worth + weights.UNSTOPPABLE if unstoppable else worth


def _in_endgame(position: Position, stronger: int, weaker: int, lead: int) -> int:
    """What is left of a lead that may be too small to mate with, or more if the mate is on its way."""
    _seat, _mine, _theirs, pawns, knights, diagonal, straight, kings, _castling, _crossed = position
    force, their_force = (
        _force(knights & side, diagonal & side, straight & side) for side in (stronger, weaker)
    )
    if not stronger & pawns:
        if force <= MINOR_FORCE or (force == 2 * MINOR_FORCE and not stronger & diagonal):
            return 0
        if force - their_force <= MINOR_FORCE:
            return lead // 6
    if force - their_force >= ROOK_FORCE and not weaker & pawns:
        bishops = stronger & diagonal if not stronger & (straight | pawns) else 0
        return lead + _mating((stronger & kings).bit_length() - 1, (weaker & kings).bit_length() - 1, bishops)
    if (
        force == their_force == MINOR_FORCE
        and (diagonal & chess.BB_DARK_SQUARES).bit_count() == 1
        and not knights
    ):
        return lead // 2  # bishops of opposite colours
    return lead


def _mating(king: int, their_king: int, bishops: int) -> int:
    """The other king is driven to the edge, or to a corner of the right colour for a lone bishop."""
    file, rank = chess.square_file(their_king), chess.square_rank(their_king)
    if bishops.bit_count() == 1:
        cornered = 3 * abs(7 - file - rank if bishops & chess.BB_DARK_SQUARES else file - rank)
    else:
        cornered = max(3 - file, file - 4) + max(3 - rank, rank - 4)
    return CORNERING * cornered + APPROACHING * (14 - chess.square_manhattan_distance(king, their_king))
