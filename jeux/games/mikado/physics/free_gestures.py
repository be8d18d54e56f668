"""A gesture that the player makes up. It is written down as it goes, so that its text plays it again."""

import numpy as np

from jeux.core.match import LONGEST_TEXT
from jeux.games.mikado.model.geometry import from_above, length, no_longer_than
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
DEAD_ZONE = 1.5  # a pointer that strays less than this has not been dragged
PATIENCE = round(0.45 * STEPS_A_SECOND)  # and if it is held still for this long, the hand lifts


class FreeAttempt(Attempt):
    """An attempt whose hand is told where to go. Once it is over, `move` is the move to play."""

    def __init__(self, heap: Heap, barrier: Stick | None, grip: Grip, tolerance: float) -> None:
        super().__init__(heap, barrier, grip, tolerance)
        self.origin = from_above(self.hand.place)  # where the stick was gripped
        self._grip = grip
        self._wanted = np.zeros(3, dtype=int)
        self._aim = self._wanted
        self._nudges: list[Nudge] = []
        self._nudged_at = self._written = self._held_for = 0

    @property
    def move(self) -> FreeGesture:
        return FreeGesture(self._grip, tuple(self._nudges), self._held_for)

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
        super().__init__(heap, barrier, gesture.grip, tolerance)
        self._held_for = gesture.steps
        totals = np.cumsum(np.array(gesture.nudges, dtype=int).reshape(-1, 4), axis=0)
        self._aims = {int(total[0]): total[1:] * NOTCH for total in totals}

    def _steer(self) -> None:
        if self.steps >= self._held_for:
            self.let_go()
        elif self.steps in self._aims:
            self.hand.aim = self._aims[self.steps]


class PointerAttempt(FreeAttempt):
    """Every technique with one button. Make it as the button goes down, with the pointer's place.

    - A click lifts the stick; so does holding still, and then a drag stops it at that height.
    - A drag draws it along or rolls it aside, and it rises by itself once nothing is over it.
    - With a grip that presses a tip or uses the lever, one end rises first; the rest is the same.
    - Releasing the button lets go, unless that was a click, or nothing is over the stick any more.
    """

    def __init__(
        self, heap: Heap, barrier: Stick | None, grip: Grip, tolerance: float, pointer: tuple[float, float]
    ) -> None:
        super().__init__(heap, barrier, grip, tolerance)
        self._first_pointer = np.array(pointer, dtype=float)
        self._drag = np.zeros(2)
        self._lift = 0.0
        self._is_guided = False  # whether the player has dragged the stick, or set its height
        self._is_released = False
        self._still_for = 0

    def point_at(self, x: float, y: float) -> None:
        """The pointer is now over this place on the table."""
        drag = ((x, y) - self._first_pointer).clip(-WIDEST_DRAG, WIDEST_DRAG)
        if self._is_released or np.isnan(drag).any():
            return
        if self._is_guided or length(drag) > DEAD_ZONE:
            self._guide()
            self._drag = drag

    def raise_by(self, millimetres: float) -> None:
        """Raise or lower the hand: for a wheel or a key, though no technique needs it."""
        self._guide()
        self._lift = min(max(0.0, self._lift + millimetres), HIGHEST)

    def release(self) -> None:
        """The button has come up."""
        is_click = not self._is_guided and self._still_for < PATIENCE
        self._is_released = True
        if self.is_covered and not is_click:
            self.let_go()

    def _guide(self) -> None:
        if not self._is_guided:
            self._is_guided, self._lift = True, 0.0 if self.hand.is_raising else self.hand.lift

    def _steer(self) -> None:
        self._still_for += not self.hand.is_raising
        rises = not self.is_covered if self._is_guided else self._still_for >= PATIENCE
        if rises and self._is_guided:
            self._lift = max(self._lift, 0.0 if self.hand.is_raising else self.hand.lift)
        if self._is_released and self.hand.lift >= HIGHEST:
            self.let_go()
            return
        x, y = self.origin + self._drag
        self.steer(x, y, HIGHEST if rises or self._is_released else self._lift)
        super()._steer()
