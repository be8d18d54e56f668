"""The dice as a scene uses them, in its own board units: lying, held in the hand, or rolling."""

import math
import random
from collections.abc import Collection, Sequence

import pygame as pg
from pygame.typing import Point, RectLike
from pymunk import Vec2d

from jeux.core.chance import FACES
from jeux.ui.audio import playback
from jeux.ui.audio.sounds import Sound
from jeux.ui.dice import picture
from jeux.ui.dice.cube import DiePose, Rotation, symmetry_showing
from jeux.ui.dice.hand import HEIGHT, DiceHand
from jeux.ui.dice.picture import IVORY_DIE, Finish
from jeux.ui.dice.throw import REACH, Throw, simulate, within

SPACING = 1.55  # sides between the centres of dice that are laid down
WEAKEST_FLING = 4.0  # sides a second; anything slower was a click
PLAIN_SPEED = (15.0, 21.0)
ASKEW, OUT_OF_LINE = (0.1, 0.4), 0.2  # radians and sides, for dice that are laid down
RELEASE_TIMEOUT = 1.0  # seconds for which released dice wait for their values
SHARPEST_MOVING = 72  # pixels to a side: beyond it, detail that nobody can follow would cost frames


class Tray:
    """`area` is the floor inside the walls, and `side` the side of a die."""

    def __init__(self, area: RectLike, side: float, luck: random.Random | None = None) -> None:
        self.area = pg.FRect(area)
        self.side = side
        self.values: tuple[int, ...] = ()
        self._floor = Vec2d(*self.area.size) / side
        if min(self._floor) < 2 * REACH or max(self._floor) < 2 * SPACING:
            raise ValueError("This tray is too small for two dice of that size.")
        self._luck = luck or random.Random()  # only for the look of a throw
        self._lying: list[DiePose] = []
        self._hand: DiceHand | None = None
        self._fling: Vec2d | None = None
        self._throw: Throw | None = None
        self._clock = 0.0  # since the dice were let go, or thrown

    @property
    def held(self) -> bool:
        return self._hand is not None and self._fling is None

    @property
    def rolling(self) -> bool:
        return self._throw is not None

    @property
    def busy(self) -> bool:
        """Whether anything moves, in the hand or on the floor."""
        return self.rolling or self._hand is not None

    @property
    def poses(self) -> list[DiePose]:
        if self._hand:
            return self._hand.poses
        return self._throw.poses(self._clock) if self._throw else self._lying

    @property
    def places(self) -> list[pg.Vector2]:
        """Where each die lies, or will when it stops."""
        return [pg.Vector2(pose.place * self.side) + self.area.topleft for pose in self._lying]

    def die_at(self, point: Point) -> int | None:
        reach = REACH * self.side
        under = (index for index, place in enumerate(self.places) if place.distance_to(point) <= reach)
        return next(under, None)

    def covers(self, point: Point) -> bool:
        return self.die_at(point) is not None

    def rest(self, values: Sequence[int]) -> None:
        """Show these values at once. With none, the tray is empty."""
        self._hand = self._fling = self._throw = None
        if tuple(values) != self.values:
            self.values = tuple(values)
            self._lying = self._laid_out(self.values, self._floor / 2)

    def pick_up(self, point: Point, count: int) -> None:
        pointer = self._on_floor(point)
        self._hand = DiceHand(self._floor, pointer, self._gathered(count, pointer))
        self._fling = self._throw = None
        playback.play(Sound.RATTLE, 0.5)

    def shake(self, point: Point) -> None:
        if self._hand and self.held:
            self._hand.pointer = self._on_floor(point)

    def let_go(self) -> None:
        """Remember the fling for `throw`. If no throw follows, the dice go back to where they lay."""
        if self._hand and self.held:
            self._fling, self._clock = self._hand.velocity, 0.0

    def throw(self, values: Sequence[int]) -> None:
        """Throw the dice from wherever they are, so that these values end on top."""
        starts = self._gathered(len(values), self._floor)  # new dice come from the near right corner
        fling = self._fling
        if fling is None or fling.length < WEAKEST_FLING:
            fling = self._default_fling(starts[0].place)
        self._throw = simulate(self._floor, starts, fling, values, self._luck)
        self.values = tuple(values)
        self._lying = self._throw.poses(self._throw.seconds)
        self._hand = self._fling = None
        self._clock = 0.0

    def update(self, seconds: float) -> None:
        before, self._clock = self._clock, self._clock + seconds
        if self._throw:
            if heard := [
                knock.loudness for knock in self._throw.knocks if before <= knock.time < self._clock
            ]:
                playback.play(Sound.DIE, max(heard))
            if self._clock >= self._throw.seconds:
                self.finish()
        elif self._fling is not None and self._clock > RELEASE_TIMEOUT:
            self.rest(self.values)
        elif self._hand:
            self._hand.update(seconds)

    def finish(self) -> None:
        """Skip to the end of a throw."""
        self._throw = None

    def draw(
        self,
        surface: pg.Surface,
        origin: Point,
        scale: float,
        finishes: Sequence[Finish] = (IVORY_DIE,),
        dimmed: Collection[int] = (),
    ) -> None:
        """A pixel is origin + point × scale. The dice take the finishes in turn; `dimmed` has indices."""
        side = self.side * scale
        sharpest = SHARPEST_MOVING if self.busy else math.inf
        lowest_first = sorted(enumerate(self.poses), key=lambda pair: pair[1].height)
        sprites = [picture.shadow(pose, side, index in dimmed) for index, pose in lowest_first]
        for index, pose in lowest_first:
            finish = finishes[index % len(finishes)]
            sprites.append(picture.die(pose, side, finish, index in dimmed, sharpest))
        corner = round(pg.Vector2(origin) + pg.Vector2(self.area.topleft) * scale)
        surface.blits([(sprite.picture, corner + sprite.corner) for sprite in sprites])

    def _on_floor(self, point: Point) -> Vec2d:
        return Vec2d(point[0] - self.area.x, point[1] - self.area.y) / self.side

    def _gathered(self, count: int, near: Vec2d) -> list[DiePose]:
        """The dice that are in sight, and new ones from above if those are too few."""
        poses = self.poses[:count]
        values = [self._luck.randint(1, FACES) for _die in range(count)]
        new = [pose._replace(hop=HEIGHT) for pose in self._laid_out(values, near)]
        return poses + new[len(poses) :]

    def _laid_out(self, values: Sequence[int], near: Vec2d) -> list[DiePose]:
        """In a row along the tray, each a little askew; always the same way for the same values."""
        askew = random.Random(str(values))
        along = Vec2d(1, 0) if self._floor.x >= min(self._floor.y, SPACING * len(values)) else Vec2d(0, 1)
        half_row = SPACING * (len(values) - 1) / 2
        first = within(self._floor, near, REACH + half_row) - along * half_row
        poses = []
        for index, value in enumerate(values):
            place = (
                first
                + along * SPACING * index
                + along.perpendicular() * askew.uniform(-OUT_OF_LINE, OUT_OF_LINE)
            )
            turn = Rotation.about(0, 0, askew.uniform(*ASKEW) * (-1) ** (index + 1))
            poses.append(DiePose(within(self._floor, place), 0.0, turn @ symmetry_showing(value, turn)))
        return poses

    def _default_fling(self, start: Vec2d) -> Vec2d:
        """Through the middle of the tray, more or less."""
        across = Vec2d(*(self._luck.uniform(0.3, 0.7) * length for length in self._floor)) - start
        return Vec2d.from_polar(self._luck.uniform(*PLAIN_SPEED), across.angle)
