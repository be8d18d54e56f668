"""The scene is always in one phase, which has the mouse and the keys, and says what to do now."""

from collections.abc import Sequence
from typing import Protocol

from pygame import Vector2

from jeux.core.match import Match
from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.model.grips import Grip
from jeux.games.mikado.model.moves import Fall, Move, Pick
from jeux.games.mikado.model.names import fault_message
from jeux.games.mikado.model.results import FAULTS, Blame, Result
from jeux.games.mikado.model.state import State
from jeux.games.mikado.phases.fault_film import Fault
from jeux.games.mikado.physics.attempt import Attempt
from jeux.games.mikado.physics.drop import Drop
from jeux.games.mikado.render.camera import Camera
from jeux.games.mikado.render.heap import Glow, Sticks
from jeux.games.mikado.render.tray import Notice
from jeux.games.mikado.rules import MikadoRules
from jeux.ui.controls import Key
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.preferences import Preferences
from jeux.ui.scenes.host import SceneHost
from jeux.ui.theme import IVORY, WINE
from jeux.ui.widgets.buttons import Action

SLIP = 5  # units; a pointer that strays less than this has not been dragged


class PhaseContext(Protocol):
    """What a phase may ask of the scene."""

    host: SceneHost
    rules: MikadoRules
    match: Match[State, Move]
    camera: Camera
    phase: "Phase"
    pointer: Vector2 | None
    hint: str | None
    has_keyboard: bool
    fault: Fault | None

    @property
    def state(self) -> State: ...

    @property
    def pointed(self) -> int | None:
        """A stick that help points out."""

    @property
    def preferences(self) -> Preferences: ...

    def showing(self, seconds: float) -> float: ...

    def show(self, match: Match[State, Move]) -> None: ...

    def enter(self, phase: "Phase") -> None: ...

    def rest(self) -> None: ...

    def act_out(self, move: Fall | Pick) -> Drop | Attempt: ...

    def finish(self, move: Fall | Pick, result: Result, fault: Fault | None = None) -> None: ...


class Phase:
    def __init__(self, scene: PhaseContext) -> None:
        self.scene = scene
        self.state = scene.state
        self.lying = Sticks.of(self.state)

    @property
    def is_busy(self) -> bool:
        """Whether the computer and the verdict must wait for it to end."""
        return False

    @property
    def holds_camera(self) -> bool:
        """Whether the player may not move the view now."""
        return False

    @property
    def is_draft(self) -> bool:
        """Whether the physics needs the time that a sharp picture would take."""
        return False

    def close(self) -> None:
        """The scene goes on to the next decision."""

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

    def notice(self) -> Notice | None:
        """What the rim says: the last move's fault, unless the phase has news of its own."""
        step = self.scene.match.last
        result = step.move.result if step and step.move else None
        if step is None or result is None or result.verdict not in FAULTS:
            return None
        return self.fault_notice(step.before, result.moved, result.blame)

    def fault_notice(self, before: State, moved: int | None, blame: Blame | None) -> Notice:
        by_person = self.scene.match.players[before.to_act].is_person
        return Notice(fault_message(Sticks.of(before).colours, moved, blame, by_person), IVORY, WINE)

    def prompt(self) -> str:
        return ""

    def actions(self) -> Sequence[Action]:
        return ()

    # What the player does

    def press(self, point: Vector2) -> bool:
        """False leaves the press to the cloth, a drag on which turns the view."""
        return False

    def drag(self, point: Vector2) -> None: ...

    def release(self, point: Vector2) -> None: ...

    def interrupt(self) -> None:
        """No release will follow the press."""

    def pause(self) -> None:
        """A card has opened, or the window has lost focus."""

    def leave(self) -> None:
        """The player leaves the table, and may not dodge a fault by it."""

    def wheel(self, turns: float) -> bool:
        """False leaves the wheel to the zoom."""
        return False

    def key(self, key: Key) -> bool:
        return False

    def take_back(self) -> bool:
        return False
