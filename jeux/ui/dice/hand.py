"""Dice held by the pointer, to be shaken and flung. Lengths are in sides of a die."""

import math
from collections import deque

from pymunk import Vec2d

from jeux.ui.audio import playback
from jeux.ui.audio.sounds import Sound
from jeux.ui.dice.cube import DiePose
from jeux.ui.dice.throw import REACH, within

HEIGHT = 1.0
FOLLOW_RATE = 22.0  # per second: the exponential smoothing by which the dice follow the pointer
VELOCITY_WINDOW = 0.07  # seconds of the pointer's motion that make the fling
TUMBLE, SWIRL = 1.3, 0.3  # radians that the dice roll, and go round each other, for each side travelled
FASTEST_TUMBLE = 20.0
RATTLE_TRAVEL, RATTLE_PAUSE = 1.2, 0.11  # the least distance, and time, between two rattles
LOUD_SPEED = 25.0


class DiceHand:
    def __init__(self, floor: Vec2d, pointer: Vec2d, poses: list[DiePose]) -> None:
        self.floor = floor
        self.pointer = pointer
        self.poses = poses
        self._clock = 0.0
        self._trail = deque([(self._clock, pointer)])
        self._swirl = (poses[0].place - poses[-1].place).angle
        self._last_rattle = 0.0
        self._travel = 0.0

    @property
    def velocity(self) -> Vec2d:
        then, place = self._trail[0]
        return (self.pointer - place) / max(self._clock - then, VELOCITY_WINDOW / 2)

    def update(self, seconds: float) -> None:
        self._clock += seconds
        self._trail.append((self._clock, self.pointer))
        while self._trail[1][0] < self._clock - VELOCITY_WINDOW:  # one older is kept, in case of a slow frame
            self._trail.popleft()
        speed = self.velocity.length
        self._swirl += SWIRL * min(speed, FASTEST_TUMBLE) * seconds
        self.poses = [self._carried(index, seconds) for index in range(len(self.poses))]
        self._rattle(speed, seconds)

    def _carried(self, index: int, seconds: float) -> DiePose:
        place, hop, turn = self.poses[index]
        spread = REACH if len(self.poses) > 1 else 0.0
        palm = within(self.floor, self.pointer, REACH + spread)
        target = palm + Vec2d.from_polar(spread, self._swirl + math.tau * index / len(self.poses))
        caught_up = 1 - math.exp(-FOLLOW_RATE * seconds)
        way = (within(self.floor, target) - place) * caught_up
        tumble = min(TUMBLE * max(way.length, self.velocity.length * seconds), FASTEST_TUMBLE * seconds)
        roll = Vec2d.from_polar(tumble, way.angle + index)  # each die its own way
        return DiePose(place + way, hop + (HEIGHT - hop) * caught_up, turn.rolled(roll, tumble / 3))

    def _rattle(self, speed: float, seconds: float) -> None:
        self._travel += speed * seconds
        if self._travel > RATTLE_TRAVEL and self._clock - self._last_rattle > RATTLE_PAUSE:
            self._travel, self._last_rattle = 0.0, self._clock
            playback.play(Sound.RATTLE, min(math.sqrt(speed / LOUD_SPEED), 1))
