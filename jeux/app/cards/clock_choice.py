"""The part of the set-up card that chooses a clock: a usual one, or each player's own time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from jeux.app.cards.seats import LABEL_WIDTH, ROW
from jeux.core.history.clock import MINUTE, ClockSetting
from jeux.core.language import _
from jeux.core.player import Player
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.table.names import name_of
from jeux.ui.widgets import inputs
from jeux.ui.widgets.buttons import BUTTON_HEIGHT, GAP

USUAL = ((1, 0), (3, 2), (5, 0), (10, 0), (15, 10), (30, 0))  # minutes, and seconds of increment
PRESETS = {f"{minutes}+{extra}": ClockSetting((minutes * MINUTE,) * 2, extra) for minutes, extra in USUAL}
NO_CLOCK = "none"
MINUTES = (*range(1, 11), 12, 15, 20, 25, 30, 45, 60, 90)
INCREMENTS = (0, 1, 2, 3, 5, 10, 15, 20, 30)


class ClockChoice:
    def __init__(self, control: ClockSetting | None) -> None:
        self.control = control
        self.is_unfolded = control is not None

    def fold(self) -> None:
        self.is_unfolded = not self.is_unfolded

    def swap(self) -> None:
        """Players who change places keep their times."""
        self.control = self.control and self.control.rotated(1)

    def draw(self, canvas: Canvas, area: FRect, players: Sequence[Player]) -> float:
        """From the top of an area. Gives the y below it."""
        control, row = self.control, area.move_to(height=BUTTON_HEIGHT)
        labels = {NO_CLOCK: _("No clock")} | {name: _label(preset) for name, preset in PRESETS.items()}
        usual = (name for name, preset in PRESETS.items() if preset == control)
        inputs.choice(canvas, row, "clock", labels, next(usual, "") if control else NO_CLOCK, self._choose)
        if control is None:
            return area.top + ROW
        half = row.move_to(width=row.width / 2 - GAP).move(0, ROW)
        for seat, place in enumerate((half, half.move_to(right=row.right))):
            strip = inputs.labelled(canvas, place, name_of(players, seat), LABEL_WIDTH)
            minutes, choose = control.seconds[seat] // MINUTE, partial(self._set_minutes, control, seat)
            label = _("{minutes} min", minutes=minutes)
            inputs.stepper(canvas, strip, f"minutes:{seat}", label, minutes, MINUTES, choose)
        strip = inputs.labelled(canvas, half.move(0, ROW), _("Added for each move"), LABEL_WIDTH)
        label, choose = _("{seconds} s", seconds=control.increment), partial(self._set_increment, control)
        inputs.stepper(canvas, strip, "increment", label, control.increment, INCREMENTS, choose)
        return area.top + 3 * ROW

    def _choose(self, name: str) -> None:
        self.control = PRESETS.get(name)

    def _set_minutes(self, control: ClockSetting, seat: int, minutes: int) -> None:
        seconds = list(control.seconds)
        seconds[seat] = minutes * MINUTE
        self.control = replace(control, seconds=tuple(seconds))

    def _set_increment(self, control: ClockSetting, increment: int) -> None:
        self.control = replace(control, increment=increment)


def _label(preset: ClockSetting) -> str:
    minutes = _("{minutes} min", minutes=preset.seconds[0] // MINUTE)
    increment = _("{seconds} s", seconds=preset.increment)
    return f"{minutes} + {increment}" if preset.increment else minutes
