"""The triangle on the table, over a rack with a cup for each peg that is to be taken."""

from collections.abc import Sequence
from functools import partial

from pygame import Vector2

from jeux.core.language import _
from jeux.core.match import Match, Step
from jeux.core.move_paths import MovePath, Place
from jeux.core.puzzles.stars import Aid
from jeux.games.triangle import art
from jeux.games.triangle.goal import LEAVE_ONE
from jeux.games.triangle.rules import Move, State, TriangleRules
from jeux.games.triangle.screens.attempt import TriangleAttempt
from jeux.games.triangle.screens.banner import Banner
from jeux.games.triangle.screens.book import other_modes
from jeux.games.triangle.screens.hint_player import HintPlayer
from jeux.ui.controls import ENTER, Key
from jeux.ui.gfx.canvas import Canvas, Placed
from jeux.ui.gfx.pictures import Picture
from jeux.ui.gfx.typography import HEADING, LABEL
from jeux.ui.scenes.description import GameDescription
from jeux.ui.scenes.host import SceneHost
from jeux.ui.scenes.marks import Mark
from jeux.ui.scenes.motion import Layout, Piece
from jeux.ui.scenes.peg_scene import PegScene
from jeux.ui.theme import BRASS, GLOW, INK
from jeux.ui.widgets.buttons import Action
from jeux.ui.widgets.decorations import engraved

CORNER = Vector2(140, 0)  # of the board
RACK_CENTRE = CORNER + Vector2(art.BOARD.centerx, art.BOARD.bottom + 76)
SPOTS = {hole: spot + CORNER for hole, spot in art.SPOTS.items()}
BULB = 22  # radius, on the peg that is pointed out
TO_NUMBER = Vector2(-1, 0).rotate(30)  # between two neighbours, and towards the lamp, where no shadow falls
NUMBER_GAP = 12  # from the edge of a hole, its peg's ring or its rosette to the middle of the last digit
HALF_DIGIT = Vector2(5.5, 0)


class TriangleScene(PegScene[State, Move]):
    rules: TriangleRules

    DESCRIPTION = GameDescription(lambda _seat: art.peg("red", LEAVE_ONE), other_modes=other_modes)
    SIZE = (1080, 836)
    REACH = art.SPACING / 2
    MARK = art.PEG + 8

    def __init__(self, host: SceneHost, match: Match[State, Move]) -> None:
        super().__init__(host, match)
        self.attempt = TriangleAttempt(host.services, match)
        self.hint_player = HintPlayer(host, self.attempt)
        self.banner = Banner(self.attempt)
        self.is_choosing_hole = False

    @property
    def is_booklet_game(self) -> bool:
        """Then the fewer pegs are left the better, where a puzzle is either solved or not."""
        return self.attempt.is_free_play and self.rules.goal == LEAVE_ONE

    @property
    def is_solved(self) -> bool:
        return bool(self.match.outcome and self.match.outcome.winners)

    # The board

    def spots(self) -> dict[Place, Vector2]:
        return SPOTS

    @property
    def _cups(self) -> int:
        return max(1, len(self.match.start.pegs) - self.rules.goal.pegs_left)

    def boards(self) -> Sequence[Placed]:
        return [(art.board(), Vector2(art.BOARD.center) + CORNER), (art.rack(self._cups), RACK_CENTRE)]

    def draw_board(self, canvas: Canvas) -> None:
        art.draw_rosettes(canvas, self.rules.goal, CORNER)
        for hole, spot in SPOTS.items():
            last_digit = spot + TO_NUMBER * (self._radius(hole) + NUMBER_GAP)
            engraved(canvas, str(hole), last_digit - HALF_DIGIT * (len(str(hole)) - 1), LABEL.sized(21))
        # A cup is numbered with the pegs that are left once it is filled.
        for index in range(self._cups):
            left = len(self.match.start.pegs) - index - 1
            cup = RACK_CENTRE + art.cup(index, self._cups)
            if not self.is_covered(cup):
                canvas.text(str(left), cup, HEADING, BRASS, "center")

    def _radius(self, hole: Place) -> float:
        if hole in self.rules.goal.marked:
            return art.ROSETTE
        return self.MARK if hole in self.state.pegs else art.HOLE

    def draw_over(self, canvas: Canvas) -> None:
        if not self.attempt.is_free_play:
            self.banner.draw(canvas, self.SIZE[0])
        if self.hint_player.peg:
            self.draw_mark(canvas, self.hint_player.peg, Mark.HINT)
            canvas.disc(SPOTS[self.hint_player.peg], BULB, INK)
            canvas.icon("hint", SPOTS[self.hint_player.peg], GLOW, 1.5 * BULB)
        if self.hint_player.jumps and not self.is_busy:
            self.draw_hint(canvas, (self.hint_player.jumps[0].origin, self.hint_player.jumps[0].target))
        if self.is_choosing_hole:
            for hole in self.state.pegs:
                self.draw_mark(canvas, hole, Mark.HOVER if hole == self.cursor else Mark.POSSIBLE)

    def layout(self, state: State, path: MovePath) -> Layout:
        """The peg that is jumped stays until the move is over, so that it is seen to be the one taken."""
        moved = {path[0]: path[-1]} if path else {}
        layout = [Piece(self._peg(state, hole), SPOTS[moved.get(hole, hole)]) for hole in sorted(state.pegs)]
        for index, step in enumerate(self.steps_to(state)):
            if step.move:
                cup = RACK_CENTRE + art.cup(index, self._cups)
                layout.append(Piece(self._peg(step.before, step.move.over), cup, is_captured=True))
        return layout

    def _peg(self, state: State, hole: int) -> Picture:
        return art.peg(str(state.colour(hole)), self.rules.goal)

    def show(self, match: Match[State, Move]) -> None:
        super().show(match)
        self.carry_on()

    def animate(self, step: Step[State, Move]) -> None:
        super().animate(step)
        self.carry_on()

    def perform(self, text: str) -> None:
        """The computer may be given the seat, but wins nobody any stars."""
        self.attempt.take(Aid.SOLUTION)
        super().perform(text)

    def reviewed(self, shows_better_move: bool) -> None:
        self.attempt.take(Aid.CLUE if shows_better_move else Aid.NUDGE)

    def carry_on(self) -> None:
        self.hint_player.clear()
        self.is_choosing_hole = False

    def update(self, seconds: float) -> bool:
        has_changed = super().update(seconds)
        if self.is_busy:
            return has_changed
        has_changed |= self.hint_player.update(seconds * self.host.services.stack.preferences.speed)
        return self.banner.update(seconds, self.is_solved) | has_changed

    def pick(self, place: Place) -> None:
        if self.is_choosing_hole:
            rules = TriangleRules(1, self.rules.rule_set, {**self.rules.options, "free_hole": place})
            self.host.services.open_match(Match(rules, players=self.match.players))
            return
        if self.hint_player.jumps:
            self.hint_player.clear()
        super().pick(place)

    def key(self, key: Key) -> bool:
        """At the end of a puzzle, Enter goes on without a walk to the button."""
        has_ended = self.match.outcome and not self.is_busy
        onward = self.onward() if has_ended and key.code in ENTER else None
        if onward and onward.do:
            onward.do()
            return True
        return super().key(key)

    def take_back(self) -> bool:
        if self.is_choosing_hole or self.hint_player.jumps:
            self.carry_on()
            return True
        return super().take_back()

    def choose_hole(self) -> None:
        self.take_back()
        self.host.refuse("")
        self.is_choosing_hole = True

    def ended(self) -> None:
        if self.is_solved:
            self.attempt.record()
        self.celebrates = self.attempt.has_finished_chapter or (self.is_booklet_game and not self.attempt.aid)

    def onward(self) -> Action | None:
        """What follows a puzzle that has ended."""
        if self.attempt.is_free_play:
            return None
        return self.attempt.onward() if self.is_solved else self.try_again(is_main=True)

    def try_again(self, is_main: bool = False) -> Action:
        return Action("again", _("Try again"), partial(self.host.go_to, 0), is_main=is_main)
