"""The process in which the computer thinks, so that the window never waits."""

import logging
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

from jeux.core.system.frozen import restore_library_path

Answer = TypeVar("Answer")

PATIENCE = 20.0  # seconds; far beyond any honest thought, even on a slow machine that has just woken
TRIES = 2

log = logging.getLogger(__name__)


@dataclass
class Job(Generic[Answer]):
    """Once `is_settled`, it holds its answer, or None if no worker could give one."""

    task: Callable[[], Answer]
    answer: Answer | None = None
    is_settled: bool = False
    tries: int = 0

    def drop(self) -> None:
        """The position has gone: a late answer will be thrown away."""
        self.is_settled = True


class Worker:
    """Answers questions in turn. A process that dies or hangs is replaced, and asked again."""

    def __init__(self, patience: float = PATIENCE) -> None:
        self.patience = patience
        self._waiting: deque[Job[Any]] = deque()
        self._asked: Job[Any] | None = None
        self._deadline = 0.0
        self._running: tuple[BaseProcess, Connection] | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._asked or self._waiting)

    def ask(self, task: Callable[[], Answer]) -> Job[Answer]:
        """The task must be picklable: a `partial` of a module's own function, say."""
        question = Job(task)
        self._waiting.append(question)
        self.poll()
        return question

    def poll(self) -> None:
        """Take in an answer and send the next question, without ever waiting."""
        try:
            self._receive()
            self._send()
        except (OSError, EOFError):
            log.warning("The worker has failed, and is replaced", exc_info=True)
            self.stop()

    def stop(self) -> None:
        """End the process. The next question starts another."""
        if self._running:
            process, pipe = self._running
            _kill_family(process)
            process.kill()  # it may be too young to have a family
            pipe.close()
            process.join()
        if self._asked:
            self._waiting.appendleft(self._asked)
        self._running = self._asked = None

    def _receive(self) -> None:
        if not (self._asked and self._running):
            return
        _process, pipe = self._running
        if pipe.poll():
            answer = pipe.recv()
            if not self._asked.is_settled:
                self._asked.answer, self._asked.is_settled = answer, True
            self._asked = None
        elif time.monotonic() > self._deadline:
            raise TimeoutError

    def _send(self) -> None:
        while self._waiting and not self._asked:
            question = self._waiting.popleft()
            question.is_settled |= question.tries >= TRIES
            if not question.is_settled:
                question.tries += 1
                self._asked, self._deadline = question, time.monotonic() + self.patience
                self._pipe().send(question.task)

    def _pipe(self) -> Connection:
        if self._running is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), name="jeux-worker", daemon=True)
            process.start()
            theirs.close()
            self._running = process, ours
        return self._running[1]


def _serve(pipe: Connection) -> None:
    """Sleeps between questions. Neither it nor an engine of its own outlives the app, even a killed one."""
    if sys.platform != "win32":
        os.setpgrp()
    restore_library_path()
    worker = multiprocessing.current_process()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_details: _kill_family(worker))
    threading.Thread(target=_end_with_the_app, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(pipe.recv()())
    _kill_family(worker)


def _end_with_the_app() -> None:
    if app := multiprocessing.parent_process():
        app.join()
        _kill_family(multiprocessing.current_process())


def _kill_family(worker: BaseProcess) -> None:
    """End a worker together with every program that it has started."""
    assert worker.pid
    with suppress(OSError):
        if sys.platform == "win32":
            command = ["taskkill", "/F", "/T", "/PID", str(worker.pid)]
            subprocess.run(command, capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW)
        else:
            os.killpg(worker.pid, signal.SIGKILL)
