"""A gesture that the player makes up. It is written down as it goes, so that its text plays it again."""

import numpy as np

from jeux.core.match import LONGEST_TEXT
from jeux.games.mikado.model.geometry import Floats, from_above, no_longer_than
from jeux.games.mikado.model.grips import Grip
from jeux.games.mikado.model.moves import FreeGesture, Nudge
from jeux.games.mikado.model.sticks import Heap, Stick
from jeux.games.mikado.physics.attempt import Attempt
from jeux.games.mikado.physics.hand import FURTHEST, HIGHEST
from jeux.games.mikado.physics.world import STEPS_A_SECOND

NOTCH = 0.1  # the aim is kept in whole notches
ROOM_FOR_NUDGES = LONGEST_TEXT - 100
# The steps between two nudges. They grow as the text fills up, so that it has room for the longest hold.
INTERVALS = (3, 6, 16, 48, STEPS_A_SECOND)

WIDEST_DRAG = 10 * FURTHEST  # beyond any hand's reach, and still far from overflowing


class FreeAttempt(Attempt):
    """An attempt whose hand is told where to go. Once it is over, `move` is the move to play."""

    def __init__(
        self, heap: Heap, barrier: Stick | None, grip: Grip, tolerance: float, is_careful: bool = False
    ) -> None:
        super().__init__(heap, barrier, grip, tolerance, is_careful)
        self.origin = from_above(self.hand.place)  # where the stick was gripped
        self._grip, self._is_careful = grip, is_careful
        self._wanted = np.zeros(3, dtype=int)
        self._aim = self._wanted
        self._nudges: list[Nudge] = []
        self._nudged_at = self._written = self._held_for = 0

    @property
    def move(self) -> FreeGesture:
        return FreeGesture(self._grip, tuple(self._nudges), self._held_for, self._is_careful)

    @property
    def is_asleep(self) -> bool:
        return super().is_asleep and bool((self._wanted == self._aim).all())

    def steer(self, x: float, y: float, lift: float) -> None:
        """Send the gripped point towards a place on the table, and so far up. Any numbers are safe."""
        if np.isfinite((x, y, lift)).all():
            shift = np.clip((x, y) - self.origin, -WIDEST_DRAG, WIDEST_DRAG)
            aim = np.append(no_longer_than(shift, FURTHEST), min(max(lift, 0.0), HIGHEST))
            self._wanted = np.rint(aim / NOTCH).astype(int)

    def _steer(self) -> None:
        self._held_for = self.steps + 1
        wait = self.steps - self._nudged_at
        if (self._wanted == self._aim).all() or self._written >= ROOM_FOR_NUDGES:
            return
        if self._nudges and wait < INTERVALS[self._written * len(INTERVALS) // ROOM_FOR_NUDGES]:
            return
        nudge = Nudge(wait, *(self._wanted - self._aim).tolist())
        self._nudges.append(nudge)
        self._written += len(nudge.text) + 1
        self._aim, self._nudged_at = self._wanted, self.steps
        self.hand.aim = self._aim * NOTCH


class RepeatedAttempt(Attempt):
    """A free gesture, played again from its text."""

    def __init__(self, heap: Heap, barrier: Stick | None, gesture: FreeGesture, tolerance: float) -> None:
        super().__init__(heap, barrier, gesture.grip, tolerance, gesture.is_careful)
        self._held_for = gesture.steps
        totals = np.cumsum(np.array(gesture.nudges, dtype=int).reshape(-1, 4), axis=0)
        self._aims = {int(total[0]): total[1:] * NOTCH for total in totals}

    def _steer(self) -> None:
        if self.steps >= self._held_for:
            self.let_go()
        elif self.steps in self._aims:
            self.hand.aim = self._aims[self.steps]


class PointerAttempt(FreeAttempt):
    """The player's own hand. It is careful, and keeps hold until it is told to let go."""

    def __init__(self, heap: Heap, barrier: Stick | None, grip: Grip, tolerance: float) -> None:
        super().__init__(heap, barrier, grip, tolerance, is_careful=True)
        self.goal = np.zeros(3)  # the shift over the table, and the lift

    def slide_by(self, x: float, y: float) -> None:
        if np.isfinite((x, y)).all():
            shift = self.goal[:2] + np.clip((x, y), -WIDEST_DRAG, WIDEST_DRAG)
            self._go_to(no_longer_than(shift, FURTHEST), self.goal[2])

    def lift_to(self, height: float) -> None:
        self._go_to(self.goal[:2], min(max(0.0, height), HIGHEST))

    def stop_rising(self) -> None:
        """A hand that is on its way down goes on, since that is always safe."""
        self.lift_to(min(self.goal[2], self.hand.lift // NOTCH * NOTCH))

    def stop(self) -> None:
        self.stop_rising()
        if self.hand.is_held_back:
            self._go_to(self.hand.shift, self.goal[2])

    def back_off(self) -> None:
        """Go back to where the stick lay."""
        self._go_to(np.zeros(2), 0.0)

    def _go_to(self, shift: Floats, lift: float) -> None:
        self.goal = np.append(shift, lift)
        x, y = self.origin + shift
        self.steer(x, y, lift)
