"""The clock in PGN and PDN: the `TimeControl` tag, and a `[%clk 0:04:58]` in each move's comment."""

import re
from collections.abc import Sequence
from dataclasses import replace

from jeux.core.history.clock import MINUTE, TIME_DIGITS, ClockSetting
from jeux.core.history.tree import Node
from jeux.core.match import AnyMatch

TIME_CONTROL = "TimeControl"
PERIOD = re.compile(r"([0-9]{1,5})(?:\+([0-9]{1,5}))?")  # one for the whole game, with its increment
READING = re.compile(r"\[%clk +([0-9]{1,2}):([0-9]{1,2}):([0-9]{1,2}(?:\.[0-9]{1,3})?)\]")
HOUR = 60 * MINUTE


def clock_tags(match: AnyMatch, seats: Sequence[str]) -> dict[str, str]:
    """The standard has no tag for time odds, so each seat then has its own, such as `WhiteTimeControl`."""
    control = match.time_control
    if control is None:
        return {}
    periods = [f"{seconds}+{control.increment}".removesuffix("+0") for seconds in control.seconds]
    if len(set(periods)) == 1:
        return {TIME_CONTROL: periods[0]}
    own = {seat + TIME_CONTROL: period for seat, period in zip(seats, periods, strict=True)}
    return {TIME_CONTROL: "?", **own}


def clock_comments(match: AnyMatch) -> dict[Node, str]:
    """For each move that was played against the clock, unless its comment says so already."""
    if match.time_control is None:
        return {}
    _start, *readings = match.time_control.readings(match.played)
    return {
        node: _reading_text(left[step.seat])
        for node, step, left in zip(match.line, match.played, readings, strict=False)
        if step.move is not None and step.seconds is not None and not READING.search(step.annotation.comment)
    }


def read_clock(match: AnyMatch, tags: dict[str, str], seats: Sequence[str]) -> None:
    """Give a match its clock, if the file accounts for every move. Otherwise the times stay mere comments."""
    control = _time_control(tags, seats)
    taken = control and _seconds_taken(match, control)
    if taken:
        match.time_control = control
        for node, seconds in taken.items():
            match.tree[node] = replace(match.tree[node], seconds=seconds)


def _time_control(tags: dict[str, str], seats: Sequence[str]) -> ClockSetting | None:
    first, second = (
        PERIOD.fullmatch(tags.get(seat + TIME_CONTROL, tags.get(TIME_CONTROL, ""))) for seat in seats
    )
    if not first or not second or first[2] != second[2]:
        return None
    control = ClockSetting((int(first[1]), int(second[1])), int(first[2] or 0))
    return control if control.is_valid else None


def _seconds_taken(match: AnyMatch, control: ClockSetting) -> dict[Node, float] | None:
    left: list[float] = list(control.seconds)
    taken = {}
    for node, step in zip(match.line, match.steps, strict=True):
        if step.move is None:
            continue
        found = READING.search(step.annotation.comment)
        if not found:
            return None
        reading = round(int(found[1]) * HOUR + int(found[2]) * MINUTE + float(found[3]), TIME_DIGITS)
        taken[node] = round(left[step.seat] + control.increment - reading, TIME_DIGITS)
        if taken[node] < 0:  # the player was given more time
            return None
        left[step.seat] = reading
    return taken


def _reading_text(left: float) -> str:
    minutes, seconds = divmod(left, MINUTE)
    hours, minutes = divmod(int(minutes), MINUTE)
    return f"[%clk {hours}:{minutes:02}:{f'{seconds:04.1f}'.removesuffix('.0')}]"
