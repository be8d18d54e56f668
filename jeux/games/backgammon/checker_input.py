"""A play in the making: what a click plays, where a held checker may go, and what putting one back leaves."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from pygame import Vector2

from jeux.core.dice import Faces
from jeux.core.move_paths import MovePath, Place
from jeux.games.backgammon import geometry
from jeux.games.backgammon.model.board import BAR, OFF, Board, CheckerMove, Route, legs, plays
from jeux.games.backgammon.model.state import State, TurnPhase
from jeux.games.backgammon.rules import Move
from jeux.ui.scenes.picker import Picker


def route(path: MovePath) -> Route:
    return tuple(map(int, path))


def path_along(steps: Sequence[CheckerMove]) -> MovePath:
    return tuple(place for step in steps for place in (step.origin, step.target))


@dataclass(frozen=True)
class CheckerInput:
    """Places are numbered as the player on roll sees them. A path of odd length ends on a checker in hand."""

    state: State
    picker: Picker[Move]
    is_near: bool  # whether that player sits at the bottom
    is_swapped: bool  # whether a click plays the lower die first

    @property
    def is_holding(self) -> bool:
        return len(self.picker.path) % 2 == 1

    @property
    def moved(self) -> MovePath:
        """The path so far, without a checker that is only picked up."""
        return self.picker.path[:-1] if self.is_holding else self.picker.path

    @property
    def board(self) -> Board:
        return self.board_after(self.moved)

    def board_after(self, path: MovePath) -> Board:
        return self.state.play_so_far.along(route(path)).board if path else self.state.board

    def top(self, board: Board, place: int, more: int = 0) -> Vector2:
        """Where the mover's top checker lies on a place, or would if there were more."""
        return geometry.slot(place, self.is_near, max(board.mine[place] + more - 1, 0))

    @property
    def dice(self) -> Faces:
        """Those that are still to be played, in the order in which clicks play them."""
        left = self.state.dice_left(route(self.moved)) if self.picker.following(self.moved) else ()
        return left[::-1] if self.is_swapped else left

    def spent(self, faces: Faces) -> Collection[int]:
        """Which of these dice are no longer to be played. Each die of a double stands for two moves."""
        if self.state.phase is not TurnPhase.PLAY:
            return ()
        if faces[0] == faces[1]:
            return range((2 * len(faces) - len(self.dice)) // 2)
        return [index for index, face in enumerate(faces) if face not in self.dice]

    @property
    def may_swap(self) -> bool:
        return len(set(self.dice)) > 1 and self.forced is None

    @property
    def forced(self) -> MovePath | None:
        """The whole play, if there is only one way to finish it."""
        if not self.dice:
            return None
        steps, *others = plays(self.state.play_so_far.along(route(self.moved))).values()
        return None if others else self.moved + path_along(steps)

    # Clicking

    def click(self, place: int) -> MovePath | None:
        """A click on a checker plays it, and one on a free point or on the tray brings checkers there."""
        if place != OFF and self.board.mine[place]:
            return self._by_one_die(place)
        singles = self.arrivals(place, self.moved)
        pairs = [pair for single in singles for pair in self.arrivals(place, single)]
        return self._plainest(pairs or singles)

    def _by_one_die(self, origin: int) -> MovePath | None:
        """By the first die, or by the other if that one cannot be played."""
        allowed = self.picker.following((*self.moved, origin))
        targets = (max(origin - die, OFF) for die in self.dice)
        return next(((*self.moved, origin, target) for target in targets if target in allowed), None)

    def arrivals(self, place: int, path: MovePath) -> list[MovePath]:
        """For each checker that can come to a place after a path, the way there."""
        reaches = (self.destinations((*path, origin)) for origin in self.picker.following(path))
        return [reach[place] for reach in reaches if place in reach]

    def _plainest(self, paths: Sequence[MovePath]) -> MovePath | None:
        """The one that takes the fewest dice. None if that leaves a choice."""
        fewest = min(map(len, paths), default=0)
        shortest = [path for path in paths if len(path) == fewest]
        return shortest[0] if len(set(map(self.board_after, shortest))) == 1 else None

    # Dragging

    def destinations(self, held: MovePath) -> dict[Place, MovePath]:
        """Where the checker that ends a path can stop, by one die or several, by the way that hits least."""

        def effort(path: MovePath) -> tuple[int, int]:
            return len(path), self.board_after(path).theirs[BAR]

        worst_first = sorted(self._onward(held), key=effort, reverse=True)
        return {path[-1]: path for path in worst_first}

    def _onward(self, path: MovePath) -> Iterator[MovePath]:
        for target in self.picker.following(path):
            yield (*path, target)
            yield from self._onward((*path, target, target))

    def has_come_to(self, place: int) -> bool:
        return place in self.moved[1::2] and self.board.mine[place] > 0

    def put_back_from(self, place: int) -> MovePath:
        """The checker that came here last goes all its way back. Later ones stay, if they still may."""
        made = legs(route(self.moved))
        first = last = max(index for index, (_origin, target) in enumerate(made) if target == place)
        while first and made[first - 1][1] == made[first][0]:
            first -= 1
        earlier, later = self.moved[: 2 * first], self.moved[2 * (last + 1) :]
        return earlier + later if self.picker.following(earlier + later) else earlier
