"""The men on the board, in hand and taken, and the mills that they close."""

from collections.abc import Sequence

from pygame import Vector2

from jeux.core.language import _
from jeux.core.move_paths import MovePath, Place
from jeux.games.morris import art
from jeux.games.morris.art import MAN, SPACING, SPOTS
from jeux.games.morris.board import LINES, LINES_THROUGH, NEIGHBOURS, POINTS
from jeux.games.morris.editor import MorrisKit
from jeux.games.morris.rules import FEWEST_MEN, MEN, SIDES, MorrisRules, Move, State
from jeux.ui.audio.sounds import Sound
from jeux.ui.editor.opener import with_editor
from jeux.ui.gfx.canvas import Canvas, Placed
from jeux.ui.gfx.points import around
from jeux.ui.scenes.board_scene import BoardScene
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.ending import Ending
from jeux.ui.scenes.marks import Mark, cross_out
from jeux.ui.scenes.motion import Layout, Piece
from jeux.ui.theme import BRASS, INK, YELLOW

MILL_WIDTH = 16


class MorrisScene(BoardScene[State, Move]):
    rules: MorrisRules

    DESCRIPTION = with_editor(GameDescription(art.man, sides=SIDES), MorrisKit)
    SIZE = art.SIZE
    REACH = SPACING / 2
    MARK = MAN + 8
    LANDING = Sound.CLICK

    def spots(self) -> dict[Place, Vector2]:
        return SPOTS

    def boards(self) -> Sequence[Placed]:
        return art.boards()

    def draw_board(self, canvas: Canvas) -> None:
        art.draw_coordinates(canvas)
        for seat in (0, 1):
            art.caption_dish(canvas, seat, _("Taken"))
            if self.state.in_hand[seat]:
                art.caption_rack(canvas, seat, _("To place"))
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
            layout += [art.in_rack(seat, index) for index in range(in_hand[seat])]
            layout += [art.in_dish(seat, index) for index in range(MEN - state.men_left(seat))]
        return layout

    def travelled(self, path: MovePath) -> MovePath:
        return path[: self.state.places_in_a_step]

    def reserve(self) -> Sequence[Piece]:
        seat = self.state.to_act
        return [art.in_rack(seat, index) for index in range(self.state.in_hand[seat])]

    def in_hand(self) -> Piece | None:
        return None if self.must_remove() else super().in_hand()

    def must_remove(self) -> bool:
        return len(self.picker.path) == self.state.places_in_a_step
