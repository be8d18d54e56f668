"""Static exchange evaluation: who gains if both sides go on capturing on one square."""

from chess import BB_SQUARES, BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK

from jeux.ai.search_board import WON, Position
from jeux.games.chess.engine.attacks import (
    KING_ATTACKS,
    KNIGHT_ATTACKS,
    PAWN_ATTACKS,
    bishop_attacks,
    rook_attacks,
)

PIECE_VALUES = {PAWN: 100, KNIGHT: 320, BISHOP: 320, ROOK: 500, QUEEN: 950, KING: 0}


def value_on(position: Position, square: int) -> int:
    """Of the man on a square, which is given as a bitboard."""
    knights, diagonal, straight = position[4:7]
    if square & straight:
        return PIECE_VALUES[QUEEN if square & diagonal else ROOK]
    return PIECE_VALUES[KNIGHT if square & (knights | diagonal) else PAWN]


def loses_material(position: Position, origin: int, target: int) -> bool:
    """Whether a capture does, if each side takes back with its least man for as long as it pays.

    A piece that stands behind another joins in. Pins are not seen.
    """
    seat, mine, theirs, pawns, knights, diagonal, straight, kings, _castling, _en_passant = position
    near = pawns & (PAWN_ATTACKS[seat][target] & theirs | PAWN_ATTACKS[1 - seat][target] & mine)
    near |= KNIGHT_ATTACKS[target] & knights | KING_ATTACKS[target] & kings
    occupied, is_their_turn = (mine | theirs) ^ BB_SQUARES[origin], True
    balance, at_stake = value_on(position, BB_SQUARES[target]), value_on(position, BB_SQUARES[origin])
    while True:
        takers = (
            near | bishop_attacks(target, occupied) & diagonal | rook_attacks(target, occupied) & straight
        )
        takers &= occupied & (theirs if is_their_turn else mine)
        balance += -at_stake if is_their_turn else at_stake
        if not takers or (balance >= 0) == is_their_turn:
            return not is_their_turn
        least = (
            takers & pawns or takers & ~straight & ~kings or takers & ~diagonal & ~kings or takers & ~kings
        )
        taker = least & -least or takers
        at_stake = value_on(position, taker) if least else WON
        occupied, is_their_turn = occupied ^ taker, not is_their_turn
