"""The window's side of the database. It reads a mirror in memory, and leaves the disk to a thread."""

import logging
import sqlite3
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from jeux.app.store.data_folder import DataFolder
from jeux.app.store.database_file import DatabaseFile
from jeux.app.store.migration import Migration
from jeux.app.store.news import News
from jeux.app.store.writer import Answer, Change, Writer
from jeux.database.connections import transaction, with_empty_tables

QUIET = 0.5  # seconds without a request, after which the thread tries again, tidies, and looks for changes

log = logging.getLogger(__name__)


class Request(NamedTuple):
    task: Callable[[], object]
    future: Future[Any]
    then: Callable[[Any], object]


class Mirror(NamedTuple):
    db: sqlite3.Connection
    changes: int  # how many of this window's it holds


class Store:
    def __init__(self, data_folder: DataFolder) -> None:
        self.data_folder = data_folder
        self.mirror = with_empty_tables()
        self.is_open = False  # whether the mirror has been filled yet
        self.news: deque[News] = deque()
        self.migration = Migration(data_folder.folder)
        self._writer = Writer(DatabaseFile(data_folder, self.migration, self.news.append), self.news.append)
        self._inbox: SimpleQueue[Change | Request | None] = SimpleQueue()
        self._mirrors: deque[Mirror] = deque()
        self._has_mirror = threading.Event()
        self._is_needed = threading.Event()
        self._requests: deque[Request] = deque()
        self._recent: deque[Change] = deque()  # those that no mirror from the thread has held yet
        self._forgotten = 0  # how many came before them
        self._thread = threading.Thread(target=self._run, name="store", daemon=True)
        self._thread.start()

    @property
    def has_unsaved_changes(self) -> bool:
        """Of which the player has not been told once and for all."""
        return bool(self._writer.unsaved) and not self._writer.is_newer

    @property
    def is_failing(self) -> bool:
        return self._writer.is_failing

    def change(self, change: Change) -> None:
        """An optimistic update: one transaction on the mirror now, and the same on the disk soon."""
        with transaction(self.mirror):
            change(self.mirror)
        self._recent.append(change)
        self._post(change)

    def ask(self, query: Callable[[sqlite3.Connection], Answer], then: Callable[[Answer], object]) -> None:
        """Query the whole database. A later `poll` hands the answer to `then`."""
        self._request(partial(self._writer.read, query), then)

    def after_writing(self, then: Callable[[], object]) -> None:
        """Call `then` once every change so far has been tried, whether or not the disk took it."""
        self._request(self._send_mirror, lambda _nothing: then())

    def poll(self) -> bool:
        """Take in what the thread has sent. True if a request was answered."""
        answered = []
        while self._requests and self._requests[0].future.done():
            answered.append(self._requests.popleft())
        self._take_mirrors()
        for request in answered:
            request.then(request.future.result())
        return bool(answered)

    # These wait, so they are for launching, quitting and the robot.

    def wait_until_open(self, seconds: float | None = None) -> None:
        self._has_mirror.wait(seconds)
        self._take_mirrors()

    def wait_for_answers(self) -> bool:
        """True if any were awaited."""
        was_waiting = bool(self._requests)
        while self._requests:
            wait([self._requests[0].future])
            self.poll()
        return was_waiting

    def flush(self) -> None:
        self.after_writing(lambda: None)
        self.wait_for_answers()

    def close(self) -> None:
        """A migration under way is not waited for: it is one transaction, and will be done again."""
        self._inbox.put(None)
        self._is_needed.set()
        if self.is_open or self._recent:
            self._thread.join()

    def _request(self, task: Callable[[], Answer], then: Callable[[Answer], object]) -> None:
        request = Request(task, Future(), then)
        self._requests.append(request)
        self._post(request)

    def _post(self, message: Change | Request) -> None:
        if self._thread.is_alive():
            self._inbox.put(message)
            self._is_needed.set()
        else:  # after `close`, nothing is left to wait in a queue
            self._serve(message)
            self._writer.close()

    def _take_mirrors(self) -> None:
        """Rebase: the changes made since the thread took its copy are played again on top of it."""
        while self._mirrors:
            mirror = self._mirrors.popleft()
            self.mirror.close()
            self.mirror, self.is_open = mirror.db, True
            while self._forgotten < mirror.changes:
                self._recent.popleft()
                self._forgotten += 1
            for change in self._recent:
                with transaction(self.mirror):
                    change(self.mirror)

    # The thread

    def _run(self) -> None:
        _logging_errors(lambda: self._send(self._writer.first_look()))
        if self._has_mirror.is_set():
            self._is_needed.wait(QUIET)  # checking the whole file would compete with the first frame
        _logging_errors(self._writer.open)
        _logging_errors(self._send_mirror)
        if not self._has_mirror.is_set():
            self._send(with_empty_tables())
        while True:
            try:
                message = self._inbox.get(timeout=QUIET)
            except Empty:
                _logging_errors(self._rest)
                continue
            if message is None:
                _logging_errors(self._writer.close)
                return
            _logging_errors(partial(self._serve, message))

    def _serve(self, message: Change | Request) -> None:
        if not isinstance(message, Request):
            self._writer.add(message)
            if not self._writer.is_failing:  # or else the next quiet moment tries again
                self._writer.write()
            return
        try:
            self._writer.write()
            message.future.set_result(message.task())
        except Exception as error:
            message.future.set_exception(error)

    def _rest(self) -> None:
        self._writer.write()
        self._writer.tidy()
        self._send_mirror()

    def _send_mirror(self) -> None:
        self._send(self._writer.fresh_mirror())

    def _send(self, db: sqlite3.Connection | None) -> None:
        if db:
            self._mirrors.append(Mirror(db, self._writer.received))
            self._has_mirror.set()


def _logging_errors(task: Callable[[], object]) -> None:
    """The thread must outlive any bug, or nothing more would be saved."""
    try:
        task()
    except Exception:
        log.exception("An unexpected error in the store")
