"""The static evaluation: material, piece-square tables, mobility, pawns, threats and king safety.

It is tapered: a middlegame and an endgame score are blended by the phase, which counts the pieces left.
"""

from functools import lru_cache

from chess import BB_SQUARES, BISHOP, KNIGHT, QUEEN, ROOK

from jeux.ai.search_board import Position
from jeux.games.chess.engine import weights
from jeux.games.chess.engine.attacks import (
    BISHOP_RAYS,
    KING_ATTACKS,
    KNIGHT_ATTACKS,
    ROOK_RAYS,
    bishop_attacks,
    rook_attacks,
)
from jeux.games.chess.engine.endgame import FULL_PHASE, phase_of, scale_endgame
from jeux.games.chess.engine.pawns import PawnStructure, passed_pawns, pawn_structure, sheltered_king
from jeux.games.chess.engine.squares import FILES, KING_ZONES, OUTPOSTS, PIECE_SQUARE, SAME_COLOUR

# Having the move is worth less than the fit says: in full, values would swing from one depth to the next.
TEMPO_DISCOUNT = 30
MOST_SQUARES = 27  # that a piece can attack
MOST_ATTACKERS = len(weights.KING_ZONE_ATTACK[True]) - 1

# What one side attacks: with knights, bishops, rooks and queens; with any man but the king, and with two men.
# Last comes the number of its pieces that bear on the enemy king's zone.
AttackMaps = tuple[int, int, int, int, int, int, int]
ATTACKED = 4  # the place of "any man but the king"


def _mobility_table(kind: int) -> list[complex]:
    table = [weights.MOBILITY[kind] * squares for squares in range(MOST_SQUARES + 1)]
    for squares, penalty in enumerate(weights.CRAMPED[kind]):
        table[squares] += penalty
    return table


MOBILITY = {kind: _mobility_table(kind) for kind in weights.MOBILITY}


@lru_cache(maxsize=1 << 15)
def evaluate(position: Position) -> int:
    return _tapered(position, scores(position))


def evaluate_without_threats(position: Position) -> int:
    return _tapered(position, scores(position, sees_threats=False))


def _tapered(position: Position, total: complex) -> int:
    _seat, mine, theirs, _pawns, knights, diagonal, straight, _kings, _castling, _en_passant = position
    phase = min(phase_of(knights, diagonal, straight), FULL_PHASE)
    value = int(total.real * phase + total.imag * (FULL_PHASE - phase)) // FULL_PHASE - TEMPO_DISCOUNT
    value = value or 1  # only a true draw is worth exactly nothing, so that the review can tell one
    if phase > FULL_PHASE // 2:
        return value
    if value > 0:
        return scale_endgame(position, mine, theirs, value)
    return -scale_endgame(position, theirs, mine, -value)


def scores(position: Position, sees_threats: bool = True) -> complex:
    """For the seat to act. It must stay a plain sum of weights, since that is how they are fitted."""
    seat, mine, theirs, pawns, _knights, _diagonal, _straight, _kings, _castling, _en_passant = position
    my_pawns = pawn_structure(seat, mine & pawns, theirs & pawns)
    their_pawns = pawn_structure(1 - seat, theirs & pawns, mine & pawns)
    my_value, my_maps = _men(position, seat, mine, theirs, my_pawns, their_pawns.guarded)
    their_value, their_maps = _men(position, 1 - seat, theirs, mine, their_pawns, my_pawns.guarded)
    if sees_threats:
        my_value += _pressure(position, seat, mine, theirs, my_pawns, my_maps, their_maps[ATTACKED])
        their_value += _pressure(position, 1 - seat, theirs, mine, their_pawns, their_maps, my_maps[ATTACKED])
    return weights.TEMPO + my_value - their_value


def _men(
    position: Position, seat: int, mine: int, theirs: int, own: PawnStructure, guarded: int
) -> tuple[complex, AttackMaps]:
    """What one side's men are worth where they stand. `guarded` is what the other's pawns attack."""
    _to_act, _mine, _theirs, pawns, knights, diagonal, straight, kings, _castling, _en_passant = position
    value, attacked, _passed = own
    king, my_pawns = (mine & kings).bit_length() - 1, mine & pawns
    value += sheltered_king(seat, king, my_pawns)
    if outposts := mine & knights & attacked & OUTPOSTS[seat]:
        value += weights.OUTPOST * outposts.bit_count()
    if (mine & diagonal & ~straight).bit_count() > 1:
        value += weights.BISHOP_PAIR
    piece_square, occupied, safe = PIECE_SQUARE[seat], mine | theirs, ~(guarded | my_pawns)
    king_zone = KING_ZONES[(theirs & kings).bit_length() - 1]
    by_knight = by_bishop = by_rook = by_queen = twice = attackers = 0
    pieces = mine & (knights | diagonal | straight)
    while pieces:
        square = pieces.bit_length() - 1
        piece = BB_SQUARES[square]
        pieces ^= piece
        if piece & knights:
            kind, attacks = KNIGHT, KNIGHT_ATTACKS[square]
            by_knight |= attacks
        elif not piece & straight:
            kind, attacks = BISHOP, bishop_attacks(square, occupied ^ mine & diagonal)  # through a battery
            by_bishop |= attacks
            value += weights.BAD_BISHOP * (my_pawns & SAME_COLOUR[square]).bit_count()
        elif piece & diagonal:
            kind, attacks = QUEEN, bishop_attacks(square, occupied) | rook_attacks(square, occupied)
            by_queen |= attacks
        else:
            kind, attacks = ROOK, rook_attacks(square, occupied ^ mine & straight)
            by_rook |= attacks
            if not FILES[square] & my_pawns:
                value += weights.HALF_OPEN_FILE if FILES[square] & pawns else weights.OPEN_FILE
        value += piece_square[kind][square] + MOBILITY[kind][(attacks & safe).bit_count()]
        twice |= attacked & attacks
        attacked |= attacks
        if attacks & king_zone:
            attackers += 1
    return value, (by_knight, by_bishop, by_rook, by_queen, attacked, twice, attackers)


def _pressure(
    position: Position, seat: int, mine: int, theirs: int, own: PawnStructure, maps: AttackMaps, defended: int
) -> complex:
    """What one side threatens. `defended` is what the other's men attack, but for their king."""
    to_act, _mine, _theirs, pawns, knights, diagonal, straight, kings, _castling, _en_passant = position
    by_knight, by_bishop, by_rook, _by_queen, attacked, _twice, _attackers = maps
    their_king = (theirs & kings).bit_length() - 1
    value = _king_attack(position, mine, theirs, their_king, maps, defended)
    defended |= KING_ATTACKS[their_king]
    if own.passed:
        value += passed_pawns(position, seat, own.passed, defended)
    targets = theirs & (attacked | KING_ATTACKS[(mine & kings).bit_length() - 1])
    if hanging := targets & pawns & ~defended:
        value += weights.HANGING_PAWN[seat == to_act] * hanging.bit_count()
    if pieces := targets & (knights | diagonal | straight):
        by_lesser = own.guarded | (by_knight | by_bishop) & straight | by_rook & straight & diagonal
        value += weights.ATTACKED_PIECE[seat == to_act] * pieces.bit_count()
        value += weights.ATTACKED_BY_LESSER[seat == to_act] * (pieces & by_lesser).bit_count()
        value += weights.HANGING_PIECE[seat == to_act] * (pieces & ~defended).bit_count()
        if seat != to_act and (pieces & (by_lesser | ~defended)).bit_count() > 1:
            value += weights.DOUBLE_THREAT
    return value


def _king_attack(
    position: Position, mine: int, theirs: int, king: int, maps: AttackMaps, defended: int
) -> complex:
    """King safety, as the attacker sees it: pressure on the king's zone, safe checks and pins."""
    by_knight, by_bishop, by_rook, by_queen, attacked, twice, attackers = maps
    pawns, _knights, diagonal, straight = position[3:7]
    has_queen, occupied, ring = by_queen != 0, mine | theirs, KING_ATTACKS[king]
    value: complex = 0
    if attackers:
        attackers, zone = min(attackers, MOST_ATTACKERS), attacked & KING_ZONES[king]
        value += weights.KING_ZONE_ATTACK[has_queen][attackers] * zone.bit_count()
        value += weights.WEAK_KING_SQUARE[has_queen][attackers] * (zone & ~defended).bit_count()
    safe = ~(mine | defended | ring & ~twice)
    diagonals, lines = bishop_attacks(king, occupied), rook_attacks(king, occupied)
    if by_knight & KNIGHT_ATTACKS[king] & safe:
        value += weights.SAFE_CHECK[KNIGHT]
    if by_bishop & diagonals & safe:
        value += weights.SAFE_CHECK[BISHOP]
    if by_rook & lines & safe:
        value += weights.SAFE_CHECK[ROOK]
    if checks := by_queen & (diagonals | lines) & safe:
        value += weights.CONTACT_CHECK if checks & ring else weights.SAFE_CHECK[QUEEN]
    pinners = mine & diagonal & BISHOP_RAYS[king]
    if pinners and pinners & bishop_attacks(king, occupied ^ diagonals & theirs & ~pawns):
        value += weights.PIN
    pinners = mine & straight & ROOK_RAYS[king]
    if pinners and pinners & rook_attacks(king, occupied ^ lines & theirs & ~pawns):
        value += weights.PIN
    return value
