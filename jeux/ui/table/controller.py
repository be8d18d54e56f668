"""The turn flow of one match at the table: whose turn it is, undo, side lines and looking back."""

from collections.abc import Sequence

from jeux.ai.bot import AnyBot
from jeux.core.errors import IllegalMove
from jeux.core.history.tree import Node
from jeux.core.match import AnyMatch
from jeux.core.player import Player
from jeux.core.rules import PASS_TEXT
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.scenes.host import SceneHost
from jeux.ui.scenes.panel_content import AnyPanelContent
from jeux.ui.scenes.scene import AnyScene
from jeux.ui.services import AppServices
from jeux.ui.table import side_lines
from jeux.ui.table.adviser import Adviser
from jeux.ui.table.computer import Computer
from jeux.ui.table.review import Review

PAUSE_BETWEEN_MOVES = 0.55  # seconds between one move and the computer's, so that the eye can follow
TIME_DIGITS = 1  # a move's time is kept to a tenth of a second


class MatchController(SceneHost):
    def __init__(
        self,
        services: AppServices,
        match: AnyMatch,
        scene: type[AnyScene],
        content: type[AnyPanelContent],
        bot: type[AnyBot],
    ) -> None:
        super().__init__(services)
        self.match, self.bot = match, bot
        self.viewing: int | None = None  # the cursor that is being looked back at
        self.review: Review | None = None
        self.is_showing_move = False  # then the panel keeps to itself what the move leads to
        self.side_line_left: Node | None = None  # where to return to, after a visit to the main line
        self._idle_seconds = 0.0
        self._turn_seconds = 0.0  # spent on the move to come
        self._computer = Computer(services, match, bot)
        self.scene = scene(self, match)
        self.content = content(self.scene)
        self.adviser = Adviser(self.scene, bot)
        self.scene.facing = next(iter(match.people), 0) if scene.TURNS else 0
        self.scene.show(match)

    @property
    def may_play(self) -> bool:
        is_waiting = self.viewing is not None or self.adviser.is_warning
        return not is_waiting and self.match.to_act in self.match.people

    def play(self, text: str, result: str | None = None) -> None:
        try:
            step = side_lines.play(self.match, text, result, round(self._turn_seconds, TIME_DIGITS))
        except IllegalMove as error:
            self.scene.show(self.match)
            self.refuse(str(error))
            return
        self.forget_position()
        self.is_showing_move, self._turn_seconds = True, 0
        self.scene.animate(step)
        if step.outcome:
            self.scene.ended()  # before the save, which makes this game's score one of the bests
        self.services.save(self.match)
        if not step.outcome and self.services.stack.preferences.coach and step.seat in self.match.people:
            self.adviser.coach(step)

    def repeat_prompt(self) -> None:
        self.refuse(self.content.prompt())

    def forget_position(self) -> None:
        """Throw away all that was thought or said about the position, late answers included."""
        self._computer.forget()
        self.adviser.forget()
        self.refusal, self._idle_seconds, self.is_showing_move = "", 0, False

    def update(self, seconds: float) -> bool:
        has_changed = self.scene.update(seconds)
        self._idle_seconds = 0 if self.scene.is_busy else self._idle_seconds + seconds
        if not self.is_showing_move:
            self._turn_seconds += seconds
        if self.is_showing_move and not self.scene.is_busy:
            self._after_move()
            has_changed = True
        if self.review and self.review.update():
            self._follow_review(self.review)
            has_changed = True
        return self.adviser.update() | self._let_computer_play() | has_changed

    def _after_move(self) -> None:
        self.is_showing_move = False
        if outcome := self.match.outcome:
            play(Sound.WIN if set(outcome.winners) & set(self.match.people) else Sound.END)
        elif self.services.stack.preferences.turn_board and self.scene.TURNS and self.may_play:
            self.face(self.match.state.to_act)

    def _let_computer_play(self) -> bool:
        if self.viewing is not None or self.adviser.is_warning or self.adviser.is_thinking:
            return False
        if self.match.is_full:
            return False
        if (
            not self._computer.think()
            or self._idle_seconds * self.services.stack.preferences.speed < PAUSE_BETWEEN_MOVES
        ):
            return False
        self.scene.perform(self._computer.move())
        return True

    # Hints

    @property
    def can_hint(self) -> bool:
        has_own_hint = self.viewing is None and self.content.own_hint() is not None
        return self.content.allows_help and (self.may_play or has_own_hint)

    def ask_hint(self) -> None:
        if not self.can_hint:
            return
        if own_hint := self.content.own_hint():
            own_hint()
        else:
            self.scene.take_back()
            self.adviser.ask_hint()

    # Going back and forth

    def _decisions(self) -> list[int]:
        """The cursors at which a person had a choice, or had to throw. A forced pass is neither."""
        steps, people = enumerate(self.match.steps), self.match.people
        return [cursor for cursor, step in steps if step.seat in people and step.text != PASS_TEXT]

    @property
    def can_undo(self) -> bool:
        return self.content.allows_help and any(cursor < self.match.cursor for cursor in self._decisions())

    @property
    def can_look_back(self) -> bool:
        return self.content.allows_help or self.match.outcome is not None

    @property
    def can_redo(self) -> bool:
        return self.match.cursor < len(self.match.line)

    def undo(self) -> None:
        """Put back a move that is partly made, or else return to a person's last decision."""
        if not self.scene.take_back() and self.can_undo:
            self.go_to(max(cursor for cursor in self._decisions() if cursor < self.match.cursor))

    def redo(self) -> None:
        if self.can_redo:
            later = [cursor for cursor in self._decisions() if cursor > self.match.cursor]
            self.go_to(min(later, default=len(self.match.line)))

    def go_to(self, cursor: int) -> None:
        """Play on from another move. The later ones can be redone, and a new one takes them back."""
        self.match.go_to(cursor)
        self._turn_seconds = 0
        self.look_at(None)
        self.services.save(self.match)

    def play_from(self, cursor: int) -> None:
        """Play on from an earlier move. The later ones are kept, so a new one begins a side line."""
        if cursor < self.match.cursor:
            self.match.tree.keep(self.match.node)
        self.go_to(cursor)

    def return_to_main_line(self) -> None:
        self.match.tree.keep(self.match.line[-1])
        self.side_line_left = self.match.line[-1]
        self._follow(self.match.main_end)

    def return_to_side_line(self) -> None:
        if self.side_line_left:
            self._follow(self.side_line_left)

    def _follow(self, node: Node) -> None:
        self.match.follow(node)
        self.go_to(self.match.cursor)

    def look_at(self, cursor: int | None) -> None:
        """Show an earlier position and leave the match as it is. None returns to the game."""
        if cursor is not None and not self.can_look_back:
            return
        self.forget_position()
        self.viewing = None if cursor is None else max(0, min(cursor, self.match.cursor))
        self.scene.show(self.match if self.viewing is None else self.match.at(self.viewing))
        if self.review and self.viewing is None:
            self.review.drop()
            self.review = None
        self._point_out_better()

    def look_back(self) -> None:
        """Go over the game from its start, with the computer's opinion."""
        self.review = self.review or Review(self.services.worker, self.bot, self.match)
        self.scene.reviewed(shows_better_move=False)
        self.look_at(0)

    def _follow_review(self, review: Review) -> None:
        """When the analysis ends, jump to the first turning point, unless the player has moved on."""
        if self.viewing == 0 and review.turning_points:
            self.look_at(min(review.turning_points))
        self._point_out_better()

    def _point_out_better(self) -> None:
        if self.review and self.viewing in self.review.turning_points:
            self.adviser.point_out(self.review.turning_points[self.viewing].better)
            self.scene.reviewed(shows_better_move=True)

    # The seats

    def seat(self, players: Sequence[Player]) -> None:
        self.match.players = tuple(players)
        self.play_from(self.match.cursor if self.viewing is None else self.viewing)

    def face(self, seat: int) -> None:
        if seat != self.scene.facing:
            self.scene.face(seat)

    def turn_board(self) -> None:
        self.face((self.scene.facing + 1) % self.match.rules.players)
