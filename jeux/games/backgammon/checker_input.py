"""A play in the making: which checker is held, where it may go, and what putting one back leaves."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import Vector2

from jeux.core.move_paths import MovePath, Place
from jeux.games.backgammon import geometry
from jeux.games.backgammon.model.board import BAR, Board, Route, legs
from jeux.games.backgammon.model.state import State
from jeux.games.backgammon.rules import Move
from jeux.ui.scenes.picker import Picker


def route(path: MovePath) -> Route:
    return tuple(map(int, path))


@dataclass(frozen=True)
class CheckerInput:
    """Places are numbered as the player on roll sees them. A path of odd length ends on a checker in hand."""

    state: State
    picker: Picker[Move]
    is_near: bool  # whether that player sits at the bottom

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

    def destinations(self) -> dict[Place, MovePath]:
        """Where the checker in hand can stop, with one die or several, by the way that hits least."""

        def effort(path: MovePath) -> tuple[int, int]:
            return len(path), self.board_after(path).theirs[BAR]

        worst_first = sorted(self._onward(self.picker.path), key=effort, reverse=True)
        return {path[-1]: path for path in worst_first}

    def _onward(self, path: MovePath) -> Iterator[MovePath]:
        for target in self.picker.following(path) if self.is_holding else ():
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
