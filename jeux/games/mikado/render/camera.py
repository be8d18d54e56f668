"""How the table is seen: from above or tilted, near or far. Millimetres go in, the scene's units come out."""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from pygame import FRect, Vector2
from pygame.math import clamp, lerp

from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.model.sticks import ARM
from jeux.ui.gfx.points import Point
from jeux.ui.scenes.motion import ease

TILTED = math.radians(54)
FURTHEST, NEAREST_FIT, NEAREST = 0.7, 2.5, 8.0  # units to the millimetre
BUNDLE_AHEAD, BUNDLE_ZOOM = 35, 1.8
MARGIN = 14
GLIDE_SECONDS = 0.45


@dataclass(frozen=True)
class View:
    window: FRect
    x: float = 0  # of the place on the table that is in the middle of the window
    y: float = 0
    zoom: float = 1
    tilt: float = 0

    def project(self, points: Floats) -> Floats:
        up = (points[..., 1] - self.y) * math.cos(self.tilt) + points[..., 2] * math.sin(self.tilt)
        flat: Floats = np.stack((points[..., 0] - self.x, -up), axis=-1) * self.zoom + self.window.center
        return flat

    def spot(self, point: Floats) -> Vector2:
        return Vector2(self.project(point).tolist())

    def nearness(self, points: Floats) -> Floats:
        return points[..., 2] * math.cos(self.tilt) - points[..., 1] * math.sin(self.tilt)

    def on_table(self, spot: Point) -> Vector2:
        return self.level_way(Vector2(spot) - self.window.center) + Vector2(self.x, self.y)

    def level_way(self, shift: Vector2) -> Vector2:
        """The way over the table that looks like a shift on the screen."""
        return Vector2(shift.x, -shift.y / math.cos(self.tilt)) / self.zoom

    def shows(self, points: Floats) -> bool:
        spots = self.project(points)
        return bool(((spots >= self.window.topleft) & (spots <= self.window.bottomright)).all())

    def over(self, place: Vector2) -> Self:
        place = place.clamp_magnitude(ARM) if place else place
        return replace(self, x=place.x, y=place.y)

    def fitting(self, points: Floats) -> Self:
        spots = self.project(points).reshape(-1, 2)
        low, high = spots.min(axis=0), spots.max(axis=0)
        room = (np.array(self.window.size) - 2 * MARGIN) / np.maximum(high - low, 1)
        zoom = clamp(self.zoom * room.min(), FURTHEST, NEAREST_FIT)
        return replace(self.over(self.on_table(Vector2(((low + high) / 2).tolist()))), zoom=zoom)

    def zoomed(self, factor: float, about: Point) -> Self:
        nearer = replace(self, zoom=clamp(self.zoom * factor, FURTHEST, NEAREST))
        return nearer.over(self.on_table(about) - nearer.level_way(Vector2(about) - self.window.center))

    def towards(self, other: "View", share: float) -> "View":
        ways = ((self.x, other.x), (self.y, other.y), (self.zoom, other.zoom), (self.tilt, other.tilt))
        return View(self.window, *(lerp(start, end, share) for start, end in ways))


class Camera:
    """It keeps the whole heap in sight, until the player takes it in hand."""

    def __init__(self, window: FRect) -> None:
        self.view = self.goal = self._start = View(window)
        self.is_tilted = False
        self._is_in_hand = False
        self._has_framed = False
        self._clock = 0.0

    @property
    def is_moving(self) -> bool:
        return self.view != self.goal

    def update(self, seconds: float) -> bool:
        if not self.is_moving:
            return False
        self._clock += seconds
        has_arrived = self._clock >= GLIDE_SECONDS
        share = ease(self._clock / GLIDE_SECONDS)
        self.view = self.goal if has_arrived else self._start.towards(self.goal, share)
        return True

    def arrive(self) -> None:
        self.view = self.goal

    def stop(self) -> None:
        self.goal = self.view

    def face_table(self) -> None:
        """From the side, since an upright bundle seen from above is only a dot."""
        self._is_in_hand = self._has_framed = False
        self._glide(View(self.view.window, y=BUNDLE_AHEAD, zoom=BUNDLE_ZOOM, tilt=TILTED))

    def frame(self, ends: Floats) -> None:
        if len(ends):
            self._is_in_hand, self._has_framed = False, True
            self._glide(replace(self.goal, tilt=TILTED * self.is_tilted).fitting(ends))

    def keep_in_sight(self, ends: Floats) -> None:
        if not self._has_framed or not (self._is_in_hand or self.goal.shows(ends)):
            self.frame(ends)

    def bring_into_sight(self, point: Floats) -> None:
        if not self.goal.shows(point):
            self.centre_on(point)

    def centre_on(self, point: Floats) -> None:
        self._glide(self.goal.over(Vector2(point[:2].tolist())))

    def tilt(self, ends: Floats) -> None:
        self.is_tilted = not self.is_tilted
        if self._is_in_hand:
            self._glide(replace(self.goal, tilt=TILTED * self.is_tilted))
        else:
            self.frame(ends)

    def zoom(self, factor: float, about: Point | None = None) -> None:
        """About a point it follows the wheel at once; otherwise it glides."""
        self._is_in_hand = True
        self._glide(self.goal.zoomed(factor, self.goal.window.center if about is None else about))
        if about is not None:
            self.arrive()

    def pan(self, shift: Vector2) -> None:
        self._is_in_hand = True
        self.view = self.goal = self.goal.over(self.goal.on_table(self.goal.window.center - shift))

    def _glide(self, goal: View) -> None:
        self._start, self.goal, self._clock = self.view, goal, 0.0
