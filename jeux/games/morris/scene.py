"""Three squares burnt into maple, and beside them a groove for men in hand and a dish for captured ones."""

from collections.abc import Sequence

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.language import N_, _
from jeux.core.move_paths import MovePath, Place
from jeux.games.morris.board import LINES, LINES_THROUGH, NEIGHBOURS, POINTS
from jeux.games.morris.rules import FEWEST_MEN, MEN, MorrisRules, Move, State
from jeux.ui.art import pieces, shapes
from jeux.ui.art.carving import Carving, Grain, cloth
from jeux.ui.audio.sounds import Sound
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture, large_picture
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import LABEL
from jeux.ui.scenes.board_scene import BoardScene
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.ending import Ending
from jeux.ui.scenes.marks import Mark, cross_out
from jeux.ui.scenes.motion import Layout, Piece
from jeux.ui.theme import BRASS, CHERRY, EBONY, INK, IVORY, MAPLE, SAGE, WALNUT, WINE, YELLOW
from jeux.ui.widgets.decorations import engraved

FILES = "abcdefg"
SPACING = 108
MAN = 33  # radius
BOARD = FRect(130, 5, 800, 800)
COORDINATE, CAPTION = LABEL.sized(26), LABEL.sized(28)
COLUMNS = (62, BOARD.right + 68)  # by seat, the x of its dish and its groove
DISH, DISH_Y = (108, 176), 130
RACK, RACK_Y = (84, 544), 534
CAPTION_GAP = 20
RACK_SPACING, DISH_SPACING = 57, 39
IN_HAND_ZOOM, TAKEN_ZOOM = 0.85, 0.55
MILL_WIDTH = 16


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
    carving.add(shapes.box(whole.inflate(-2, -2), 40), WALNUT, edge=7, grain=Grain.ACROSS)
    carving.hollow(shapes.box(whole.inflate(-18, -18), 32), 14, 26)
    return carving.finish()


@large_picture
def dish(scale: float) -> pg.Surface:
    carving = Carving(DISH, scale)
    whole = FRect((0, 0), DISH)
    carving.add(shapes.box(whole.inflate(-2, -2), 14), CHERRY, edge=4, grain=Grain.ACROSS)
    floor = shapes.box(whole.inflate(-14, -14), 9)
    carving.inlay(floor, cloth(WINE), Grain.CLOTH)
    carving.hollow(floor, 5, 3)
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
        for seat, x in enumerate(COLUMNS):
            canvas.picture(dish(), (x, DISH_Y))
            canvas.picture(rack(), (x, RACK_Y))
            _draw_caption(canvas, _("Taken"), x, DISH_Y - DISH[1] / 2)
            if self.state.in_hand[seat]:
                _draw_caption(canvas, _("To place"), x, RACK_Y - RACK[1] / 2)
        canvas.picture(board(), BOARD.center)
        for index, letter in enumerate(FILES):
            along = (index - 3) * SPACING
            engraved(canvas, letter, (BOARD.centerx + along, BOARD.bottom - 24), COORDINATE)
            engraved(canvas, str(index + 1), (BOARD.left + 22, BOARD.centery - along), COORDINATE)
        for first, _middle, last in self.mills():
            bar = around(SPOTS[first], (MILL_WIDTH,) * 2).union(around(SPOTS[last], (MILL_WIDTH,) * 2))
            canvas.rounded_rect(bar.inflate(6, 6), INK, MILL_WIDTH / 2)
            canvas.rounded_rect(bar, YELLOW, MILL_WIDTH / 2)

    def mills(self) -> list[tuple[str, ...]]:
        """Those that are seen to be closed: a man counts once he has landed."""
        lying = {tuple(piece.at): piece.picture for piece in self.motion.at_rest()}
        men = {point: lying.get(tuple(SPOTS[point])) for point in POINTS}
        return [line for line in LINES if men[line[0]] and len({men[point] for point in line}) == 1]

    def ending(self) -> Ending:
        """The mill that took the last man, or else the men who are shut in and those who shut them in."""
        state, last = self.state, self.match.last
        if state.men_left(state.to_act) < FEWEST_MEN:
            lines = LINES_THROUGH[last.move.target] if last and last.move else LINES
            return Ending([point for line in lines if state.theirs.issuperset(line) for point in line])
        if self.rules.legal_moves(state):
            return Ending()
        beside = {point for blocked in state.mine for point in NEIGHBOURS[blocked]}
        return Ending(sorted(state.theirs & beside), sorted(state.mine))

    def draw_hint(self, canvas: Canvas, path: MovePath) -> None:
        """It shows the man where he would stand, which the pointer's glow does not."""
        *origin, target = self.travelled(path)
        if not self.must_remove():
            canvas.picture(self.token(self.state.to_act), SPOTS[target], opacity=0.55)
            start = Vector2(SPOTS[origin[0]] if origin else self.reserve()[-1].at)
            canvas.arrow(start, SPOTS[target].move_towards(start, MAN / 2), BRASS)
        for point in path:
            self.draw_mark(canvas, point, Mark.HINT)
        for victim in path[self.state.places_in_a_step :]:
            cross_out(canvas, SPOTS[victim])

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
        heights = [RACK_Y + (MEN // 2 - index) * RACK_SPACING for index in range(count)]
        return [Piece(self.token(seat), (COLUMNS[seat], y), zoom=IN_HAND_ZOOM) for y in heights]

    def _taken(self, seat: int, count: int) -> list[Piece]:
        """The men that a seat has lost lie two by two in the other's dish."""
        first = Vector2(COLUMNS[1 - seat], DISH_Y) - Vector2(0.5, 1.5) * DISH_SPACING
        spots = [first + Vector2(index % 2, index // 2) * DISH_SPACING for index in range(count)]
        return [Piece(self.token(seat), at, is_captured=True, zoom=TAKEN_ZOOM) for at in spots]

    def travelled(self, path: MovePath) -> MovePath:
        return path[: self.state.places_in_a_step]

    def reserve(self) -> Sequence[Piece]:
        return self._in_rack(self.state.to_act, self.state.in_hand[self.state.to_act])

    def in_hand(self) -> Piece | None:
        return None if self.must_remove() else super().in_hand()

    def must_remove(self) -> bool:
        return len(self.picker.path) == self.state.places_in_a_step


def _draw_caption(canvas: Canvas, text: str, x: float, top: float) -> None:
    canvas.text(text, (x, top - CAPTION_GAP), CAPTION, SAGE, "center", width=DISH[0] + 12)
