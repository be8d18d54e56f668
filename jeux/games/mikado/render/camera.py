"""An orthographic camera that orbits the heap. Millimetres go in, the scene's units come out."""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from pygame import FRect, Vector2
from pygame.math import clamp, lerp

from jeux.games.mikado.model.geometry import Floats, from_above, heading, length, span, to_the_left
from jeux.games.mikado.model.sticks import ARM
from jeux.ui.gfx.points import Point
from jeux.ui.scenes.motion import ease

# From straight down.
TILTED, SIDE_ON, BUNDLE_TILT = math.radians(46), math.radians(82), math.radians(58)
FURTHEST, NEAREST_FIT, NEAREST = 0.7, 4.4, 10.0  # units to the millimetre
BUNDLE_ROOM = np.array([(-205.0, -195, 0), (205, 195, 0), (0, 0, 215)])  # what the fall needs in sight
MARGIN = 16
ORBIT = 0.005  # radians for each unit of dragging
LEAST_FORESHORTENING = 0.3  # a drag is never magnified more than this undoes
GLIDE_SECONDS = 0.45


@dataclass(frozen=True)
class View:
    window: FRect
    x: float = 0  # of the place on the table that is in the middle of the window
    y: float = 0
    zoom: float = 1
    tilt: float = 0
    yaw: float = 0  # the heading of the screen's x on the table

    def turned(self, points: Floats) -> Floats:
        """Across the screen and away from the player, from the middle of the window."""
        cosine, sine = math.cos(self.yaw), math.sin(self.yaw)
        turned: Floats = (from_above(points) - (self.x, self.y)) @ np.array([(cosine, -sine), (sine, cosine)])
        return turned

    def project(self, points: Floats) -> Floats:
        flat = self.turned(points)
        flat[..., 1] = -(flat[..., 1] * math.cos(self.tilt) + points[..., 2] * math.sin(self.tilt))
        spots: Floats = flat * self.zoom + self.window.center
        return spots

    def spot(self, point: Floats) -> Vector2:
        return Vector2(self.project(point).tolist())

    def nearness(self, points: Floats) -> Floats:
        return points[..., 2] * math.cos(self.tilt) - self.turned(points)[..., 1] * math.sin(self.tilt)

    def on_table(self, spot: Point) -> Vector2:
        return self.level_way(Vector2(spot) - self.window.center) + Vector2(self.x, self.y)

    def level_way(self, shift: Vector2) -> Vector2:
        """The way over the table that looks like a shift on the screen."""
        return Vector2(shift.x, -shift.y / math.cos(self.tilt)).rotate_rad(self.yaw) / self.zoom

    def way_with(self, stick: Floats, shift: Vector2) -> Floats:
        """The same for a stick in the hand: a drag along it, as it is seen, draws it along its own line.

        The singular values are clamped, since from the side one direction can hardly be seen.
        """
        along, aside = span(stick) / length(span(from_above(stick))), to_the_left(heading(stick))
        ways = np.array([along, np.append(aside, 0)])
        seen = (self.project(ways) - self.project(np.zeros(3))).T / self.zoom
        left, sizes, right = np.linalg.svd(seen)
        amounts = right.T @ (left.T @ np.array(shift) / np.maximum(sizes, LEAST_FORESHORTENING))
        way: Floats = amounts @ from_above(ways) / self.zoom
        return way

    def shows(self, points: Floats) -> bool:
        spots = self.project(points)
        return bool(((spots >= self.window.topleft) & (spots <= self.window.bottomright)).all())

    def over(self, place: Vector2) -> Self:
        place = place.clamp_magnitude(2 * ARM) if place else place
        return replace(self, x=place.x, y=place.y)

    def fitting(self, points: Floats, nearest: float = NEAREST_FIT) -> Self:
        spots = self.project(points).reshape(-1, 2)
        low, high = spots.min(axis=0), spots.max(axis=0)
        room = (np.array(self.window.size) - 2 * MARGIN) / np.maximum(high - low, 1)
        zoom = clamp(self.zoom * room.min(), FURTHEST, nearest)
        return replace(self.over(self.on_table(Vector2(((low + high) / 2).tolist()))), zoom=zoom)

    def zoomed(self, factor: float, about: Point) -> Self:
        nearer = replace(self, zoom=clamp(self.zoom * factor, FURTHEST, NEAREST))
        return nearer.over(self.on_table(about) - nearer.level_way(Vector2(about) - self.window.center))

    def towards(self, other: "View", share: float) -> "View":
        names = ("x", "y", "zoom", "tilt", "yaw")
        return View(other.window, *(lerp(getattr(self, name), getattr(other, name), share) for name in names))


class Camera:
    """It keeps what it has framed in sight as it orbits, until the player zooms or moves it."""

    def __init__(self, window: FRect) -> None:
        self.view = self.goal = self._start = View(window, tilt=TILTED)
        self._tilt = TILTED  # the player's choice, to which it returns after a drop
        self._subject: Floats | None = None  # the points that it frames
        self._is_moved = False  # by the player
        self._clock = 0.0

    @property
    def is_moving(self) -> bool:
        return self.view != self.goal

    @property
    def is_tilted(self) -> bool:
        return self._tilt > 0

    def update(self, seconds: float) -> bool:
        if not self.is_moving:
            return False
        self._clock += seconds
        has_arrived = self._clock >= GLIDE_SECONDS
        share = ease(self._clock / GLIDE_SECONDS)
        self.view = self.goal if has_arrived else self._start.towards(self.goal, share)
        return True

    def glide(self, goal: View) -> None:
        self._start, self.goal, self._clock = self.view, replace(goal, window=self.view.window), 0.0

    def arrive(self) -> None:
        self.view = self.goal

    def resize(self, window: FRect) -> None:
        if window != self.view.window:
            self.view = self.goal = self._framed(replace(self.goal, window=window))

    def face_bundle(self) -> None:
        """From the side, since an upright bundle seen from above is only a dot."""
        self._subject, self._is_moved = BUNDLE_ROOM, False
        self.glide(self._framed(View(self.view.window, tilt=BUNDLE_TILT)))

    def frame(self, ends: Floats) -> None:
        if len(ends):
            self._subject, self._is_moved = ends, False
            self.glide(self._framed(replace(self.goal, tilt=self._tilt)))

    def keep_in_sight(self, ends: Floats) -> None:
        """The view stays still from one stick to the next, as long as it shows them all."""
        is_framed = self._subject is not None and self._subject is not BUNDLE_ROOM
        if not is_framed or not (self._is_moved or self.goal.shows(ends)):
            self.frame(ends)

    def bring_into_sight(self, point: Floats) -> None:
        if not self.goal.shows(point):
            self.centre_on(self.goal.spot(point))

    def centre_on(self, spot: Point) -> None:
        self._is_moved = True
        self.glide(self.goal.over(self.goal.on_table(spot)))

    def look_closer_at(self, spot: Point) -> None:
        """A click on the cloth moves a view that is zoomed in."""
        if self._is_moved:
            self.centre_on(spot)

    def turn(self, yaw: float, tilt: float) -> None:
        """By so many radians."""
        self._tilt = clamp(self.goal.tilt + tilt, 0, SIDE_ON)
        self.glide(self._framed(replace(self.goal, yaw=self.goal.yaw + yaw, tilt=self._tilt)))

    def toggle_tilt(self) -> None:
        self.turn(0, -SIDE_ON if self.is_tilted else TILTED)

    def orbit(self, shift: Vector2) -> None:
        """The near side of the table follows the pointer."""
        self.turn(-ORBIT * shift.x, -ORBIT * shift.y)
        self.arrive()

    def zoom(self, factor: float, about: Point | None = None) -> None:
        """About a point it follows the wheel at once; otherwise it glides."""
        self._is_moved = True
        self.glide(self.goal.zoomed(factor, self.goal.window.center if about is None else about))
        if about is not None:
            self.arrive()

    def _framed(self, view: View) -> View:
        return view if self._is_moved or self._subject is None else view.fitting(self._subject)
