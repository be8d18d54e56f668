"""The scene is always in one phase, which has the mouse and the keys, and says what to do now."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, ClassVar

from pygame import Vector2

from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.model.grips import Grip
from jeux.games.mikado.render.heap import Glow, Sticks
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.screens.controls import Key
from jeux.ui.widgets.buttons import Action

if TYPE_CHECKING:
    from jeux.games.mikado.scene import MikadoScene

SLIP = 5  # units; a pointer that strays less than this has not been dragged


class Phase:
    HOLDS_CAMERA: ClassVar[bool] = False  # whether the view must stay as it is

    def __init__(self, scene: "MikadoScene") -> None:
        self.scene = scene
        self.state = scene.state
        self.lying = Sticks.of(self.state)

    @property
    def is_busy(self) -> bool:
        """Whether the computer and the verdict must wait for it to end."""
        return False

    def update(self, seconds: float) -> bool:
        """Let time pass. True if the scene needs drawing again."""
        return False

    # What is seen

    def sticks(self) -> Sticks:
        return self.lying

    def glows(self) -> Sequence[Glow]:
        return ()

    def ghost(self) -> Floats | None:
        """Where a stick lay before a fault moved it."""
        return None

    def grip(self) -> Grip | None:
        """Where the hand is, or would go."""
        return None

    def draw_over(self, canvas: Canvas) -> None: ...

    def prompt(self) -> str:
        return ""

    def actions(self) -> Sequence[Action]:
        return ()

    # What the player does

    def press(self, point: Vector2) -> bool:
        """False leaves the press to the cloth, which can be dragged about."""
        return False

    def drag(self, point: Vector2) -> None: ...

    def release(self, point: Vector2) -> None: ...

    def interrupt(self) -> None:
        """No release will follow the press."""

    def pause(self) -> None:
        """The player may be leaving the table."""

    def key(self, key: Key) -> bool:
        return False

    def take_back(self) -> bool:
        return False
