"""Twelve turned men a side on the numbered squares of the inlaid board."""

from collections.abc import Sequence
from itertools import pairwise

from jeux.core.language import N_, _
from jeux.core.move_paths import MovePath, Place
from jeux.games.checkers import art
from jeux.games.checkers.art import CHALK, king, man
from jeux.games.checkers.board import BEHIND, DIAGONALS, FORWARD, NEXT, SQUARES, Direction
from jeux.games.checkers.editor import CheckersKit
from jeux.games.checkers.rules import DARK, LIGHT, SIDES, CheckersRules, Move, State
from jeux.ui.editor.opener import with_editor
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.ending import Ending
from jeux.ui.scenes.marks import Mark, cross_out
from jeux.ui.scenes.motion import Layout, Piece
from jeux.ui.scenes.squares_scene import SquaresScene
from jeux.ui.theme import SHADE


class CheckersScene(SquaresScene[State, Move]):
    rules: CheckersRules

    DESCRIPTION = with_editor(
        GameDescription(
            man,
            sides=SIDES,
            setup_note=N_(
                "This is the English game on 8×8 squares, not the international game on 10×10. "
                "By the booklet's rules a jump is optional and a chain may stop anywhere; "
                "by the classic rules you must jump, and finish the chain."
            ),
        ),
        CheckersKit,
    )
    CHAINS = True

    def place_on(self, column: int, row: int) -> Place:
        return art.square_on(column, row)

    def is_mine(self, place: Place) -> bool:
        return place in self.state.mine

    # The pieces

    def layout(self, state: State, path: MovePath) -> Layout:
        """The men that are jumped stay on the board until the move is over."""
        squares = self.squares()
        moved = {path[0]: path[-1]} if path else {}
        standing = [
            Piece(_picture(state, square), squares[moved.get(square, square)])
            for square in sorted(state.mine | state.theirs)
        ]
        return [*self.taken(state), *standing]

    def captures(self, state: State, move: Move) -> Sequence[Picture]:
        return [_picture(state, square) for square in move.captured]

    def ending(self) -> Ending:
        """The pieces that cannot move and those that stand in their way, or else all the survivors."""
        mine, theirs = self.state.mine, self.state.theirs
        if self.rules.legal_moves(self.state):
            return Ending()
        ways = [(square, way) for square in mine for way in self._directions(square)]
        in_the_way = {reached.get(way) for way in ways for reached in (NEXT, BEHIND)}
        return Ending(sorted(theirs & in_the_way if mine else theirs), sorted(mine))

    def _directions(self, square: int) -> Sequence[Direction]:
        return DIAGONALS if square in self.state.kings else FORWARD[self.state.to_act]

    def draw_under(self, canvas: Canvas) -> None:
        lit = (*self.last_path, *self.shown_ending().winning)
        hinted = self.path_for(self.hint) or ()  # the ring and the arrow would leave half a number
        for square in (square for square in SQUARES if square not in hinted):
            is_lit = square in lit and square not in self.picker.path
            art.draw_number(canvas, square, self.squares()[square], SHADE if is_lit else CHALK)

    def draw_over(self, canvas: Canvas) -> None:
        path, squares = self.picker.path, self.squares()
        for start, end in pairwise(path):  # only a chain of jumps is ever left half made
            cross_out(canvas, squares[start].lerp(squares[end], 0.5))
        if self.host.may_play and not path and not self.is_busy:
            for square in self.rules.bound_to_capture(self.state):
                self.draw_mark(canvas, square, Mark.POSSIBLE)

    # Picking

    def pick_again(self) -> None:
        if len(self.picker.path) > 1 and self.picker.move is None:
            self.host.refuse(self.rules.unfinished(self.state, self.picker.path))
        else:
            super().pick_again()

    def refuse(self, place: Place) -> None:
        path = self.picker.path
        onward = [route[len(path) :] for route in self.picker.paths if route[: len(path)] == path]
        if path and any(place in landings[1:] for landings in onward):
            self.host.refuse(_("Go one jump at a time, to show which way you mean."))
        else:
            super().refuse(place)


def _picture(state: State, square: int) -> Picture:
    seat = DARK if square in state.pieces[DARK] else LIGHT
    return king(seat) if square in state.kings else man(seat)
