"""What the home screen and the cards may ask of the app, so that none of them imports it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from jeux.app.setup import Setup
from jeux.core.match import AnyMatch
from jeux.core.rules import AnyRules
from jeux.database.scoring import Evening
from jeux.formats import Heading
from jeux.ui.screens.stack import ScreenStack

if TYPE_CHECKING:
    from jeux.ui.table.controller import MatchController


class Navigation(Protocol):
    stack: ScreenStack

    @property
    def controller(self) -> "MatchController | None":
        """Of the table that is open, if one is."""

    @property
    def has_evening(self) -> bool:
        """Whether an evening is under way."""

    def go_home(self) -> None: ...

    def open_evening(self) -> None:
        """The evening under way, or else the card that begins one."""

    def open_past_evenings(self) -> None: ...

    def show_evening(self, evening: Evening) -> None: ...

    def set_up(self, game_id: str) -> None: ...

    def start(self, setup: Setup) -> None: ...

    def resume(self, game_id: str) -> None: ...

    def reopen(self, match_id: str, otherwise: Callable[[], object]) -> None: ...

    def open_match(self, match: AnyMatch) -> "MatchController": ...

    def prerender_pieces(self, game_id: str) -> None: ...

    def prerender(self, match: AnyMatch) -> None: ...

    def teach(self, game_id: str) -> None: ...

    def open_rules(self, rules: AnyRules) -> None: ...

    def open_my_games(self) -> None: ...

    def open_statistics(self) -> None: ...

    def open_players(self) -> None: ...

    def open_settings(self) -> None: ...

    def open_file_games(
        self, title: str, headings: Sequence[Heading], choose: Callable[[int], None]
    ) -> None: ...

    def prefer(self, name: str, value: object) -> None: ...
