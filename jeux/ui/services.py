"""What a table, a scene or a lesson may ask of the app."""

from collections.abc import Callable
from typing import Protocol

from jeux.ai.worker import Worker
from jeux.core.match import AnyMatch
from jeux.core.outcome import SoloScore
from jeux.core.rules import AnyRules
from jeux.ui.screens.stack import ScreenStack
from jeux.ui.widgets.buttons import Action
from jeux.ui.widgets.emblems import Badge


class AppServices(Protocol):
    stack: ScreenStack
    worker: Worker

    @property
    def solo_name(self) -> str:
        """The player whose puzzles the home screen offers."""

    @solo_name.setter
    def solo_name(self, name: str) -> None: ...

    def open_match(self, match: AnyMatch) -> object:
        """Go to the table with a match."""

    def reopen(self, match_id: str, otherwise: Callable[[], object]) -> None:
        """Go to the table with a saved match, or call `otherwise` if there is none."""

    def in_progress(self, game_id: str) -> AnyMatch | None:
        """The match that a game's badge resumes, unless it is over or cannot be read."""

    def save(self, match: AnyMatch) -> None:
        """Save a match that has changed."""

    def play_again(self, match: AnyMatch) -> None: ...

    def evening_action(self, match: AnyMatch) -> Action | None:
        """For one of an evening's games, what follows its end in place of "Play again"."""

    def go_home(self) -> None: ...

    def set_up(self, game_id: str) -> None:
        """Open a game's set-up card."""

    def open_rules(self, rules: AnyRules) -> None: ...

    def teach(self, game_id: str) -> None:
        """Open a game's lesson over whatever screen is open."""

    def open_menu(self) -> None:
        """Open the menu of the table that is open."""

    def copy_position(self, match: AnyMatch) -> None: ...

    def paste(self) -> None:
        """Open the position or the games that are on the clipboard."""

    def player_names(self) -> list[str]: ...

    def badge(self, name: str) -> Badge | None:
        """The colour and the emblem of the player of that name. No name is the first player."""

    def progress(self, game_id: str, name: str = "") -> dict[str, dict[str, float]]:
        """A player's stars and best scores at a game, by section and title. No name is the first player."""

    def improve(self, game_id: str, name: str, section: str, score: SoloScore) -> None:
        """Keep a score in a player's progress, unless they have a better one under its title."""
