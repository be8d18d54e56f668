"""The inlaid board of chess and checkers, with a groove on each side for the pieces that are taken."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from itertools import product

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.move_paths import Place
from jeux.core.rules import Move, State
from jeux.ui.art import pieces, shapes
from jeux.ui.art.carving import Carving, Grain
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture, large_picture
from jeux.ui.gfx.points import Point, around
from jeux.ui.scenes.board_scene import BoardScene
from jeux.ui.scenes.marks import Mark, mark_area
from jeux.ui.scenes.motion import Piece
from jeux.ui.theme import CHERRY, GLOW, MAPLE, WALNUT, YELLOW, Wood

SIDE = 8
SQUARE = 92
FRAME = 34
BOARD = FRect(84, 3, SIDE * SQUARE + 2 * FRAME, SIDE * SQUARE + 2 * FRAME)
FIELD = BOARD.inflate(-2 * FRAME, -2 * FRAME)
RACK = (70, BOARD.height)
RACK_CENTRE = Vector2(BOARD.right + 47, BOARD.centery)  # of the one at the near player's right hand
RACK_SPACING = 52
TAKEN_ZOOM = 0.6
PEAR: Wood = ((164, 106, 58), (118, 69, 36))


def square_around(centre: Point) -> FRect:
    return around(centre, (SQUARE, SQUARE))


@large_picture
def board(scale: float) -> pg.Surface:
    carving = pieces.slab(BOARD.size, scale, WALNUT, radius=16)
    field = FRect((FRAME, FRAME), FIELD.size)
    for left in (2, field.right):
        stile = FRect(left, FRAME, FRAME - 2, field.height)
        carving.inlay(shapes.box(stile), WALNUT, Grain.ACROSS)
    carving.inlay(shapes.box(field.inflate(6, 6)), MAPLE)
    carving.stain(shapes.box(field.inflate(3, 3)), 0.7)
    for plank, (column, row) in enumerate(product(range(SIDE), repeat=2)):
        square = shapes.box(FRect(FRAME + column * SQUARE, FRAME + row * SQUARE, SQUARE, SQUARE))
        wood, grain = (PEAR, Grain.ACROSS) if (column + row) % 2 else (MAPLE, Grain.ALONG)
        carving.inlay(square, wood, grain, plank % 5)
    return carving.finish()


@large_picture
def rack(scale: float) -> pg.Surface:
    carving = Carving(RACK, scale, seed=3)
    whole = FRect((0, 0), RACK)
    carving.add(shapes.box(whole.inflate(-2, -2), 16), CHERRY, edge=5, grain=Grain.ACROSS)
    carving.hollow(shapes.box(whole.inflate(-14, -14), 11), 5, 9)
    return carving.finish()


class SquaresScene(BoardScene[State, Move]):
    SIZE = (2 * BOARD.centerx, 2 * BOARD.centery)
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

    def turned(self, point: Point, seat: int) -> Vector2:
        """Where a point lies now that is given as that seat would see it."""
        return Vector2(point) if seat == self.facing else 2 * Vector2(BOARD.center) - point

    def spots(self) -> dict[Place, Vector2]:
        return self.squares()

    def squares(self) -> dict[Place, Vector2]:
        return self._squares[self.facing]

    @cached_property
    def _squares(self) -> list[dict[Place, Vector2]]:
        """As each seat sees them."""
        places = [self.place_on(column, row) for row in range(SIDE) for column in range(SIDE)]
        spots = [
            Vector2(column + 0.5, row + 0.5) * SQUARE + FIELD.topleft
            for row in range(SIDE)
            for column in range(SIDE)
        ]
        return [dict(zip(places, order, strict=True)) for order in (spots, spots[::-1])]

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
            Piece(picture, self.turned(first - (0, index * RACK_SPACING), seat), True, zoom=TAKEN_ZOOM)
            for seat, pictures in enumerate(won)
            for index, picture in enumerate(self.in_rack_order(pictures))
        ]

    def draw_board(self, canvas: Canvas) -> None:
        for seat in (0, 1):
            canvas.picture(rack(), self.turned(RACK_CENTRE, seat))
        canvas.picture(board(), BOARD.center)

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
