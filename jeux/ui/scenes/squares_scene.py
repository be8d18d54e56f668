"""The scene of chess and checkers: their squares, their marks, and the pieces that are taken."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property

from pygame import Vector2

from jeux.core.move_paths import Place
from jeux.core.rules import Move, State
from jeux.ui.gfx.canvas import Canvas, Placed
from jeux.ui.gfx.pictures import Picture
from jeux.ui.scenes import squares_board
from jeux.ui.scenes.board_scene import BoardScene
from jeux.ui.scenes.marks import Mark, mark_area
from jeux.ui.scenes.motion import Piece
from jeux.ui.scenes.squares_board import BOARD, RACK_CENTRE, SQUARE, square_around, turned
from jeux.ui.theme import GLOW, YELLOW

RACK_SPACING = 52
TAKEN_ZOOM = 0.6


class SquaresScene(BoardScene[State, Move]):
    SIZE = squares_board.SIZE
    TURNS = True
    REACH = MARK = SQUARE / 2

    @abstractmethod
    def place_on(self, column: int, row: int) -> Place:
        """The name of a square, counted from the far left corner as seat 0 sees it."""

    @abstractmethod
    def captures(self, state: State, move: Move) -> Sequence[Picture]:
        """The pieces that a move takes."""

    @abstractmethod
    def is_mine(self, place: Place) -> bool:
        """Whether pointing at a square means choosing the piece on it."""

    def in_rack_order(self, pictures: Sequence[Picture]) -> Sequence[Picture]:
        """How captured pieces are lined up, given the order of their capture."""
        return pictures

    def spots(self) -> dict[Place, Vector2]:
        return self.squares()

    def squares(self) -> dict[Place, Vector2]:
        return self._squares[self.facing]

    @cached_property
    def _squares(self) -> list[dict[Place, Vector2]]:
        """As each seat sees them."""
        return [squares_board.squares(self.place_on, facing) for facing in (0, 1)]

    def place_at(self, point: Vector2) -> Place | None:
        spots = self.spots().items()
        return next((place for place, spot in spots if square_around(spot).collidepoint(point)), None)

    def taken(self, state: State) -> list[Piece]:
        """What each player has won in this match lies at their right hand."""
        won: tuple[list[Picture], ...] = ([], [])
        for step in self.steps_to(state):
            if step.move is not None:
                won[step.seat].extend(self.captures(step.before, step.move))
        first = Vector2(RACK_CENTRE.x, BOARD.bottom - 0.75 * RACK_SPACING)
        return [
            Piece(
                picture, turned(first - (0, index * RACK_SPACING), seat == self.facing), True, zoom=TAKEN_ZOOM
            )
            for seat, pictures in enumerate(won)
            for index, picture in enumerate(self.in_rack_order(pictures))
        ]

    def boards(self) -> Sequence[Placed]:
        return squares_board.boards()

    def draw_mark(self, canvas: Canvas, place: Place, mark: Mark) -> None:
        square = square_around(self.spots()[place])
        if mark is Mark.LAST:
            canvas.rounded_rect(square, YELLOW, opacity=0.4)
            canvas.rounded_rect(square, GLOW, opacity=0.8, line=2)
        elif mark is Mark.CHOSEN:
            mark_area(canvas, square, 0, mark)
        else:
            mark_area(canvas, square.inflate(-6, -6), 10, mark)

    def pick(self, place: Place) -> None:
        """A click on another of one's pieces chooses it, so a refusal is about that piece."""
        path = self.picker.path
        if len(path) == 1 and place != path[0] and self.is_mine(place):
            self.take_back()
        super().pick(place)
