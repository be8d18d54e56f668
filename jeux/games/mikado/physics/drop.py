"""The wrung bundle is let go. It opens in three dimensions, and `World` settles it once it lies low."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from jeux.core.language import N_
from jeux.games.mikado.model.geometry import Floats, from_above, length, span
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.results import Result, Verdict
from jeux.games.mikado.model.sticks import (
    BUNDLE,
    RADIUS,
    TABLE_RADIUS,
    crossings,
    ends_of,
    heap_of,
    nearest_axes,
)
from jeux.games.mikado.physics.bundle import release_velocities, wrung_bundle
from jeux.games.mikado.physics.rigid_rods import RigidRods
from jeux.games.mikado.physics.world import SOFTEST_KNOCK, STEP, Knock, World

OFF_THE_TABLE = N_("A stick has left the table: drop them again.")
NOT_TANGLED = N_("The sticks are not tangled enough: drop them again.")
BADLY_PILED = N_("The sticks have jammed together: drop them again.")

USUAL_TWIST = 0.5

# The fewest crossings of the whole bundle: in a plain drop, and with a twist of the player's choosing.
FEWEST_CROSSINGS = 40
FEWEST_LOOSE_CROSSINGS = 10
HIGHEST_HEAP = 40.0
NEAREST_AXES = 2.72  # at rest
NEAREST_MOVING_AXES = 2.1
LONGEST_FALL = 2.6  # seconds; a heap that still creeps by then would make faults by itself
MOST_FALLS = 12

# `World` takes over once no end is higher or faster than this.
HAND_OVER_HEIGHT = 40.0
HAND_OVER_SPEED = 200.0
HANDED_OVER_IN_A_STEP = 4  # sticks; all of them at once would hold up a frame
RATTLING_STEPS = 40

# Processors round `World`'s sums differently, and a heap that goes on rocking magnifies the difference. So
# at these intervals, long before that could show, it is rounded as a position text is and bedded in.
BEDDING_STEPS = 60


class Drop:
    """A fall that can be watched: call `step` until `seconds` is late enough, and draw `ends`.

    Before the first step, `ends` is the bundle in the hand. It then holds every stick at every step, in the
    order of `colours`. From a player's own `place` it falls once, and may end with a `flaw`. With no place,
    the bundle is held over the middle, and is picked up again as a plain drop until it falls well.
    """

    def __init__(
        self, seed: HeapSeed, place: tuple[float, float] | None = None, colours: Sequence[str] = BUNDLE
    ) -> None:
        self._random = Random(seed.luck)
        self.colours = tuple(self._random.sample(colours, len(colours)))
        self.is_over = False
        self.flaw: str | None = None  # why it must be dropped again, still to be translated
        self.knocks: list[Knock] = []  # those of the last step
        self.falls = 0
        self._is_by_hand = place is not None
        # It is simulated over the middle, so that a seed gives the same heap wherever it is dropped.
        self._place: Floats = np.array([*(place or (0.0, 0.0)), 0.0])
        self._stand_up(seed.twist)

    @property
    def ends(self) -> Floats:
        return self._engine.ends + self._place

    @property
    def is_settling(self) -> bool:
        """Whether `World` has taken over."""
        return isinstance(self._engine, World)

    def result(self) -> Result:
        """What came of it, once it is over."""
        seconds = round(self.seconds, 2)
        if self.flaw:
            return Result(Verdict.AGAIN, seconds)
        return Result(Verdict.FELL, seconds, heap_of(self.colours, self.ends), is_simulated_fall=True)

    def step(self) -> None:
        """Go on by STEP seconds at most. `seconds` starts afresh if the bundle is picked up again."""
        self.knocks = []
        if self.is_over:
            return
        engine = self._engine
        if isinstance(engine, World):
            self._settle(engine)
        elif engine.fastest < HAND_OVER_SPEED and engine.ends[..., 2].max() < HAND_OVER_HEIGHT:
            self._hand_over(engine)
        else:
            self._topple(engine)

    def _stand_up(self, twist: float | None = None) -> None:
        usual = self._random.choice((-USUAL_TWIST, USUAL_TWIST))
        self.twist = usual if twist is None else twist
        self.seconds = 0.0  # simulated, of this fall
        self.falls += 1
        self._fewest_crossings = FEWEST_CROSSINGS if twist is None else FEWEST_LOOSE_CROSSINGS
        ends = wrung_bundle(len(self.colours), self.twist, self._random)
        velocities = release_velocities(len(self.colours), self.twist, self._random)
        self._engine: RigidRods | World = RigidRods(ends, velocities)
        self._settling_steps = 0
        self._world: World | None = None  # made only when needed, since a bundle is often only looked at

    def _topple(self, rods: RigidRods) -> None:
        self.seconds += rods.step()
        knocked = np.flatnonzero(rods.jolts > SOFTEST_KNOCK).tolist()
        self.knocks = [Knock(stick, float(rods.jolts[stick])) for stick in knocked]
        if self.seconds >= LONGEST_FALL:
            self._judge(is_still=False)

    def _hand_over(self, rods: RigidRods) -> None:
        """Give a few more sticks to `World`, each with its velocity. No time passes meanwhile."""
        self._world = world = self._world or World()
        batch = slice(len(world.ends), len(world.ends) + HANDED_OVER_IN_A_STEP)
        for ends, velocities in zip(rods.ends[batch], rods.velocities[batch], strict=True):
            world.add(ends, velocities[:, 2], from_above(velocities).mean(axis=0), _spin(ends, velocities))
        if len(world.ends) == len(self.colours):
            self._engine = world

    def _settle(self, world: World) -> None:
        self.seconds += STEP
        self._settling_steps += 1
        before, is_still = world.ends, False
        if self._settling_steps <= RATTLING_STEPS:
            world.rattle()
        else:
            is_still = world.settle()
        self.knocks = world.knocks
        if nearest_axes(world.ends) < NEAREST_MOVING_AXES:
            is_still = False
            self._bed_in(before)  # pymunk sees a blow from the side one step late, so that step is taken back
        elif not is_still and self._settling_steps % BEDDING_STEPS == 0:
            self._bed_in(world.ends)
        if is_still or self.seconds >= LONGEST_FALL:
            self._judge(is_still)

    def _bed_in(self, ends: Floats) -> None:
        self._engine = World.at_rest(ends_of(heap_of(self.colours, ends)))

    def _judge(self, is_still: bool) -> None:
        flaw = _flaw_of(self.ends, self._fewest_crossings) or (None if is_still else BADLY_PILED)
        if flaw and not self._is_by_hand and self.falls < MOST_FALLS:
            self._stand_up()
        else:
            self.flaw, self.is_over = flaw, True


def _spin(ends: Floats, velocities: Floats) -> float:
    """How fast a stick turns when seen from above, in radians a second."""
    (x, y), (x_speed, y_speed) = span(from_above(ends)), span(from_above(velocities))
    return float((x * y_speed - y * x_speed) / (x * x + y * y))


def _flaw_of(ends: Floats, fewest_crossings: int) -> str | None:
    if length(from_above(ends)).max() > TABLE_RADIUS:
        return OFF_THE_TABLE
    if len(crossings(ends)) < fewest_crossings * math.comb(len(ends), 2) // math.comb(len(BUNDLE), 2):
        return NOT_TANGLED
    if ends[..., 2].max() + RADIUS >= HIGHEST_HEAP or nearest_axes(ends) < NEAREST_AXES:
        return BADLY_PILED
    return None
