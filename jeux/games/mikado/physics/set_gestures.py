"""Set gestures: for the keyboard, the computer and hints. They move the same hand as a pointer does."""

import math
from collections.abc import Iterator
from random import Random

import numpy as np

from jeux.games.mikado.model.geometry import Floats, heading, to_the_left
from jeux.games.mikado.model.grips import END_SHARE, TAPER, Grip, Hold, Reach
from jeux.games.mikado.model.moves import SIDES, Gesture, Technique
from jeux.games.mikado.model.sticks import LENGTH, Heap, Stick
from jeux.games.mikado.physics.attempt import Attempt
from jeux.games.mikado.physics.hand import HIGHEST, RISING_SPEED
from jeux.games.mikado.physics.world import STEP

DRAWING_SPEED = 120.0
FLICKING_SPEED = 220.0
FURTHEST_DRAW = LENGTH + 20
FURTHEST_ROLL = 60.0

HOLDS = {Technique.TILT: Hold.TILT, Technique.PRESS: Hold.PRESS, Technique.FLICK: Hold.LEVER}
WITHIN = {
    Technique.TILT: LENGTH * END_SHARE,
    Technique.PULL: LENGTH / 2,
    Technique.FLICK: LENGTH * 0.4,
    Technique.PRESS: TAPER / 2,
}

TREMOR_HERTZ = (5.0, 9.0)
FUMBLE_STEPS = 16  # a hand that trembles has hold of the stick for so long before it starts


def every_gesture(sticks: int, has_lever: bool) -> Iterator[Gesture]:
    """Whether or not there is room for it."""
    techniques = [technique for technique in Technique if has_lever or technique != Technique.FLICK]
    for stick in range(sticks):
        for technique in techniques:
            yield from (Gesture(technique, stick, side) for side in SIDES[technique])


def wanted_grip(gesture: Gesture) -> Grip:
    """Where the gesture would hold the stick if nothing were in the way."""
    hold = HOLDS.get(gesture.technique, Hold.PINCH)
    from_tip = 0.0 if hold == Hold.PRESS else TAPER / LENGTH
    along = {"a": from_tip, "b": 1 - from_tip}.get(gesture.side, 0.5)
    return Grip(gesture.stick, along, hold)


def grip_for(reach: Reach, gesture: Gesture) -> Grip | None:
    """Where it does hold the stick, if there is room anywhere that will do."""
    return reach.nearest_grip(*wanted_grip(gesture), within=WITHIN.get(gesture.technique, LENGTH))


def way_out(ends: Floats, gesture: Gesture) -> Floats:
    """The level direction in which the gesture takes a stick with these ends. None at all, for a lift."""
    forward = heading(ends)
    left = to_the_left(forward)
    way = {"": 0 * forward, "a": -forward, "b": forward, "left": left, "right": -left}[gesture.side]
    return -way if gesture.technique == Technique.PRESS else way


class SetAttempt(Attempt):
    """An attempt that plays itself. `random` only shapes the tremor."""

    def __init__(
        self, heap: Heap, barrier: Stick | None, gesture: Gesture, tolerance: float, random: Random
    ) -> None:
        grip = grip_for(Reach(heap, barrier), gesture)
        assert grip is not None, "the rules allow no gesture without a grip"
        super().__init__(heap, barrier, grip, tolerance)
        self._gesture = gesture
        self._aims = self._script()
        self._rates = np.array([random.uniform(*TREMOR_HERTZ) * math.tau for _axis in range(3)])
        self._sizes = np.array([random.gauss(0, gesture.tremor) for _axis in range(3)])

    def _steer(self) -> None:
        aim = next(self._aims, None)
        if aim is None:
            self.let_go()
        else:
            self.hand.aim = aim + self._sizes * np.sin(self._rates * self.steps * STEP)

    def _script(self) -> Iterator[Floats]:
        """The hand's aim at each step: raise an end, come out from under whatever is above, and lift."""
        gesture, aim = self._gesture, np.zeros(3)
        for _step in range(FUMBLE_STEPS if gesture.tremor else 1):
            yield aim
        while self.hand.is_raising:
            yield aim
        if gesture.technique != Technique.LIFT:
            speed = FLICKING_SPEED if gesture.technique == Technique.FLICK else DRAWING_SPEED
            furthest = FURTHEST_ROLL if gesture.technique == Technique.ROLL else FURTHEST_DRAW
            stride = np.append(way_out(self.first_ends[self.stick], gesture), 0.0) * speed * STEP
            for _step in range(round(furthest / speed / STEP)):
                if not self.is_covered:
                    break
                aim = aim + stride
                yield aim
        for height in np.arange(0.0, HIGHEST, RISING_SPEED * STEP):
            yield np.append(aim[:2], height + RISING_SPEED * STEP)
