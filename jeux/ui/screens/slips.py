"""Protection against accidental presses: a button that has come under a busy hand is not pressed by it."""

import math
from collections import Counter
from collections.abc import Hashable
from enum import Enum, auto

from jeux.ui.controls import Control

DOUBLE_PRESS = 0.6  # seconds between the two halves of a double click, for a slow hand
REACTION = 0.5  # seconds in which nobody can have read a new button
DRUMMING_PAUSE = 4.0  # seconds of rest that end a run of presses on nothing
BOARD_DRUMMING = 3  # presses on one spot of a board, of which the first two may well be a move
LONG_AGO = -math.inf


class Press(Enum):
    """What an event says of itself."""

    SCRIPTED = auto()  # from a program, which looks before it presses and takes no time to
    SINGLE = auto()
    REPEATED = auto()  # the rest of a double click, or a key that is held down


class Intent(Enum):
    MEANT = auto()
    SLIP = auto()
    DRUMMING = auto()  # a slip that will go on unless the player is told


class SlipGuard:
    """It follows one hand: what lies under the pointer, or what has the keyboard's focus.

    A control that the hand went to is always meant. So is the button that it chose last: repeats work.
    """

    def __init__(self) -> None:
        self._screen: Hashable = None
        self._control: Control | None = None
        self._now = 0.0
        self._came_at: float | None = None  # when the control came under the hand, if it came by itself
        self._pressed_at = LONG_AGO
        self._pressed_on: Hashable = None  # a screen
        self._has_moved = True
        self._misses = 0  # presses in a row that chose no button
        self._is_drumming = False
        self._chosen: Counter[str] = Counter()  # the buttons of this screen, and how often
        self._last_chosen: str | None = None

    def update(self, seconds: float) -> None:
        self._now += seconds

    def aim(self) -> None:
        """The hand has moved on purpose."""
        self._has_moved, self._pressed_at, self._misses, self._is_drumming = True, LONG_AGO, 0, False

    def watch(self, screen: Hashable, control: Control | None) -> None:
        """Note what is under the hand now."""
        is_new = screen is not self._screen or _name_of(control) != _name_of(self._control)
        if screen is not self._screen:
            self._chosen, self._last_chosen = Counter(), None
        if is_new or self._has_moved:
            self._came_at = None if self._has_moved else self._now
        self._screen, self._control, self._has_moved = screen, control, False

    def press(self, press: Press) -> Intent:
        """Judge a press on what was last watched."""
        pause, self._pressed_at = self._now - self._pressed_at, self._now
        if pause >= DRUMMING_PAUSE:
            self._misses, self._is_drumming = 0, False
        is_double = press is Press.REPEATED or (press is Press.SINGLE and pause < DOUBLE_PRESS)
        intent, self._pressed_on = self._judge(press, is_double), self._screen
        if intent is Intent.MEANT:
            self._note(press, is_double)
        return intent

    @property
    def is_on_last_chosen(self) -> bool:
        return self._control is not None and self._control.name == self._last_chosen

    def _judge(self, press: Press, is_double: bool) -> Intent:
        control = self._control
        if control is None or self._came_at is None or self.is_on_last_chosen:
            return Intent.MEANT
        if control.action is None:  # a board only loses the rest of the double click that opened its screen
            return Intent.SLIP if is_double and self._pressed_on is not self._screen else Intent.MEANT
        is_usual = control.name in dict(self._chosen.most_common(1))  # such as Throw, which is waited for
        if self._is_drumming and not is_usual:
            return Intent.DRUMMING
        is_unread = press is not Press.SCRIPTED and self._now - self._came_at < REACTION
        return Intent.SLIP if is_double or (is_unread and not is_usual) else Intent.MEANT

    def _note(self, press: Press, is_double: bool) -> None:
        control, self._came_at = self._control, None
        if control and control.action:
            self._chosen[control.name] += 1
            self._last_chosen, self._misses, self._is_drumming = control.name, 0, False
            return
        self._misses += 1
        if control and control.takes_focus:
            self._is_drumming |= press is not Press.SCRIPTED and self._misses >= BOARD_DRUMMING
        else:
            self._is_drumming |= self._misses > 1 or not is_double


def _name_of(control: Control | None) -> str | None:
    return control.name if control else None
