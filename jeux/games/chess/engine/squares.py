"""Tables by square for the evaluation: ranks, files, distances and the piece-square values."""

import chess
from chess import BB_FILES, BB_SQUARES

from jeux.games.chess.engine import weights
from jeux.games.chess.rules import BLACK, WHITE

SEATS = (WHITE, BLACK)
RANKS = [[square >> 3 ^ 7 * seat for square in chess.SQUARES] for seat in SEATS]  # from each seat's own side
FILES = [BB_FILES[square & 7] for square in chess.SQUARES]
ADJACENT_FILES = [(file & ~chess.BB_FILE_A) >> 1 | (file & ~chess.BB_FILE_H) << 1 for file in FILES]
AHEAD = [
    [chess.BB_ALL << 8 + (square & ~7) & chess.BB_ALL for square in chess.SQUARES],
    [(1 << (square & ~7)) - 1 for square in chess.SQUARES],
]
DISTANCE = [[chess.square_distance(square, other) for other in chess.SQUARES] for square in chess.SQUARES]
OUTPOSTS = [sum(BB_SQUARES[square] for square in chess.SQUARES if 3 <= ranks[square] <= 5) for ranks in RANKS]
SAME_COLOUR = [
    chess.BB_DARK_SQUARES if square & chess.BB_DARK_SQUARES else chess.BB_LIGHT_SQUARES
    for square in BB_SQUARES
]
# The nine squares about a king, or about the nearest square that is not on the edge.
_INNER = [chess.square(min(max(square & 7, 1), 6), min(max(square >> 3, 1), 6)) for square in chess.SQUARES]
KING_ZONES = [chess.BB_KING_ATTACKS[square] | BB_SQUARES[square] for square in _INNER]


def _piece_square_table(seat: int, kind: int) -> list[complex]:
    value, by_file, by_rank = weights.MATERIAL[kind], weights.BY_FILE[kind], weights.BY_RANK[kind]
    return [value + by_file[square & 7] + by_rank[RANKS[seat][square]] for square in chess.SQUARES]


PIECE_SQUARE = [{kind: _piece_square_table(seat, kind) for kind in chess.PIECE_TYPES} for seat in SEATS]
