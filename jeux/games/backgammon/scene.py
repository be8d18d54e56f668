"""The backgammon table: checkers, dice and cube on an inlaid board."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial

import pygame as pg
from pygame import Vector2

from jeux.core.dice import Faces
from jeux.core.language import N_, _, pgettext
from jeux.core.match import Match, Step
from jeux.core.move_paths import MovePath, Place
from jeux.games.backgammon import art, geometry, marks, texts
from jeux.games.backgammon.checker_input import CheckerInput, path_along, route
from jeux.games.backgammon.doubling_cube import DoublingCube
from jeux.games.backgammon.editor import BackgammonKit
from jeux.games.backgammon.geometry import BOARD, CHECKER, LEFT
from jeux.games.backgammon.model.board import BAR, OFF, POINTS, Side, legs
from jeux.games.backgammon.model.refusals import why_none_comes
from jeux.games.backgammon.model.state import State, TurnPhase
from jeux.games.backgammon.rules import BackgammonRules, Move, Play
from jeux.ui.art import pieces
from jeux.ui.audio.playback import play as play_sound
from jeux.ui.audio.sounds import Sound
from jeux.ui.controls import Key
from jeux.ui.dice import EBONY_DIE, IVORY_DIE, WINE_DIE, Finish
from jeux.ui.dice.caption import CAPTION
from jeux.ui.dice.scene import DiceScene
from jeux.ui.editor.opener import with_editor
from jeux.ui.gfx.canvas import Canvas, Placed
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.marks import Mark, mark_round
from jeux.ui.scenes.motion import Layout, Piece
from jeux.ui.scenes.path_scene import STOP, Drag
from jeux.ui.scenes.scene import PointerStep
from jeux.ui.theme import IVORY, RED
from jeux.ui.widgets import decorations
from jeux.ui.widgets.buttons import Action

FINISHES = (IVORY_DIE, EBONY_DIE, WINE_DIE)
CHECKER_COLOURS = (IVORY, (52, 46, 46), RED)
BETWEEN_GAMES = 2.5  # seconds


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
    DESCRIPTION = with_editor(DESCRIPTION, BackgammonKit)
    SIZE = BOARD.size
    TURNS = True
    FLOOR = geometry.DICE_FLOOR
    DIE = 52
    REACH = CHECKER
    MARK = marks.RADIUS

    is_over_cube = False
    is_swapped = False
    is_numbered_for_mover = False  # even if that is the computer, whose plays are being read

    @property
    def play(self) -> CheckerInput:
        return CheckerInput(self.state, self.picker, self.state.on_roll == self.facing, self.is_swapped)

    @property
    def cube(self) -> DoublingCube:
        return DoublingCube(self.host, self.rules, self.state, self.facing)

    def show(self, match: Match[State, Move]) -> None:
        self.is_swapped = False
        super().show(match)

    def animate(self, step: Step[State, Move]) -> None:
        self.is_swapped = False
        super().animate(step)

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
        cube = DoublingCube(self.host, self.rules, state, self.facing).piece
        return [*layout, cube] if cube else layout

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
        return list(self.play.destinations(self.picker.path)) if self.play.is_holding else []

    def is_ready(self) -> bool:
        """A play waits for the dice to be picked up, unless it ends the game."""
        return self.picker.move is not None and self.play.board_after(self.picker.path).is_won

    def pick(self, place: Place) -> None:
        """A click, or Enter."""
        play, place = self.play, int(place)
        if path := play.click(place):
            self.follow(path)
        elif not play.dice or place == BAR or (place != OFF and play.board.mine[place]):
            self.refuse(place)
        elif play.arrivals(place, play.moved):
            self.host.refuse(_("Several checkers can go there. Click the one that you want to move."))
        else:
            self.was_refused = True
            self.host.refuse(why_none_comes(play.board, place))

    def put_back(self) -> None:
        """Take back what the last die did."""
        self.follow(self.play.moved[:-2])

    def hover(self, point: Vector2 | None) -> None:
        self.is_over_cube = self.cube.covers(point)
        super().hover(point)

    def press_board(self, point: Vector2) -> None:
        """A checker is only lifted: the release tells a click from a drag."""
        place = self.place_at(point)
        if self.cube.covers(point):
            self.cube.click()
        elif place is None:
            return
        elif place in self.picker.following():
            self.follow((*self.picker.path, place))
            self._lift(place, point)
        elif self.play.has_come_to(place):
            self._lift(place, point)  # only to go back
        else:
            self.pick(place)

    def _lift(self, place: int, point: Vector2) -> None:
        self.held = Drag(self._top_checker(place), point, point, was_chosen=False)
        play_sound(Sound.LIFT)

    def release_board(self, point: Vector2) -> None:
        origin = self.place_at(self.held.start) if self.held else None
        if self.held is None or origin is None:
            self.interrupt()
            return
        self.drag(point)
        place = self.place_at(point)
        if place == origin and point.distance_to(self.held.start) < CHECKER:  # a hand may slip as it clicks
            self.interrupt()
            self.pick(origin)
        elif place is not None and place != origin:
            self._drop(origin, place)
        self.interrupt()

    def _drop(self, origin: int, place: int) -> None:
        play = self.play
        if place > origin and play.has_come_to(origin):
            self.follow(play.put_back_from(origin))
        elif place in self.targets():
            self.follow(play.destinations(self.picker.path)[place])
        else:
            self.refuse(place if play.is_holding else origin)

    def interrupt(self) -> None:
        """No checker stays in the hand once the button is up."""
        self.picker.path = self.play.moved
        super().interrupt()

    def key(self, key: Key) -> bool:
        if key.code == pg.K_BACKSPACE and self.picker.path:
            self.interrupt()
            self.put_back()
            return True
        return super().key(key)

    def path_for(self, text: str | None) -> MovePath | None:
        """Read from the play itself, since a double may have thousands of paths to search."""
        move = None if text is None else self.rules.parse_move(self.state, text)
        return path_along(move.steps) if isinstance(move, Play) else None

    def input_script(self, text: str) -> Iterator[PointerStep | str]:
        path = self.path_for(text)
        if not path:
            yield from super().input_script(text)
            return
        for origin, target in legs(route(path)):
            start, end = self.spots()[origin], self.spots()[target]
            yield from (PointerStep(start, is_down=True), PointerStep(end, is_down=True))
            yield PointerStep(end, is_down=False)
        if self.picker.path:
            yield STOP

    # The dice

    def dice_to_play(self) -> Faces:
        return self.state.dice

    def finishes(self) -> Sequence[Finish]:
        """The dice are of the thrower's colour, and for the start there is one of each."""
        thrown_in = next((step.before for step, _roll in self.past_rolls()), self.match.start)
        state = self.state if self.tray.held else thrown_in
        seats = (0, 1) if state.phase is TurnPhase.OPENING else (state.on_roll,)
        return [FINISHES[self.DESCRIPTION.colour(self.match.players, seat)] for seat in seats]

    def spent(self) -> Collection[int]:
        return self.play.spent(self.tray.values)

    def die_names(self) -> Sequence[str]:
        return (self.side(0), self.side(1)) if self.state.phase is TurnPhase.OPENING else super().die_names()

    def dice_action(self) -> Action | None:
        if self.picker.move is not None:
            return Action(STOP, _("Pick up"), self.commit, "check", is_main=True)
        if forced := self.play.forced:
            return Action(
                "forced", _("Play it"), partial(self.follow, forced, stop=True), "play", is_main=True
            )
        if self.play.may_swap:
            return Action("swap", _("Swap the dice"), self._swap, "swap")
        return super().dice_action()

    def _swap(self) -> None:
        self.is_swapped = not self.is_swapped
        self.host.refuse("")

    def dice_caption(self, action: Action | None) -> str:
        """Short, since it shares the floor with the dice."""
        dice = self.play.dice
        if self.play.forced:
            return pgettext("dice", "Play")
        if self.play.may_swap:
            return ""
        if dice and len(set(self.state.dice)) == 1:
            return f"×{len(dice)}"
        return super().dice_caption(action)

    # Drawing

    def boards(self) -> Sequence[Placed]:
        return [(art.board(), BOARD.center)]

    def draw_board(self, canvas: Canvas) -> None:
        # The points are numbered for the person who has to read them.
        people = self.match.people
        reader = people[0] if len(people) == 1 and not self.is_numbered_for_mover else self.state.on_roll
        marks.draw_numbers(canvas, reader == self.facing, self.state.is_crawford)
        if not self.picker.path and not self.is_busy:
            marks.draw_last_play(canvas, self.match, self.facing)

    def draw_mark(self, canvas: Canvas, place: Place, mark: Mark) -> None:
        """The last play is marked apart, since a roll comes after it."""
        if mark is not Mark.LAST and self.state.phase is TurnPhase.PLAY:
            marks.draw_mark(canvas, self.play, int(place), mark)

    def draw_hint(self, canvas: Canvas, path: MovePath) -> None:
        marks.draw_hint(canvas, self.play, path)

    def draw_over(self, canvas: Canvas) -> None:
        for seat, side in enumerate(self.checkers(self.state, self.play.moved)):
            marks.draw_counts(canvas, side, seat == self.facing, is_still=not self.motion.is_busy)
        if self.host.may_play and not self.is_busy and self.play.dice:
            self._draw_offer(canvas)
        super().draw_over(canvas)
        if not self.tray.busy and (notice := texts.notice(self.match, self.side, self.must_pass)):
            decorations.tag(canvas, LEFT.center, notice, CAPTION, IVORY)
        if not (self.is_busy or self.tray.busy):
            self.cube.draw_marks(canvas, self.hint, self.is_over_cube)

    def _draw_offer(self, canvas: Canvas) -> None:
        """What a click would play: with which die, and to where."""
        play = self.play
        if play.may_swap:
            die = self.tray.places[self.tray.values.index(play.dice[0])]
            mark_round(canvas, die, 0.85 * self.DIE, Mark.POSSIBLE)
        if not play.is_holding and not self.hint:
            marks.draw_offer(canvas, play, self.cursor)
