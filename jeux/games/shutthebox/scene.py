"""Shut the box: pegs come down over the numbers, and the sum is kept on the front of the box."""

from collections.abc import Sequence

from pygame import Vector2

from jeux.core.dice import Faces
from jeux.core.language import N_, _
from jeux.core.match import Match, Step
from jeux.core.move_paths import MovePath, Place
from jeux.games.shutthebox import art
from jeux.games.shutthebox.art import BOX, DISC, PEG, PLAQUE, SPACING, TRAY, number_spot, peg_spot
from jeux.games.shutthebox.rules import NUMBERS, Cover, Move, Numbers, ShutTheBoxRules, State
from jeux.games.shutthebox.scores import ScoreSheet
from jeux.ui.audio.sounds import Sound
from jeux.ui.dice.scene import DiceScene
from jeux.ui.gfx.canvas import Canvas, Placed
from jeux.ui.gfx.typography import HEADING, TITLE
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.host import SceneHost
from jeux.ui.scenes.marks import Mark, mark_round
from jeux.ui.scenes.motion import Layout, Piece
from jeux.ui.scenes.path_scene import Drag
from jeux.ui.theme import BLUE, BRASS, EBONY, GREEN, IVORY, RED, YELLOW
from jeux.ui.widgets.decorations import engraved

PAINTS = (RED, BLUE, GREEN, YELLOW, IVORY, EBONY)
SPOTS: dict[Place, Vector2] = {number: number_spot(number) for number in sorted(NUMBERS)}
BETWEEN_TURNS = 1.4  # seconds
STANDING = HEADING.sized(30)


class ShutTheBoxScene(DiceScene[State, Move]):
    rules: ShutTheBoxRules

    DESCRIPTION = GameDescription(
        lambda colour: art.peg(PAINTS[colour]),
        colours=(N_("Red"), N_("Blue"), N_("Green"), N_("Yellow"), N_("White"), N_("Black")),
    )
    SIZE = BOX.size
    FLOOR = TRAY.inflate(-12, -12)
    DIE = 84
    REACH = SPACING / 2
    MARK = DISC + 8
    LANDING = Sound.PEG

    def __init__(self, host: SceneHost, match: Match[State, Move]) -> None:
        super().__init__(host, match)
        self.sheet = ScoreSheet(self)

    def spots(self) -> dict[Place, Vector2]:
        return SPOTS

    def dice_to_play(self) -> Faces:
        return self.state.throw

    def interlude_after(self, step: Step[State, Move]) -> float:
        return BETWEEN_TURNS if ends_turn(step) and not step.outcome else 0

    def _box(self, state: State) -> tuple[int, Numbers]:
        """Whose box is in sight, and its free numbers."""
        last = self.match.last
        if self.interlude and last and isinstance(last.move, Cover) and state is last.after:
            return last.seat, last.before.free.difference(last.move.numbers)
        return state.to_act, state.free

    def layout(self, state: State, path: MovePath) -> Layout:
        seat, free = self._box(state)
        free = free.difference(path)
        spots = [peg_spot(number) if number in free else number_spot(number) for number in NUMBERS]
        return [Piece(self.token(seat), spot) for spot in spots]

    # Picking

    def in_hand(self) -> None:
        """A peg is put on its number at once, so none waits in the hand."""

    def pick(self, place: Place) -> None:
        if place in self.picker.path:
            self.follow(tuple(number for number in self.picker.path if number != place))
        else:
            super().pick(place)

    def _peg_at(self, point: Vector2) -> int | None:
        waiting = self.state.free.difference(self.picker.path)
        return next((number for number in waiting if point.distance_to(peg_spot(number)) <= PEG), None)

    def press_board(self, point: Vector2) -> None:
        if number := self._peg_at(point):
            self.held = Drag(Piece(self.token(self.state.to_act), peg_spot(number)), point, point, False)
        else:
            super().press_board(point)

    def release_board(self, point: Vector2) -> None:
        """A peg that is only clicked goes to the number below it."""
        if self.held and not self.held.is_dragged and (number := self._peg_at(self.held.start)):
            self.held = None
            self.pick(number)
        else:
            super().release_board(point)

    def type(self, text: str) -> None:
        if self.host.may_play and self.state.throw and text in map(str, NUMBERS):
            self.interrupt()
            self.finish()
            self.pick(int(text))
        else:
            super().type(text)

    # Drawing

    def boards(self) -> Sequence[Placed]:
        return [(art.box(), BOX.center)]

    def draw_board(self, canvas: Canvas) -> None:
        for number, spot in SPOTS.items():
            if not self.is_covered(spot):
                engraved(canvas, str(number), spot, TITLE.sized(58))
        engraved(canvas, self._reckoning(), PLAQUE.center, HEADING.sized(34))
        self._draw_standing(canvas)

    def _draw_standing(self, canvas: Canvas) -> None:
        """On either side of the plaque: the round, and in the last one the lowest score so far."""
        state, rounds = self.state, self.rules.options["rounds"]
        aside = Vector2((TRAY.width + PLAQUE.width) / 4, 0)
        if rounds > 1:
            text = _("Round {round} of {rounds}", round=state.round, rounds=rounds)
            engraved(canvas, text, PLAQUE.center - aside, STANDING)
        if state.round == rounds and state.to_act and not self.match.outcome:
            text = _("To beat: {score}", score=min(state.totals[: state.to_act]))
            engraved(canvas, text, PLAQUE.center + aside, STANDING)

    def draw_over(self, canvas: Canvas) -> None:
        if self.match.outcome and not self.is_busy:
            self.sheet.draw(canvas)
        else:
            super().draw_over(canvas)

    def draw_mark(self, canvas: Canvas, place: Place, mark: Mark) -> None:
        is_stale = mark is Mark.LAST and (self.is_busy or place in self.state.free)
        if is_stale or (mark is Mark.CURSOR and not self.picker.paths):
            return
        if mark is Mark.TARGET:  # on the rim, where it does not hide the number
            mark_round(canvas, SPOTS[place] + Vector2(0, DISC), DISC / 2, mark)
        else:
            super().draw_mark(canvas, place, Mark.HOVER if mark is Mark.CHOSEN else mark)

    def draw_hint(self, canvas: Canvas, path: MovePath) -> None:
        for number in map(int, path):
            if number not in self.picker.path:
                self.draw_mark(canvas, number, Mark.HINT)
                canvas.arrow(peg_spot(number), number_spot(number) - Vector2(0, 0.7 * DISC), BRASS)

    def _reckoning(self) -> str:
        if self.match.outcome and self.rules.players > 1 and not self.is_busy:
            return _("Scores")
        _seat, free = self._box(self.state)
        if not self.state.throw or self.tray.rolling or self.must_pass:
            return _("Left: {sum}", sum=sum(free)) if free else _("The box is shut!")
        if not self.picker.path:
            return _("Make {total}", total=sum(self.state.throw))
        return f"{' + '.join([*map(str, self.picker.path), '?'])} = {sum(self.state.throw)}"


def ends_turn(step: Step[State, Move]) -> bool:
    return step.after.scores != step.before.scores
