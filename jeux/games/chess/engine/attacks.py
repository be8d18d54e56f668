"""Attack bitboards, looked up in python-chess's tables by square and occupancy."""

import chess
from chess import (
    BB_DIAG_ATTACKS,
    BB_DIAG_MASKS,
    BB_FILE_ATTACKS,
    BB_FILE_MASKS,
    BB_RANK_ATTACKS,
    BB_RANK_MASKS,
)

from jeux.ai.search_board import Position

KNIGHT_ATTACKS, KING_ATTACKS = chess.BB_KNIGHT_ATTACKS, chess.BB_KING_ATTACKS
PAWN_ATTACKS = (chess.BB_PAWN_ATTACKS[chess.WHITE], chess.BB_PAWN_ATTACKS[chess.BLACK])  # by seat


def bishop_attacks(square: int, occupied: int) -> int:
    return BB_DIAG_ATTACKS[square][occupied & BB_DIAG_MASKS[square]]


def rook_attacks(square: int, occupied: int) -> int:
    rank = BB_RANK_ATTACKS[square][occupied & BB_RANK_MASKS[square]]
    return rank | BB_FILE_ATTACKS[square][occupied & BB_FILE_MASKS[square]]


# On an empty board. Most often no enemy is even in line, which spares a closer look.
BISHOP_RAYS = [bishop_attacks(square, 0) for square in chess.SQUARES]
ROOK_RAYS = [rook_attacks(square, 0) for square in chess.SQUARES]


def is_attacked(position: Position, square: int, seat: int) -> bool:
    """Whether a piece of that seat's would be under attack on the square."""
    to_act, mine, theirs, pawns, knights, diagonal, straight, kings, _castling, _en_passant = position
    enemies = theirs if seat == to_act else mine
    near = (
        PAWN_ATTACKS[seat][square] & pawns | KNIGHT_ATTACKS[square] & knights | KING_ATTACKS[square] & kings
    )
    if near & enemies:
        return True
    diagonal &= enemies
    if diagonal & BISHOP_RAYS[square] and diagonal & bishop_attacks(square, mine | theirs):
        return True
    straight &= enemies
    return bool(straight & ROOK_RAYS[square] and straight & rook_attacks(square, mine | theirs))
