"""What a chess move does, in one sentence. The first thing that is true of it is said."""

from collections.abc import Iterator

import chess
from chess import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK

from jeux.core.language import N_, _

WORTH = {PAWN: 1, KNIGHT: 3, BISHOP: 3, ROOK: 5, QUEEN: 9, KING: 100}
PIECES = {
    PAWN: N_("a pawn"),
    KNIGHT: N_("a knight"),
    BISHOP: N_("a bishop"),
    ROOK: N_("a rook"),
    QUEEN: N_("a queen"),
    KING: N_("the king"),
}
FEW_PIECES = 6  # besides pawns and kings: with no more than these, a king comes out to fight


def describe(before: chess.Board, move: chess.Move, after: chess.Board) -> str:
    return next(reasons(before, move, after))


def reasons(before: chess.Board, move: chess.Move, after: chess.Board) -> Iterator[str]:
    """What is true of a move, the most striking first."""
    quiet = _pawn_move if before.piece_type_at(move.from_square) == PAWN else _piece_move
    yield from filter(None, (_ending(after), _gain(before, move, after)))
    yield from _tactics(before, move, after)
    yield quiet(before, move, after)


def _ending(after: chess.Board) -> str | None:
    if after.is_checkmate():
        return _("This move gives checkmate.")
    return _("This move draws by stalemate.") if after.is_stalemate() else None


def _gain(before: chess.Board, move: chess.Move, after: chess.Board) -> str | None:
    if move.promotion:
        return _("This move promotes a pawn to {piece}.", piece=_(PIECES[move.promotion]))
    if before.is_en_passant(move):
        return _("This move captures a pawn en passant.")
    if not before.is_capture(move):
        return None
    piece = _name(before, move.to_square)
    if after.is_check():
        return _("This move captures {piece}, with check.", piece=piece)
    if not any(reply.to_square == move.to_square for reply in after.legal_moves):
        return _("This move captures {piece}, and cannot be taken back.", piece=piece)
    if _value(before, move.to_square) > _value(before, move.from_square):
        return _(
            "This move captures {piece} with {lesser}.", piece=piece, lesser=_name(before, move.from_square)
        )
    return _("This move captures {piece}.", piece=piece)


def _tactics(before: chess.Board, move: chess.Move, after: chess.Board) -> Iterator[str]:
    if before.is_castling(move):
        yield _("This move castles: the king leaves the centre, and a rook comes into play.")
    if before.is_check():
        yield _("This move gets your king out of check.")
    threatened = _en_prise(after, after.turn) & after.attacks(move.to_square)
    targets = sorted(threatened - _en_prise(before, after.turn), key=lambda square: -_value(after, square))
    if len(targets) > 1:
        yield _(
            "This move attacks {piece} and {other} at once.",
            piece=_name(after, targets[0]),
            other=_name(after, targets[1]),
        )
    if after.is_check():
        yield _("This move gives check.")
    elif _can_mate(_null_move(after)) and not _can_mate(before):
        yield _("This move threatens checkmate.")
    if not before.is_check() and _can_mate(_null_move(before)) and not _can_mate(after):
        yield _("This move stops a threat of checkmate.")
    if rescue := _rescue(before, move, after):
        yield rescue
    for target in targets:
        yield _("This move attacks {piece}.", piece=_name(after, target))


def _rescue(before: chess.Board, move: chess.Move, after: chess.Board) -> str | None:
    still_in_danger = _en_prise(after, before.turn)
    saved = _en_prise(before, before.turn) - still_in_danger
    if not saved or move.to_square in still_in_danger:
        return None
    if move.from_square in saved:
        return _("This move gets {piece} out of danger.", piece=_name(before, move.from_square))
    return _("This move protects {piece}.", piece=_name(before, saved.pop()))


def _pawn_move(before: chess.Board, move: chess.Move, after: chess.Board) -> str:
    if move.to_square in chess.SquareSet(chess.BB_CENTER):
        return _("This move puts a pawn in the centre.")
    if _is_passed_pawn(after, move.to_square, before.turn) and not after.has_legal_en_passant():
        return _("This move advances a pawn that no enemy pawn can stop.")
    for bishop in after.pieces(BISHOP, before.turn):
        if len(after.attacks(bishop)) > len(before.attacks(bishop)):
            return _("This move opens a diagonal for a bishop.")
    return _("This move gains ground with a pawn.")


def _piece_move(before: chess.Board, move: chess.Move, after: chess.Board) -> str:
    origin, target = move.from_square, move.to_square
    kind, piece = before.piece_type_at(origin), _name(before, origin)
    first_rank = 0 if before.turn == chess.WHITE else 7
    if kind in (KNIGHT, BISHOP) and chess.square_rank(origin) == first_rank:
        return _("This move brings {piece} into play.", piece=piece)
    is_open = not before.pawns & chess.BB_FILES[chess.square_file(target)]
    if kind == ROOK and is_open and chess.square_file(origin) != chess.square_file(target):
        return _("This move puts a rook on an open file.")
    if kind != KING and len(after.attacks(target)) > len(before.attacks(origin)):
        return _("This move puts {piece} where it commands more squares.", piece=piece)
    their_king = before.pieces(KING, after.turn).pop()
    is_endgame = (before.occupied & ~before.pawns & ~before.kings).bit_count() <= FEW_PIECES
    comes_nearer = chess.square_distance(target, their_king) < chess.square_distance(origin, their_king)
    if comes_nearer and (kind != KING or is_endgame):
        return _("This move brings {piece} nearer to the enemy king.", piece=piece)
    return _("This move brings {piece} to {square}.", piece=piece, square=chess.square_name(target))


def _name(board: chess.Board, square: chess.Square) -> str:
    return _(PIECES[board.piece_type_at(square) or PAWN])


def _value(board: chess.Board, square: chess.Square) -> int:
    return WORTH[board.piece_type_at(square) or PAWN]


def _en_prise(board: chess.Board, colour: chess.Color) -> chess.SquareSet:
    """The men of that colour that are attacked, and either undefended or worth more than the attacker."""
    return chess.SquareSet(
        square
        for square in chess.SquareSet(board.occupied_co[colour])
        for attacker in board.attackers(not colour, square)
        if _value(board, attacker) < _value(board, square) or not board.is_attacked_by(colour, square)
    )


def _is_passed_pawn(board: chess.Board, pawn: chess.Square, colour: chess.Color) -> bool:
    forward = 1 if colour == chess.WHITE else -1
    return not any(
        abs(chess.square_file(other) - chess.square_file(pawn)) <= 1
        and forward * (chess.square_rank(other) - chess.square_rank(pawn)) > 0
        for other in board.pieces(PAWN, not colour)
    )


def _null_move(board: chess.Board) -> chess.Board:
    """The same position, with the other player to move."""
    other = board.copy(stack=False)
    other.turn, other.ep_square = not board.turn, None
    return other


def _can_mate(board: chess.Board) -> bool:
    board = board.copy(stack=False)
    return any(board.san(move).endswith("#") for move in list(board.legal_moves))
