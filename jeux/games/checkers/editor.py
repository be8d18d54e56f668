"""Checkers in the editor: men and kings, on the dark squares."""

from jeux.core.errors import BadPosition
from jeux.core.language import _
from jeux.core.move_paths import Place
from jeux.games.checkers import art
from jeux.games.checkers.board import FAR_ROW, SQUARES
from jeux.games.checkers.rules import DARK, LIGHT, Squares, State, no_piece
from jeux.ui.editor.sketch import PieceKind, Sketch
from jeux.ui.editor.squares_kit import SquaresKit
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture
from jeux.ui.scenes import squares_board

MAN, KING = 0, 1


class CheckersKit(SquaresKit[State]):
    RANKS = (MAN, KING)

    def place_on(self, column: int, row: int) -> Place:
        return art.square_on(column, row)

    def picture(self, kind: PieceKind) -> Picture:
        return art.king(kind.seat) if kind.rank == KING else art.man(kind.seat)

    def draw_board(self, canvas: Canvas, sketch: Sketch) -> None:
        canvas.pictures(squares_board.boards())
        spots = self.squares()
        for square in (square for square in SQUARES if square not in sketch.piles):
            art.draw_number(canvas, square, spots[square])

    def put(self, sketch: Sketch, place: Place, kind: PieceKind) -> Sketch:
        """A man who is put on his far row is crowned."""
        if place not in SQUARES:
            raise BadPosition(_("Only the dark squares are played on."))
        return super().put(sketch, place, kind._replace(rank=KING) if place in FAR_ROW[kind.seat] else kind)

    def sketch_of(self, state: State) -> Sketch:
        piles: dict[Place, tuple[PieceKind, ...]] = {
            square: (PieceKind(seat, KING if square in state.kings else MAN),)
            for seat in (DARK, LIGHT)
            for square in state.pieces[seat]
        }
        return Sketch(piles, state.to_act)

    def position_text(self, sketch: Sketch) -> str:
        if not sketch.count_of(sketch.to_act):
            raise no_piece(sketch.to_act)
        kinds = {int(place): kind for place, (kind,) in sketch.piles.items()}
        dark = Squares(square for square, kind in kinds.items() if kind.seat == DARK)
        kings = Squares(square for square, kind in kinds.items() if kind.rank == KING)
        return self.match.rules.position_text(State((dark, Squares(kinds) - dark), kings, sketch.to_act))
