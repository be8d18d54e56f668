"""Draws by repetition, and by a long run of moves that get nowhere."""

from collections.abc import Hashable
from dataclasses import dataclass

from jeux.core.language import N_
from jeux.core.outcome import Outcome

REPETITION = N_("third repetition")
LONGEST_MEMORY = 100  # no game lets a lull run longer, though a file may


@dataclass(frozen=True)
class DrawHistory:
    """The moves since the last one that cannot be taken back, and the positions that they left behind."""

    plies: int = 0
    positions: tuple[Hashable, ...] = ()

    def after(self, left_behind: Hashable) -> "DrawHistory":
        return DrawHistory(self.plies + 1, (*self.positions, left_behind)[-LONGEST_MEMORY:])

    def draw(self, position: Hashable, longest: int, reason: str) -> Outcome | None:
        """When a position comes for the third time, or for that reason once the lull is at its longest."""
        if self.positions.count(position) >= 2:
            return Outcome.draw(REPETITION)
        return Outcome.draw(reason) if self.plies >= longest else None


NO_HISTORY = DrawHistory()
