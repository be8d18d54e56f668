"""A game's board: its drawing and its input. The rules decide; a scene shows, and turns input into moves."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from pygame import Rect

from jeux.core.match import Match, Step
from jeux.core.rules import Move, Rules, State
from jeux.ui.controls import Zone
from jeux.ui.gfx.canvas import Backdrop, Canvas, Placed
from jeux.ui.gfx.pictures import Picture
from jeux.ui.gfx.points import Point
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.host import SceneHost


class PointerStep(NamedTuple):
    """Where the pointer goes next and whether its button is down, and for how long it stays so."""

    point: Point
    is_down: bool
    seconds: float = 0


def click(point: Point) -> list[PointerStep]:
    return [PointerStep(point, is_down=True), PointerStep(point, is_down=False)]


class Scene(Zone, ABC, Generic[State, Move]):
    """Lengths are in the scene's own units, about a pixel each in a window of 1600×900."""

    rules: Rules[State, Move]  # a game's scene narrows this to its own

    DESCRIPTION: ClassVar[GameDescription]
    SIZE: ClassVar[tuple[float, float]]
    TURNS: ClassVar[bool] = False  # whether the board can be turned to face another seat

    celebrates: bool = True  # False for a scene that marks a win in its own way, without the table's confetti

    def __init__(self, host: SceneHost, match: Match[State, Move]) -> None:
        self.host = host
        self.match = match
        self.rules = match.rules
        self.facing = 0  # the seat at the bottom
        self.hint: str | None = None  # a move to point out
        self.has_keyboard = False  # whether the player is using it, and on this scene

    @property
    def state(self) -> State:
        return self.match.state

    def token(self, seat: int) -> Picture:
        return self.DESCRIPTION.token(self.match.players, seat)

    def side(self, seat: int) -> str:
        return self.DESCRIPTION.side(self.match.players, seat)

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def boards(self) -> Sequence[Placed]:
        """What lies under all that `draw` draws, and never moves. It is cached with the felt."""
        return ()

    def backdrop(self, canvas: Canvas) -> Backdrop:
        return tuple(canvas.layer(picture, centre) for picture, centre in self.boards())

    def opaque_pixels(self, canvas: Canvas) -> Rect | None:
        """Where `draw` hides all that lies under it, so that nothing need be drawn there first."""
        return None

    def show(self, match: Match[State, Move]) -> None:
        """Drop whatever is under way, and show a match at its cursor. This comes before the first drawing."""
        self.match = match

    def face(self, seat: int) -> None:
        """Turn the board so that a seat is at the bottom."""
        self.facing = seat
        self.show(self.match)

    @abstractmethod
    def animate(self, step: Step[State, Move]) -> None:
        """The match has just moved on by this step."""

    def perform(self, text: str) -> None:
        """Make the computer's move."""
        self.host.play(text)

    @property
    @abstractmethod
    def is_busy(self) -> bool:
        """Whether a move is still being shown. The computer waits for it, and so does the result."""

    @abstractmethod
    def update(self, seconds: float) -> bool:
        """Let time pass. True if the scene needs drawing again."""

    def take_back(self) -> bool:
        """Give up a move that is only partly made. False if there is none."""
        return False

    def pause(self) -> None:
        """A card has opened, or the window has lost focus."""

    def leave(self) -> None:
        """The player leaves the table or closes the window. Whatever must not be forgotten is played now."""

    @abstractmethod
    def input_script(self, text: str) -> Iterator[PointerStep | str]:
        """How a person makes a move with the mouse, for `jeux --check`. A string names a button to click."""

    def reviewed(self, shows_better_move: bool) -> None:
        """Look back has opened, or has pointed out a better move. In a puzzle, that is help."""

    def ended(self) -> None:
        """The last move has been played. It may be undone, and the game ended again."""


AnyScene = Scene[Any, Any]
