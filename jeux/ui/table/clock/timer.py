"""Times the move to come by the real clock, and in a timed game counts the players' time down."""

import math

from jeux.ai.tasks import THINKING_SECONDS
from jeux.core.history.clock import TIME_DIGITS
from jeux.core.match import AnyMatch
from jeux.core.notation.movetext import UNFINISHED
from jeux.core.notation.recorded_end import recorded_result
from jeux.core.rules import TIMEOUT
from jeux.ui.services import AppServices

ASLEEP = 30.0  # seconds without a frame, which no drag of the window or stall explains
SAVE_EVERY = 3.0  # seconds of a player's time: all that a kill can forgive
TENTHS_BELOW = 10.0
MOVES_TO_GO = 40  # the computer spreads its time as if so many moves were always left
SHARE_OF_INCREMENT = 0.75


class MoveTimer:
    """It subtracts readings of the stack's clock, since summed frame times would lose every stall."""

    def __init__(self, services: AppServices, match: AnyMatch) -> None:
        self.services, self.match = services, match
        self.is_paused = True  # then a timed game waits for a person to move, or to start the clock
        self._since: float | None = None  # the last reading, while time runs
        self._saved, self._node = match.spent, match.node

    @property
    def is_live(self) -> bool:
        """Whether a flag can fall. Once the game has a result, other lines are tried at leisure."""
        match = self.match
        if match.time_control is None or match.result or match.outcome:
            return False
        return recorded_result(match, match.main_end) == UNFINISHED

    @property
    def is_ticking(self) -> bool:
        """Whether someone's time is being counted down."""
        return self._since is not None and self.is_live

    def run(self, should_run: bool) -> None:
        """Count the time since the last call if it was running, and then let it run on or stop it."""
        now = self.services.stack.now()
        if self._since is not None:
            if now - self._since < ASLEEP:
                self._spend(now - self._since)
            else:
                self.is_paused = True
        is_waiting = self.is_paused and self.is_live
        self._since = now if should_run and not is_waiting else None

    def _spend(self, seconds: float) -> None:
        """The computer pays for its search, and not for a worker that starts or a window that stalls."""
        match = self.match
        match.spent += seconds
        if self.is_live:
            is_person = match.to_act in match.people
            match.spent = min(match.spent, self._at_turn_start() if is_person else self.allowance())

    def stop(self) -> None:
        """Until the next frame at the table."""
        self.run(should_run=False)
        self.save(unless_within=0)

    def pause(self) -> None:
        self.stop()
        self.is_paused = True

    def toggle(self) -> None:
        if self.is_paused:
            self.is_paused = False
        else:
            self.pause()

    def save(self, unless_within: float = SAVE_EVERY) -> None:
        """Save the time spent on a move that is not yet made."""
        if self.match.spent - self._saved > unless_within and self.is_live:
            self._saved = self.match.spent
            self.services.save(self.match)

    def begin_turn(self) -> None:
        self.match.spent, self._saved, self._since = 0, 0, None
        self._node = self.match.node

    def follow_cursor(self) -> None:
        """After an undo or a redo the clocks stand as they did when that turn began, and wait."""
        if self.match.node != self._node:
            self.begin_turn()
            self.is_paused = True

    @property
    def seconds_taken(self) -> float | None:
        """What is recorded with the move. Those tried after a timed game are not on its clock."""
        is_off_the_clock = self.match.time_control and not self.is_live
        return None if is_off_the_clock else round(self.match.spent, TIME_DIGITS)

    @property
    def has_run_out(self) -> bool:
        match = self.match
        is_on_the_clock = self.is_live and not self.is_paused and match.to_act in match.people
        return is_on_the_clock and match.spent >= self._at_turn_start()

    def allowance(self) -> float:
        """How long the computer may think: never more than half of what it has, so that some is left."""
        control = self.match.time_control
        if control is None or not self.is_live:
            return THINKING_SECONDS
        left = self._at_turn_start()
        return min(left / MOVES_TO_GO + SHARE_OF_INCREMENT * control.increment, left / 2, THINKING_SECONDS)

    def _at_turn_start(self) -> float:
        seat: int = self.match.state.to_act
        return _left_at(self.match)[seat]

    def times(self, shown: AnyMatch) -> tuple[float, ...]:
        """What the faces show: the time now, or in a finished game as it was at the move shown."""
        match = self.match
        if self.is_live:
            left = list(_left_at(match))
            left[match.state.to_act] -= match.spent
            return tuple(_rounded_up(max(0, seconds)) for seconds in left)
        is_played_on = shown is match and not match.outcome and match.node != match.main_end
        if match.time_control is None or is_played_on or shown.line[-1:] != [match.main_end]:
            return ()
        return tuple(map(_rounded_up, _left_at(shown)))


def _left_at(match: AnyMatch) -> tuple[float, ...]:
    left = list(match.time_control.left_after(match.played) if match.time_control else ())
    if match.last and match.last.text == TIMEOUT:  # a file does not say how long that took
        left[match.last.seat] = 0
    return tuple(left)


def _rounded_up(seconds: float) -> float:
    """To seconds, or at the end to tenths. So a clock only shows zero once its flag has fallen."""
    per_second = 10 if seconds < TENTHS_BELOW else 1
    return math.ceil(round(seconds * per_second, 6)) / per_second
