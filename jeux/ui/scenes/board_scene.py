"""Picking a path by click and click, by drag and drop, or from the keyboard."""

from pygame import Vector2

from jeux.core.move_paths import Place
from jeux.core.rules import Move, State
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.controls import ARROWS, ENTER, Key, nearest_towards
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.scenes.path_scene import Drag, PathScene

DRAG_FROM = 8  # a shorter slip of the mouse is still a click


class BoardScene(PathScene[State, Move]):
    """What the scene of a board game derives from."""

    _pressed_by: int | None = None  # the seat that was to act at the last press

    def hover(self, point: Vector2 | None) -> None:
        if not self.has_keyboard:
            self.cursor = None if point is None else self.place_at(point)

    def press(self, point: Vector2) -> None:
        if not self.host.may_play:
            return
        self.finish()
        place, path, cursor = self.place_at(point), self.picker.path, self.match.cursor
        is_slip = self._is_slip(place)
        self._pressed_by = self.state.to_act
        if place is None:
            if not is_slip:
                self._press_beside(point)
            return
        was_chosen = bool(path) and place == path[-1] and self.in_hand() is not None and not is_slip
        if not (was_chosen or is_slip):
            self.pick(place)
        still_picking = self.match.cursor == cursor and self.picker.path[-1:] == (place,)
        if still_picking and not self.is_busy and (piece := self.in_hand()):
            self.held = Drag(piece, point, point, was_chosen)
            play(Sound.LIFT)

    def _is_slip(self, place: Place | None) -> bool:
        """The rest of a double click may go on with the same player's turn, but stops and undoes nothing."""
        goes_on = self._pressed_by == self.state.to_act and place in self.picker.following()
        return self.is_double_click and not goes_on

    def _press_beside(self, point: Vector2) -> None:
        reserve = self.reserve()
        if not self.take_back() and any(point.distance_to(piece.at) < self.REACH for piece in reserve):
            self.held = Drag(reserve[-1], point, point, was_chosen=False)

    def drag(self, point: Vector2) -> None:
        self.cursor = self.place_at(point)
        if self.held:
            self.held.pointer = point
            self.held.is_dragged |= point.distance_to(self.held.start) > DRAG_FROM

    def release(self, point: Vector2) -> None:
        held, path = self.held, self.picker.path
        if held is None:
            return
        self.drag(point)
        place = self.place_at(point)
        if place is not None and (place,) != path[-1:] and held.is_dragged:
            self.drop(place)
        elif held.was_chosen and not held.is_dragged:
            self.pick_again()
        self.interrupt()

    def drop(self, place: Place) -> None:
        """A dragged piece is let go over another place."""
        if place in (*self.targets(), *self.picker.following()):
            self.pick(place)
        else:
            self.refuse(place)

    def interrupt(self) -> None:
        held, self.held = self.held, None
        if held and held.is_dragged:
            self.motion.put_down(held.piece, held.pointer, self.layout(self.state, self.picker.path))

    def key(self, key: Key) -> bool:
        """The arrows stay on the board while the computer plays, or Enter would next meet a button."""
        if self.match.outcome or key.code not in (*ARROWS, *ENTER):
            return False
        self.interrupt()
        if self.cursor is None or self.cursor not in self.spots():
            self._place_cursor()
        elif key.code in ARROWS:
            found = self.towards(ARROWS[key.code], self.cursor)
            self.cursor = self.cursor if found is None else found
        elif self.host.may_play:
            self.finish()
            self.pick(self.cursor)
        return True

    def towards(self, direction: tuple[int, int], start: Place) -> Place | None:
        """Where an arrow key leads."""
        spots = {place: Vector2(spot) for place, spot in self.spots().items()}
        return nearest_towards(direction, spots[start], spots)

    def draw(self, canvas: Canvas) -> None:
        if self.has_keyboard and self.cursor not in self.spots():
            self._place_cursor()
        super().draw(canvas)

    def _place_cursor(self) -> None:
        spots = self.spots()
        self.cursor = next((place for place in self.picker.following() if place in spots), next(iter(spots)))
