"""The sticks seen from above, where pymunk slides them, turns them and knocks them together."""

import math

import numpy as np
import pymunk

from jeux.games.mikado.model.geometry import Floats, Indices, from_above
from jeux.games.mikado.model.sticks import BUNDLE, LENGTH, RADIUS, THICKNESS
from jeux.games.mikado.physics.contacts import OVERLAP

TABLE_FRICTION = 0.6
STICK_FRICTION = 0.35
MOMENT = LENGTH**2 / 12
ITERATIONS = 20

# What a stick may rub on is numbered: the other sticks, then the table under its end a and under its end b.
TABLE = len(BUNDLE)
RUBBED = TABLE + 2

# Telling pymunk takes time, so it is not told of changes smaller than these.
NOTICED_LENGTH = 0.05
NOTICED_PLACE = 0.5
NOTICED_FORCE = 20.0
NOTICED_SHARE = 0.03


class PlanarWorld:
    """A body and a segment for each stick, and a joint wherever two things may rub.

    A joint also stops its two sticks from colliding, which is what lets one lie across the other.
    """

    def __init__(self) -> None:
        self.space = pymunk.Space()
        self.space.iterations = ITERATIONS
        self.space.collision_slop = THICKNESS - OVERLAP - 0.01
        self.space.collision_bias = 0.5**120
        self.bodies: list[pymunk.Body] = []
        self._segments: list[pymunk.Segment] = []
        self._reach = np.zeros(0)  # half of each segment: a tilted stick looks shorter from above
        self._joints: dict[int, pymunk.PivotJoint] = {}
        self._joined = np.zeros(len(BUNDLE) * RUBBED, dtype=bool)
        self._told = np.zeros((len(self._joined), 3))  # each joint's force, and its place on either body

    def add(self, ends: Floats) -> None:
        reach = math.dist(*from_above(ends)) / 2
        body = pymunk.Body(1.0, MOMENT)
        segment = pymunk.Segment(body, (-reach, 0), (reach, 0), RADIUS)
        segment.friction = math.sqrt(STICK_FRICTION)  # pymunk multiplies the two shapes' figures
        self.space.add(body, segment)
        self.bodies.append(body)
        self._segments.append(segment)
        self._reach = np.append(self._reach, reach)
        self.put(-1, ends)

    def ends(self, reach: Floats) -> Floats:
        """Where the ends are, given how far each stick now reaches from its middle."""
        for stick in np.flatnonzero(abs(reach - self._reach) > NOTICED_LENGTH):
            self._reach[stick] = reach[stick]
            self._segments[stick].unsafe_set_endpoints((-reach[stick], 0), (reach[stick], 0))
        poses = [number for body in self.bodies for number in (*body.position, body.angle)]
        x, y, angle = np.reshape(poses, (-1, 3)).T
        middle = np.column_stack((x, y))
        half = np.column_stack((np.cos(angle), np.sin(angle))) * reach[:, None]
        return np.stack((middle - half, middle + half), axis=1)

    def rub(self, stick: Indices, other: Indices, force: Floats, along: Floats, along_other: Floats) -> None:
        """Set all the friction there is: the most force that each place gives. `other` is never the later."""
        keys = stick * RUBBED + other
        joined = np.zeros_like(self._joined)
        joined[keys] = True
        for key in np.flatnonzero(joined != self._joined).tolist():
            if joined[key]:
                self._join(key)
            else:
                self.space.remove(self._joints.pop(key))
        self._joined = joined

        wanted = np.column_stack((force, (along - 0.5) * LENGTH, (along_other - 0.5) * LENGTH))
        change = abs(wanted - self._told[keys])
        shifted = (force > 0) & (np.maximum(change[:, 1], change[:, 2]) > NOTICED_PLACE)
        stale = change[:, 0] > np.minimum(NOTICED_FORCE, force) + NOTICED_SHARE * force
        self._told[keys[stale], 0] = force[stale]
        self._told[keys[shifted], 1:] = wanted[shifted, 1:]
        for key, most in zip(keys[stale].tolist(), force[stale].tolist(), strict=True):
            self._joints[key].max_force = most
        for key, (here, there) in zip(keys[shifted].tolist(), wanted[shifted, 1:].tolist(), strict=True):
            self._joints[key].anchor_a, self._joints[key].anchor_b = (here, 0), (there, 0)

    def push(self, stick: int, along: float, force: complex) -> None:
        """Apply a level force, x + iy, for the length of the next step."""
        body = self.bodies[stick]
        place = body.local_to_world(((along - 0.5) * LENGTH, 0))
        body.apply_force_at_world_point((force.real, force.imag), place)

    def put(self, stick: int, ends: Floats) -> None:
        """Stop a stick dead, at that place."""
        a, b = (pymunk.Vec2d(*end) for end in from_above(ends).tolist())
        body = self.bodies[stick]
        body.position = (a + b) / 2
        body.angle += body.rotation_vector.get_angle_between(b - a)  # the hand's wrist counts whole turns
        body.velocity, body.angular_velocity = (0, 0), 0
        pymunk.Body.update_position(body, 0)  # forgets the nudge out of an overlap that pymunk has in store

    def slow(self, stick: int, share: float) -> None:
        body = self.bodies[stick]
        body.velocity *= share
        body.angular_velocity *= share

    def _join(self, key: int) -> None:
        stick, other = divmod(key, RUBBED)
        rubbed = self.bodies[other] if other < TABLE else self.space.static_body
        joint = pymunk.PivotJoint(self.bodies[stick], rubbed, (0, 0), (0, 0))
        joint.max_bias = 0  # it resists sliding, but pulls nothing back
        joint.max_force = 0
        joint.collide_bodies = False
        self.space.add(joint)
        self._joints[key], self._told[key] = joint, 0.0
