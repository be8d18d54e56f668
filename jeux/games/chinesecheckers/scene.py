"""A star of holes in a round of maple. Pegs start on their own colour, and make for their flag."""

from functools import cache

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.language import N_, _
from jeux.core.move_paths import MovePath, Place
from jeux.games.chinesecheckers.board import CORNERS, NEIGHBOURS, OPPOSITE, ROW_HEIGHT, XY
from jeux.games.chinesecheckers.rules import ChineseCheckersRules, Move, State
from jeux.ui.art import pegs, pieces, shapes
from jeux.ui.art.carving import Carving
from jeux.ui.art.pegs import Paint, sharp_picture
from jeux.ui.art.shapes import Shape
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import large_picture, picture
from jeux.ui.gfx.typography import HEADING
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.ending import Ending
from jeux.ui.scenes.marks import Mark
from jeux.ui.scenes.motion import Layout, Piece
from jeux.ui.scenes.peg_scene import PegScene
from jeux.ui.theme import GLOW, INK, MAPLE, WALNUT, Colour
from jeux.ui.widgets.decorations import tag

PAINTS = tuple(pegs.PAINTS.values())
SPACING = 51
PEG, HOLE, RADIUS = 21, 11, 404  # radii
RIM = 13
CENTRE = Vector2(RADIUS + 4, RADIUS + 4)
SIXTH = 60  # degrees from one corner to the next
CORNER_REACH = 6 * ROW_HEIGHT * SPACING  # from the centre of the board to that of a corner
CORNER_RADIUS = 2 * ROW_HEIGHT * SPACING  # from there to its three outermost holes
CORNER_MARGIN = 22
FLAG_AT, MEDAL_AT = Vector2(92, 332), Vector2(-92, 332)  # on either side of the bottom corner
FLAG, POLE = FRect(-24, -32, 52, 40), ((-25, -33), (-25, 32))
PLACES = (N_("1st"), N_("2nd"), N_("3rd"), N_("4th"), N_("5th"), N_("6th"))
HASTE = 5  # how much faster the pegs go once every person has finished


@cache
def spots_from(home: int) -> dict[Place, Vector2]:
    """The holes, with that corner at the bottom."""
    return {hole: CENTRE + Vector2(xy).rotate(-SIXTH * (home - 1)) * SPACING for hole, xy in XY.items()}


def _corner_shape(angle: float) -> Shape:
    """The corner that lies so many degrees clockwise from the bottom, round its own centre."""
    return pegs.regular(3, CORNER_RADIUS, angle + 180).grown(CORNER_MARGIN)


def _corner_middle(angle: float) -> Vector2:
    return CENTRE + Vector2(0, CORNER_REACH).rotate(angle)


@large_picture
def board(scale: float) -> pg.Surface:
    carving = Carving(2 * CENTRE, scale, seed=5)
    carving.add(shapes.disc(CENTRE, RADIUS), WALNUT, edge=9)
    carving.inlay(shapes.disc(CENTRE, RADIUS - RIM), MAPLE, plank=1)
    spots = spots_from(1)
    for hole, others in NEIGHBOURS.items():
        for other in others:
            if other > hole:
                carving.stain(shapes.line(spots[hole], spots[other], 1.6), 0.3)
    for spot in spots.values():
        pieces.drill(carving, spot, HOLE)
    return carving.finish()


@picture
def corner_paint(scale: float, angle: float, colour: Colour) -> pg.Surface:
    shape = _corner_shape(angle)
    for hole in CORNERS[1]:
        from_middle = Vector2(XY[hole]) * SPACING - (0, CORNER_REACH)
        shape -= shapes.disc(from_middle.rotate(angle), HOLE + 1)
    return pegs.stencil(shape, colour, scale, opacity=0.58)


@picture
def corner_line(scale: float, angle: float) -> pg.Surface:
    """Light on dark, to show against any paint."""
    shape = _corner_shape(angle).grown(2)
    dark = pegs.stencil(shape.outline(7), INK, scale, 0.7)
    light = pegs.stencil(shape.outline(3.5), GLOW, scale)
    dark.blit(light, light.get_rect(center=dark.get_rect().center))
    return dark


@sharp_picture
def flag(scale: float, paint: Paint) -> pg.Surface:
    cloth = shapes.box(FLAG, 3)
    whole = pegs.stencil(cloth.grown(2) | shapes.line(*POLE, 5), INK, scale)
    pegs.print_on(whole, cloth, paint.colour, scale)
    pegs.print_on(whole, paint.emblem(0.38 * FLAG.height).moved(FLAG.center), paint.ink, scale)
    return whole


class ChineseCheckersScene(PegScene[State, Move]):
    rules: ChineseCheckersRules

    DESCRIPTION = GameDescription(
        lambda colour: pegs.marked_peg(PAINTS[colour], PEG), colours=tuple(paint.name for paint in PAINTS)
    )
    SIZE = (2 * CENTRE.x, 2 * CENTRE.y)
    TURNS = True
    REACH = 0.6 * SPACING
    MARK = PEG + 4
    CHAINS = True

    @property
    def have_people_finished(self) -> bool:
        """Their own last move is still shown at the usual pace."""
        last, people = self.match.last, self.match.people
        return bool(last and people and set(people) <= set(last.before.finished))

    def spots(self) -> dict[Place, Vector2]:
        return spots_from(self.rules.homes[self.facing])

    def draw_board(self, canvas: Canvas) -> None:
        canvas.picture(board(), CENTRE)
        for seat in range(self.rules.players):
            self._draw_corners(canvas, seat)
        route = self.picker.path or (() if self.is_busy else self.last_path)
        pegs.draw_trail(canvas, [self.spots()[hole] for hole in route], 2.6)

    def _draw_corners(self, canvas: Canvas, seat: int) -> None:
        homes, paint = self.rules.homes, PAINTS[self.DESCRIPTION.colour(self.match.players, seat)]
        home, goal = (
            SIXTH * (corner - homes[self.facing]) for corner in (homes[seat], OPPOSITE[homes[seat]])
        )
        canvas.picture(corner_paint(home, paint.colour), _corner_middle(home))
        canvas.picture(flag(paint), CENTRE + FLAG_AT.rotate(goal))
        if self.host.may_play and seat == self.state.to_act:
            canvas.picture(corner_line(goal), _corner_middle(goal))
        if place := self.place_of(seat):
            tag(canvas, CENTRE + MEDAL_AT.rotate(goal), place, HEADING.sized(30))

    def place_of(self, seat: int) -> str:
        """In words, once it is settled, in a game that is played for places."""
        state, rules = self.state, self.rules
        is_settled = seat in state.finished or rules.outcome(state)
        is_for_places = rules.options["places"] and rules.players > 2
        return _(PLACES[rules.places(state)[seat] - 1]) if is_settled and is_for_places else ""

    def ending(self) -> Ending:
        return Ending(sorted(self.rules.goal(self.state.finished[0])) if self.state.finished else ())

    def advance(self, seconds: float) -> bool:
        return super().advance(seconds * (HASTE if self.have_people_finished else 1))

    def draw_over(self, canvas: Canvas) -> None:
        """Among sixty pegs, lifting the chosen one is not enough to show it."""
        if self.picker.path and not self.is_busy:
            self.draw_mark(canvas, self.picker.path[-1], Mark.POSSIBLE)

    def layout(self, state: State, path: MovePath) -> Layout:
        if len(path) > 1:
            state = self.rules.apply(state, Move(tuple(map(int, path))))
        spots = self.spots()
        return [
            Piece(self.token(seat), spots[hole])
            for seat, own in enumerate(state.pegs)
            for hole in sorted(own)
        ]
