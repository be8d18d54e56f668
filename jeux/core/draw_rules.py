"""Draws by threefold repetition, and by a no-progress rule such as chess's fifty moves."""

from collections.abc import Hashable
from dataclasses import dataclass

from jeux.core.language import N_
from jeux.core.outcome import Outcome

REPETITION = N_("third repetition")
MOST_POSITIONS = 100  # plies: no game's no-progress limit is higher, though a file may play on


@dataclass(frozen=True)
class DrawHistory:
    """The plies since the last irreversible move, and the positions that they left behind."""

    plies: int = 0
    positions: tuple[Hashable, ...] = ()

    def after(self, left_behind: Hashable) -> "DrawHistory":
        return DrawHistory(self.plies + 1, (*self.positions, left_behind)[-MOST_POSITIONS:])

    def draw(self, position: Hashable, longest: int, reason: str) -> Outcome | None:
        """A draw by threefold repetition, or for `reason` after `longest` plies with no progress."""
        if self.positions.count(position) >= 2:
            return Outcome.draw(REPETITION)
        return Outcome.draw(reason) if self.plies >= longest else None


NO_HISTORY = DrawHistory()
