"""A move in the making: the places picked so far, and the pieces and marks that show it."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from typing import ClassVar

from pygame import Vector2

from jeux.core.match import Match, Step
from jeux.core.move_paths import MovePath, PathRules, Place
from jeux.core.rules import Move, State
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import Point
from jeux.ui.scenes.ending import REVEAL_SECONDS
from jeux.ui.scenes.host import SceneHost
from jeux.ui.scenes.marks import Mark
from jeux.ui.scenes.motion import Layout, Piece
from jeux.ui.scenes.picker import Picker
from jeux.ui.scenes.pieces_scene import PiecesScene
from jeux.ui.scenes.scene import PointerStep, click
from jeux.ui.theme import BRASS

STOP = "stop"


@dataclass
class Drag:
    """The mouse button is down on a piece."""

    piece: Piece
    start: Vector2
    pointer: Vector2
    was_chosen: bool  # before this press, so that a plain click lets go of it
    is_dragged: bool = False


class PathScene(PiecesScene[State, Move]):
    """The scene of a game whose moves are paths. The game gives its geometry and its drawing."""

    rules: PathRules[State, Move]

    CHAINS: ClassVar[bool] = False  # whether a chain of jumps may be picked by its last place alone

    def __init__(self, host: SceneHost, match: Match[State, Move]) -> None:
        super().__init__(host, match)
        self.picker: Picker[Move] = Picker({})
        self.held: Drag | None = None
        self.cursor: Place | None = None  # under the pointer, or moved by the arrow keys
        self.last_path: MovePath = ()
        self.was_refused = False

    # What a game gives

    @abstractmethod
    def layout(self, state: State, path: MovePath) -> Layout:
        """Where every piece lies, on the board and beside it, once that much of a move is made."""

    # What a game may change

    def draw_hint(self, canvas: Canvas, path: MovePath) -> None:
        for place in path:
            self._mark(canvas, place, Mark.HINT)
        spots = [self.spots()[place] for place in self.travelled(path)]
        for start, end in pairwise(spots):
            canvas.arrow(start, end, BRASS)

    def travelled(self, path: MovePath) -> MovePath:
        """The places of a path through which a piece passes."""
        return path

    def in_hand(self) -> Piece | None:
        """The piece that the player has chosen, and that the next place will move."""
        return self.piece_near(self.spots()[self.picker.path[-1]]) if self.picker.path else None

    def reserve(self) -> Sequence[Piece]:
        """The pieces beside the board from which one may be dragged onto it; the last goes first."""
        return ()

    def frames(self, step: Step[State, Move], path: MovePath, shown: int) -> Iterator[Layout]:
        """The layouts that a move goes through before its last. The first `shown` places are done."""
        for length in range(shown + 1, len(path) + 1):
            yield self.layout(step.before, path[:length])

    def is_ready(self) -> bool:
        """Whether the places picked make a move that needs nothing more."""
        return self.picker.move is not None and not self.picker.following()

    def targets(self) -> Sequence[Place]:
        """The places to point out as the next."""
        if not self.picker.path:
            return ()
        return list(dict.fromkeys([*self.picker.following(), *(self.picker.ends() if self.CHAINS else ())]))

    # Showing

    def show(self, match: Match[State, Move]) -> None:
        is_first = not self.motion.layout
        super().show(match)
        self.last_path = ()
        if match.last and match.last.move is not None:
            self.last_path = Picker(self.rules.paths(match.last.before)).path_of(match.last.move) or ()
        self._begin_turn()
        self._seconds_since_end = REVEAL_SECONDS
        self.motion.finish()
        self.motion.then(self.layout(self.state, ()))
        if is_first:
            self.motion.finish()

    def face(self, seat: int) -> None:
        """The board may turn by itself just after a quick player has chosen a piece, which stays chosen."""
        path = self.picker.path
        super().face(seat)
        self.picker.path = path
        self.motion.then(self.layout(self.state, path))

    def animate(self, step: Step[State, Move]) -> None:
        picked = self.picker.path
        if step.move is None:
            self.last_path = ()
        else:
            is_picked = self.picker.move == step.move
            self.last_path = picked if is_picked else self.picker.path_of(step.move) or ()
            for layout in self.frames(step, self.last_path, len(picked) if is_picked else 0):
                self.motion.then(layout)
        self.motion.then(self.layout(step.after, ()))
        self._seconds_since_end = 0 if step.outcome and any(self.ending()) else REVEAL_SECONDS
        self._begin_turn()

    def _begin_turn(self) -> None:
        paths = {} if self.match.outcome else self.rules.paths(self.state)
        self.picker = Picker(paths, partial(self.rules.apply, self.state))
        self.held, self.was_refused = None, False

    def draw(self, canvas: Canvas) -> None:
        ending = self.shown_ending()
        self.draw_board(canvas)
        for place in self.last_path:
            self._mark(canvas, place, Mark.LAST)
        for place in self.picker.path:
            self._mark(canvas, place, Mark.CHOSEN)
        for place in ending.winning:
            self._mark(canvas, place, Mark.WINNING)
        self.draw_under(canvas)
        dragged = self.held if self.held and self.held.is_dragged else None
        chosen = None if dragged or self.is_busy else self.in_hand()
        self.motion.draw(canvas, dragged.piece if dragged else chosen)
        if chosen:
            canvas.piece(chosen.picture, chosen.at, lift=0.5)
        self._draw_ending(canvas, ending)
        self.draw_over(canvas)
        if self.host.may_play and not self.is_busy:
            self._draw_guidance(canvas)
        if not self.is_busy and (hinted := self.path_for(self.hint)):
            self.draw_hint(canvas, hinted)
        if self.has_keyboard and self.cursor is not None and not self.match.outcome:
            self._mark(canvas, self.cursor, Mark.CURSOR)
        if dragged:
            canvas.piece(dragged.piece.picture, dragged.pointer, lift=1)

    def _draw_guidance(self, canvas: Canvas) -> None:
        targets = self.targets()
        for place in targets:
            self._mark(canvas, place, Mark.VICTIM if self._is_taken(place) else Mark.TARGET)
        if self.was_refused and not targets:
            for place in self.picker.following():
                self._mark(canvas, place, Mark.POSSIBLE if self._is_taken(place) else Mark.TARGET)
        hovered = None if self.has_keyboard else self.cursor
        if hovered is not None and hovered in (*targets, *self.picker.following()):
            self._mark(canvas, hovered, Mark.HOVER)

    def _is_taken(self, place: Place) -> bool:
        return place in self.spots() and self.piece_near(self.spots()[place]) is not None

    def is_covered(self, point: Point) -> bool:
        """Whether a piece lies still on a point, so that what is written there need not be drawn."""
        return not self.is_busy and not self.picker.path and self.piece_near(point) is not None

    def path_for(self, text: str | None) -> MovePath | None:
        return None if text is None else self.picker.path_of(self.rules.parse_move(self.state, text))

    # Picking

    def pick(self, place: Place) -> None:
        """The player points at a place, by a click, a drop or the keyboard."""
        picker, path = self.picker, self.picker.path
        if place in picker.following():
            self.follow((*path, place))
        elif path and place == path[-1]:
            self.pick_again()
        elif path and self.CHAINS and place in picker.ends():
            self.follow(picker.ends()[place], stop=True)
        elif len(path) == 1 and self.in_hand() and place in picker.following(()):
            self.follow((place,))
        else:
            self.refuse(place)

    def pick_again(self) -> None:
        """The last place is picked a second time: stop there if that is a move, or else think again."""
        if self.picker.move is None:
            self.take_back()
        else:
            self.commit()

    def refuse(self, place: Place) -> None:
        self.was_refused = True
        self.host.refuse(self.rules.refusal(self.state, (*self.picker.path, place)))

    def follow(self, path: MovePath, stop: bool = False) -> None:
        """Make a path the one picked, and play it if it is a whole move."""
        kept = len(self.picker.path) if path[: len(self.picker.path)] == self.picker.path else len(path)
        self.picker.path, self.was_refused = path, False
        self.host.refuse("")
        lengths = range(min(kept + 1, len(path)), len(path) + 1)
        layouts = [self.layout(self.state, path[:length]) for length in lengths]
        if self.held and self.held.is_dragged:
            self.motion.put_down(self.held.piece, self.held.pointer, layouts[-1])
        else:
            for layout in layouts:
                self.motion.then(layout)
        self.held = None
        if path and (stop or self.is_ready()):
            self.commit()

    def commit(self) -> None:
        if self.picker.move is not None:
            self.host.play(self.rules.move_text(self.state, self.picker.move))

    def take_back(self) -> bool:
        if not self.picker.path:
            return False
        self.follow(())
        return True

    def input_script(self, text: str) -> Iterator[PointerStep | str]:
        path = self.path_for(text)
        if not path:
            yield text
            return
        for place in path:
            yield from click(self.spots()[place])
        if self.picker.path:
            yield STOP
