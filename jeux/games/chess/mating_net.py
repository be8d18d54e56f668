"""What holds a king who has no move."""

import chess


def flight_squares(board: chess.Board, king: chess.Square) -> chess.SquareSet:
    """The squares beside the king that none of his own men stands on."""
    return board.attacks(king) - board.occupied_co[board.turn]


def guards(board: chess.Board, king: chess.Square) -> chess.SquareSet:
    """The enemy pieces that attack those squares, even through the king himself."""
    without_king = board.copy(stack=False)
    without_king.remove_piece_at(king)
    found = chess.SquareSet()
    for square in flight_squares(board, king):
        found |= without_king.attackers(not board.turn, square)
    return found
