"""Cooperative cancellation: a job stops at its next look at the clock, so the worker keeps its caches."""

import itertools
import threading
import time
from collections.abc import Callable

cancel_requested = threading.Event()  # for the job that this process runs; only the worker sets it


class JobCancelled(Exception):
    """Nobody waits for the answer any more."""


def raise_if_cancelled() -> None:
    if cancel_requested.is_set():
        raise JobCancelled


def cancellable_clock() -> float:
    raise_if_cancelled()
    return time.perf_counter()


def counting_clock(tick: float) -> Callable[[], float]:
    """A clock that moves a tick each time it is read, so that it measures work, alike on any machine."""
    readings = itertools.count()

    def clock() -> float:
        raise_if_cancelled()
        return tick * next(readings)

    return clock
