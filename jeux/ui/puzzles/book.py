"""One game's puzzles, as one player has them. Each game with puzzles derives from this."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import date
from typing import Any, ClassVar, Generic, Self

from pygame import FRect

from jeux.core.game_info import GameInfo
from jeux.core.match import AnyMatch
from jeux.core.outcome import SoloScore
from jeux.core.player import Player
from jeux.core.puzzles.ladder import RUNG_TAG, Chapter, Content, Ladder, Rung
from jeux.core.puzzles.progress import Progress
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.services import AppServices
from jeux.ui.widgets.buttons import Action


class PuzzleBook(ABC, Generic[Content]):
    GAME: ClassVar[GameInfo]

    def __init__(self, services: AppServices, name: str) -> None:
        self.services, self.stack, self.name = services, services.stack, name

    @classmethod
    def of(cls, services: AppServices, match: AnyMatch) -> Self:
        """That of whoever has the first seat."""
        return cls(services, match.players[0].name)

    def progress(self) -> Progress:
        return Progress(self.services.progress(self.GAME.id, self.name))

    def improve(self, section: str, title: str, value: float) -> None:
        self.services.improve(self.GAME.id, self.name, section, SoloScore(title, value))

    def take_up(self, match: AnyMatch) -> None:
        """Go to the table, with the try under way if it is at the same puzzle. The player has the seat."""
        match.players = (Player(self.name),)
        self.services.solo_name = self.name
        under_way = self.services.in_progress(self.GAME.id)
        self.services.open_match(under_way if under_way and _is_try_at(under_way, match) else match)

    # The ladder

    @property
    @abstractmethod
    def ladder(self) -> Ladder[Content]: ...

    @abstractmethod
    def begin(self, rung: Rung[Content]) -> AnyMatch: ...

    def play_rung(self, rung: Rung[Content]) -> None:
        match = self.begin(rung)
        match.tags[RUNG_TAG] = rung.id
        self.take_up(match)

    @abstractmethod
    def draw_puzzle(self, canvas: Canvas, area: FRect, puzzle: Content) -> None:
        """A small picture of it."""

    @abstractmethod
    def caption(self, chapter: Chapter[Content], rung: Rung[Content]) -> str:
        """A word or two under that picture."""

    @abstractmethod
    def more_actions(self) -> Sequence[Action]:
        """The other ways to a puzzle, under the ladder."""

    # The days

    @abstractmethod
    def play_day(self, day: date) -> None: ...

    @abstractmethod
    def draw_result(self, canvas: Canvas, area: FRect, result: float) -> None:
        """What came of a day, in its square of the calendar."""


AnyBook = PuzzleBook[Any]


def _is_try_at(begun: AnyMatch, new: AnyMatch) -> bool:
    is_same_puzzle = (begun.position, begun.rules.options) == (new.position, new.rules.options)
    return is_same_puzzle and begun.players == new.players and new.tags.items() <= begun.tags.items()
