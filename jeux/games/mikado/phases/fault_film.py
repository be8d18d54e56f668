"""A fault as it was filmed, and the angle from which it shows best."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from jeux.games.mikado.model.geometry import Floats, from_above, heading, length
from jeux.games.mikado.physics.attempt import Attempt
from jeux.games.mikado.physics.neighbours import Relation, neighbours
from jeux.games.mikado.physics.world import STEPS_A_SECOND
from jeux.games.mikado.render.camera import SIDE_ON, View

FIRST_STIR = 0.05  # of the tolerance
BEFORE, AFTER = STEPS_A_SECOND // 12, STEPS_A_SECOND // 4  # steps before that, and after the fault
LEAD_UP_SHARE = 0.45  # of the replay, however long the stick took to move
NEAREST = 6.0  # units to the millimetre


@dataclass(frozen=True)
class Fault:
    """Only the sticks that have a part in it: the one held, the one that moved, then their supports."""

    colours: Sequence[str]
    film: Floats  # step, stick, end, coordinate
    moment: int  # the step of the fault
    ghost: Floats  # where the stick that moved had lain

    @classmethod
    def of(cls, attempt: Attempt) -> Self | None:
        if attempt.moved is None:
            return None
        cast = [attempt.stick, attempt.moved, *([attempt.blame.stick] if attempt.blame else [])]
        for stick in cast[1:]:
            near = neighbours(attempt.first_ends, stick)
            cast += [one.stick for one in near if one.relation is Relation.SUPPORTS]
        cast = list(dict.fromkeys(cast))
        film, ghost = np.array(attempt.film)[:, cast], attempt.first_ends[attempt.moved]
        strain = length(film[:, 1] - ghost).max(axis=1) / attempt.tolerance
        first, moment = max(0, int((strain > FIRST_STIR).argmax()) - BEFORE), int((strain > 1).argmax())
        return cls(
            [attempt.colours[stick] for stick in cast], film[first : moment + AFTER], moment - first, ghost
        )

    def at(self, share: float) -> Floats:
        last = len(self.film) - 1
        step, between = divmod(np.interp(share, (0, LEAD_UP_SHARE, 1), (0, self.moment, last)), 1)
        now, then = self.film[int(step)], self.film[min(int(step) + 1, last)]
        ends: Floats = now + (then - now) * between
        return ends

    def best_view(self, view: View) -> View:
        """From the side if the stick rose or fell, with that stick broadside; from above if it slid."""
        shift = self.film[self.moment, 1] - self.ghost
        if abs(shift[:, 2]).max() < length(from_above(shift)).max():
            view = replace(view, tilt=0)
        else:
            x, y = heading(self.ghost)
            turn = math.remainder(math.atan2(y, x) - view.yaw, math.pi)
            view = replace(view, tilt=SIDE_ON, yaw=view.yaw + turn)
        return view.fitting(self.film[:, :2], NEAREST)
