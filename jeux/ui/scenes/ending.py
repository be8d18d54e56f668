"""Why a game has ended, as its board shows it."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

from jeux.core.move_paths import Place

REVEAL_SECONDS = 0.6


class Ending(NamedTuple):
    winning: Sequence[Place] = ()  # what made the win: a line, a mill, the mating pieces
    blocked: Sequence[Place] = ()  # pieces that cannot move, or where a king cannot go
    attacks: Sequence[tuple[Place, Place]] = ()

    def revealed(self, seconds: float) -> Self:
        """What is shown that long after the last move: the places light up one by one."""
        share = min(1, seconds / REVEAL_SECONDS)
        winning, blocked = (
            places[: math.ceil(share * len(places))] for places in (self.winning, self.blocked)
        )
        return self._replace(winning=winning, blocked=blocked)
