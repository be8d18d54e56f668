"""Which law of chess refuses a move that the rules have found illegal, or a position."""

import chess

from jeux.core.language import N_, _

HOW_IT_MOVES = {
    chess.PAWN: N_("A pawn goes one square straight ahead, and captures one square diagonally ahead."),
    chess.KNIGHT: N_("A knight jumps in an L: two squares one way, then one to the side."),
    chess.BISHOP: N_("A bishop moves along the diagonals."),
    chess.ROOK: N_("A rook moves in a straight line, along its rank or its file."),
    chess.QUEEN: N_("A queen moves in a straight line: along a rank, a file or a diagonal."),
    chess.KING: N_("A king moves one square, in any direction."),
}
IN_CHECK = N_("Your king is in check: move him, block the attack or capture the attacker.")
PINNED = N_("This piece is pinned: if it moved there, your king would be in check.")
BLOCKED = N_("Another piece is in the way: only the knight jumps.")
RANK = 8  # how far apart the numbers of two squares are when one is above the other


def castling_rook(board: chess.Board, origin: chess.Square, target: chess.Square) -> chess.Square | None:
    """The rook's corner, if the move is a try at castling: the king two squares aside, or on to his rook."""
    home = chess.E1 if board.turn == chess.WHITE else chess.E8
    if origin != home or board.king(board.turn) != home:
        return None
    for landing, corner in ((home + 2, home + 3), (home - 2, home - 4)):
        if target == landing or (target == corner and corner in board.pieces(chess.ROOK, board.turn)):
            return corner
    return None


def reach(board: chess.Board, origin: chess.Square) -> chess.SquareSet:
    """What the piece would attack if it were alone on the board."""
    alone = chess.BaseBoard.empty()
    alone.set_piece_at(origin, board.piece_at(origin))
    return alone.attacks(origin)


def why_not_piece(board: chess.Board, origin: chess.Square) -> str:
    """Why no move starts from a square."""
    if not board.piece_at(origin):
        return _("There is no piece on this square.")
    if board.color_at(origin) != board.turn:
        return _("This piece is your opponent's: move one of your own.")
    is_king = origin == board.king(board.turn)
    if board.is_check() and not is_king:
        return _("Your king is in check, and this piece cannot save him.")
    if not any(board.generate_pseudo_legal_moves(chess.BB_SQUARES[origin])):
        return _("This piece is blocked: it has nowhere to go.")
    if is_king:
        return _("Your king cannot move: he would be in check wherever he went.")
    return _("This piece is pinned: if it moved, your king would be in check.")


def why_not_move(board: chess.Board, origin: chess.Square, target: chess.Square, en_passant: bool) -> str:
    """Why a piece of the player's cannot go to a square."""
    corner = castling_rook(board, origin, target)
    if corner is not None:
        return why_not_castle(board, corner)
    if board.color_at(target) == board.turn:
        return _("One of your own pieces is on this square.")
    if any(board.generate_pseudo_legal_moves(chess.BB_SQUARES[origin], chess.BB_SQUARES[target])):
        if origin == board.king(board.turn):
            return _("A king cannot go where he would be in check.")
        return _(IN_CHECK if board.is_check() and not board.is_pinned(board.turn, origin) else PINNED)
    kind = board.piece_type_at(origin) or chess.PAWN
    if kind == chess.PAWN:
        return _why_not_pawn(board, origin, target, en_passant)
    return _(BLOCKED if target in reach(board, origin) else HOW_IT_MOVES[kind])


def why_not_castle(board: chess.Board, corner: chess.Square) -> str:
    king = board.king(board.turn)
    if corner not in board.pieces(chess.ROOK, board.turn):
        return _("You cannot castle: your rook is not in its corner.")
    if king is None or corner not in chess.SquareSet(board.castling_rights):
        return _("You cannot castle: the king or this rook has already moved.")
    between = chess.SquareSet.between(king, corner)
    if between & board.occupied:
        return _("You cannot castle: a piece stands between the king and the rook.")
    if board.is_check():
        return _("You cannot castle while your king is in check.")
    step = 1 if corner > king else -1
    if board.is_attacked_by(not board.turn, king + step):
        return _("You cannot castle: your king would cross a square that is attacked.")
    if board.is_attacked_by(not board.turn, king + 2 * step):
        return _("You cannot castle: your king would end in check.")
    return _("Under these house rules, no square between the king and the rook may be attacked.")


def _why_not_pawn(board: chess.Board, origin: chess.Square, target: chess.Square, en_passant: bool) -> str:
    ahead = RANK if board.turn == chess.WHITE else -RANK
    relative_rank = chess.square_rank(origin if board.turn == chess.WHITE else chess.square_mirror(origin))
    if target in reach(board, origin):
        is_beside_pawn = target - ahead in board.pieces(chess.PAWN, not board.turn)
        if not is_beside_pawn or relative_rank != chess.RANK_5:
            return _("A pawn goes diagonally only to capture.")
        if en_passant:
            return _("A pawn is captured en passant only just after its double step.")
        return _("Under these house rules, there is no capture en passant.")
    if target == origin + 2 * ahead and relative_rank != chess.RANK_2:
        return _("A pawn may go two squares only on its first move.")
    if target in (origin + ahead, origin + 2 * ahead):
        return _("This pawn's way is blocked: a pawn neither jumps nor captures straight ahead.")
    if (chess.square_rank(target) - chess.square_rank(origin)) * ahead < 0:
        return _("A pawn never goes backwards.")
    return _(HOW_IT_MOVES[chess.PAWN])


def why_impossible(board: chess.Board) -> str | None:
    """Why no game can have come to this position."""
    if strays := chess.SquareSet(board.pawns & chess.BB_BACKRANKS):
        square = chess.square_name(strays.pop())
        return _("The pawn on {square} cannot stand on the first or the last rank.", square=square)
    for colour in (chess.WHITE, chess.BLACK):
        if reason := _why_no_such_army(board, colour):
            return reason
    if board.status() & chess.STATUS_OPPOSITE_CHECK:
        if chess.square_distance(*chess.SquareSet(board.kings)) == 1:
            return _("The two kings cannot stand next to each other.")
        if board.is_check():
            return _("The two kings cannot both be in check.")
        return _("{side} is in check, so it must be {side}'s move.", side=_side(not board.turn))
    if board.status() & chess.STATUS_IMPOSSIBLE_CHECK:
        return _("No move can have given this check.")
    return None


def _why_no_such_army(board: chess.Board, colour: chess.Color) -> str | None:
    side, kings = _side(colour), len(board.pieces(chess.KING, colour))
    if not kings:
        return _("{side} needs a king.", side=side)
    if kings > 1:
        return _("{side} can have only one king.", side=side)
    if len(board.pieces(chess.PAWN, colour)) > len(chess.FILE_NAMES):
        return _("{side} can have only eight pawns.", side=side)
    alone = chess.Board.empty()
    alone.set_piece_map(board.piece_map(mask=board.occupied_co[colour]))
    if alone.status() & chess.STATUS_TOO_MUCH_MATERIAL:
        return _("{side} has too many pieces: each extra one must replace a pawn.", side=side)
    return None


def _side(colour: chess.Color) -> str:
    return _("White") if colour == chess.WHITE else _("Black")
