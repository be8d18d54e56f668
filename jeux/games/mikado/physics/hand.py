"""The hand that holds a stick. It has only so much speed and strength, whatever it is asked."""

import math

import numpy as np
import pymunk

from jeux.games.mikado.model.geometry import (
    Floats,
    from_above,
    heading,
    height_along,
    length,
    no_longer_than,
    point_along,
    span,
    to_the_left,
)
from jeux.games.mikado.model.grips import TAPER, Grip, Hold
from jeux.games.mikado.model.sticks import ARM, LENGTH, RADIUS
from jeux.games.mikado.physics.vertical import GRAVITY, PROP_STIFFNESS, Prop
from jeux.games.mikado.physics.world import STEP, World

FASTEST = 240.0
RISING_SPEED = 60.0
LEVER_SPEED = 150.0
PRESSING_SPEED = 5.0
HARDEST_PRESS = 3.0  # the finger gives as well as the stick
STRENGTH = 12 * GRAVITY
WRIST_STRENGTH = STRENGTH * LENGTH / 4
FURTHEST_AHEAD = STRENGTH / PROP_STIFFNESS + LEVER_SPEED * STEP  # of a stick that will not rise

FURTHEST = 260.0  # from where the stick was gripped
HIGHEST = 60.0
FLINCH = 3.0  # how far a hand jerks aside when it sees its fault
WEIGHT_TAKEN = 0.15  # a pinch raises the stick this much, so that it no longer drags on what is under it
RAISED = 12.0  # an end that has risen this far can be taken
TIP_RADIUS = 0.3
TAKEN_AT = 0.1  # from the raised end, as a share of the length


class Hand:
    """Goes towards `aim`: x and y from where it gripped, and how high it lifts the stick off its own line.

    Fingers keep the stick's heading and tilt, and follow its slope when they draw it lengthwise. A press
    and the lever first raise one end by themselves (`is_raising`); then fingers take that end and go on.
    """

    def __init__(self, world: World, grip: Grip) -> None:
        self.grip = grip  # changes when fingers take a raised end
        self.aim = np.zeros(3)
        self.lift = 0.0  # how high it has lifted so far
        self._world = world
        self._body = world.plan.bodies[grip.stick]
        self._mover = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._joints: list[pymunk.Constraint] = []
        self._shifted = np.zeros(2)  # by an earlier grip
        self._startle = np.zeros(2)
        self._take_hold()

    @property
    def is_raising(self) -> bool:
        return self.grip.hold != Hold.PINCH

    @property
    def place(self) -> Floats:
        """The point of the stick that is held."""
        return point_along(self._ends, self.grip.along)

    @property
    def shift(self) -> Floats:
        """How far it has moved the stick, seen from above."""
        return self._shifted + from_above(self.place) - self._origin

    def act(self) -> list[Prop]:
        """Do what a step allows. The props are for the world's next step."""
        if self.is_raising and self._has_raised():
            self._take_raised_end()
        if self.grip.hold == Hold.PRESS:
            return self._press()
        self._slide()
        return self._lever() if self.grip.hold == Hold.LEVER else self._carry()

    def flinch(self) -> None:
        self._startle = to_the_left(heading(self._ends)) * FLINCH

    def open(self) -> None:
        self._world.plan.space.remove(*self._joints)
        self._joints = []
        self._world.floor[self.grip.stick] = RADIUS

    @property
    def _ends(self) -> Floats:
        ends: Floats = self._world.ends[self.grip.stick]
        return ends

    def _take_hold(self) -> None:
        self._first_ends, self._origin = self._ends, from_above(self.place)
        extent = float(length(span(from_above(self._ends))))
        self._uphill = heading(self._ends) * span(self._ends)[2] / extent
        self._anchor = ((self.grip.along - 0.5) * extent, 0.0)
        fingers = pymunk.PivotJoint(self._body, self._mover, self._anchor, (0, 0))
        fingers.max_bias, fingers.max_force = 0, STRENGTH
        wrist = pymunk.GearJoint(self._mover, self._body, self._body.angle, 1)
        wrist.max_bias, wrist.max_force = 1, WRIST_STRENGTH
        self._joints = [fingers] if self.grip.hold == Hold.LEVER else [fingers, wrist]
        self._world.plan.space.add(*self._joints)

    def _has_raised(self) -> bool:
        risen = (self._ends - self._first_ends)[:, 2].max()
        furthest = HARDEST_PRESS if self.grip.hold == Hold.PRESS else RAISED
        return bool(risen >= RAISED or self.lift >= furthest)

    def _take_raised_end(self) -> None:
        raised = int((self._ends - self._first_ends)[:, 2].argmax())
        self._world.plan.space.remove(*self._joints)
        self._shifted, self.lift = self.shift, 0.0
        self.grip = Grip(self.grip.stick, abs(raised - TAKEN_AT))
        self._take_hold()

    def _slide(self) -> None:
        wanted = self._origin + no_longer_than(self.aim[:2], FURTHEST) + self._startle - self._shifted
        wanted = no_longer_than(wanted, max(ARM, float(length(self._origin))))
        # pymunk moves a body before it changes its speed, so this step's way is already settled.
        body = self._body
        coming = body.local_to_world(self._anchor) + body.velocity_at_local_point(self._anchor) * STEP
        self._mover.velocity = tuple(no_longer_than((wanted - coming) / STEP, FASTEST))

    def _carry(self) -> list[Prop]:
        wanted = min(max(float(self.aim[2]), WEIGHT_TAKEN), HIGHEST)
        self.lift += math.copysign(min(abs(wanted - self.lift), RISING_SPEED * STEP), wanted - self.lift)
        heights = self._first_ends[:, 2]
        climb = (from_above(self.place) - self._origin) @ self._uphill
        climb = max(climb, min(0.0, RADIUS - min(heights)))
        wanted_heights = np.minimum(heights + climb + self.lift, self._ends[:, 2] + FURTHEST_AHEAD)
        return [Prop(self.grip.stick, end, wanted_heights[end]) for end in (0, 1)]

    def _lever(self) -> list[Prop]:
        self.lift += LEVER_SPEED * STEP
        stick, along, _hold = self.grip
        wanted = height_along(self._first_ends, np.array(along)) + self.lift
        return [Prop(stick, along, min(float(wanted), self.place[2] + FURTHEST_AHEAD))]

    def _press(self) -> list[Prop]:
        """The point is thinner than the stick, so it can go down, and the stick rocks on its shoulder."""
        self.lift += PRESSING_SPEED * STEP
        stick, tip = self.grip.stick, round(self.grip.along)
        shoulder = abs(tip - TAPER / LENGTH)
        shoulder_height = float(height_along(self._first_ends, np.array(shoulder)))
        self._world.floor[stick, tip] = TIP_RADIUS
        return [
            Prop(stick, shoulder, shoulder_height),
            Prop(stick, tip, self._first_ends[tip, 2] - self.lift, from_above=True),
        ]
