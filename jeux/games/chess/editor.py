"""Chess in the editor: six kinds of piece, the rights to castle, and the capture en passant."""

import chess

from jeux.core.language import _
from jeux.core.move_paths import Place
from jeux.games.chess import art
from jeux.games.chess.art import COLOURS
from jeux.games.chess.rules import State
from jeux.ui.editor.kit import Extra
from jeux.ui.editor.sketch import PieceKind, Sketch
from jeux.ui.editor.squares_kit import SquaresKit
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture
from jeux.ui.scenes import squares_board

EN_PASSANT, NO_SQUARE = "en passant", -1
CASTLINGS = {"K": chess.H1, "Q": chess.A1, "k": chess.H8, "q": chess.A8}  # FEN's letter, and the rook


class ChessKit(SquaresKit[State]):
    RANKS = chess.PIECE_TYPES[::-1]

    def place_on(self, column: int, row: int) -> Place:
        return art.square_on(column, row)

    def picture(self, kind: PieceKind) -> Picture:
        return art.figure(kind.rank, COLOURS[kind.seat])

    def draw_board(self, canvas: Canvas, sketch: Sketch) -> None:
        canvas.pictures(squares_board.boards())
        art.draw_coordinates(canvas, self.squares())

    def sketch_of(self, state: State) -> Sketch:
        board = state.board
        piles: dict[Place, tuple[PieceKind, ...]] = {
            chess.square_name(square): (PieceKind(COLOURS.index(piece.color), piece.piece_type),)
            for square, piece in board.piece_map().items()
        }
        extras: dict[str, int] = {letter: letter in board.castling_xfen() for letter in CASTLINGS}
        return Sketch(piles, state.to_act, extras | {EN_PASSANT: board.ep_square or NO_SQUARE})

    def extras(self, sketch: Sketch) -> list[Extra]:
        board = _board(sketch)
        board.castling_rights = chess.BB_CORNERS
        extras = [
            Extra(letter, self._castling_label(letter), usual=True)
            for letter, corner in CASTLINGS.items()
            if corner in chess.SquareSet(board.clean_castling_rights())
        ]
        if self.match.rules.options["en_passant"] and (squares := _en_passant_squares(board)):
            extras.append(Extra(EN_PASSANT, _("En passant"), (NO_SQUARE, *squares), NO_SQUARE, _square_text))
        return extras

    def _castling_label(self, letter: str) -> str:
        side = self.side(int(letter.islower()))
        if letter in "Kk":
            return _("{side} may castle short", side=side)
        return _("{side} may castle long", side=side)

    def position_text(self, sketch: Sketch) -> str:
        board, values = _board(sketch), self.values(sketch)
        board.set_castling_fen("".join(letter for letter in CASTLINGS if values.get(letter)))
        if values.get(EN_PASSANT, NO_SQUARE) != NO_SQUARE:
            board.ep_square = values[EN_PASSANT]
        return board.fen()


def _board(sketch: Sketch) -> chess.Board:
    board = chess.Board.empty()
    board.turn = COLOURS[sketch.to_act]
    for place, (kind,) in sketch.piles.items():
        board.set_piece_at(chess.parse_square(str(place)), chess.Piece(kind.rank, COLOURS[kind.seat]))
    return board


def _en_passant_squares(board: chess.Board) -> list[chess.Square]:
    """Those that a pawn may just have crossed, and on which it could be captured."""
    trial, squares = board.copy(), []
    for square in chess.SquareSet(chess.BB_RANK_3 | chess.BB_RANK_6):
        trial.ep_square = square
        if not trial.status() & chess.STATUS_INVALID_EP_SQUARE and trial.has_legal_en_passant():
            squares.append(square)
    return squares


def _square_text(square: int) -> str:
    return _("No") if square == NO_SQUARE else chess.square_name(square)
