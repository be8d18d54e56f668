"""What is shown of the stick under the pointer or in the hand: marks on its neighbours, and a side view."""

from functools import lru_cache

import numpy as np
from pygame import Vector2

from jeux.games.mikado.model.results import with_barrier
from jeux.games.mikado.model.sticks import Heap, ends_of
from jeux.games.mikado.phases.phase import Phase
from jeux.games.mikado.physics.neighbours import Neighbour, held_down, neighbours
from jeux.games.mikado.render import overlays
from jeux.games.mikado.render.heap import Glow
from jeux.games.mikado.render.side_view import Crossings, draw_side_view
from jeux.games.mikado.rules import STRICT
from jeux.ui.gfx.canvas import Canvas


class _SeeSawTrial:
    def __init__(self, heap: Heap, stick: int) -> None:
        self._slices = held_down(ends_of(heap), stick)
        self.found: frozenset[int] | None = None

    def go_on(self) -> None:
        self.found = next(self._slices)


@lru_cache(maxsize=8)
def _trial(heap: Heap, stick: int) -> _SeeSawTrial:
    return _SeeSawTrial(heap, stick)


@lru_cache(maxsize=1)
def _neighbours(ends: bytes, stick: int, see_saws: frozenset[int]) -> list[Neighbour]:
    """The glows, the marks and the sentence of one frame all ask."""
    return neighbours(np.frombuffer(ends).reshape(-1, 2, 3), stick, see_saws)


class Inspection:
    """The strict tolerance leaves the marks out."""

    def __init__(self, phase: Phase, stick: int) -> None:
        self._stick, self._view, self._sticks = stick, phase.scene.camera.view, phase.sticks()
        self._lying, self._has_marks = phase.lying.ends, phase.scene.rules.tolerance > STRICT
        heap = with_barrier(phase.state.heap, phase.state.barrier)
        self._trial = _trial(heap, stick)
        see_saws = self._trial.found if self._has_marks else None
        self._crossing = _neighbours(self._sticks.ends.tobytes(), stick, see_saws or frozenset())
        self.neighbours = self._crossing if self._has_marks else []

    def glows(self) -> list[Glow]:
        return overlays.neighbour_glows(self.neighbours)

    def draw(self, canvas: Canvas, hand: Vector2 | None) -> None:
        if self._has_marks and self._trial.found is None:
            self._trial.go_on()
            canvas.request_redraw()
        overlays.draw_marks(canvas, self._view, self.neighbours)
        crossings = Crossings(self._sticks, self._stick, self._crossing, self._has_marks)
        draw_side_view(canvas, self._view, crossings, self._lying, hand)
