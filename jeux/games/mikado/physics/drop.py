"""The bundle is held upright, twisted and let go. The sticks topple about their feet, and land in turn."""

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from jeux.core.language import N_
from jeux.games.mikado.model.geometry import Floats, closest, from_above, height_along, length
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.results import Result, Verdict
from jeux.games.mikado.model.sticks import (
    BUNDLE,
    LENGTH,
    RADIUS,
    TABLE_RADIUS,
    THICKNESS,
    crossings,
    heap_of,
    nearest_axes,
)
from jeux.games.mikado.physics.contacts import NEAR
from jeux.games.mikado.physics.vertical import GRAVITY
from jeux.games.mikado.physics.world import STEP, Knock, World

OFF_THE_TABLE = N_("A stick has left the table: drop them again.")
NOT_TANGLED = N_("The sticks are not tangled enough: drop them again.")
BADLY_PILED = N_("The sticks have jammed together: drop them again.")

FEWEST_CROSSINGS = 40  # for the whole bundle
HIGHEST_HEAP = 40.0
NEAREST_AXES = 2.72
LONGEST_FALL = round(2.6 / STEP)  # a heap that still creeps by then would make faults by itself
MOST_FALLS = 12

BUNDLE_RADIUS = 10.0
FEET_RADIUS = 70.0  # how far the feet spread as the sticks go over
TWIST_TURN = math.radians(80)  # how far a full twist turns each fall away from straight outwards
TWIST_CURVE = 0.35  # most of that comes early, so that half a twist is enough for a tangle
LONGEST_SKID = 60.0  # of a foot that the twist kicks out backwards
SCATTER = math.radians(44)
USUAL_TWIST = (0.6, 0.9)
GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))

FIRST_LEAN = 0.06  # radians from upright, in the hand
TOPPLING_RATE = math.sqrt(1.5 * GRAVITY / LENGTH)  # a rod's lean grows by a factor e in one over this
TOPPLING_SECONDS = math.acosh(math.pi / 2 / FIRST_LEAN) / TOPPLING_RATE
BETWEEN_LANDINGS = 0.012
LANDING_SPEEDS = np.array([-350.0, -900.0])  # of the foot and of the head
LANDING_SLIDE = 120.0
LANDING_SPIN = 1.0


class Drop:
    """A fall that can be watched: call `step` once for each STEP seconds, and draw `ends`, until `is_over`.

    Before the first step, `ends` is the bundle in the hand. It then holds every stick at every step, in the
    order of `colours`. From a player's own `place` it falls once, and may end with a `flaw`. With no place,
    the bundle is held over the middle, and is picked up again by itself until it falls well.
    """

    def __init__(
        self, recipe: HeapSeed, place: tuple[float, float] | None = None, colours: Sequence[str] = BUNDLE
    ) -> None:
        self._random = random = Random(recipe.luck)
        self.colours = tuple(random.sample(colours, len(colours)))
        self.is_over = False
        self.flaw: str | None = None  # why it must be dropped again, still to be translated
        self.knocks: list[Knock] = []  # the landings of the last step
        self.falls = 0
        self.steps = 0  # of this fall
        self._is_by_hand = place is not None
        # It is simulated over the middle, so that a recipe gives the same heap wherever it is dropped.
        self._place = np.array([*(place or (0.0, 0.0)), 0.0])
        self._stand_up(recipe.twist)

    @property
    def ends(self) -> Floats:
        landed = self._world.ends
        ends: Floats = np.concatenate((landed, self._toppling()[len(landed) :])) + self._place
        return ends

    def result(self) -> Result:
        """What came of it, once it is over."""
        seconds = round(self.steps * STEP, 2)
        if self.flaw:
            return Result(Verdict.AGAIN, seconds)
        return Result(Verdict.FELL, seconds, heap_of(self.colours, self.ends))

    def step(self) -> None:
        self.knocks = []
        if self.is_over:
            return
        self.steps += 1
        world = self._world
        while len(world.ends) < len(self.colours) and self._ages()[len(world.ends)] >= TOPPLING_SECONDS:
            self._land(len(world.ends))
        if len(world.ends) == len(self.colours):
            if world.settle() or self.steps >= LONGEST_FALL:
                self._judge()
        elif len(world.ends):
            world.step()
        self.knocks = world.knocks

    def _stand_up(self, twist: float | None = None) -> None:
        random, count = self._random, len(self.colours)
        usual = random.choice((-1, 1)) * random.uniform(*USUAL_TWIST)
        self._twist = usual if twist is None else twist
        # The sticks stand like the seeds of a sunflower, and go over in no particular order.
        seeds = np.array(random.sample(range(count), count))
        bearings = seeds * GOLDEN_ANGLE + random.uniform(0, math.tau)
        self._feet = _directions(bearings) * np.sqrt((seeds + 0.5) / len(BUNDLE))[:, None]
        scatter = np.array([random.gauss(0, SCATTER) for _stick in range(count)])
        whirl = abs(self._twist) ** TWIST_CURVE
        turns = whirl * math.copysign(TWIST_TURN, self._twist) + scatter * (1 + whirl) / 2
        self._headings = _directions(bearings + turns)
        skids = np.array([random.random() ** 2 for _stick in range(count)]) * whirl * LONGEST_SKID
        self._skids = -self._headings * skids[:, None]
        self._world = World()
        self.falls += 1
        self.steps = 0

    def _ages(self) -> Floats:
        """For how long each stick has been going over."""
        return self.steps * STEP - BETWEEN_LANDINGS * np.arange(len(self.colours), dtype=float)

    def _toppling(self) -> Floats:
        lean = FIRST_LEAN * np.cosh(TOPPLING_RATE * np.clip(self._ages(), 0, TOPPLING_SECONDS))[:, None]
        over = (lean - FIRST_LEAN) / (math.pi / 2 - FIRST_LEAN)
        feet = self._feet * (BUNDLE_RADIUS + (FEET_RADIUS - BUNDLE_RADIUS) * over) + self._skids * over
        # As it comes down, a foot rides up on what has already fallen.
        top = self._world.ends[..., 2].max(initial=0.0)
        feet = np.hstack((feet, RADIUS + top * over**2))
        heads = feet + LENGTH * np.hstack((self._headings * np.sin(lean), np.cos(lean)))
        return np.stack((feet, heads), axis=1)

    def _land(self, stick: int) -> None:
        ends, fallen = self._toppling()[stick], self._world.ends
        _along, along_fallen, apart = closest(from_above(ends), from_above(fallen))
        ends[:, 2] = height_along(fallen, along_fallen)[apart < NEAR].max(initial=RADIUS) + THICKNESS
        slide = self._headings[stick] * LANDING_SLIDE
        self._world.add(ends, LANDING_SPEEDS, slide, self._twist * LANDING_SPIN)

    def _judge(self) -> None:
        self.flaw = flaw_of(self.ends) or (None if self._world.is_still else BADLY_PILED)
        if self.flaw and not self._is_by_hand and self.falls < MOST_FALLS:
            self.flaw = None
            self._stand_up()
        else:
            self.is_over = True


def flaw_of(ends: Floats) -> str | None:
    if length(from_above(ends)).max() > TABLE_RADIUS:
        return OFF_THE_TABLE
    if len(crossings(ends)) < FEWEST_CROSSINGS * math.comb(len(ends), 2) // math.comb(len(BUNDLE), 2):
        return NOT_TANGLED
    if ends[..., 2].max() + RADIUS >= HIGHEST_HEAP or nearest_axes(ends) < NEAREST_AXES:
        return BADLY_PILED
    return None


def _directions(angles: Floats) -> Floats:
    return np.column_stack((np.cos(angles), np.sin(angles)))
