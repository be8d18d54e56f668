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
)
from jeux.games.mikado.model.grips import TAPER, Grip, Hold
from jeux.games.mikado.model.sticks import ARM, LENGTH, RADIUS
from jeux.games.mikado.physics.governor import Governor
from jeux.games.mikado.physics.vertical import GRAVITY, PROP_STIFFNESS, Prop
from jeux.games.mikado.physics.world import STEP, World

FASTEST = 240.0
RISING_SPEED = 60.0
RISING_SPEEDS = {Hold.LEVER: 150.0, Hold.PRESS: 45.0}
LOWERING_SPEED = 20.0  # of a careful hand
STRENGTH = 12 * GRAVITY
WRIST_STRENGTH = STRENGTH * LENGTH / 4
FURTHEST_AHEAD = STRENGTH / PROP_STIFFNESS + RISING_SPEEDS[Hold.LEVER] * STEP  # of a stick that will not rise

FURTHEST = 260.0  # from where the stick was gripped
HIGHEST = 60.0
WEIGHT_TAKEN = 0.15  # a stick is raised this much before it slides, so that it does not drag on its supports
RAISED = 12.0  # once one end has risen this far, the other follows
PRESS_DEPTH = 0.11  # how far a finger goes down on a tip, for each millimetre of lift
HARDEST_PRESS = 27.0  # as a lift: more than RAISED, since the finger gives as well as the stick
TIP_RADIUS = 0.3
TAKEN_AT = 0.1  # from the raised end, as a share of the length

# The jerk of a startled hand: far enough that the stick falls somewhere new.
JERK, JERK_RISE = 36.0, 9.0
JERK_SPIN = 1.5  # radians a second


class Hand:
    """Goes towards `aim`: x and y from where it gripped, and how high it lifts the stick off its own line.

    A pinch raises both ends alike. Any other hold raises one end first, which fingers take after a press or
    the lever. A hand with no `governor` raises that end by itself, and counts its aim from there.
    """

    def __init__(self, world: World, grip: Grip, governor: Governor | None = None) -> None:
        self.grip = grip  # changes when fingers take a raised end
        self.governor = governor
        self.aim = np.zeros(3)
        self.lift = 0.0  # how high it has lifted so far
        self.is_rising = self.is_held_back = False  # in the last step
        self._world = world
        self._body = world.plan.bodies[grip.stick]
        self._mover = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
        self._joints: list[pymunk.Constraint] = []
        self._first_ends = self._ends
        self._head_start = 0.0 if governor or grip.hold == Hold.PINCH else RAISED
        self._shifted = np.zeros(2)  # by an earlier grip
        self._slope: Floats | None = None  # of the stick's line, once it has begun to slide
        self._far_lift = -math.inf  # of the far end, which rests where it lies until then
        self._has_lowered = False  # a pinch holds a stick down as well as up, until it puts it down
        self._take_hold()

    @property
    def is_raising(self) -> bool:
        """Whether one end is still on its way up, while the other stays down."""
        is_tilting = self.grip.hold == Hold.TILT and self.lift < RAISED
        return is_tilting or self.grip.hold in (Hold.PRESS, Hold.LEVER)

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
        if self.grip.hold in (Hold.PRESS, Hold.LEVER) and self._has_raised():
            self._take_raised_end()
        self._rise()
        if self.grip.hold == Hold.PRESS:
            return self._press()
        self._slide()
        return self._carry()

    def startle(self, way: Floats, spin: float) -> None:
        """Jerk up and in a level direction, with a turn of the wrist one way or the other."""
        if self.grip.hold in (Hold.PRESS, Hold.LEVER):
            self._take_raised_end()
        self.governor, self._head_start = None, 0.0
        self.aim = np.append(self.shift + JERK * way, self.lift + JERK_RISE)
        self._mover.angular_velocity = JERK_SPIN * spin

    def carry_off(self) -> None:
        self.governor = None
        self.aim = np.append(self.shift, HIGHEST)

    def open(self) -> None:
        self._world.plan.space.remove(*self._joints)
        self._joints = []
        self._world.floor[self.grip.stick] = RADIUS

    @property
    def _ends(self) -> Floats:
        ends: Floats = self._world.ends[self.grip.stick]
        return ends

    def _take_hold(self) -> None:
        """A pivot joint for the fingers, and a gear joint for the wrist. A stick swivels on the lever."""
        self._origin = from_above(self.place)
        extent = float(length(span(from_above(self._ends))))
        self._anchor = ((self.grip.along - 0.5) * extent, 0.0)
        fingers = pymunk.PivotJoint(self._body, self._mover, self._anchor, (0, 0))
        fingers.max_bias, fingers.max_force = 0, STRENGTH
        wrist = pymunk.GearJoint(self._mover, self._body, self._body.angle, 1)
        wrist.max_bias, wrist.max_force = 1, WRIST_STRENGTH
        self._joints = [fingers] if self.grip.hold == Hold.LEVER else [fingers, wrist]
        self._world.plan.space.add(*self._joints)

    def _has_raised(self) -> bool:
        risen = (self._ends - self._first_ends)[:, 2].max()
        return bool(
            risen >= RAISED or self.lift >= (HARDEST_PRESS if self.grip.hold == Hold.PRESS else RAISED)
        )

    def _take_raised_end(self) -> None:
        rises = self._ends - self._first_ends
        self._world.plan.space.remove(*self._joints)
        self._shifted = self.shift
        self.grip = Grip(self.grip.stick, abs(int(rises[:, 2].argmax()) - TAKEN_AT), Hold.TILT)
        self.lift = max(0.0, float(height_along(rises, np.array(self.grip.along))))
        self._take_hold()

    def _rise(self) -> None:
        governor, hold = self.governor, self.grip.hold
        least = 0.0 if governor and not self.aim[:2].any() else WEIGHT_TAKEN
        wanted = min(max(float(self.aim[2]), least) + self._head_start, HIGHEST)
        if hold == Hold.PRESS and wanted >= RAISED:
            wanted = HARDEST_PRESS
        self.is_rising = wanted > self.lift
        self._has_lowered |= wanted < self.lift
        if governor:
            speed = governor.rising.speed if self.is_rising else LOWERING_SPEED
        else:
            speed = RISING_SPEEDS.get(hold, RISING_SPEED)
        self.lift = min(max(wanted, self.lift - speed * STEP), self.lift + speed * STEP)

    def _slide(self) -> None:
        is_waiting = self.governor is not None and self._slope is None and self.lift < WEIGHT_TAKEN
        aim = np.zeros(2) if is_waiting else no_longer_than(self.aim[:2], FURTHEST)
        if self._slope is None and aim.any():
            self._begin_to_slide()
        wanted = no_longer_than(self._origin + aim - self._shifted, max(ARM, float(length(self._origin))))
        # pymunk moves a body before it changes its speed, so this step's way is already settled.
        body = self._body
        coming = body.local_to_world(self._anchor) + body.velocity_at_local_point(self._anchor) * STEP
        velocity, fastest = (
            (wanted - coming) / STEP,
            self.governor.sliding.speed if self.governor else FASTEST,
        )
        self.is_held_back = bool(length(velocity) > fastest)
        self._mover.velocity = tuple(no_longer_than(velocity, fastest))

    def _begin_to_slide(self) -> None:
        ends, far = self._ends, 1 - round(self.grip.along)
        self._slope = heading(ends) * span(ends)[2] / length(span(from_above(ends)))
        self._far_lift = ends[far, 2] - self._first_ends[far, 2] + WEIGHT_TAKEN

    def _carry(self) -> list[Prop]:
        """Drawn lengthwise, the stick follows its own line, except that the table stops a leading tip."""
        stick, along, hold = self.grip
        coming = from_above(self.place) + np.array(self._mover.velocity) * STEP
        climb = 0.0 if self._slope is None else (coming - self._origin) @ self._slope
        line = np.maximum(self._first_ends[:, 2] + climb, RADIUS)
        lifts = {along: self.lift}
        if hold == Hold.PINCH:
            lifts = {0: self.lift, 1: self.lift}
        elif hold == Hold.TILT:
            lifts[1 - round(along)] = max(self._far_lift, self.lift - RAISED)
        props = []
        for place, lift in lifts.items():
            wanted, now = (np.interp(place, (0, 1), heights) for heights in (line + lift, self._ends[:, 2]))
            props.append(Prop(stick, place, float(min(wanted, now + FURTHEST_AHEAD))))
            if hold == Hold.PINCH and not self._has_lowered:
                props.append(Prop(stick, place, float(max(wanted, now - FURTHEST_AHEAD)), from_above=True))
        return props

    def _press(self) -> list[Prop]:
        """The point is thinner than the stick, so it can go down, and the stick rocks on its shoulder."""
        stick, tip = self.grip.stick, round(self.grip.along)
        shoulder = abs(tip - TAPER / LENGTH)
        shoulder_height = float(height_along(self._first_ends, np.array(shoulder)))
        self._world.floor[stick, tip] = TIP_RADIUS
        return [
            Prop(stick, shoulder, shoulder_height),
            Prop(stick, tip, self._first_ends[tip, 2] - PRESS_DEPTH * self.lift, from_above=True),
        ]
