"""A game's static description: what the cards show of it, with no match under way and no scene."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from jeux.core.language import _
from jeux.core.match import AnyMatch
from jeux.core.player import Player
from jeux.ui.gfx.pictures import Picture
from jeux.ui.services import AppServices
from jeux.ui.widgets.buttons import Action


@dataclass(frozen=True)
class GameDescription:
    """Its texts are still to be translated."""

    piece: Callable[[int], Picture]  # for a seat where there are `sides`, or else for a colour
    sides: tuple[str, ...] = ()  # their names, where each seat always has the same
    colours: tuple[str, ...] = ()  # their names, where the players choose theirs
    setup_note: str = ""  # what to know before choosing this game, or how its two rule sets differ
    # Other ways into the game, such as puzzles, given the match that the set-up card would start.
    other_modes: Callable[[AppServices, AnyMatch], Sequence[Action]] = lambda _services, _match: ()

    def colour(self, players: Sequence[Player], seat: int) -> int:
        """Which of `colours` a seat plays. With none to choose from, there is one for each player."""
        chosen = players[seat].colour
        return (seat if chosen is None else chosen) % len(self.colours or players)

    def token(self, players: Sequence[Player], seat: int) -> Picture:
        """The piece that stands for a seat."""
        return self.piece(seat if self.sides else self.colour(players, seat))

    def side(self, players: Sequence[Player], seat: int) -> str:
        """What a seat is called, where sides have names. Someone alone has no side."""
        if len(players) == 1:
            return ""
        if self.colours:
            return _(self.colours[self.colour(players, seat)])
        return _(self.sides[seat]) if self.sides else ""
