"""What is shown of the stick under the pointer or in the hand: marks on its neighbours, and a side view."""

from functools import lru_cache

from pygame import Vector2

from jeux.games.mikado.model.results import with_barrier
from jeux.games.mikado.model.sticks import Heap, ends_of
from jeux.games.mikado.phases.phase import Phase
from jeux.games.mikado.physics.neighbours import Neighbour, held_down, neighbours
from jeux.games.mikado.render import overlays
from jeux.games.mikado.render.heap import Glow
from jeux.games.mikado.render.side_view import draw_side_view
from jeux.games.mikado.rules import STRICT
from jeux.ui.gfx.canvas import Canvas


@lru_cache(maxsize=64)
def _see_saws(heap: Heap, stick: int) -> frozenset[int]:
    return held_down(ends_of(heap), stick)


class Inspection:
    """The strict tolerance leaves the marks out."""

    def __init__(self, phase: Phase, stick: int) -> None:
        self._stick, self._view, self._sticks = stick, phase.scene.camera.view, phase.sticks()
        self._lying, self._see_saws = phase.lying.ends, None
        self.neighbours: list[Neighbour] = []
        if phase.scene.rules.tolerance > STRICT:
            self._see_saws = _see_saws(with_barrier(phase.state.heap, phase.state.barrier), stick)
            self.neighbours = neighbours(self._sticks.ends, stick, self._see_saws)

    def glows(self) -> list[Glow]:
        return overlays.neighbour_glows(self.neighbours)

    def draw(self, canvas: Canvas, hand: Vector2 | None) -> None:
        overlays.draw_marks(canvas, self._view, self.neighbours)
        draw_side_view(canvas, self._view, self._sticks, self._lying, self._stick, self._see_saws, hand)
