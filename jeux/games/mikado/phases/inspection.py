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


@lru_cache(maxsize=64)
def _see_saws(heap: Heap, stick: int) -> frozenset[int]:
    return held_down(ends_of(heap), stick)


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
        see_saws = _see_saws(heap, stick) if self._has_marks else frozenset()
        self._crossing = _neighbours(self._sticks.ends.tobytes(), stick, see_saws)
        self.neighbours = self._crossing if self._has_marks else []

    def glows(self) -> list[Glow]:
        return overlays.neighbour_glows(self.neighbours)

    def draw(self, canvas: Canvas, hand: Vector2 | None) -> None:
        overlays.draw_marks(canvas, self._view, self.neighbours)
        crossings = Crossings(self._sticks, self._stick, self._crossing, self._has_marks)
        draw_side_view(canvas, self._view, crossings, self._lying, hand)
