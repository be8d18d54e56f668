"""The turn flow of one match at the table: whose turn it is, undo, side lines and looking back."""

from collections.abc import Sequence

from jeux.ai.bot import AnyBot
from jeux.core.errors import IllegalMove
from jeux.core.history.tree import ROOT, Node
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
from jeux.ui.table.tally import TALLY_TAG
from jeux.ui.widgets.emblems import PAINTS, Badge
from jeux.ui.widgets.flourish import Flourish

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
        self.flourish = Flourish(services.stack.preferences)
        self._idle_seconds = 0.0
        self._turn_seconds = 0.0  # spent on the move to come
        self._computer = Computer(services, match, bot)
        self.scene = scene(self, match)
        self.content = content(self.scene)
        self.adviser = Adviser(self.scene, bot)
        self.scene.facing = next(iter(match.people), 0) if scene.TURNS else 0
        self.scene.show(match)

    @property
    def shown(self) -> AnyMatch:
        """The match, or while looking back a copy of it that stands at the move shown."""
        return self.match if self.viewing is None else self.scene.match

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
        is_coached = self.services.stack.preferences.coach and self.content.offers_review
        if is_coached and not step.outcome and step.seat in self.match.people:
            self.adviser.coach(step)

    def repeat_prompt(self) -> None:
        self.refuse(self.content.prompt())

    def forget_position(self) -> None:
        """Throw away all that was thought or said about the position, late answers included."""
        self._computer.forget()
        self.adviser.forget()
        self.flourish.stop()
        self.refusal, self._idle_seconds, self.is_showing_move = "", 0, False

    def update(self, seconds: float) -> bool:
        has_changed = self.scene.update(seconds) | self.flourish.update(seconds)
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
        if self.match.outcome:
            self._mark_the_end()
        elif self.services.stack.preferences.turn_board and self.scene.TURNS and self.may_play:
            self.face(self.match.state.to_act)

    @property
    def winning_person(self) -> int | None:
        """The first seat in which a person has won."""
        winners = self.match.outcome.winners if self.match.outcome else ()
        return next((seat for seat in winners if seat in self.match.people), None)

    def _mark_the_end(self) -> None:
        winner = self.winning_person
        play(Sound.END if winner is None else Sound.WIN)
        if winner is not None and self.scene.celebrates:
            badge = self.badge(winner)
            self.flourish.start(PAINTS.get(badge.colour) if badge else None)

    def _let_computer_play(self) -> bool:
        if self.viewing is not None or self.adviser.is_warning or self.adviser.is_thinking:
            return False
        if self.match.is_full:
            return False
        pause = 0 if self._computer.is_hurried else PAUSE_BETWEEN_MOVES
        if not self._computer.think() or self._idle_seconds * self.services.stack.preferences.speed < pause:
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

    def play_on(self) -> None:
        """From the position that is shown."""
        shown = self.shown
        if self.is_aside:
            self.match.tree.keep(self.match.node)
            self.match.tree.keep(shown.line[-1])
            self.follow(shown.node)
        else:
            self.play_from(shown.cursor)

    def return_to_main_line(self) -> None:
        self.match.tree.keep(self.match.line[-1])
        self.side_line_left = self.match.line[-1]
        self.follow(self.match.main_end)

    def return_to_side_line(self) -> None:
        if self.side_line_left:
            self.follow(self.side_line_left)

    def follow(self, node: Node) -> None:
        """Play on from any move of the tree."""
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

    def look_at_move(self, node: Node) -> None:
        """Show the position after any move of the tree."""
        if self.was_played(node):
            self.look_at(self.match.tree.ply(node))
        elif self.can_look_back:
            self.forget_position()
            shown = self.match.at(0)
            shown.follow(node)
            self.viewing = shown.cursor
            self.scene.show(shown)

    def was_played(self, node: Node) -> bool:
        """Whether a move is on the way to the match's position."""
        ply = self.match.tree.ply(node)
        return node == ROOT or (ply <= self.match.cursor and self.match.line[ply - 1] == node)

    @property
    def is_aside(self) -> bool:
        """Whether the position that is shown is in another line than the one being played."""
        return not self.was_played(self.shown.node)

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
        if self.review and self.viewing in self.review.turning_points and not self.is_aside:
            self.adviser.point_out(self.review.turning_points[self.viewing].better)
            self.scene.reviewed(shows_better_move=True)

    # The seats

    def seat(self, players: Sequence[Player]) -> None:
        if [player.name for player in players] != [player.name for player in self.match.players]:
            self.match.tags.pop(TALLY_TAG, None)  # it was other people's
        self.match.players = tuple(players)
        self.play_on()

    def badge(self, seat: int) -> Badge | None:
        player = self.match.players[seat]
        return self.services.badge(player.name) if player.name and player.is_person else None

    def face(self, seat: int) -> None:
        if seat != self.scene.facing:
            self.scene.face(seat)

    def turn_board(self) -> None:
        self.face((self.scene.facing + 1) % self.match.rules.players)
