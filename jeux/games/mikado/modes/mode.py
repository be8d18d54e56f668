"""What a way of playing adds to the table. This plain one is for company, and for practice."""

from jeux.games.mikado.model.moves import Move
from jeux.games.mikado.model.state import State
from jeux.games.mikado.render.camera import View
from jeux.games.mikado.render.final_count import draw_final_count
from jeux.games.mikado.render.tray import Notice
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.scenes.scene import Scene

FEW_FAULTS = 3


class Mode:
    def __init__(self, scene: Scene[State, Move]) -> None:
        self.scene, self.services = scene, scene.host.services
        self.match = scene.match  # the scene's own becomes a copy while the player looks back

    @property
    def pointed(self) -> int | None:
        """A stick that help points out."""
        return None

    @property
    def deserves_flourish(self) -> bool:
        """Once it has ended."""
        return self.match.rules.players > 1 or self.match.state.faults[0] <= FEW_FAULTS

    def update(self, seconds: float) -> bool:
        """Let time pass. True if the scene needs drawing again."""
        return False

    def carry_on(self) -> None:
        """A move has been played."""

    def jumped(self) -> None:
        """Another position is shown."""

    def reviewed(self, shows_better_move: bool) -> None: ...

    def ended(self) -> None:
        """The last move has been played, and is not yet saved."""

    def leave(self) -> None: ...

    def notice(self) -> Notice | None:
        """What the rim says when there is no news."""
        return None

    def draw(self, canvas: Canvas, view: View, is_over: bool) -> None:
        """Over the heap. `is_over` once the game has ended and all is still."""
        if is_over and not self.scene.state.heap:
            draw_final_count(canvas, view.window, self.scene.state, self.scene.token)
