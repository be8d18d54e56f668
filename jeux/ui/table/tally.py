"""The tally of a series of games between the same players, which Play again hands from match to match."""

import re
from typing import NamedTuple, Self

from jeux.core.match import AnyMatch
from jeux.core.outcome import Outcome

TALLY_TAG = "play again"  # with its space it is no tag of PGN or PDN, so those files leave it out


class SeriesTally(NamedTuple):
    """A match's tag holds only the games before it, so Undo and another ending never count twice."""

    wins: tuple[int, ...]  # by seat
    draws: int = 0
    shift: int = 0  # the seat that seat 0's player had in the first game

    def after(self, outcome: Outcome | None) -> Self:
        if outcome is None:
            return self
        wins = tuple(count + (seat in outcome.winners) for seat, count in enumerate(self.wins))
        return self._replace(wins=wins, draws=self.draws + (not outcome.winners))

    def rotated(self, first: int) -> Self:
        """Once the player of that seat has moved to seat 0, and the others have followed."""
        wins = self.wins[first:] + self.wins[:first]
        return self._replace(wins=wins, shift=(self.shift + first) % len(wins))

    def write_in(self, match: AnyMatch) -> None:
        match.tags[TALLY_TAG] = " ".join(map(str, (*self.wins, self.draws, self.shift)))


def tally_before(match: AnyMatch) -> SeriesTally | None:
    """None for a first game, or if the tag is garbled."""
    text, seats = match.tags.get(TALLY_TAG, ""), len(match.players)
    if not re.fullmatch(rf"([0-9]{{1,6}} ){{{seats + 1}}}[0-9]{{1,6}}", text):
        return None
    *wins, draws, shift = map(int, text.split())
    return SeriesTally(tuple(wins), draws, shift % seats)
