"""Three squares burnt into maple, and each player's men in a groove beside them."""

from collections.abc import Sequence

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.language import N_
from jeux.core.move_paths import MovePath, Place
from jeux.games.morris.board import LINES, POINTS
from jeux.games.morris.rules import MEN, MorrisRules, Move, State
from jeux.ui.art import pieces, shapes
from jeux.ui.art.carving import Carving, Grain
from jeux.ui.audio.sounds import Sound
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture, large_picture
from jeux.ui.gfx.typography import LABEL
from jeux.ui.scenes.board_scene import BoardScene
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.motion import Layout, Piece
from jeux.ui.theme import EBONY, IVORY, MAPLE, WALNUT
from jeux.ui.widgets.decorations import engraved

FILES = "abcdefg"
SPACING = 108
MAN = 33  # radius
BOARD = FRect(130, 5, 800, 800)
RACK = (92, 700)
RACK_CENTRES = (Vector2(56, BOARD.centery), Vector2(BOARD.right + 74, BOARD.centery))
RACK_SPACING = 72


def spot(point: str) -> Vector2:
    """From the board's corner."""
    from_middle = Vector2(FILES.index(point[0]) - 3, 4 - int(point[1]))
    return Vector2(BOARD.size) / 2 + from_middle * SPACING


SPOTS: dict[Place, Vector2] = {point: spot(point) + Vector2(BOARD.topleft) for point in POINTS}


@large_picture
def board(scale: float) -> pg.Surface:
    carving = pieces.slab(BOARD.size, scale, MAPLE, radius=26)
    for first, _middle, last in LINES:
        pieces.burn(carving, shapes.line(spot(first), spot(last), 6))
    for point in POINTS:
        carving.inlay(shapes.disc(spot(point), 16), WALNUT)
        carving.hollow(shapes.disc(spot(point), 16), 6, 14)
    return carving.finish()


@large_picture
def rack(scale: float) -> pg.Surface:
    carving = Carving(RACK, scale)
    whole = FRect((0, 0), RACK)
    carving.add(shapes.box(whole.inflate(-2, -2), 44), WALNUT, edge=7, grain=Grain.ACROSS)
    carving.hollow(shapes.box(whole.inflate(-20, -20), 36), 14, 26)
    return carving.finish()


def man(seat: int) -> Picture:
    return pieces.stone((EBONY, IVORY)[seat], MAN)


class MorrisScene(BoardScene[State, Move]):
    rules: MorrisRules

    DESCRIPTION = GameDescription(man, sides=(N_("Black"), N_("White")))
    SIZE = (1060, 810)
    REACH = SPACING / 2
    MARK = MAN + 8
    LANDING = Sound.CLICK

    def spots(self) -> dict[Place, Vector2]:
        return SPOTS

    def draw_board(self, canvas: Canvas) -> None:
        canvas.picture(board(), BOARD.center)
        for centre in RACK_CENTRES:
            canvas.picture(rack(), centre)
        for index, letter in enumerate(FILES):
            along = (index - 3) * SPACING
            engraved(canvas, letter, (BOARD.centerx + along, BOARD.bottom - 26), LABEL.sized(19))
            engraved(canvas, str(index + 1), (BOARD.left + 24, BOARD.centery - along), LABEL.sized(19))

    def layout(self, state: State, path: MovePath) -> Layout:
        men, in_hand = [set(side) for side in state.men], list(state.in_hand)
        if len(path) >= state.places_in_a_step:
            men[state.to_act] ^= {str(point) for point in path[: state.places_in_a_step]}
            in_hand[state.to_act] -= state.is_placing
        layout = []
        for seat in (0, 1):
            layout += [Piece(self.token(seat), SPOTS[point]) for point in sorted(men[seat])]
            layout += self._in_rack(seat, in_hand[seat])
            layout += self._taken(seat, MEN - state.men_left(seat))
        return layout

    def _in_rack(self, seat: int, count: int) -> list[Piece]:
        """The men still to be placed lie at the bottom of their owner's groove."""
        return [Piece(self.token(seat), _slot(seat, MEN - 1 - index)) for index in range(count)]

    def _taken(self, seat: int, count: int) -> list[Piece]:
        """The men that a seat has lost lie at the top of the other's."""
        return [Piece(self.token(seat), _slot(1 - seat, index), is_captured=True) for index in range(count)]

    def travelled(self, path: MovePath) -> MovePath:
        return path[: self.state.places_in_a_step]

    def reserve(self) -> Sequence[Piece]:
        return self._in_rack(self.state.to_act, self.state.in_hand[self.state.to_act])

    def in_hand(self) -> Piece | None:
        return None if self.must_remove() else super().in_hand()

    def must_remove(self) -> bool:
        return len(self.picker.path) == self.state.places_in_a_step


def _slot(seat: int, index: int) -> Vector2:
    return RACK_CENTRES[seat] + Vector2(0, (index - MEN // 2) * RACK_SPACING)
