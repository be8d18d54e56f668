"""A fault, as it was filmed."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from jeux.games.mikado.model.geometry import Floats, length, point_along
from jeux.games.mikado.physics.attempt import Attempt
from jeux.games.mikado.physics.world import STEPS_A_SECOND

BEFORE, AFTER = STEPS_A_SECOND // 6, STEPS_A_SECOND // 3  # the steps that are replayed round the fault
LENS_INSET = 0.06  # from the end that moved, as a share of the length


@dataclass(frozen=True)
class Fault:
    held: int
    moved: int
    colours: Sequence[str]
    ghost: Floats
    film: Floats  # step, stick, end, coordinate

    @classmethod
    def of(cls, attempt: Attempt) -> Self | None:
        if attempt.moved is None:
            return None
        film, ghost = np.array(attempt.film), attempt.first_ends[attempt.moved]
        at = int((length(film[:, attempt.moved] - ghost).max(axis=1) > attempt.tolerance).argmax())
        excerpt = film[max(0, at - BEFORE) : at + AFTER]
        return cls(attempt.stick, attempt.moved, attempt.colours, ghost, excerpt)

    @property
    def telling_place(self) -> Floats:
        """Near the end that moved furthest."""
        end = length(self.film[:, self.moved] - self.ghost).max(axis=0).argmax()
        return point_along(self.ghost, abs(end - LENS_INSET))
