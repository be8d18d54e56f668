"""The backgammon table: checkers, dice and cube on an inlaid board."""

from collections.abc import Collection, Sequence

import pygame as pg
from pygame import Vector2

from jeux.core.dice import Faces, Roll
from jeux.core.language import N_, _, ngettext
from jeux.core.match import Step
from jeux.core.move_paths import MovePath, Place
from jeux.games.backgammon import art, geometry, marks, texts
from jeux.games.backgammon.checker_input import CheckerInput, route
from jeux.games.backgammon.geometry import BOARD, CHECKER, CUBE_WELL, FRAME, IN_A_ROW, LEFT, TRAYS, WALL
from jeux.games.backgammon.model.board import BAR, OFF, POINTS, Side, pips
from jeux.games.backgammon.model.state import State, TurnPhase
from jeux.games.backgammon.rules import PASS, BackgammonRules, Cube, Move, Play
from jeux.ui.art import pieces
from jeux.ui.controls import Key
from jeux.ui.dice import EBONY_DIE, IVORY_DIE, WINE_DIE, Finish
from jeux.ui.dice.caption import CAPTION, draw_caption
from jeux.ui.dice.scene import DiceScene
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import LABEL
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.marks import Mark, mark_area
from jeux.ui.scenes.motion import Layout, Piece
from jeux.ui.scenes.path_scene import STOP, Drag
from jeux.ui.theme import BRASS, GLOW, IVORY, RED
from jeux.ui.widgets import buttons, decorations
from jeux.ui.widgets.buttons import Action

FINISHES = (IVORY_DIE, EBONY_DIE, WINE_DIE)
CHECKER_COLOURS = (IVORY, (52, 46, 46), RED)
BETWEEN_GAMES = 2.5  # seconds
NUMBERS = LABEL.sized(19)


class BackgammonScene(DiceScene[State, Move]):
    rules: BackgammonRules

    DESCRIPTION = GameDescription(
        lambda colour: pieces.man(CHECKER_COLOURS[colour], CHECKER),
        colours=(N_("White"), N_("Black"), N_("Red")),
        setup_note=N_(
            "By the booklet, the starter throws afresh and a win is worth the stake. By the classic rules, "
            "the starter plays the opening dice, a gammon counts twice and a backgammon three times."
        ),
    )
    SIZE = BOARD.size
    TURNS = True
    FLOOR = geometry.DICE_FLOOR
    DIE = 52
    REACH = CHECKER
    MARK = marks.RADIUS

    is_over_cube = False

    @property
    def play(self) -> CheckerInput:
        return CheckerInput(self.state, self.picker, self.state.on_roll == self.facing)

    # The checkers and the cube

    def checkers(self, state: State, path: MovePath) -> tuple[Side, Side]:
        if self.interlude and state.last_game:
            return state.last_game.checkers
        return state.checkers_after(route(path)) if path else state.checkers

    def layout(self, state: State, path: MovePath) -> Layout:
        layout = [
            Piece(self.token(seat), geometry.slot(place, seat == self.facing, index), place == BAR)
            for seat, side in enumerate(self.checkers(state, path))
            for place, count in enumerate(side)
            for index in range(count)
        ]
        return [*layout, cube] if (cube := self._cube(state)) else layout

    def _cube(self, state: State) -> Piece | None:
        """It is put away for the Crawford game."""
        if not self.rules.options["cube"] or state.is_crawford:
            return None
        if state.phase is TurnPhase.ANSWER:
            return Piece(art.cube(texts.on_the_cube(2 * state.stake)), LEFT.center)
        is_near = None if state.cube_owner is None else state.cube_owner == self.facing
        return Piece(art.cube(texts.on_the_cube(state.stake)), geometry.cube_spot(is_near))

    def _is_on_cube(self, point: Vector2 | None) -> bool:
        cube = self._cube(self.state)
        return cube is not None and point is not None and point.distance_to(cube.at) < 0.7 * art.CUBE

    def hover(self, point: Vector2 | None) -> None:
        self.is_over_cube = self._is_on_cube(point)
        super().hover(point)

    def press_board(self, point: Vector2) -> None:
        if not self._is_on_cube(point):
            self._press_checker(point)
        elif self.state.phase is TurnPhase.ANSWER:
            self.host.play(Cube.TAKE.value)
        elif reason := self.rules.why_no_double(self.state):
            self.host.refuse(reason)
        else:
            self.host.play(Cube.DOUBLE.value)

    def interlude_after(self, step: Step[State, Move]) -> float:
        is_next_game = step.after.phase is TurnPhase.OPENING and step.after.scores != step.before.scores
        return BETWEEN_GAMES if is_next_game else 0

    # Moving checkers

    def spots(self) -> dict[Place, Vector2]:
        is_near = self.play.is_near
        return {
            place: geometry.along(place, is_near, geometry.POINT_LENGTH / 2) for place in (OFF, *POINTS, BAR)
        }

    def place_at(self, point: Vector2) -> int | None:
        return geometry.place_at(point, self.play.is_near)

    def in_hand(self) -> Piece | None:
        return self._top_checker(int(self.picker.path[-1])) if self.play.is_holding else None

    def _top_checker(self, place: int) -> Piece:
        return Piece(self.token(self.state.on_roll), self.play.top(self.play.board, place))

    def targets(self) -> list[Place]:
        return list(self.play.destinations())

    def is_ready(self) -> bool:
        """A play waits for the dice to be picked up, unless it ends the game."""
        return self.picker.move is not None and self.play.board_after(self.picker.path).is_won

    def pick(self, place: Place) -> None:
        play = self.play
        if path := play.destinations().get(place):
            self.follow(path)
        elif play.is_holding and place == self.picker.path[-1]:
            self.pick_again()
        elif place in self.picker.following(play.moved):
            self.follow((*play.moved, place))
        else:
            self.refuse(place)

    def pick_again(self) -> None:
        self.follow(self.play.moved)

    def refuse(self, place: Place) -> None:
        """A click on another of one's checkers, behind the one in hand, is a wish to move that one."""
        play = self.play
        is_behind = play.is_holding and int(place) > int(self.picker.path[-1])
        if is_behind and not self.held and play.board.mine[int(place)]:
            self.follow(play.moved)
        super().refuse(place)

    def put_back(self) -> None:
        """Take back what the last die did."""
        self.follow(self.play.moved[:-2])

    def _press_checker(self, point: Vector2) -> None:
        play, place = self.play, self.place_at(point)
        if place is None:
            self.follow(play.moved)
        elif not play.is_holding and play.has_come_to(place) and place not in self.picker.following():
            self.held = Drag(self._top_checker(place), point, point, was_chosen=False)  # only to go back
        else:
            super().press_board(point)

    def release(self, point: Vector2) -> None:
        held, play, place = self.held, self.play, self.place_at(point)
        origin = self.place_at(held.start) if held else None
        if held is None or origin is None:
            super().release(point)
        elif held.is_dragged and place is not None and place > origin and play.has_come_to(origin):
            self.follow(play.put_back_from(origin))
        elif play.is_holding:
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

    # The dice

    def dice_to_play(self) -> Faces:
        return self.state.dice

    def dice_left(self) -> Faces:
        return self.state.dice_left(route(self.play.moved)) if self.picker.following() else ()

    def finishes(self) -> Sequence[Finish]:
        """The dice are of the thrower's colour, and for the start there is one of each."""
        thrown_in = next((step.before for step, _roll in self.past_rolls()), self.match.start)
        state = self.state if self.tray.held else thrown_in
        seats = (0, 1) if state.phase is TurnPhase.OPENING else (state.on_roll,)
        return [FINISHES[self.DESCRIPTION.colour(self.match.players, seat)] for seat in seats]

    def spent(self) -> Collection[int]:
        """Each die of a double stands for two moves."""
        if self.state.phase is not TurnPhase.PLAY:
            return ()
        left, faces = self.dice_left(), self.tray.values
        if faces[0] == faces[1]:
            return range((2 * len(faces) - len(left)) // 2)
        return [index for index, face in enumerate(faces) if face not in left]

    def _has_just_opened(self) -> bool:
        last = self.match.last
        return last is not None and isinstance(last.move, Roll) and last.before.phase is TurnPhase.OPENING

    def die_names(self) -> Sequence[str]:
        return (self.side(0), self.side(1)) if self.state.phase is TurnPhase.OPENING else super().die_names()

    def dice_action(self) -> Action | None:
        if self.picker.move is None:
            return super().dice_action()
        return Action(STOP, _("Pick up"), self.commit, "check", is_main=True)

    # Drawing

    def draw_board(self, canvas: Canvas) -> None:
        canvas.picture(art.board(), BOARD.center)
        # The points are numbered for the person who has to read them.
        people = self.match.people
        reader = people[0] if len(people) == 1 else self.state.on_roll
        for point in POINTS:
            spot = geometry.along(point, reader == self.facing, -FRAME / 2)
            canvas.text(str(point), spot, NUMBERS, buttons.PALE_WOOD[0], "center")
        if self.state.is_crawford:
            canvas.text("Crawford", CUBE_WELL.center, NUMBERS, BRASS, "center", CUBE_WELL.width + WALL)
        if not self.picker.path and not self.is_busy:
            self._draw_last_play(canvas)

    def _draw_last_play(self, canvas: Canvas) -> None:
        step = next((step for step in reversed(self.match.played) if isinstance(step.move, Play)), None)
        if step and step.after.checkers == self.state.checkers and not step.after.last_game:
            marks.draw_last_play(canvas, step, step.seat == self.facing)

    def draw_mark(self, canvas: Canvas, place: Place, mark: Mark) -> None:
        """The last play is marked apart, since a roll comes after it."""
        if mark is not Mark.LAST and self.state.phase is TurnPhase.PLAY:
            marks.draw_mark(canvas, self.play, int(place), mark)

    def draw_hint(self, canvas: Canvas, path: MovePath) -> None:
        marks.draw_hint(canvas, self.play, path)

    def draw_over(self, canvas: Canvas) -> None:
        self._draw_counts(canvas)
        super().draw_over(canvas)
        if self.tray.busy:
            return
        if notice := self._notice():
            decorations.tag(canvas, LEFT.center, notice, CAPTION, IVORY)
        if (left := self.dice_left()) and self.state.dice[0] == self.state.dice[1]:
            draw_caption(canvas, self.tray, f"×{len(left)}")
        if not self.is_busy:
            self._draw_cube_marks(canvas)

    def _draw_counts(self, canvas: Canvas) -> None:
        """Each player's pips, the checkers that they have borne off, and those of each tall stack."""
        for seat, side in enumerate(self.checkers(self.state, self.play.moved)):
            is_near = seat == self.facing
            y = geometry.along(OFF, is_near, -FRAME / 2).y
            race = ngettext("{count} pip", "{count} pips", pips(side))
            decorations.tag(canvas, (BOARD.centerx, y), race, NUMBERS)
            if side[OFF]:
                canvas.text(str(side[OFF]), (TRAYS.centerx, y), NUMBERS, BRASS, "center")
            for place, count in enumerate(side):
                if place != OFF and count > IN_A_ROW and not self.motion.is_busy:
                    decorations.tag(
                        canvas, geometry.slot(place, is_near, count - 1), str(count), NUMBERS, IVORY
                    )

    def _draw_cube_marks(self, canvas: Canvas) -> None:
        if cube := self._cube(self.state):
            face = around(cube.at, (art.CUBE + 6, art.CUBE + 6))
            if self.hint in (Cube.DOUBLE.value, Cube.TAKE.value):
                mark_area(canvas, face, 12, Mark.HINT)
            is_live = self.state.phase is TurnPhase.ANSWER or self.rules.may_double(self.state)
            if self.is_over_cube and is_live and self.host.may_play:
                canvas.glow(face, GLOW, 12)

    def _notice(self) -> str:
        """What a player who has looked away for a moment could not tell from the board."""
        state, last = self.state, self.match.last
        if self._has_just_opened():
            is_tie = state.phase is TurnPhase.OPENING
            return _("A tie: throw again") if is_tie else _("{side} starts", side=self.side(state.to_act))
        if state.phase is TurnPhase.OPENING and state.last_game:
            return _("{side} wins the game", side=self.side(state.last_game.winner))
        if self.must_pass:
            return _("{side} cannot play", side=self.side(state.to_act))
        if last and last.move == PASS:
            return _("{side} cannot play", side=self.side(last.seat))
        return ""
