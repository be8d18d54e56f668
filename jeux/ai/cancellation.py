"""Cooperative cancellation: a job stops at its next look at the clock, so the worker keeps its caches."""

import threading
import time

cancel_requested = threading.Event()  # for the job that this process runs; only the worker sets it


class JobCancelled(Exception):
    """Nobody waits for the answer any more."""


def raise_if_cancelled() -> None:
    if cancel_requested.is_set():
        raise JobCancelled


def cancellable_clock() -> float:
    raise_if_cancelled()
    return time.perf_counter()
