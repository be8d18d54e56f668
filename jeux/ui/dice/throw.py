"""A throw, simulated at a fixed time step and then played back. Units are sides of a die, and seconds.

pymunk slides the dice and bounces them off the walls and each other. Their hops and their tumbling are
added here, and act back on that motion: a die that cannot get over its edge rolls back.
"""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pymunk
from pymunk import Vec2d

from jeux.ui.dice.cube import DiePose, Rotation, symmetry_showing

STEP = 1 / 90
LONGEST = 4.0  # no throw comes near it
REACH = 0.72  # pymunk sees a die as a disc, wide enough for its corners however it lies flat
WALL = 10.0  # thick, against tunnelling
SLOWEST, FASTEST = 11.0, 34.0
SCATTER = 0.22  # radians between a die's course and the hand's

GRAVITY = 110.0
FLIGHT = 0.26  # until the dice first land
BOUNCE = 0.45  # the coefficient of restitution, off the floor
REBOUND = 0.8  # off a wall or the other die: pymunk squares it
LEAST_HOP = 2.5
AIR_ROLL, AIR_TWIST = 17.0, 9.0  # radians a second

ROLLING_RADIUS = 0.6
INERTIA = 0.32  # the share of a rolling die's momentum that is in its rotation
GRIP = 0.55  # how much of its skid a die loses at each touch of the floor
RIGHTING = 620.0  # how hard its weight pulls it flat
CORNER_KICK = 5.0  # a die that lands on a corner is thrown aside
DRAG, SETTLING_DRAG, SETTLING_SPEED = 1.2, 19.0, 3.6  # a slow die slaps its faces down, and loses more
STILL, FLAT = 0.1, 0.008  # a speed and a lean too small to see
LOUDEST = 22.0  # the change of speed that makes a full knock
FAINTEST = 0.08


class Bounce(NamedTuple):
    time: float
    loudness: float


@dataclass(frozen=True)
class Throw:
    tracks: list[list[DiePose]]  # each die's pose at each step
    symmetries: list[Rotation]  # what puts each die's value on top
    knocks: list[Bounce]

    @property
    def seconds(self) -> float:
        return (len(self.tracks[0]) - 1) * STEP

    def poses(self, time: float) -> list[DiePose]:
        """Interpolated poses. A die's symmetry is blended in as spin before it lands, so no face jumps."""
        step, part = divmod(min(time, self.seconds) / STEP, 1)
        flown = min(time / FLIGHT, 1)
        taken_up = flown * flown * (3 - 2 * flown)
        poses = []
        for track, symmetry in zip(self.tracks, self.symmetries, strict=True):
            pose = track[int(step)].towards(track[min(int(step) + 1, len(track) - 1)], part)
            poses.append(pose._replace(turn=pose.turn @ symmetry.partly(taken_up)))
        return poses


def simulate(
    floor: Vec2d, starts: Sequence[DiePose], fling: Vec2d, values: Sequence[int], luck: random.Random
) -> Throw:
    """Throw dice across a floor of that size. The values play no part in how they move."""
    space = _walled_space(floor)
    dice = [_Die(space, floor, start, _launch_velocity(fling, luck), luck) for start in starts]
    knocks = []
    for step in range(round(LONGEST / STEP)):
        space.step(STEP)
        loudness = max(die.advance() for die in dice) / LOUDEST
        if loudness > FAINTEST:
            knocks.append(Bounce(step * STEP, min(loudness, 1)))
        if all(die.is_still for die in dice):
            break
    tracks = [die.finished_track() for die in dice]
    symmetries = [
        symmetry_showing(value, track[-1].turn) for value, track in zip(values, tracks, strict=True)
    ]
    return Throw(tracks, symmetries, knocks)


def within(floor: Vec2d, place: Vec2d, margin: float = REACH) -> Vec2d:
    """Clamp a place to that margin from every wall; to the middle, where the floor is too narrow."""
    x, y = (
        min(max(along, min(margin, length / 2)), max(length - margin, length / 2))
        for along, length in zip(place, floor, strict=True)
    )
    return Vec2d(x, y)


def _launch_velocity(fling: Vec2d, luck: random.Random) -> Vec2d:
    speed = min(max(math.hypot(*fling), SLOWEST), FASTEST) * luck.uniform(0.85, 1)
    return Vec2d.from_polar(speed, math.atan2(fling.y, fling.x) + luck.uniform(-SCATTER, SCATTER))


def _walled_space(floor: Vec2d) -> pymunk.Space:
    space = pymunk.Space()
    space.collision_slop = 0.01
    right, bottom = floor.x + WALL, floor.y + WALL
    corners = [(-WALL, -WALL), (right, -WALL), (right, bottom), (-WALL, bottom)]
    for index, corner in enumerate(corners):
        _add(space, pymunk.Segment(space.static_body, corners[index - 1], corner, WALL))
    return space


def _add(space: pymunk.Space, shape: pymunk.Shape) -> None:
    shape.elasticity, shape.friction = REBOUND, 0.4
    space.add(shape)


class _Die:
    def __init__(
        self, space: pymunk.Space, floor: Vec2d, start: DiePose, velocity: Vec2d, luck: random.Random
    ) -> None:
        self.floor = floor
        self.body = pymunk.Body(mass=1, moment=1 / 6)
        self.body.position = within(floor, start.place)
        self.body.velocity = self.velocity = velocity
        self.body.angular_velocity = luck.uniform(-AIR_TWIST, AIR_TWIST)
        space.add(self.body)
        _add(space, pymunk.Circle(self.body, REACH))
        self.hop, self.turn = start.hop, start.turn
        self.climb = GRAVITY * FLIGHT / 2 * luck.uniform(1, 1.2) - start.hop / FLIGHT
        self.roll = Vec2d.from_polar(AIR_ROLL, velocity.angle + luck.uniform(-1, 1))  # where its top is going
        self.face = start.turn.face
        self.is_still = False
        self.track = [start]

    def advance(self) -> float:
        """Follow pymunk's step with the rest of the motion. Returns how hard the die was hit."""
        velocity, twist = self.body.velocity, self.body.angular_velocity
        impact = velocity.get_distance(self.velocity)
        self.velocity = velocity
        self.turn = self.turn.rolled(self.roll * STEP, twist * STEP)
        if self.hop or self.climb:
            impact += self._fly()
        else:
            impact += self._roll(twist)
        self.body.velocity = self.velocity
        self.track.append(DiePose(within(self.floor, self.body.position), self.hop, self.turn))
        return impact

    def finished_track(self) -> list[DiePose]:
        return [*self.track, self.track[-1]._replace(hop=0.0, turn=self.turn.levelled())]

    def _fly(self) -> float:
        self.hop += (self.climb - GRAVITY * STEP / 2) * STEP
        self.climb -= GRAVITY * STEP
        if self.hop > 0:
            return 0.0
        fall = -self.climb
        self.hop = 0.0
        self.climb = fall * BOUNCE if fall * BOUNCE > LEAST_HOP else 0.0
        self.velocity -= self.turn.top[1] * (CORNER_KICK * fall / LOUDEST)
        self._grip()
        return fall

    def _roll(self, twist: float) -> float:
        face, lean = self.turn.top
        self.roll -= lean * (RIGHTING * STEP)
        self._grip()
        speed = self.velocity.length
        kept = 1 - STEP * (DRAG + SETTLING_DRAG / (1 + (speed / SETTLING_SPEED) ** 2))
        self.velocity *= kept
        self.roll *= kept
        self.body.angular_velocity = twist * kept
        self.is_still = max(speed, abs(twist)) < STILL and lean.length < FLAT
        has_tipped, self.face = face != self.face, face
        return speed / 2 if has_tipped else 0.0

    def _grip(self) -> None:
        """Friction turns skidding into rolling."""
        skid = (self.velocity - self.roll * ROLLING_RADIUS) * GRIP
        self.velocity -= skid * INERTIA
        self.roll += skid * ((1 - INERTIA) / ROLLING_RADIUS)
