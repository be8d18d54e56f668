"""What the side panel and the header say about a scene. Each game's `panel.py` derives from these."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, NamedTuple

from jeux.core.language import _
from jeux.core.match import Match, Step
from jeux.core.outcome import Outcome
from jeux.core.rules import Move, State
from jeux.ui.gfx.pictures import Picture
from jeux.ui.scenes.path_scene import STOP, PathScene
from jeux.ui.scenes.scene import Scene
from jeux.ui.widgets.buttons import Action


class MoveLabel(NamedTuple):
    """A move as the side panel lists it."""

    label: str
    note: str = ""
    is_notable: bool = False


class Readout(NamedTuple):
    """A running figure under the players, such as a clock."""

    label: str
    value: str


class PanelContent(ABC, Generic[State, Move]):
    """It reads the scene, and keeps no state of its own."""

    scene: Scene[State, Move]  # a game's panel narrows this to its own

    shows_moves: bool = True  # False where nobody would read a list of them
    pairs_moves: bool = False  # whether two players take turns, so that a move and its answer share a row
    has_free_advice: bool = True  # False in a puzzle, where help has a price: no coach, and no review

    def __init__(self, scene: Scene[State, Move]) -> None:
        self.scene, self.host = scene, scene.host

    def price_of_review(self) -> str | None:
        """What looking back would cost, to be agreed to first."""
        return None

    @property
    def match(self) -> Match[State, Move]:
        return self.scene.match

    @property
    def state(self) -> State:
        return self.scene.state

    # During the game

    @abstractmethod
    def prompt(self) -> str:
        """One sentence that says what the person to act should do now."""

    def actions(self) -> Sequence[Action]:
        """Buttons for the person to act."""
        return ()

    @property
    def allows_help(self) -> bool:
        """False in a game played for a record: no undo, no hint, and no looking back until it ends."""
        return True

    def own_hint(self) -> Callable[[], object] | None:
        """What Hint does in a game that has its own way of helping, even once the game is over."""
        return None

    def own_resignation(self) -> Callable[[], object] | None:
        """What Resign does where there is more to settle than a yes or a no."""
        return None

    def hint_text(self, reason: str) -> str:
        """What stands under a hint's headline."""
        return reason

    def hint_title(self, step: Step[State, Move]) -> str | None:
        """A hint's headline, where "Hint:" and the move's label would make no sentence."""
        return None

    def tools(self) -> Sequence[Action]:
        """Links above the board, there at any time."""
        return ()

    def subtitle(self) -> str:
        return _(self.scene.rules.GAME.goal)

    def score(self, seat: int) -> str:
        return ""

    def winnings(self, seat: int) -> Picture | None:
        """What a seat has won, to go beside its score."""
        return None

    def readouts(self) -> Sequence[Readout]:
        return ()

    # The list of moves

    def move_number(self, index: int) -> int:
        """How players of this game number a move, given its place in the match from 0."""
        return (index + self.match.start.to_act) // 2 + 1 if self.pairs_moves else index + 1

    def line_labels(self, steps: Sequence[Step[State, Move]], first: int) -> list[str]:
        """Moves in a row, numbered as a book does. `first` is the first one's place in the match."""
        labels = []
        for index, step in enumerate(steps, first):
            label = self.move_label(step).label
            if self.pairs_moves and (step.seat == 0 or index == first):
                label = f"{self.move_number(index)}{'…' if step.seat else '.'} {label}"
            labels.append(label)
        return labels

    def move_label(self, step: Step[State, Move]) -> MoveLabel:
        """For a step that has a move."""
        return MoveLabel(step.text)

    # At the end

    def end_title(self, outcome: Outcome) -> str | None:
        """The headline, where "so-and-so wins" will not do: for a lone player, say."""
        return None

    def end_detail(self, outcome: Outcome) -> str:
        """The line under the headline, which says why."""
        reason = _(outcome.reason)
        return f"{reason[0].upper()}{reason[1:]}."

    def end_main_action(self) -> Action | None:
        """What to offer in place of "Play again"."""
        return None

    def end_actions(self) -> Sequence[Action]:
        """What else to offer."""
        return ()


AnyPanelContent = PanelContent[Any, Any]
PanelMaker = Callable[[Scene[Any, Any]], AnyPanelContent]  # its class, or a function that chooses one


class PathPanel(PanelContent[State, Move]):
    """For a game whose moves are paths."""

    scene: PathScene[State, Move]

    def actions(self) -> Sequence[Action]:
        if self.scene.picker.path and self.scene.picker.move is not None:
            return [Action(STOP, _("Stop here"), self.scene.commit, "check", is_main=True)]
        return ()


class SquaresPanel(PathPanel[State, Move]):
    """For chess and checkers."""

    pairs_moves = True

    def prompt(self) -> str:
        if self.scene.picker.path:
            return _("Move this piece to one of the marked squares.")
        return _("Choose one of your pieces and move it.")
