"""What chess and checkers share in the editor: the inlaid board, with the spare pieces in its grooves."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from pygame import FRect, Vector2

from jeux.core.move_paths import Place
from jeux.core.rules import State
from jeux.ui.editor.kit import EditorKit
from jeux.ui.editor.sketch import PieceKind, Sketch
from jeux.ui.gfx.points import around
from jeux.ui.scenes import squares_board
from jeux.ui.scenes.motion import Layout
from jeux.ui.scenes.squares_board import RACK, RACK_CENTRE, SQUARE, square_around

SPARE_ZOOM = 0.8
SPARE_SPACING = SQUARE + 8


class SquaresKit(EditorKit[State]):
    SIZE = squares_board.SIZE
    TURNS = True
    RANKS: ClassVar[Sequence[int]]  # from the player outwards

    @abstractmethod
    def place_on(self, column: int, row: int) -> Place:
        """The name of a square, counted from the far left corner as seat 0 sees it."""

    def squares(self) -> dict[Place, Vector2]:
        return squares_board.squares(self.place_on, self.facing)

    def areas(self) -> dict[Place, FRect]:
        return {place: square_around(spot) for place, spot in self.squares().items()}

    def supply(self) -> dict[PieceKind, FRect]:
        first = RACK_CENTRE + Vector2(0, (len(self.RANKS) - 1) * SPARE_SPACING / 2)
        return {
            PieceKind(seat, rank): around(
                squares_board.turned(first - (0, index * SPARE_SPACING), seat == self.facing),
                (RACK[0], SQUARE),
            )
            for seat in (0, 1)
            for index, rank in enumerate(self.RANKS)
        }

    def spares(self, sketch: Sketch, kind: PieceKind) -> Layout:
        return [piece._replace(zoom=SPARE_ZOOM) for piece in super().spares(sketch, kind)]
