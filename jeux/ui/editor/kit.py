"""What a game gives to the editor: its pieces, its places, its extras, and its position text."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple

from pygame import FRect

from jeux.core.match import Match
from jeux.core.move_paths import Place
from jeux.core.rules import Rules, State
from jeux.ui.audio.sounds import Sound
from jeux.ui.editor.sketch import PieceKind, Sketch
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.motion import Layout, Piece

OFF_OR_ON = (False, True)


class Extra(NamedTuple):
    """Something that the pieces do not show, such as a right to castle. It is a switch, or else a stepper."""

    name: str
    label: str
    values: Sequence[int] = OFF_OR_ON
    usual: int = 0
    value_text: Callable[[int], str] = str

    def value_in(self, sketch: Sketch) -> int:
        value = sketch.extras.get(self.name, self.usual)
        return value if value in self.values else self.usual


class EditorKit(ABC, Generic[State]):
    """Lengths are in the units of the game's scene."""

    SIZE: ClassVar[tuple[float, float]]
    TURNS: ClassVar[bool] = False  # whether the board can be turned to face the other seat
    CORNER: ClassVar[float] = 10  # the radius of the marks on an area
    LANDING: ClassVar[Sound] = Sound.KNOCK

    def __init__(self, description: GameDescription, match: Match[State, Any]) -> None:
        """The match gives the position to start from, the rules and the players."""
        self.description, self.match = description, match
        self.facing = match.people[0] if self.TURNS and len(match.people) == 1 else 0

    # What a game gives

    @abstractmethod
    def areas(self) -> Mapping[Place, FRect]:
        """Where a piece may be let go."""

    @abstractmethod
    def supply(self) -> Mapping[PieceKind, FRect]:
        """Where each kind of piece waits, beside the board."""

    @abstractmethod
    def draw_board(self, canvas: Canvas, sketch: Sketch) -> None: ...

    @abstractmethod
    def sketch_of(self, state: State) -> Sketch: ...

    @abstractmethod
    def position_text(self, sketch: Sketch) -> str:
        """For the rules to judge. Raises BadPosition if it cannot even be written."""

    # What a game may change

    def picture(self, kind: PieceKind) -> Picture:
        return self.description.token(self.match.players, kind.seat)

    def rules(self, sketch: Sketch) -> Rules[State, Any]:
        """Those that the position is to be played by."""
        return self.match.rules

    def holds_many(self, place: Place) -> bool:
        return False

    def put(self, sketch: Sketch, place: Place, kind: PieceKind) -> Sketch:
        """A piece takes the place of any other kind. Raises BadPosition if it cannot go there."""
        is_added = self.holds_many(place) and sketch.kind_at(place) == kind
        return sketch.with_pile(place, kind, sketch.count_at(place) + 1 if is_added else 1)

    def piece(self, place: Place, kind: PieceKind, index: int) -> Piece:
        """As it lies in a pile."""
        return Piece(self.picture(kind), self.areas()[place].center)

    def spares(self, sketch: Sketch, kind: PieceKind) -> Layout:
        """The pieces of a kind that are seen in the supply. The last goes first."""
        return [Piece(self.picture(kind), self.supply()[kind].center)]

    def extras(self, sketch: Sketch) -> Sequence[Extra]:
        """Only those that make a difference to this sketch."""
        return ()

    def draw_over(self, canvas: Canvas, sketch: Sketch) -> None:
        """All that lies over the pieces."""

    # What follows from them

    def side(self, seat: int) -> str:
        return self.description.side(self.match.players, seat)

    def values(self, sketch: Sketch) -> dict[str, int]:
        return {extra.name: extra.value_in(sketch) for extra in self.extras(sketch)}

    def layout(self, sketch: Sketch) -> Layout:
        spares = [piece for kind in self.supply() for piece in self.spares(sketch, kind)]
        piles = sketch.piles.items()
        return spares + [
            self.piece(place, kind, index) for place, pile in piles for index, kind in enumerate(pile)
        ]


AnyEditorKit = EditorKit[Any]
