"""Draws by repetition, and by a long run of moves that get nowhere."""

from collections.abc import Hashable
from dataclasses import dataclass

from jeux.core.language import N_

REPETITION = N_("third repetition")
LONGEST_MEMORY = 100  # no game lets a lull run longer, though a file may


@dataclass(frozen=True)
class Lull:
    """The moves since the last one that cannot be taken back, and the positions that they left behind."""

    plies: int = 0
    positions: tuple[Hashable, ...] = ()

    def after(self, left_behind: Hashable) -> "Lull":
        return Lull(self.plies + 1, (*self.positions, left_behind)[-LONGEST_MEMORY:])

    def is_third_time(self, position: Hashable) -> bool:
        return self.positions.count(position) >= 2


NO_LULL = Lull()
