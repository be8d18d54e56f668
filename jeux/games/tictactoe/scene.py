"""A walnut tray of nine recesses, with five crosses and five noughts beside it."""

from collections.abc import Sequence

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.language import N_
from jeux.core.move_paths import MovePath, Place
from jeux.games.tictactoe.board import SIDE, SQUARES
from jeux.games.tictactoe.rules import Move, State
from jeux.ui.art import pieces, shapes
from jeux.ui.art.carving import Carving
from jeux.ui.gfx.boards import prerendered
from jeux.ui.gfx.canvas import Canvas, Placed
from jeux.ui.gfx.pictures import picture
from jeux.ui.gfx.points import around
from jeux.ui.scenes.board_scene import BoardScene
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.ending import Ending
from jeux.ui.scenes.marks import Mark, mark_area
from jeux.ui.scenes.motion import Layout, Piece
from jeux.ui.theme import GLOW, GREEN, IVORY, WALNUT, Wood

SPACING = 228
RECESS, CORNER = (204, 204), 18
PIECE = 140
PIECES_EACH = 5
BOARD = FRect(190, 10, 780, 780)
BESIDE = 100  # from the board's edge to the pieces that wait
BOXWOOD: Wood = ((236, 190, 100), (204, 146, 62))
HOLLY: Wood = (IVORY, (226, 210, 180))


def spot(square: str) -> Vector2:
    """From the board's corner."""
    row, column = divmod(SQUARES.index(square), SIDE)
    return Vector2(BOARD.size) / 2 + Vector2(column - 1, row - 1) * SPACING


SPOTS: dict[Place, Vector2] = {square: spot(square) + Vector2(BOARD.topleft) for square in SQUARES}


@prerendered
def board(scale: float) -> pg.Surface:
    carving = pieces.slab(BOARD.size, scale, WALNUT, radius=34)
    for square in SQUARES:
        carving.hollow(shapes.box(around(spot(square), RECESS), CORNER), 14, 13)
    return carving.finish()


@picture
def cross(scale: float) -> pg.Surface:
    carving = Carving((PIECE, PIECE), scale, seed=2)
    near, far = 21, PIECE - 21
    strokes = shapes.line((near, near), (far, far), 37) | shapes.line((near, far), (far, near), 37)
    carving.add(strokes, BOXWOOD, edge=9)
    return carving.finish(gloss=0.3)


@picture
def nought(scale: float) -> pg.Surface:
    carving = Carving((PIECE, PIECE), scale, seed=5)
    carving.add(shapes.disc((PIECE / 2, PIECE / 2), PIECE / 2 - 19).outline(36), HOLLY, edge=11)
    return carving.finish(gloss=0.3)


class TicTacToeScene(BoardScene[State, Move]):
    DESCRIPTION = GameDescription(
        lambda seat: nought() if seat else cross(), sides=(N_("Crosses"), N_("Noughts"))
    )
    SIZE = (1160, 800)
    REACH = 0.68 * SPACING
    MARK = PIECE / 2

    def spots(self) -> dict[Place, Vector2]:
        return SPOTS

    def boards(self) -> Sequence[Placed]:
        return [(board(), BOARD.center)]

    def ending(self) -> Ending:
        squares = [square for line in self.state.winning_lines for square in line]
        return Ending(list(dict.fromkeys(squares)))

    def draw_mark(self, canvas: Canvas, place: Place, mark: Mark) -> None:
        rect = around(SPOTS[place], RECESS).inflate(-6, -6)
        if mark is Mark.LAST:
            canvas.rounded_rect(rect, GLOW, CORNER, 0.16)
            return
        if mark is Mark.WINNING:  # on gold, a boxwood cross would be lost
            canvas.rounded_rect(rect, GREEN, CORNER, 0.6)
            canvas.glow(rect.inflate(6, 6), GLOW, CORNER)
            return
        if mark in (Mark.HOVER, Mark.HINT):
            canvas.picture(self.token(self.state.to_act), rect.center, opacity=0.35)
        mark_area(canvas, rect, CORNER, mark)

    def layout(self, state: State, path: MovePath) -> Layout:
        layout = []
        for seat, marks in enumerate(state.marks):
            squares = {*marks, *(path if seat == state.to_act else ())}
            layout += [Piece(self.token(seat), SPOTS[square]) for square in SQUARES if square in squares]
            layout += self._waiting(seat, len(squares))
        return layout

    def _waiting(self, seat: int, played: int) -> list[Piece]:
        x = BOARD.right + BESIDE if seat else BOARD.left - BESIDE
        heights = [BOARD.bottom - (index + 0.5) * BOARD.height / PIECES_EACH for index in range(PIECES_EACH)]
        return [Piece(self.token(seat), (x, y)) for y in heights[: PIECES_EACH - played]]

    def reserve(self) -> Sequence[Piece]:
        return self._waiting(self.state.to_act, len(self.state.mine))
