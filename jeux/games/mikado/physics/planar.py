"""The sticks seen from above, where pymunk slides them, turns them and knocks them together."""

import cmath
import math

import numpy as np
import pymunk
from pymunk.batch import BodyFields, Buffer, get_space_bodies

from jeux.games.mikado.model.geometry import (
    TINY,
    Flags,
    Floats,
    Indices,
    from_above,
)
from jeux.games.mikado.model.sticks import BUNDLE, LENGTH, RADIUS, THICKNESS
from jeux.games.mikado.physics.contacts import OVERLAP, Contacts, Places
from jeux.games.mikado.physics.slopes import (
    KEYS,
    RUBBED,
    STICK_FRICTION,
    STICK_ROLLING,
    TABLE,
    TABLE_FRICTION,
    TABLE_ROLLING,
    Slip,
    Towing,
)

MOMENT = LENGTH**2 / 12
ITERATIONS = 20

FASTEST_SLIDE = 330.0  # less than a stick's thickness in a step, so that none tunnels through another's side

# A stick slips off a slope slowly at first, and faster at each step. One that started at speed would
# overshoot a rest that is a hair's breadth away.
FIRST_SLIP = 0.1
SLIP_GROWTH = 2.0
FASTEST_SLIP = 30.0
MOTOR_ARM = 1000.0  # so long that the line of a motor's force does not depend on how its sticks are offset

END_STICKS, TIPS = np.divmod(np.arange(2 * len(BUNDLE)), 2)
TABLE_KEYS = END_STICKS * RUBBED + TABLE + TIPS
IS_TABLE = np.arange(KEYS) % RUBBED >= TABLE
FRICTIONS = np.where(IS_TABLE, TABLE_FRICTION, STICK_FRICTION)
RESISTANCES = np.where(IS_TABLE[:RUBBED], TABLE_ROLLING, STICK_ROLLING)

# Each call into pymunk takes time, so it is not told of changes smaller than these.
NOTICED_LENGTH = 0.05
NOTICED_PLACE = 2.0
NOTICED_FORCE = 20.0
NOTICED_SHARE = 0.03

LINEAR = BodyFields.POSITION | BodyFields.VELOCITY
ANGULAR = BodyFields.ANGLE | BodyFields.ANGULAR_VELOCITY


def _frictions(rolling: Flags, drag: Towing | None) -> Floats:
    """By key. A rolling stick meets only rolling resistance, but slides on the one in the hand."""
    frictions = FRICTIONS.copy()
    frictions.reshape(-1, RUBBED)[rolling.nonzero()] = RESISTANCES
    if drag:
        frictions[drag.stick :: RUBBED] = STICK_FRICTION
    return frictions


class PlanarWorld:
    """A body and a segment for each stick, and a friction joint wherever two things may rub.

    A joint also stops its two sticks from colliding, which is what lets one lie across the other.
    """

    def __init__(self, seconds: float) -> None:
        self.space = pymunk.Space()
        self.space.iterations = ITERATIONS
        self.space.collision_slop = THICKNESS - OVERLAP - 0.01
        self.space.collision_bias = 0.5 ** (1 / seconds)  # half of an overlap is undone in each step
        self.bodies: list[pymunk.Body] = []
        self._seconds = seconds
        self._buffer = Buffer()
        self._segments: list[pymunk.Segment] = []
        self._reach = np.zeros(0)  # half of each segment: a tilted stick looks shorter from above
        self._joints: dict[int, pymunk.PivotJoint] = {}
        self._motors: dict[
            int, pymunk.SlideJoint
        ] = {}  # kept while the joint is, since they are slow to make
        self._running: set[int] = set()
        self._joined = np.zeros(KEYS, dtype=bool)
        self._forces = np.zeros(KEYS)  # as each joint has them
        self._anchors = np.zeros((2, KEYS))  # along its upper body, and along its lower one

    def add(self, ends: Floats) -> None:
        reach = math.dist(*from_above(ends).tolist()) / 2
        body = pymunk.Body(1.0, MOMENT)
        segment = pymunk.Segment(body, (-reach, 0), (reach, 0), RADIUS)
        segment.friction = math.sqrt(STICK_FRICTION)  # pymunk multiplies the two shapes' figures
        self.bodies.append(body)
        self._segments.append(segment)
        self._reach = np.append(self._reach, reach)
        self.put(-1, ends)
        self.space.add(body, segment)

    def put(self, stick: int, ends: Floats, slide: complex = 0j, spin: float = 0.0) -> None:
        """Set a stick at that place, as `step` will see it, with that velocity."""
        a, b = (complex(*end) for end in from_above(ends).tolist())
        body, middle = self.bodies[stick], (a + b) / 2 - slide * self._seconds
        # The angle is kept continuous, since the hand's wrist counts whole turns.
        turn = math.remainder(cmath.phase(b - a) - body.angle, math.tau)
        body.position, body.angle = (middle.real, middle.imag), body.angle + turn - spin * self._seconds
        body.velocity, body.angular_velocity = (slide.real, slide.imag), spin
        pymunk.Body.update_position(body, 0)  # forgets the nudge out of an overlap that pymunk has in store

    def step(self, reach: Floats) -> tuple[Places, Places]:
        """The middle and the heading of each stick, a step later. `reach` is half of its length from above.

        Semi-implicit Euler: pymunk moves its bodies first and finds their velocities afterwards, so that
        their positions answer a force a step late. These are the positions that it will give them next.
        """
        for stick in (abs(reach - self._reach) > NOTICED_LENGTH).nonzero()[0].tolist():
            self._reach[stick] = half = float(reach[stick])
            self._segments[stick].unsafe_set_endpoints((-half, 0), (half, 0))
        self.space.step(self._seconds)
        middles, slides = self._read(LINEAR, 4).view(complex).T
        angles, spins = self._read(ANGULAR, 2).T
        headings = np.exp(1j * angles)
        swings = 1j * headings * spins * reach
        fastest = np.maximum(abs(slides + swings), abs(slides - swings))
        shares = FASTEST_SLIDE / np.maximum(fastest, FASTEST_SLIDE)
        for stick in (shares < 1).nonzero()[0].tolist():
            self.bodies[stick].velocity *= shares[stick]
            self.bodies[stick].angular_velocity *= shares[stick]
        seconds = shares * self._seconds
        return middles + slides * seconds, np.exp(1j * (angles + spins * seconds))

    def set_friction(
        self, contacts: Contacts, loads: Floats, rolling: Flags | None = None, drag: Towing | None = None
    ) -> None:
        """Coulomb friction: a joint at each centre of pressure, which gives way at a share of its load."""
        points, ends = contacts.points, 2 * len(self.bodies)
        self._set_joints(np.concatenate((TABLE_KEYS[:ends], contacts.upper * RUBBED + contacts.lower)))
        keys = np.concatenate((TABLE_KEYS[:ends], points.upper * RUBBED + points.lower))
        load = np.bincount(keys, loads, KEYS)
        self._set_forces(load * (FRICTIONS if rolling is None else _frictions(rolling, drag)))
        shares = loads / (load[keys] + TINY)
        alongs = (np.concatenate((TIPS[:ends], along)) for along in (points.along_upper, points.along_lower))
        centres = np.array([np.bincount(keys, along * shares, KEYS) for along in alongs])
        self._set_anchors((centres - 0.5) * LENGTH, load > 0)

    def set_slips(self, slips: list[Slip]) -> None:
        """A linear motor pushes each pair apart, where its friction joint is, with no more than that force.

        A plain force would act for a whole step, long after the slope had shed its load, and would fling
        a stick that is only grazed. A motor stops pushing once it has reached its speed.
        """
        idle, self._running = self._running, set()
        for upper, lower, force, speed, is_free in slips:
            key = upper * RUBBED + lower
            motor = self._motors.get(key) or self._new_motor(upper, lower)
            on_upper, on_lower = self._anchors[:, key].tolist()
            body = self.bodies[upper]
            angle = body.angle + body.angular_velocity * self._seconds
            arm = cmath.rect(MOTOR_ARM, cmath.phase(force) - angle)
            motor.anchor_a, motor.anchor_b = (on_upper + arm.real, arm.imag), (on_lower, 0)
            motor.max_force = abs(force)
            if is_free:
                speed = max(speed, FIRST_SLIP, motor.max_bias * SLIP_GROWTH)
            motor.max_bias = min(speed, FASTEST_SLIP)
            self._motors[key] = motor
            self._running.add(key)
        for key in idle - self._running:
            if key in self._motors:
                self._motors[key].max_force = self._motors[key].max_bias = 0

    def _read(self, fields: BodyFields, numbers: int) -> Floats:
        """So many numbers for each stick. pymunk lists the bodies as they were added, the sticks first."""
        self._buffer.clear()
        get_space_bodies(self.space, fields, self._buffer)
        return np.frombuffer(self._buffer.float_buf()).reshape(-1, numbers)[: len(self.bodies)].copy()

    def _set_joints(self, keys: Indices) -> None:
        joined = np.zeros(KEYS, dtype=bool)
        joined[keys] = True
        for key in (joined != self._joined).nonzero()[0].tolist():
            if joined[key]:
                self._joints[key] = self._new_joint(*divmod(key, RUBBED))
                self._forces[key] = self._anchors[:, key] = 0.0
            else:
                self.space.remove(self._joints.pop(key))
                if key in self._motors:
                    self.space.remove(self._motors.pop(key))
        self._joined = joined

    def _set_forces(self, forces: Floats) -> None:
        noticed = np.minimum(NOTICED_FORCE, forces) + NOTICED_SHARE * forces
        (stale,) = ((abs(forces - self._forces) > noticed) & self._joined).nonzero()
        self._forces[stale] = forces[stale]
        for key, force in zip(stale.tolist(), forces[stale].tolist(), strict=True):
            self._joints[key].max_force = force

    def _set_anchors(self, anchors: Floats, is_loaded: Flags) -> None:
        is_far = abs(anchors - self._anchors) > NOTICED_PLACE
        (stale,) = ((is_far[0] | is_far[1]) & is_loaded).nonzero()
        self._anchors[:, stale] = anchors = anchors[:, stale]
        for key, on_upper, on_lower in zip(stale.tolist(), *anchors.tolist(), strict=True):
            joint = self._joints[key]
            joint.anchor_a, joint.anchor_b = (on_upper, 0), (on_lower, 0)

    def _new_joint(self, stick: int, other: int) -> pymunk.PivotJoint:
        rubbed = self.bodies[other] if other < TABLE else self.space.static_body
        joint = pymunk.PivotJoint(self.bodies[stick], rubbed, (0, 0), (0, 0))
        joint.max_bias = 0  # it resists sliding, but pulls nothing back
        joint.max_force = 0
        joint.collide_bodies = False
        self.space.add(joint)
        return joint

    def _new_motor(self, upper: int, lower: int) -> pymunk.SlideJoint:
        """A slide joint that is always too short, and so always lengthens at its `max_bias`."""
        bodies = self.bodies[upper], self.bodies[lower]
        motor = pymunk.SlideJoint(*bodies, (0, 0), (0, 0), min=2 * MOTOR_ARM, max=math.inf)
        motor.max_bias = 0
        self.space.add(motor)
        return motor
