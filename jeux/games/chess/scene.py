"""The chessmen on the inlaid board, and the choice that a pawn is offered on the last rank."""

from collections.abc import Sequence

import chess
from pygame import Vector2

from jeux.core.language import N_, _
from jeux.core.move_paths import MovePath, Place
from jeux.games.chess import art
from jeux.games.chess.art import COLOURS, figure
from jeux.games.chess.editor import ChessKit
from jeux.games.chess.mating_net import flight_squares, guards
from jeux.games.chess.refusals import castling_rook
from jeux.games.chess.rules import ChessRules, State
from jeux.ui.editor.opener import with_editor
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture
from jeux.ui.gfx.typography import LABEL
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.ending import Ending
from jeux.ui.scenes.marks import Mark
from jeux.ui.scenes.motion import Layout, Piece
from jeux.ui.scenes.squares_board import BOARD, FIELD, SQUARE, square_around
from jeux.ui.scenes.squares_scene import SquaresScene
from jeux.ui.theme import IVORY, PAPER, RED, SHADE, WINE
from jeux.ui.widgets.decorations import tag

PROMOTIONS = "qrbn"


class ChessScene(SquaresScene[State, chess.Move]):
    rules: ChessRules

    DESCRIPTION = with_editor(
        GameDescription(lambda seat: figure(chess.KING, COLOURS[seat]), sides=(N_("White"), N_("Black"))),
        ChessKit,
    )

    def place_on(self, column: int, row: int) -> Place:
        return art.square_on(column, row)

    # The pieces

    def layout(self, state: State, path: MovePath) -> Layout:
        board, squares = state.board, self.squares()
        beneath = []
        if len(path) > 1:
            move = chess.Move.from_uci("".join(map(str, path)))
            beneath = [
                Piece(picture, squares[_victim(board, move)]) for picture in self.captures(state, move)
            ]
            board = board.copy(stack=False)
            board.push(move)
        standing = [
            Piece(figure(piece.piece_type, piece.color), squares[chess.square_name(square)])
            for square, piece in board.piece_map().items()
        ]
        return [*self.taken(state), *beneath, *standing]

    def captures(self, state: State, move: chess.Move) -> Sequence[Picture]:
        piece = state.board.piece_at(_square(_victim(state.board, move)))
        return [figure(piece.piece_type, piece.color)] if piece and piece.color != state.board.turn else []

    def in_rack_order(self, pictures: Sequence[Picture]) -> Sequence[Picture]:
        """From the queen down to the pawns."""
        kinds = {figure(kind, colour): kind for kind in chess.PIECE_TYPES for colour in COLOURS}
        return sorted(pictures, key=kinds.__getitem__, reverse=True)

    def is_mine(self, place: Place) -> bool:
        board, square = self.state.board, _square(place)
        is_castling = castling_rook(board, _square(self.picker.path[0]), square) is not None
        return board.color_at(square) == board.turn and not is_castling

    def follow(self, path: MovePath, stop: bool = False) -> None:
        """However castling was pointed out, the marks show where the king went."""
        if move := self.picker.paths.get(path):
            path = self.picker.path_of(move) or path
        super().follow(path, stop)

    def travelled(self, path: MovePath) -> MovePath:
        return () if self.is_promoting else path[:2]

    # Promotion

    @property
    def is_promoting(self) -> bool:
        return len(self.picker.path) == 2

    def spots(self) -> dict[Place, Vector2]:
        """The four choices take the place of the squares, so that a click anywhere else dismisses them."""
        if not self.is_promoting:
            return self.squares()
        first = self.squares()[self.picker.path[-1]]
        inwards = Vector2(0, SQUARE if first.y < BOARD.centery else -SQUARE)
        return {letter: first + index * inwards for index, letter in enumerate(PROMOTIONS)}

    def in_hand(self) -> Piece | None:
        return None if self.is_promoting else super().in_hand()

    def _draw_choices(self, canvas: Canvas) -> None:
        first, *others = map(square_around, self.spots().values())
        canvas.rounded_rect(FIELD, SHADE, opacity=0.5)
        canvas.raised(first.unionall(others), PAPER, 12)
        for letter, spot in self.spots().items():
            kind = chess.Piece.from_symbol(str(letter)).piece_type
            canvas.piece(figure(kind, self.state.board.turn), spot, zoom=0.9)

    # Drawing

    def draw_board(self, canvas: Canvas) -> None:
        art.draw_coordinates(canvas, self.squares())

    def ending(self) -> Ending:
        """The pieces that give mate or stalemate, and the squares that they deny the king."""
        board = self.state.board
        king = board.king(board.turn)
        if king is None or any(board.legal_moves):
            return Ending()
        return Ending(
            winning=_names(board.checkers() | guards(board, king)) if board.is_check() else (),
            blocked=_names(flight_squares(board, king)),
            attacks=[(checker, chess.square_name(king)) for checker in _names(board.checkers())],
        )

    def draw_under(self, canvas: Canvas) -> None:
        if king := self._king_in_check():
            canvas.disc(king, 0.46 * SQUARE, RED, blur=14)

    def draw_over(self, canvas: Canvas) -> None:
        if self.is_promoting:
            self._draw_choices(canvas)
        elif king := self._king_in_check():
            cry = _("Mate!") if self.state.board.is_checkmate() else _("Check!")
            tag(canvas, king + Vector2(0, 0.42 * SQUARE), cry, LABEL.sized(23), IVORY, WINE)

    def draw_mark(self, canvas: Canvas, place: Place, mark: Mark) -> None:
        if self.is_promoting and mark in (Mark.TARGET, Mark.VICTIM):
            return
        if self.is_promoting and mark is Mark.HOVER:
            mark = Mark.CURSOR  # a glow alone is lost on paper
        if mark is Mark.BLOCKED and self.state.board.piece_at(_square(place)):
            return  # a padlock would say that this piece is stuck, when it is only protected
        if mark is Mark.VICTIM and self.state.board.color_at(_square(place)) == self.state.board.turn:
            mark = Mark.TARGET  # the rook to castle with
        super().draw_mark(canvas, place, mark)

    def _king_in_check(self) -> Vector2 | None:
        board = self.state.board
        king = board.king(board.turn)
        return self.squares()[chess.square_name(king)] if king is not None and board.is_check() else None


def _square(place: Place) -> chess.Square:
    return chess.parse_square(str(place))


def _names(squares: chess.SquareSet) -> list[str]:
    return [chess.square_name(square) for square in squares]


def _victim(board: chess.Board, move: chess.Move) -> str:
    """The square of the piece that a move takes, if it takes one."""
    origin, target = chess.square_name(move.from_square), chess.square_name(move.to_square)
    return target[0] + origin[1] if board.is_en_passant(move) else target
