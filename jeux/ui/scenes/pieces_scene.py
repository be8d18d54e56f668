"""Pieces that glide between the places of a board, and the marks that show how a game has ended."""

from abc import abstractmethod
from collections.abc import Mapping
from itertools import takewhile
from typing import ClassVar

from pygame import Vector2

from jeux.core.match import Match, Step
from jeux.core.move_paths import Place
from jeux.core.rules import Move, State
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import Point
from jeux.ui.scenes.ending import REVEAL_SECONDS, Ending
from jeux.ui.scenes.host import SceneHost
from jeux.ui.scenes.marks import Mark, mark_round
from jeux.ui.scenes.motion import Motion, Piece
from jeux.ui.scenes.scene import Scene
from jeux.ui.theme import RED


class PiecesScene(Scene[State, Move]):
    """What is shown whoever is to play. `PathScene` adds the move in the making."""

    REACH: ClassVar[float]  # how far from a place's spot a click still counts
    MARK: ClassVar[float]  # the radius of the marks on a place
    LANDING: ClassVar[Sound] = Sound.KNOCK

    def __init__(self, host: SceneHost, match: Match[State, Move]) -> None:
        super().__init__(host, match)
        self.motion = Motion(self.LANDING)
        self._seconds_since_end = REVEAL_SECONDS

    # What a game gives

    @abstractmethod
    def spots(self) -> Mapping[Place, Point]:
        """The middle of each place that can be pointed at."""

    # What a game may change

    def draw_board(self, canvas: Canvas) -> None:
        """What is written on the boards, or lies on them under the marks and the pieces."""

    def draw_under(self, canvas: Canvas) -> None:
        """What lies under the pieces, but must not be dimmed by the marks of a move."""

    def draw_over(self, canvas: Canvas) -> None:
        """All that lies over the pieces."""

    def draw_mark(self, canvas: Canvas, place: Place, mark: Mark) -> None:
        mark_round(canvas, self.spots()[place], self.MARK, mark)

    def ending(self) -> Ending:
        """Why the game has ended. After a resignation there may be nothing to show."""
        return Ending()

    def place_at(self, point: Vector2) -> Place | None:
        spots = self.spots()
        nearest = min(spots, key=lambda place: point.distance_to(spots[place]))
        return nearest if point.distance_to(spots[nearest]) <= self.REACH else None

    # Showing

    def steps_to(self, state: State) -> list[Step[State, Move]]:
        """The steps that led to a state of the match shown."""
        return list(takewhile(lambda step: step.before is not state, self.match.played))

    def piece_near(self, point: Point) -> Piece | None:
        near = [piece for piece in self.motion.layout if Vector2(piece.at).distance_to(point) < self.MARK]
        return near[-1] if near else None

    @property
    def is_busy(self) -> bool:
        return self.motion.is_busy

    def finish(self) -> None:
        """Cut the animation short, so that a click during it is not lost."""
        self.motion.finish()

    def update(self, seconds: float) -> bool:
        preferences = self.host.services.stack.preferences
        if preferences.reduced_motion and self.is_busy:
            self.finish()
            play(self.LANDING)
            return True
        if self._seconds_since_end < REVEAL_SECONDS and not self.is_busy:
            self._seconds_since_end += seconds * preferences.speed
            return True
        return self.advance(seconds * preferences.speed)

    def advance(self, seconds: float) -> bool:
        return self.motion.update(seconds)

    def shown_ending(self) -> Ending:
        if self.is_busy or not self.match.outcome:
            return Ending()
        is_at_once = self.host.services.stack.preferences.reduced_motion
        return self.ending() if is_at_once else self.ending().revealed(self._seconds_since_end)

    def _draw_ending(self, canvas: Canvas, ending: Ending) -> None:
        """The part of it that lies over the pieces."""
        for attacker, victim in ending.attacks:
            self._draw_attack(canvas, attacker, victim)
        for place in ending.blocked:
            self._mark(canvas, place, Mark.BLOCKED)

    def _draw_attack(self, canvas: Canvas, attacker: Place, victim: Place) -> None:
        """The arrow stops short of both pieces, so as to hide neither."""
        start, end = Vector2(self.spots()[attacker]), Vector2(self.spots()[victim])
        gap = self.MARK / 2
        canvas.arrow(start.move_towards(end, gap), end.move_towards(start, gap), RED)

    def _mark(self, canvas: Canvas, place: Place, mark: Mark) -> None:
        if place in self.spots():
            self.draw_mark(canvas, place, mark)
