"""The doubling cube on the board: where it lies, what a click on it does, and the answers to a double."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from jeux.core.language import pgettext
from jeux.games.backgammon import art, geometry, texts
from jeux.games.backgammon.geometry import LEFT
from jeux.games.backgammon.model.state import State, TurnPhase
from jeux.games.backgammon.rules import BackgammonRules, Cube
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.scenes.host import SceneHost
from jeux.ui.scenes.marks import Mark, mark_area
from jeux.ui.scenes.motion import Piece
from jeux.ui.theme import GLOW
from jeux.ui.widgets import buttons

REACH = 0.7 * art.CUBE
CORNER = 12
ANSWER = Vector2(158, 76)  # the size of a button beside the cube
ANSWER_ZOOM = 1.55  # the board is drawn smaller than the panel, and so would its buttons be


@dataclass(frozen=True)
class DoublingCube:
    host: SceneHost
    rules: BackgammonRules
    state: State
    facing: int

    @property
    def is_offered(self) -> bool:
        return self.state.phase is TurnPhase.ANSWER

    @property
    def piece(self) -> Piece | None:
        """It is put away for the Crawford game."""
        state = self.state
        if not self.rules.options["cube"] or state.is_crawford:
            return None
        if self.is_offered:
            return Piece(art.cube(texts.on_the_cube(2 * state.stake)), LEFT.center)
        is_near = None if state.cube_owner is None else state.cube_owner == self.facing
        return Piece(art.cube(texts.on_the_cube(state.stake)), geometry.cube_spot(is_near))

    def covers(self, point: Vector2 | None) -> bool:
        return self.piece is not None and point is not None and point.distance_to(self.piece.at) < REACH

    def click(self) -> None:
        if self.is_offered:
            self.host.play(Cube.TAKE.value)
        elif reason := self.rules.why_no_double(self.state):
            self.host.refuse(reason)
        else:
            self.host.play(Cube.DOUBLE.value)

    def draw_marks(self, canvas: Canvas, hint: str | None, is_hovered: bool) -> None:
        if self.piece is None:
            return
        face = around(self.piece.at, (art.CUBE + 6, art.CUBE + 6))
        if hint == Cube.DOUBLE.value:
            mark_area(canvas, face, CORNER, Mark.HINT)
        if is_hovered and self.host.may_play and (self.is_offered or self.rules.may_double(self.state)):
            canvas.glow(face, GLOW, CORNER)
        if self.is_offered and self.host.may_play:
            self._draw_answers(canvas, hint)

    def _draw_answers(self, canvas: Canvas, hint: str | None) -> None:
        """Beside the cube, where no click meant for the dice or for the panel's buttons can land."""
        take = self.host.move_action(Cube.TAKE.value, pgettext("cube", "Take"))
        drop = self.host.move_action(Cube.DROP.value, pgettext("cube", "Drop"), is_main=False)
        aside = Vector2(REACH + ANSWER.x / 2 + 4, 0)
        for action, middle in ((take, LEFT.center - aside), (drop, LEFT.center + aside)):
            rect = around(middle, ANSWER)
            if hint == action.name:
                mark_area(canvas, rect.inflate(12, 12), CORNER + 6, Mark.HINT)
            size = ANSWER / ANSWER_ZOOM
            buttons.button(canvas.within(rect, size), FRect((0, 0), size), action)
