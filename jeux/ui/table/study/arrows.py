"""Arrows and rings that the right button draws on a board. They last until another position is shown."""

from pygame import Vector2

from jeux.core.move_paths import Place
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.scenes.path_scene import PathScene
from jeux.ui.scenes.scene import AnyScene

PENCIL = (240, 132, 32)  # unlike the hint's arrow, on light wood and on dark
RING_SHARE, RING_LINE = 0.92, 6  # of a place's reach, and in the scene's units


class Arrows:
    def __init__(self, scene: AnyScene) -> None:
        self.scene = scene
        self.drawn: list[tuple[Place, Place]] = []  # from a place to itself is a ring
        self._start: Place | None = None
        self._shown = scene.match

    def press(self, point: Vector2) -> None:
        self._forget_other_position()
        self._start = self._place_at(point)

    def release(self, point: Vector2) -> None:
        """The same arrow again rubs it out."""
        start, end, self._start = self._start, self._place_at(point), None
        if start is None or end is None:
            return
        if (start, end) in self.drawn:
            self.drawn.remove((start, end))
        else:
            self.drawn.append((start, end))

    def draw(self, canvas: Canvas, pointer: Vector2 | None) -> None:
        """On the scene's own canvas, with the arrow that is being dragged."""
        self._forget_other_position()
        if not isinstance(self.scene, PathScene):
            return
        end = None if pointer is None or self._start is None else self._place_at(pointer)
        dragged = [] if self._start is None or end is None else [(self._start, end)]
        spots = self.scene.spots()
        for start, end in (*self.drawn, *dragged):
            if Vector2(spots[start]) == spots[end]:
                canvas.disc(spots[start], RING_SHARE * self.scene.REACH, PENCIL, line=RING_LINE)
            else:
                canvas.arrow(spots[start], spots[end], PENCIL)

    def _place_at(self, point: Vector2) -> Place | None:
        """A heap of sticks has no places."""
        if not isinstance(self.scene, PathScene):
            return None
        place = self.scene.place_at(point)
        return place if place in self.scene.spots() else None

    def _forget_other_position(self) -> None:
        if self.scene.match is not self._shown:
            self._shown, self.drawn, self._start = self.scene.match, [], None
