"""What a game puts on the table. The rules decide; a scene only shows, and turns input into move texts."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, ClassVar, Generic, NamedTuple

from jeux.core.language import _
from jeux.core.match import Match, Step
from jeux.core.outcome import Outcome
from jeux.core.rules import Move, Rules, State
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.gfx.canvas import Backdrop, Canvas
from jeux.ui.gfx.pictures import Picture
from jeux.ui.gfx.points import Point
from jeux.ui.screens.controls import Zone
from jeux.ui.services import AppServices
from jeux.ui.widgets.buttons import Action


class SceneHost:
    """Whoever holds the match that a scene shows. This one lets nobody play, as a diagram wants."""

    def __init__(self, services: AppServices) -> None:
        self.services = services
        self.refusal = ""  # why the last thing that the player tried would not do

    @property
    def may_play(self) -> bool:
        """Whether a person is to decide now, in the position shown."""
        return False

    def play(self, text: str, result: str | None = None) -> None:
        """Play a move. The scene must then `animate` it, or `show` the match again if it is refused."""

    def refuse(self, reason: str) -> None:
        """Tell the player why that cannot be done. With no reason, take the last one back."""
        self.refusal = reason
        if reason:
            play(Sound.REFUSAL)

    def go_to(self, cursor: int) -> None:
        """Play on from another move. The scene is then asked to `show` the match."""


class MoveLabel(NamedTuple):
    """A move as the side panel lists it."""

    label: str
    note: str = ""
    is_notable: bool = False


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

    SIZE: ClassVar[tuple[float, float]]
    TURNS: ClassVar[bool] = False  # whether the board can be turned to face another seat
    SIDES: ClassVar[tuple[str, ...]] = ()  # their names, where each seat always has the same
    COLOURS: ClassVar[tuple[str, ...]] = ()  # their names, where the players may choose theirs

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

    def colour(self, seat: int) -> int:
        """Which of COLOURS a seat plays."""
        chosen = self.match.players[seat].colour
        return (seat if chosen is None else chosen) % len(self.COLOURS)

    # The board

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def backdrop(self, canvas: Canvas) -> Backdrop | None:
        """What lies under all that `draw` draws, if frames have no time for it: it is kept with the cloth."""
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
        """Whether a move is still being shown. The computer waits for it, and so does the verdict."""

    @abstractmethod
    def update(self, seconds: float) -> bool:
        """Let time pass. True if the scene needs drawing again."""

    def take_back(self) -> bool:
        """Give up a move that is only partly made. False if there is none."""
        return False

    def pause(self) -> None:
        """A card has opened, or the window has lost focus."""

    @abstractmethod
    def input_script(self, text: str) -> Iterator[PointerStep | str]:
        """How a person makes a move with the mouse, for `jeux --check`. A string names a button to click."""

    # The side panel

    @abstractmethod
    def prompt(self) -> str:
        """One sentence that says what the person to act should do now."""

    def actions(self) -> Sequence[Action]:
        """Buttons for the person to act."""
        return ()

    def move_action(self, text: str, label: str, icon: str | None = None, is_main: bool = True) -> Action:
        """A button that plays a move, and is named after it."""
        return Action(text, label, partial(self.host.play, text), icon, is_main)

    @property
    def allows_help(self) -> bool:
        """False in a game played for a record: no undo, no hint, and no looking back until it ends."""
        return True

    def own_hint(self) -> Callable[[], object] | None:
        """What Hint does in a game that has its own way of helping, even once the game is over."""
        return None

    def tools(self) -> Sequence[Action]:
        """Links above the board, there at any time."""
        return ()

    @abstractmethod
    def token(self, seat: int) -> Picture:
        """The piece that stands for a seat."""

    def side(self, seat: int) -> str:
        """What a seat is called, where sides have names."""
        if self.COLOURS:
            return _(self.COLOURS[self.colour(seat)])
        return _(self.SIDES[seat]) if self.SIDES else ""

    def score(self, seat: int) -> str:
        return ""

    def subtitle(self) -> str:
        return _(self.rules.GAME.goal)

    def move_number(self, index: int) -> int:
        """How players of this game number a move, given its place in the match from 0."""
        return index + 1

    def entry(self, step: Step[State, Move]) -> MoveLabel:
        """A step that has a move."""
        return MoveLabel(step.text)

    def verdict(self, outcome: Outcome) -> str | None:
        """The headline at the end, where "so-and-so wins" will not do: for a lone player, say."""
        return None

    def end_detail(self, outcome: Outcome) -> str:
        """The line under the verdict, which says why."""
        reason = _(outcome.reason)
        return f"{reason[0].upper()}{reason[1:]}."

    def end_main_action(self) -> Action | None:
        """What to offer at the end in place of "Play again"."""
        return None

    def end_actions(self) -> Sequence[Action]:
        """What else to offer at the end."""
        return ()

    def ended(self) -> None:
        """The last move has been played. It may be undone, and the game ended again."""

    # The set-up card

    def setup_note(self) -> str:
        """What a player should know before choosing this game, or how its two rule sets differ."""
        return ""

    def other_modes(self) -> Sequence[Action]:
        """Other ways into the game, such as puzzles. The match is the one that the card would start."""
        return ()


AnyScene = Scene[Any, Any]
