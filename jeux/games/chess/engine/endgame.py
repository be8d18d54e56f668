"""How far a game has gone towards its ending, and what the evaluation knows of endings."""

import chess

from jeux.ai.search_board import Position

FULL_PHASE = 44  # of both sides at the start, when a minor piece counts 2, a rook 3 and a queen 8
MINOR_PHASE, ROOK_PHASE, QUEEN_PHASE = 2, 3, 8
CORNERING, APPROACHING = 22, 14  # for each step of a bare king from the centre, and of the other towards him


def phase_of(knights: int, diagonal: int, straight: int) -> int:
    queens = (diagonal & straight).bit_count()
    minor_pieces, rooks = (knights | diagonal).bit_count() - queens, straight.bit_count() - queens
    return MINOR_PHASE * minor_pieces + ROOK_PHASE * rooks + QUEEN_PHASE * queens


def scale_endgame(position: Position, stronger: int, weaker: int, lead: int) -> int:
    """Endgame scaling: a lead shrinks in drawish material, and grows as a mate comes nearer."""
    _seat, _mine, _theirs, pawns, knights, diagonal, straight, kings, _castling, _en_passant = position
    phase, their_phase = (
        phase_of(knights & side, diagonal & side, straight & side) for side in (stronger, weaker)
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
