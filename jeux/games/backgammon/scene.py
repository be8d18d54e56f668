"""The backgammon table: checkers, dice and cube on an inlaid board."""

from collections.abc import Collection, Sequence
from functools import partial

from pygame import Vector2

from jeux.core.dice import Faces, Roll, faces_text
from jeux.core.language import N_, _, ngettext, pgettext
from jeux.core.match import Step
from jeux.core.move_paths import MovePath
from jeux.core.outcome import Outcome
from jeux.games.backgammon import art, geometry, texts
from jeux.games.backgammon.checker_input import CheckerInput, route
from jeux.games.backgammon.geometry import BOARD, CHECKER, CUBE_WELL, FRAME, IN_A_ROW, LEFT, TRAYS, WALL
from jeux.games.backgammon.model.board import BAR, OFF, POINTS, Side, pips
from jeux.games.backgammon.model.state import State, TurnPhase
from jeux.games.backgammon.rules import PASS, Cube, Move, Play
from jeux.ui.art import pieces
from jeux.ui.dice import EBONY_DIE, IVORY_DIE, WINE_DIE, Finish
from jeux.ui.dice.caption import CAPTION, draw_caption
from jeux.ui.dice.history import Cast
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.pictures import Picture
from jeux.ui.gfx.points import around
from jeux.ui.gfx.typography import LABEL
from jeux.ui.scenes.marks import Mark, mark_area, mark_round
from jeux.ui.scenes.motion import Layout, Piece
from jeux.ui.scenes.path_scene import STOP
from jeux.ui.scenes.scene import MoveLabel
from jeux.ui.theme import BRASS, GLOW, IVORY, RED
from jeux.ui.widgets import buttons, decorations
from jeux.ui.widgets.buttons import Action

FINISHES = (IVORY_DIE, EBONY_DIE, WINE_DIE)
CHECKER_COLOURS = (IVORY, (52, 46, 46), RED)
BETWEEN_GAMES = 2.5  # seconds
NUMBERS = LABEL.sized(19)


class BackgammonScene(CheckerInput):
    SIZE = BOARD.size
    TURNS = True
    COLOURS = (N_("White"), N_("Black"), N_("Red"))

    is_over_cube = False

    def token(self, seat: int) -> Picture:
        return pieces.man(CHECKER_COLOURS[self.colour(seat)], CHECKER)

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
            super().press_board(point)
        elif self.state.phase is TurnPhase.ANSWER:
            self.host.play(Cube.TAKE.value)
        elif reason := self.rules.why_no_double(self.state):
            self.host.refuse(reason)
        else:
            self.host.play(Cube.DOUBLE.value)

    def interlude_after(self, step: Step[State, Move]) -> float:
        is_next_game = step.after.phase is TurnPhase.OPENING and step.after.scores != step.before.scores
        return BETWEEN_GAMES if is_next_game else 0

    # The dice

    def dice_to_play(self) -> Faces:
        return self.state.dice

    def _dice_left(self) -> Faces:
        return self.state.dice_left(route(self.moved)) if self.picker.following() else ()

    def finishes(self) -> Sequence[Finish]:
        """The dice are of the thrower's colour, and for the start there is one of each."""
        thrown_in = next((step.before for step, _roll in self.past_rolls()), self.match.start)
        state = self.state if self.tray.held else thrown_in
        seats = (0, 1) if state.phase is TurnPhase.OPENING else (state.on_roll,)
        return [FINISHES[self.colour(seat)] for seat in seats]

    def spent(self) -> Collection[int]:
        """Each die of a double stands for two moves."""
        if self.state.phase is not TurnPhase.PLAY:
            return ()
        left, faces = self._dice_left(), self.tray.values
        if faces[0] == faces[1]:
            return range((2 * len(faces) - len(left)) // 2)
        return [index for index, face in enumerate(faces) if face not in left]

    def _has_just_opened(self) -> bool:
        last = self.match.last
        return last is not None and isinstance(last.move, Roll) and last.before.phase is TurnPhase.OPENING

    def die_names(self) -> Sequence[str]:
        return (self.side(0), self.side(1)) if self.state.phase is TurnPhase.OPENING else super().die_names()

    def casts(self, step: Step[State, Move], roll: Roll) -> list[Cast]:
        if step.before.phase is TurnPhase.OPENING:
            return [Cast(seat, (face,), roll.is_typed) for seat, face in enumerate(roll.faces)]
        return super().casts(step, roll)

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
        """A halo round each checker that came, and a ghost where one left."""
        step = next((step for step in reversed(self.match.played) if isinstance(step.move, Play)), None)
        if step is None or step.after.checkers != self.state.checkers or step.after.last_game:
            return
        counts = zip(step.before.checkers[step.seat], step.after.checkers[step.seat], strict=True)
        for place, (before, after) in enumerate(counts):
            for index in range(min(before, after), max(before, after)):
                spot = geometry.slot(place, step.seat == self.facing, index)
                mark_round(canvas, spot, CHECKER + 5 if after > before else CHECKER - 4, Mark.LAST)

    def draw_over(self, canvas: Canvas) -> None:
        self._draw_counts(canvas)
        super().draw_over(canvas)
        if self.tray.busy:
            return
        if notice := self._notice():
            decorations.tag(canvas, LEFT.center, notice, CAPTION, IVORY)
        if (left := self._dice_left()) and self.state.dice[0] == self.state.dice[1]:
            draw_caption(canvas, self.tray, f"×{len(left)}")
        if not self.is_busy:
            self._draw_cube_marks(canvas)

    def _draw_counts(self, canvas: Canvas) -> None:
        """Each player's pips, the checkers that they have borne off, and those of each tall stack."""
        for seat, side in enumerate(self.checkers(self.state, self.moved)):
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

    # The side panel

    def instruction(self) -> str:
        state = self.state
        if state.phase is TurnPhase.OPENING:
            start = _("Throw a die for each player: the higher starts.")
            return f"{texts.how_it_ended(state.last_game)} {start}" if state.last_game else start
        if state.phase is TurnPhase.ANSWER:
            return _(
                "You are doubled: play on for {doubled}, or drop and lose {stake}.",
                doubled=2 * state.stake,
                stake=state.stake,
            )
        if state.phase is TurnPhase.ROLL:
            if self.rules.may_double(state):
                return _("Throw the dice, or first offer to double the stake.")
            return super().instruction()
        if self.must_pass:
            return texts.why_no_play(state.board)
        if self.picker.move is not None:
            return _("Pick up the dice to end your turn.")
        return texts.what_to_move(self.board_after(self.moved), self._dice_left())

    def choices(self) -> Sequence[Action]:
        if self.state.phase is TurnPhase.ANSWER:
            return [
                self.move_action(Cube.TAKE.value, pgettext("cube", "Take")),
                self.move_action(Cube.DROP.value, pgettext("cube", "Drop"), is_main=False),
            ]
        choices = list(super().choices())
        if self.rules.may_double(self.state):
            choices.append(self.move_action(Cube.DOUBLE.value, pgettext("cube", "Double"), is_main=False))
        if self.moved:
            choices.append(Action("put back", _("Put back"), self.put_back, "undo"))
        return choices

    def score(self, seat: int) -> str:
        points, match_to = self.state.scores[seat], self.state.match_to
        return f"{points}/{match_to}" if match_to else str(points)

    def subtitle(self) -> str:
        return texts.match_title(self.state) if self.state.match_to else super().subtitle()

    def entry(self, step: Step[State, Move]) -> MoveLabel:
        entry = super().entry(step)
        if step.before.phase is not TurnPhase.OPENING or not isinstance(step.move, Roll):
            return entry
        is_tie = step.after.phase is TurnPhase.OPENING
        starter = _("a tie") if is_tie else _("{side} to start", side=self.side(step.after.to_act))
        return MoveLabel(faces_text(step.move.faces), entry.note or starter)

    def play_label(self, step: Step[State, Move]) -> MoveLabel:
        end = step.after.last_game
        won = f"+{end.points}" if end and end.winner == step.seat else ""
        if isinstance(step.move, Play):
            return MoveLabel(texts.shorthand(step.move.steps), won, is_notable=True)
        labels: dict[Move | None, str] = {
            Cube.DOUBLE: _("Doubles to {stake}", stake=texts.on_the_cube(2 * step.before.stake)),
            Cube.TAKE: pgettext("cube", "Takes"),
            Cube.DROP: pgettext("cube", "Drops"),
        }
        return MoveLabel(labels[step.move])

    def end_detail(self, outcome: Outcome) -> str:
        end = self.state.last_game
        if self.state.match_to or end is None:
            return _("The match ends {high} to {low}.", high=max(outcome.scores), low=min(outcome.scores))
        return texts.how_it_ended(end)

    def end_main_action(self) -> Action | None:
        if self.state.match_to:
            return None
        return Action(
            "again", _("Next game"), partial(self.host.services.play_again, self.match), is_main=True
        )

    def setup_note(self) -> str:
        return _(
            "By the booklet, the starter throws afresh and a win is worth the stake. By the classic rules, "
            "the starter plays the opening dice, a gammon counts twice and a backgammon three times."
        )
