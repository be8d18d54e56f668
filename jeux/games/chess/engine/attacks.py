"""Which squares a piece attacks, for the search's own form of the board."""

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

KNIGHT_LEAPS, KING_STEPS = chess.BB_KNIGHT_ATTACKS, chess.BB_KING_ATTACKS
PAWN_CAPTURES = (chess.BB_PAWN_ATTACKS[chess.WHITE], chess.BB_PAWN_ATTACKS[chess.BLACK])  # by seat


def along_diagonals(square: int, taken: int) -> int:
    return BB_DIAG_ATTACKS[square][taken & BB_DIAG_MASKS[square]]


def along_lines(square: int, taken: int) -> int:
    rank = BB_RANK_ATTACKS[square][taken & BB_RANK_MASKS[square]]
    return rank | BB_FILE_ATTACKS[square][taken & BB_FILE_MASKS[square]]


# On an empty board. Most often no enemy is even in line, which spares a closer look.
DIAGONALS = [along_diagonals(square, 0) for square in chess.SQUARES]
LINES = [along_lines(square, 0) for square in chess.SQUARES]


def is_attacked(position: Position, square: int, seat: int) -> bool:
    """Whether a piece of that seat's would be under attack on the square."""
    to_act, mine, theirs, pawns, knights, diagonal, straight, kings, _castling, _crossed = position
    enemies = theirs if seat == to_act else mine
    near = PAWN_CAPTURES[seat][square] & pawns | KNIGHT_LEAPS[square] & knights | KING_STEPS[square] & kings
    if near & enemies:
        return True
    diagonal &= enemies
    if diagonal & DIAGONALS[square] and diagonal & along_diagonals(square, mine | theirs):
        return True
    straight &= enemies
    return bool(straight & LINES[square] and straight & along_lines(square, mine | theirs))
