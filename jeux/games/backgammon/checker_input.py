"""Moving checkers by hand: where the one that is held may go, and the marks and arrows that show it."""

from collections import Counter
from collections.abc import Iterator

import pygame as pg
from pygame import Vector2

from jeux.core.move_paths import MovePath, Place
from jeux.games.backgammon import geometry
from jeux.games.backgammon.geometry import CHECKER, DICE_FLOOR, POINT_LENGTH
from jeux.games.backgammon.model.board import BAR, OFF, POINTS, Board, Route, legs
from jeux.games.backgammon.model.state import State, TurnPhase
from jeux.games.backgammon.rules import BackgammonRules, Move, Play
from jeux.ui.dice.caption import CAPTION
from jeux.ui.dice.scene import DiceScene
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.scenes.marks import Mark, mark_area, mark_round
from jeux.ui.scenes.motion import Piece
from jeux.ui.scenes.path_scene import Drag
from jeux.ui.screens.controls import Key
from jeux.ui.theme import BRASS
from jeux.ui.widgets import decorations

PLACES = (OFF, *POINTS, BAR)


def route(path: MovePath) -> Route:
    return tuple(map(int, path))


class CheckerInput(DiceScene[State, Move]):
    """Places are numbered as the player on roll sees them. A path of odd length ends on a checker in hand."""

    rules: BackgammonRules

    FLOOR = DICE_FLOOR
    DIE = 52
    REACH = CHECKER
    MARK = CHECKER + 3

    @property
    def is_near(self) -> bool:
        return self.state.on_roll == self.facing

    @property
    def is_holding(self) -> bool:
        return len(self.picker.path) % 2 == 1

    @property
    def moved(self) -> MovePath:
        """The path so far, without a checker that is only picked up."""
        return self.picker.path[:-1] if self.is_holding else self.picker.path

    def board_after(self, path: MovePath) -> Board:
        return self.state.play_so_far.along(route(path)).board if path else self.state.board

    def top(self, board: Board, place: int, more: int = 0) -> Vector2:
        """Where the mover's top checker lies on a place, or would if there were more."""
        return geometry.slot(place, self.is_near, max(board.mine[place] + more - 1, 0))

    def spots(self) -> dict[Place, Vector2]:
        return {place: geometry.along(place, self.is_near, POINT_LENGTH / 2) for place in PLACES}

    def place_at(self, point: Vector2) -> int | None:
        return geometry.place_at(point, self.is_near)

    def in_hand(self) -> Piece | None:
        return self._top_checker(int(self.picker.path[-1])) if self.is_holding else None

    def _top_checker(self, place: int) -> Piece:
        return Piece(self.token(self.state.on_roll), self.top(self.board_after(self.moved), place))

    # Picking

    def journeys(self) -> dict[Place, MovePath]:
        """Where the checker in hand can stop, with one die or several, by the way that hits least."""

        def effort(path: MovePath) -> tuple[int, int]:
            return len(path), self.board_after(path).theirs[BAR]

        worst_first = sorted(self._onward(self.picker.path), key=effort, reverse=True)
        return {path[-1]: path for path in worst_first}

    def _onward(self, path: MovePath) -> Iterator[MovePath]:
        for target in self.picker.following(path):
            yield (*path, target)
            yield from self._onward((*path, target, target))

    def targets(self) -> list[Place]:
        return list(self.journeys()) if self.is_holding else []

    def is_ready(self) -> bool:
        """A play waits for the dice to be picked up, unless it ends the game."""
        return self.picker.move is not None and self.board_after(self.picker.path).is_won

    def pick(self, place: Place) -> None:
        if place in self.targets():
            self.follow(self.journeys()[place])
        elif self.is_holding and place == self.picker.path[-1]:
            self.pick_again()
        elif place in self.picker.following(self.moved):
            self.follow((*self.moved, place))
        else:
            self.refuse(place)

    def pick_again(self) -> None:
        self.follow(self.moved)

    def refuse(self, place: Place) -> None:
        """A click on another of one's checkers, behind the one in hand, is a wish to move that one."""
        is_behind = self.is_holding and int(place) > int(self.picker.path[-1])
        if is_behind and not self.held and self.board_after(self.moved).mine[int(place)]:
            self.follow(self.moved)
        super().refuse(place)

    def put_back(self) -> None:
        """Take back what the last die did."""
        self.follow(self.moved[:-2])

    def _put_back_from(self, place: int) -> None:
        """The checker that came here last goes all its way back. Later ones stay, if they still may."""
        made = legs(route(self.moved))
        first = last = max(index for index, (_origin, target) in enumerate(made) if target == place)
        while first and made[first - 1][1] == made[first][0]:
            first -= 1
        earlier, later = self.moved[: 2 * first], self.moved[2 * (last + 1) :]
        self.follow(earlier + later if self.picker.following(earlier + later) else earlier)

    def _has_come_to(self, place: int) -> bool:
        return place in self.moved[1::2] and self.board_after(self.moved).mine[place] > 0

    def press_board(self, point: Vector2) -> None:
        place = self.place_at(point)
        if place is None:
            self.follow(self.moved)
        elif not self.is_holding and self._has_come_to(place) and place not in self.picker.following():
            self.held = Drag(self._top_checker(place), point, point, was_chosen=False)  # only to go back
        else:
            super().press_board(point)

    def release(self, point: Vector2) -> None:
        held, place = self.held, self.place_at(point)
        origin = self.place_at(held.start) if held else None
        if held is None or origin is None:
            super().release(point)
        elif held.is_dragged and place is not None and place > origin and self._has_come_to(origin):
            self._put_back_from(origin)
        elif self.is_holding:
            super().release(point)
        else:
            self.interrupt()
            self.refuse(origin)

    def key(self, key: Key) -> bool:
        if key.code == pg.K_BACKSPACE and self.picker.path:
            self.interrupt()
            self.put_back()
            return True
        return super().key(key)

    def path_for(self, text: str | None) -> MovePath | None:
        """Read from the play itself, since a double may have thousands of paths to search."""
        move = None if text is None else self.rules.parse_move(self.state, text)
        if not isinstance(move, Play):
            return None
        return tuple(place for step in move.steps for place in (step.origin, step.target))

    # Marks

    def draw_mark(self, canvas: Canvas, place: Place, mark: Mark) -> None:
        if mark is Mark.LAST or self.state.phase is not TurnPhase.PLAY:
            return  # the scene marks the last play itself, since a roll comes after it
        number, board = int(place), self.board_after(self.moved)
        if mark in (Mark.HOVER, Mark.CURSOR):
            if self.picker.following():
                mark_area(canvas, geometry.area(number, self.is_near), 12, mark)
        elif mark is Mark.CHOSEN:
            if self.is_holding and place == self.picker.path[-1]:
                mark_round(canvas, self.top(board, number), CHECKER + 8, Mark.HOVER)
        elif not self.is_holding:
            mark_round(canvas, self.top(board, number), self.MARK, Mark.POSSIBLE)
        else:
            mark = Mark.VICTIM if board.enemies(number) else Mark.TARGET
            mark_round(canvas, self.top(board, number, more=1), self.MARK, mark)

    def draw_hint(self, canvas: Canvas, path: MovePath) -> None:
        """An arrow for each die that is still to be played, as long as the player follows the hint."""
        advised, made = Counter(legs(route(path))), Counter(legs(route(self.moved)))
        if made - advised:
            return
        board = self.board_after(self.moved)
        for (origin, target), times in (advised - made).items():
            start, end = self.top(board, origin), self.top(board, target, more=1)
            mark_round(canvas, end, self.MARK, Mark.HINT)
            canvas.arrow(start, end.move_towards(start, CHECKER / 2), BRASS)
            if times > 1:
                decorations.tag(canvas, start.lerp(end, 0.5), f"×{times}", CAPTION)
            for _checker in range(times):
                board = board.after(origin, target)
