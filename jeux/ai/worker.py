"""The process in which the computer thinks, so that the window never waits.

One pipe joins the two. The window sends a task, and perhaps `CANCEL` after it. The worker sends back its log
records, then `_Finished` or `_Failed`; only then is it sent the next task.
"""

import logging
import multiprocessing
import pickle
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from logging.handlers import QueueHandler
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

from jeux.ai.cancellation import JobCancelled, cancel_requested
from jeux.core.system import process_tree
from jeux.core.system.frozen import restore_library_path

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Connection
else:
    from multiprocessing.connection import Connection

Answer = TypeVar("Answer")

TIMEOUT = 20.0  # seconds; far beyond any real search, even on a slow machine that has just woken
MAX_TRIES = 2
CANCEL = b"cancel"  # no pickle looks like this

log = logging.getLogger(__name__)


@dataclass
class Job(Generic[Answer]):
    """A future: once `is_settled`, it holds its answer, or None if no worker could give one."""

    task: Callable[[], Answer]
    answer: Answer | None = None
    is_settled: bool = False
    tries: int = 0

    def drop(self) -> None:
        """Cancel the job. If it is running, the next `Worker.poll` tells it to stop."""
        self.is_settled = True


@dataclass(frozen=True)
class _Finished:
    answer: object  # None if the job was cancelled


class _Failed:
    """The task raised an exception, which the worker has logged."""


class Worker:
    """Runs jobs in turn. A process that fails, dies or hangs is replaced, and its job is tried again."""

    def __init__(self, timeout: float = TIMEOUT) -> None:
        self.timeout = timeout
        self._waiting: deque[Job[Any]] = deque()
        self._current: Job[Any] | None = None
        self._is_cancelling = False
        self._deadline = 0.0
        self._child: tuple[BaseProcess, Connection] | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._current or self._waiting)

    def ask(self, task: Callable[[], Answer]) -> Job[Answer]:
        """The task must be picklable: a `partial` of a module's own function, say."""
        job = Job(task)
        self._waiting.append(job)
        self.poll()
        return job

    def poll(self) -> None:
        """Take in what the worker has sent, cancel a dropped job and start the next, without ever waiting."""
        try:
            self._receive()
            self._cancel_if_dropped()
            self._start_next()
        except (OSError, EOFError):
            process = self._child[0] if self._child else None
            self.stop()
            # A crash in native code leaves no traceback: the exit code is all that tells of it.
            exit_code = process.exitcode if process else None
            log.warning("The worker has failed (exit code %s), and is replaced", exit_code, exc_info=True)

    def stop(self) -> None:
        """End the process. The next job starts another."""
        if self._child:
            process, pipe = self._child
            _kill_process_tree(process)
            process.kill()  # it may be too young to have a process group
            pipe.close()
            process.join()
        if self._current:
            self._waiting.appendleft(self._current)
        self._child = self._current = None

    def _receive(self) -> None:
        while self._current and self._pipe().poll():
            message = self._pipe().recv()
            if isinstance(message, logging.LogRecord):
                # `handle` skips the logger's level: the worker has already chosen what is worth logging.
                logging.getLogger(message.name).handle(message)
            elif isinstance(message, _Failed):
                self.stop()  # its state may be what is broken
            else:
                if not self._current.is_settled:
                    self._current.answer, self._current.is_settled = message.answer, True
                self._current = None
        if self._current and time.monotonic() > self._deadline:
            raise TimeoutError(f"no answer in {self.timeout} seconds")

    def _cancel_if_dropped(self) -> None:
        if self._current and self._current.is_settled and not self._is_cancelling:
            self._is_cancelling = True
            self._pipe().send_bytes(CANCEL)

    def _start_next(self) -> None:
        while self._waiting and not self._current:
            job = self._waiting.popleft()
            job.is_settled |= job.tries >= MAX_TRIES
            if not job.is_settled:
                job.tries += 1
                self._current, self._is_cancelling = job, False
                self._deadline = time.monotonic() + self.timeout
                self._pipe().send_bytes(pickle.dumps(job.task))

    def _pipe(self) -> Connection:
        if self._child is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), name="jeux-worker", daemon=True)
            process.start()
            theirs.close()
            self._child = process, ours
        return self._child[1]


class _PipeHandler(QueueHandler):
    """Sends each log record down the pipe. The base class makes it picklable, with its traceback as text."""

    def __init__(self, pipe: Connection) -> None:
        super().__init__(SimpleQueue())  # which stays empty
        self.pipe = pipe

    def enqueue(self, record: logging.LogRecord) -> None:
        self.pipe.send(record)


def _serve(pipe: Connection) -> None:
    """Sleeps between jobs. Neither it nor an engine of its own outlives the app, even a killed one."""
    process_tree.become_root()
    restore_library_path()
    worker = multiprocessing.current_process()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_details: _kill_process_tree(worker))
    _forward_logs(pipe)
    tasks: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_end_with_the_app, daemon=True).start()
    threading.Thread(target=_listen, args=(pipe, tasks), daemon=True).start()
    with suppress(OSError):
        while True:
            pipe.send_bytes(_run(tasks.get()))
    _kill_process_tree(worker)


def _forward_logs(pipe: Connection) -> None:
    """Only the window's process writes the log file, since two could not share its rotation."""
    logger = logging.getLogger("jeux")
    logger.setLevel(logging.INFO)
    logger.addHandler(_PipeHandler(pipe))


def _listen(pipe: Connection, tasks: SimpleQueue[bytes]) -> None:
    """Reads in a thread of its own, so that `CANCEL` is heard while a task runs."""
    with suppress(EOFError, OSError):
        while True:
            message = pipe.recv_bytes()
            if message == CANCEL:
                cancel_requested.set()
            else:
                cancel_requested.clear()
                tasks.put(message)
    _kill_process_tree(multiprocessing.current_process())


def _run(pickled_task: bytes) -> bytes:
    """Unpickling and pickling are done here, so that their errors are logged too."""
    try:
        task = pickle.loads(pickled_task)
        return pickle.dumps(_Finished(task()))
    except JobCancelled:
        return pickle.dumps(_Finished(None))
    except Exception:
        log.exception("A task has failed in the worker")
        return pickle.dumps(_Failed())


def _end_with_the_app() -> None:
    if app := multiprocessing.parent_process():
        app.join()
        _kill_process_tree(multiprocessing.current_process())


def _kill_process_tree(worker: BaseProcess) -> None:
    assert worker.pid
    process_tree.kill(worker.pid)
