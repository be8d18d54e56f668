"""Tweening of pieces from one layout to the next. What moves where is found by diffing the two."""

import math
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2
from pygame.math import clamp, lerp

from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.gfx.canvas import LIFT_STEPS, Canvas
from jeux.ui.gfx.pictures import Picture
from jeux.ui.gfx.points import Point

SHORTEST_FLIGHT = 0.16  # seconds
SECONDS_PER_ROOT_UNIT = 0.013  # a long move is faster, but still takes longer
HIGHEST_AT = 260  # the distance from which a piece is lifted all the way


class Piece(NamedTuple):
    picture: Picture
    at: Point
    is_captured: bool = False  # then it leaves the board only once its captor has landed
    is_held: bool = False  # then it stays in the air, and arrives without a sound
    zoom: float = 1

    @property
    def key(self) -> tuple[Picture, int, int, bool]:
        return self.picture, round(self.at[0]), round(self.at[1]), self.is_held


Layout = Sequence[Piece]


def ease(share: float) -> float:
    """Smoothstep."""
    share = clamp(share, 0, 1)
    return share * share * (3 - 2 * share)


@dataclass
class Flight:
    """One piece's tween. With no start it fades in, and with no end it fades out."""

    start: Piece | None
    end: Piece | None
    delay: float = 0

    @property
    def distance(self) -> float:
        return Vector2(self.start.at).distance_to(self.end.at) if self.start and self.end else 0

    @property
    def seconds(self) -> float:
        return SHORTEST_FLIGHT + SECONDS_PER_ROOT_UNIT * math.sqrt(self.distance)

    def draw(self, canvas: Canvas, clock: float) -> None:
        start, end, share = self.start, self.end, ease((clock - self.delay) / self.seconds)
        if start and end:
            arc = math.sin(math.pi * share) * min(1, 0.4 + self.distance / HIGHEST_AT)
            lift = lerp(start.is_held, end.is_held, share) if start.is_held or end.is_held else arc
            zoom = lerp(start.zoom, end.zoom, round(share * LIFT_STEPS) / LIFT_STEPS)
            canvas.piece(end.picture, Vector2(start.at).lerp(end.at, share), lift, zoom=round(zoom, 3))
        elif end:
            canvas.piece(end.picture, end.at, 1 - share, share, end.zoom)
        elif start:
            canvas.piece(start.picture, start.at, 0, 1 - share, start.zoom)


class Motion:
    def __init__(self, landing: Sound) -> None:
        self.landing = landing
        self.layout: list[Piece] = []  # where the pieces lie once the present flights end
        self.flights: list[Flight] = []
        self.queue: deque[Layout] = deque()
        self.clock = 0.0

    @property
    def is_busy(self) -> bool:
        return bool(self.flights or self.queue)

    def then(self, layout: Layout) -> None:
        """Go on to a layout, after those that are already waiting."""
        self.queue.append(layout)
        self._start_next()

    def finish(self) -> None:
        if self.queue:
            self.layout = list(self.queue[-1])
        self.queue.clear()
        self.flights = []

    def put_down(self, piece: Piece, point: Point, layout: Layout) -> None:
        """A dragged piece is dropped at a point, and goes from there to its place in a layout."""
        self.finish()
        dropped = piece._replace(at=point, is_held=True)
        self.layout = [dropped if other.key == piece.key else other for other in self.layout]
        self.then(layout)

    def update(self, seconds: float) -> bool:
        if not self.is_busy:
            return False
        before, self.clock = self.clock, self.clock + seconds
        landed = [flight for flight in self.flights if before < flight.delay + flight.seconds <= self.clock]
        if arrivals := [flight.end for flight in landed if flight.end and not flight.end.is_held]:
            play(Sound.CAPTURE if arrivals[0].is_captured else self.landing)
        if all(flight.delay + flight.seconds <= self.clock for flight in self.flights):
            self.flights = []
            self._start_next()
        return True

    def at_rest(self) -> list[Piece]:
        away = {flight.end.key for flight in self.flights if flight.end}
        return [piece for piece in self.layout if piece.key not in away]

    def draw(self, canvas: Canvas, in_hand: Piece | None = None) -> None:
        """Draw all but the piece that is being dragged."""
        for piece in self.at_rest():
            if not (in_hand and piece.key == in_hand.key):
                canvas.piece(piece.picture, piece.at, piece.is_held, zoom=piece.zoom)
        for flight in sorted(self.flights, key=lambda flight: flight.delay <= self.clock):
            flight.draw(canvas, self.clock)

    def _start_next(self) -> None:
        while self.queue and not self.flights:
            layout = list(self.queue.popleft())
            self.flights, self.layout, self.clock = _flights(self.layout, layout), layout, 0


def _flights(before: Layout, after: Layout) -> list[Flight]:
    """Greedy matching, the nearest first: each piece that appears comes from a like one that has gone."""
    gone = _missing(before, after)
    flights = [Flight(None, end) for end in _missing(after, before)]
    pairs = [(start, flight) for start in gone for flight in flights if _is_like(start, flight.end)]
    for start, flight in sorted(pairs, key=lambda pair: Flight(pair[0], pair[1].end).distance):
        if flight.start is None and start in gone:
            gone.remove(start)
            flight.start = start
    flights = [Flight(start, None) for start in gone] + flights
    captors = [flight for flight in flights if flight.end and not flight.end.is_captured]
    for flight in flights:
        if flight.end and flight.end.is_captured:
            flight.delay = max((captor.seconds for captor in captors), default=0)
    return flights


def _is_like(piece: Piece, other: Piece | None) -> bool:
    return other is not None and piece.picture == other.picture


def _missing(layout: Layout, other: Layout) -> list[Piece]:
    """Multiset difference: the pieces of a layout that are not in the same place in another."""
    there = Counter(piece.key for piece in other)
    missing = []
    for piece in layout:
        there[piece.key] -= 1
        if there[piece.key] < 0:
            missing.append(piece)
    return missing
