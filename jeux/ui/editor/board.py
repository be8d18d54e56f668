"""The editor's board: pieces are put on, moved and taken off by dragging, by clicking, or by the keys."""

import pygame as pg
from pygame import FRect, Vector2

from jeux.core.errors import BadPosition
from jeux.core.language import _
from jeux.core.move_paths import Place
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.controls import ARROWS, ENTER, Key, Zone, nearest_towards
from jeux.ui.editor.kit import AnyEditorKit
from jeux.ui.editor.sketch import PieceKind, Sketch, SketchHistory
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.scenes.board_scene import DRAG_FROM
from jeux.ui.scenes.marks import Mark, mark_area
from jeux.ui.scenes.motion import Motion, Piece
from jeux.ui.scenes.path_scene import Drag

REMOVE = (pg.K_DELETE, pg.K_BACKSPACE)
DOUBLE_CLICK = 0.4  # seconds

Target = Place | PieceKind  # a place on the board, or a kind's place in the supply


class EditorBoard(Zone):
    def __init__(self, kit: AnyEditorKit) -> None:
        self.kit = kit
        self.history = SketchHistory(kit.sketch_of(kit.match.state))
        self.motion = Motion(kit.LANDING)
        self.chosen: Target | None = None  # a kind to put down at each click, or a piece to move once
        self.cursor: Target | None = None  # under the pointer, or moved by the arrow keys
        self.pressed: Target | None = None
        self.held: Drag | None = None
        self.refusal = ""  # why the last thing that the player tried would not do
        self._last_clicked: Target | None = None
        self._seconds_since_click = DOUBLE_CLICK
        self.show()
        self.motion.finish()

    @property
    def sketch(self) -> Sketch:
        return self.history.sketch

    def targets(self) -> dict[Target, FRect]:
        return dict([*self.kit.supply().items(), *self.kit.areas().items()])

    def target_at(self, point: Vector2) -> Target | None:
        return next((target for target, area in self.targets().items() if area.collidepoint(point)), None)

    def _kind_at(self, target: Target) -> PieceKind | None:
        return target if isinstance(target, PieceKind) else self.sketch.kind_at(target)

    def _can_act_on(self, target: Target) -> bool:
        return self.chosen is not None or self.held is not None or self._kind_at(target) is not None

    def _top_piece(self, target: Target | None) -> Piece | None:
        if isinstance(target, PieceKind):
            return next(reversed(self.kit.spares(self.sketch, target)), None)
        if target is None or (kind := self.sketch.kind_at(target)) is None:
            return None
        return self.kit.piece(target, kind, self.sketch.count_at(target) - 1)

    # Editing

    def change(self, sketch: Sketch) -> None:
        self.history.change(sketch)
        self.show()

    def show(self) -> None:
        """Let go of any piece, and make them all glide to where the sketch has them."""
        held, self.held, self.pressed, self.refusal = self.held, None, None, ""
        if not isinstance(self.chosen, PieceKind):
            self.chosen = None
        if held and held.is_dragged:
            self.motion.put_down(held.piece, held.pointer, self.kit.layout(self.sketch))
        else:
            self.motion.finish()
            self.motion.then(self.kit.layout(self.sketch))

    def carry(self, origin: Target, target: Target | None) -> None:
        """Take a piece from the board or the supply to a place, or else off the board."""
        kind = self._kind_at(origin)
        lifted = self.sketch if isinstance(origin, PieceKind) else self.sketch.without_top(origin)
        if kind is None or target is None or isinstance(target, PieceKind):
            self.change(lifted)
            return
        try:
            self.change(self.kit.put(lifted, target, kind))
        except BadPosition as error:
            self._refuse(str(error))

    def remove(self, target: Target | None) -> None:
        if target is not None:
            self.carry(target, None)

    def click(self, target: Target | None) -> None:
        chosen, self.refusal = self.chosen, ""
        if chosen is None:
            self._choose(target)
        elif target == chosen:
            self.chosen = None
        elif isinstance(target, PieceKind) and target != self._kind_at(chosen):
            self._choose(target)
        elif isinstance(chosen, PieceKind) and self._is_alone_on(target, chosen):
            self.remove(target)
        else:
            self.carry(chosen, target)

    def _is_alone_on(self, target: Target | None, kind: PieceKind) -> bool:
        """Whether a click that would put a piece there can only mean to take it off again."""
        if target is None or isinstance(target, PieceKind):
            return False
        return self.sketch.kind_at(target) == kind and not self.kit.holds_many(target)

    def _choose(self, target: Target | None) -> None:
        if target is None:
            return
        if self._kind_at(target) is None:
            self._refuse(_("First choose a piece, on the board or beside it."))
        else:
            self.chosen = target
            play(Sound.LIFT)

    def _refuse(self, reason: str) -> None:
        self.show()
        self.refusal = reason
        play(Sound.REFUSAL)

    def let_go(self) -> bool:
        """False if no piece was chosen or held."""
        had_piece = self.chosen is not None or self.held is not None
        self.chosen = None
        self.show()
        return had_piece

    # The mouse and the keyboard

    def hover(self, point: Vector2 | None) -> None:
        self.cursor = None if point is None else self.target_at(point)

    def press(self, point: Vector2) -> None:
        self.motion.finish()
        self.pressed = self.target_at(point)
        piece = self._top_piece(self.pressed)
        self.held = piece and Drag(piece, point, point, was_chosen=False)

    def drag(self, point: Vector2) -> None:
        self.hover(point)
        if self.held:
            self.held.pointer = point
            self.held.is_dragged |= point.distance_to(self.held.start) > DRAG_FROM

    def release(self, point: Vector2) -> None:
        self.drag(point)
        target = self.target_at(point)
        if target == self.pressed:  # however far the hand has slipped
            self.held = None
            if not self._is_double_click(target):
                self._last_clicked, self._seconds_since_click = target, 0
                self.click(target)
        elif self.held and self.pressed is not None:
            self.chosen = None
            self.carry(self.pressed, target)

    def _is_double_click(self, target: Target | None) -> bool:
        """Its second half would undo its first. On a pile, though, quick clicks each add a piece."""
        is_place = target is not None and not isinstance(target, PieceKind)
        if is_place and isinstance(self.chosen, PieceKind) and not self._is_alone_on(target, self.chosen):
            return False
        return target == self._last_clicked and self._seconds_since_click < DOUBLE_CLICK

    def pass_time(self, seconds: float) -> None:
        self._seconds_since_click += seconds

    def interrupt(self) -> None:
        self.show()

    def key(self, key: Key) -> bool:
        if key.code not in (*ARROWS, *ENTER, *REMOVE):
            return False
        spots = {target: Vector2(area.center) for target, area in self.targets().items()}
        if self.cursor is None:
            self.cursor = next(iter(spots))
        elif key.code in ARROWS:
            found = nearest_towards(ARROWS[key.code], spots[self.cursor], spots)
            self.cursor = self.cursor if found is None else found
        elif key.code in ENTER:
            self.click(self.cursor)
        else:
            self.remove(self.cursor)
        return True

    # Drawing

    def draw(self, canvas: Canvas, has_keyboard: bool) -> None:
        kit, targets = self.kit, self.targets()
        kit.draw_board(canvas, self.sketch)
        if self.chosen is not None:
            mark_area(canvas, targets[self.chosen], kit.CORNER, Mark.HINT)
        dragged = self.held if self.held and self.held.is_dragged else None
        lifted = None if dragged or self.motion.is_busy else self._top_piece(self.chosen)
        self.motion.draw(canvas, dragged.piece if dragged else lifted)
        if lifted:
            canvas.piece(lifted.picture, lifted.at, lift=0.5, zoom=lifted.zoom)
        kit.draw_over(canvas, self.sketch)
        if has_keyboard and self.cursor is None:
            self.cursor = next(iter(targets))
        if self.cursor is not None and (has_keyboard or self._can_act_on(self.cursor)):
            mark_area(canvas, targets[self.cursor], kit.CORNER, Mark.CURSOR if has_keyboard else Mark.HOVER)
        if dragged:
            canvas.piece(dragged.piece.picture, dragged.pointer, lift=1)
