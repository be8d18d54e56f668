"""The turn flow of one match at the table: whose turn it is, the clock, undo and side lines."""

from collections.abc import Sequence

from jeux.ai.bot import AnyBot
from jeux.core.errors import IllegalMove
from jeux.core.history.tree import Node
from jeux.core.match import AnyMatch
from jeux.core.player import Player
from jeux.core.rules import TIMEOUT
from jeux.ui.audio.playback import play
from jeux.ui.audio.sounds import Sound
from jeux.ui.scenes.panel_content import PanelMaker
from jeux.ui.scenes.scene import AnyScene
from jeux.ui.services import AppServices
from jeux.ui.table import side_lines
from jeux.ui.table.clock.timer import MoveTimer
from jeux.ui.table.computer import Computer
from jeux.ui.table.side_lines import decisions
from jeux.ui.table.tally import TALLY_TAG
from jeux.ui.table.viewer import MatchViewer
from jeux.ui.widgets.emblems import PAINTS, Badge
from jeux.ui.widgets.flourish import Flourish

PAUSE_BETWEEN_MOVES = 0.55  # seconds between one move and the computer's, so that the eye can follow


class MatchController(MatchViewer):
    def __init__(
        self,
        services: AppServices,
        match: AnyMatch,
        scene: type[AnyScene],
        content: PanelMaker,
        bot: type[AnyBot],
    ) -> None:
        super().__init__(services, match, scene, content, bot)
        self.timer = MoveTimer(services, match)
        self.is_in_evening = services.evening_action(match) is not None
        self.is_showing_move = False  # then the panel keeps to itself what the move leads to
        self.side_line_left: Node | None = None  # where to return to, after a visit to the main line
        self.flourish = Flourish(services.stack.preferences)
        self._idle_seconds = 0.0
        self._clock_shown: object = None
        self._computer = Computer(services, match, bot)
        self.scene.facing = next(iter(match.people), 0) if scene.TURNS else 0
        self.scene.show(match)

    @property
    def may_play(self) -> bool:
        is_waiting = self.viewing is not None or self.adviser.is_warning
        return not is_waiting and self.match.to_act in self.match.people

    def play(self, text: str, result: str | None = None) -> None:
        self.timer.run(should_run=False)
        if self.timer.has_run_out:  # since the last frame, so this move comes too late
            self.scene.show(self.match)  # which puts back a piece that is in hand
            text, result = TIMEOUT, None
        try:
            step = side_lines.play(self.match, text, result, self.timer.seconds_taken)
        except IllegalMove as error:
            self.scene.show(self.match)
            self.refuse(str(error))
            return
        self.forget_position()
        self.is_showing_move = True
        self.timer.begin_turn()
        if step.seat in self.match.people or not self.match.people:
            self.timer.is_paused = False
        self.scene.animate(step)
        if step.outcome:
            self.scene.ended()  # before the save, which makes this game's score one of the bests
        self.services.save(self.match)
        is_coached = self.services.stack.preferences.coach and self.content.has_free_advice
        if is_coached and not step.outcome and step.seat in self.match.people:
            self.adviser.coach(step)

    def repeat_prompt(self) -> None:
        self.refuse(self.content.prompt())

    def forget_position(self) -> None:
        super().forget_position()
        self._computer.forget()
        self.flourish.stop()
        self._idle_seconds, self.is_showing_move = 0, False

    def leave(self) -> None:
        """The player leaves the table or closes the window."""
        self.scene.leave()
        self.timer.stop()

    def update(self, seconds: float) -> bool:
        has_changed = self.scene.update(seconds) | self.flourish.update(seconds)
        self._idle_seconds = 0 if self.scene.is_busy else self._idle_seconds + seconds
        if self.is_showing_move and not self.scene.is_busy:
            self._after_move()
            has_changed = True
        has_changed |= self.follow_review() | self.adviser.update() | self._let_computer_play()
        return self._run_clock() | has_changed

    def _run_clock(self) -> bool:
        """Nobody's time runs while a move is shown, the coach warns, or the computer holds its move back."""
        timer = self.timer
        is_deciding = self.match.to_act in self.match.people or self._computer.is_thinking
        timer.run(is_deciding and not self.is_showing_move and not self.adviser.is_warning)
        if timer.is_ticking and timer.has_run_out:
            self.look_at(None)
            self.play(TIMEOUT)
        timer.save()
        before, self._clock_shown = self._clock_shown, self.clock_signature
        return self._clock_shown != before

    @property
    def clock_signature(self) -> object:
        """All that the clock's faces show. The table is drawn again only when that changes."""
        times = self.timer.times(self.shown)
        return (times, self.timer.is_paused, self.timer.is_ticking) if times else None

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
        has_move = self._computer.think(self.timer.allowance())
        if not has_move or self._idle_seconds * self.services.stack.preferences.speed < pause:
            return False
        self.scene.perform(self._computer.move())
        return True

    # Going back and forth

    @property
    def can_undo(self) -> bool:
        return self.content.allows_help and any(
            cursor < self.match.cursor for cursor in decisions(self.match)
        )

    @property
    def can_redo(self) -> bool:
        return self.match.cursor < len(self.match.line)

    def undo(self) -> None:
        """Put back a move that is partly made, or else return to a person's last decision."""
        if not self.scene.take_back() and self.can_undo:
            self.go_to(max(cursor for cursor in decisions(self.match) if cursor < self.match.cursor))

    def redo(self) -> None:
        if self.can_redo:
            later = [cursor for cursor in decisions(self.match) if cursor > self.match.cursor]
            self.go_to(min(later, default=len(self.match.line)))

    def go_to(self, cursor: int) -> None:
        """Play on from another move. The later ones can be redone, and a new one takes them back."""
        self.match.go_to(cursor)
        self.timer.follow_cursor()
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
