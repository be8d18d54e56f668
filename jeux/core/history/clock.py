"""A game clock. What each player has left follows from how long their moves took, so undo winds it back."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Protocol, Self

MINUTE = 60
LONGEST_TIME = 24 * 60 * MINUTE
TIME_DIGITS = 1  # times are kept to a tenth of a second


class TimedMove(Protocol):
    @property
    def seat(self) -> int: ...

    @property
    def seconds(self) -> float | None: ...

    @property
    def move(self) -> object: ...


@dataclass(frozen=True)
class ClockSetting:
    seconds: tuple[int, ...]  # that each seat starts with
    increment: int = 0  # Fischer's: added after each move

    @property
    def is_valid(self) -> bool:
        are_times = all(type(seconds) is int and 0 < seconds <= LONGEST_TIME for seconds in self.seconds)
        return len(self.seconds) == 2 and are_times and 0 <= self.increment <= LONGEST_TIME

    def rotated(self, first: int) -> Self:
        """For the same players, once the one in seat `first` has moved to seat 0."""
        return replace(self, seconds=self.seconds[first:] + self.seconds[:first])

    def readings(self, steps: Iterable[TimedMove]) -> Iterator[tuple[float, ...]]:
        """Both clocks at the start, and then after each step. One that was not timed changes nothing."""
        left: list[float] = list(self.seconds)
        yield tuple(left)
        for step in steps:
            if step.seconds is not None:
                earned = 0 if step.move is None else self.increment
                left[step.seat] = round(max(0, left[step.seat] - step.seconds) + earned, TIME_DIGITS)
            yield tuple(left)

    def left_after(self, steps: Iterable[TimedMove]) -> tuple[float, ...]:
        *_earlier, last = self.readings(steps)
        return last
