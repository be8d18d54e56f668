"""Write-behind: the changes that wait for the disk, tried again until it takes them.

All of it runs on the store's thread. While the disk refuses, a copy in memory stands in for it.
"""

import logging
import sqlite3
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from jeux.app.store.database_file import STORAGE_ERRORS, DatabaseFile
from jeux.app.store.mirror import mirror_of
from jeux.app.store.news import News
from jeux.database import connections, schema
from jeux.database.connections import transaction
from jeux.database.schema import NewerFormat

Answer = TypeVar("Answer")
Change = Callable[[sqlite3.Connection], object]

ATTEMPTS = 3  # in a row, when the file is locked or has to be restored
BUSY_PAUSE = 0.05  # seconds
SPARE_EVERY = 300  # seconds, if anything has changed

log = logging.getLogger(__name__)


class Unavailable(Exception):
    """The disk cannot be used for now."""


class Writer:
    def __init__(self, file: DatabaseFile, tell: Callable[[News], None]) -> None:
        self._file, self._tell = file, tell
        self.unsaved: deque[Change] = deque()
        self.received = 0  # how many changes, saved or not
        self.is_failing = self.is_newer = False
        self._since_spare: list[Change] = []  # a redo log, played again over the spare copy if it is needed
        self._spare_due = 0.0
        self._stand_in: sqlite3.Connection | None = None
        self._mirrored: object = None  # the state of the disk, as the window last saw it
        self._needs_checkpoint = False

    def first_look(self) -> sqlite3.Connection | None:
        """A mirror to open the window with, if one can be had before the file is checked or created."""
        try:
            self._file.refuse_newer()
            if self._file.is_first_launch():
                return connections.with_empty_tables()
            return mirror_of(self._file.data_folder.database)
        except NewerFormat:
            self._give_up()
        except STORAGE_ERRORS:
            pass  # opening it properly will find out what is wrong
        return None

    def open(self) -> None:
        try:
            self._on_disk(schema.format_of)
        except Exception as error:
            self._fail(error)
            return
        if self._file.data_folder.is_spare_stale():
            self._write_spare()

    def add(self, change: Change) -> None:
        self.unsaved.append(change)
        self.received += 1
        if self._stand_in:
            _apply(self._stand_in, change)

    def write(self) -> None:
        if not self.unsaved:
            return
        try:
            while self.unsaved:
                self._on_disk(self._write_next)
        except Exception as error:
            self._fail(error)
            return
        if self.is_failing:
            self._tell(News.SAVED_AGAIN)
        self.is_failing = False
        self._drop_stand_in()

    def read(self, query: Callable[[sqlite3.Connection], Answer]) -> Answer:
        """It sees every change, saved or not."""
        if not self.is_failing:
            with suppress(Unavailable):
                return self._on_disk(lambda db: self._write_then_read(db, query))
        return query(self._standing_in())

    def fresh_mirror(self) -> sqlite3.Connection | None:
        """If this window or another has changed anything since the last."""
        if not self.is_failing:
            with suppress(Unavailable):
                return self._on_disk(lambda db: self._write_then_read(db, self._mirror_if_changed))
        if self._mirrored is not None:
            return None  # the window's own is as good as any until the disk is back
        self._mirrored = ()
        return connections.copy_in_memory(self._standing_in())

    def tidy(self) -> None:
        """The slow work, for a quiet moment. A checkpoint is the fsync that outlasts a power cut."""
        if self.is_failing:
            return
        if self._needs_checkpoint:
            self._needs_checkpoint = False
            with suppress(Unavailable):
                self._on_disk(lambda db: db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone())
        if self._since_spare and time.monotonic() > self._spare_due:
            self._write_spare()

    def close(self) -> None:
        self.write()
        if self._since_spare and not self.is_failing:
            self._write_spare()
        self._file.close()
        self._drop_stand_in()

    def _on_disk(self, task: Callable[[sqlite3.Connection], Answer]) -> Answer:
        """Run a task on the file, which is restored first if it turns out to be damaged."""
        why: Exception | None = None
        for _attempt in range(0 if self.is_newer else ATTEMPTS):
            try:
                return task(self._file.connection())
            except NewerFormat:
                self._give_up()
                break
            except STORAGE_ERRORS as error:
                why = error
                if not self._mend(error):
                    break
        raise Unavailable from why

    def _mend(self, error: Exception) -> bool:
        """False if trying again at once is of no use."""
        if connections.is_busy(error):
            time.sleep(BUSY_PAUSE)
            return True
        if not connections.is_damage(error):
            return False
        log.warning("The database is damaged: %s", error)
        try:
            self._file.set_aside()
        except OSError:
            return False
        self.unsaved.extendleft(reversed(self._since_spare))
        self._since_spare.clear()
        return True

    def _write_next(self, db: sqlite3.Connection) -> None:
        _apply(db, self.unsaved[0])
        self._since_spare.append(self.unsaved.popleft())
        self._needs_checkpoint = True

    def _write_then_read(
        self, db: sqlite3.Connection, query: Callable[[sqlite3.Connection], Answer]
    ) -> Answer:
        while self.unsaved:  # a restore puts changes back in the queue
            self._write_next(db)
        return query(db)

    def _mirror_if_changed(self, db: sqlite3.Connection) -> sqlite3.Connection | None:
        state = (db, db.total_changes, db.execute("PRAGMA data_version").fetchone())
        if state == self._mirrored:
            return None
        schema.format_of(db)
        mirror, self._mirrored = mirror_of(self._file.data_folder.database), state
        return mirror

    def _write_spare(self) -> None:
        self._spare_due = time.monotonic() + SPARE_EVERY
        with suppress(Unavailable):  # with no room for a second copy, the last one stays
            self._on_disk(lambda db: self._write_then_read(db, lambda _db: self._file.write_spare()))
            self._since_spare.clear()

    def _standing_in(self) -> sqlite3.Connection:
        if self._stand_in and self.is_failing:
            return self._stand_in
        self._drop_stand_in()
        self._stand_in = connections.with_empty_tables() if self.is_newer else self._file.copy_in_memory()
        for change in self.unsaved:
            _apply(self._stand_in, change)
        return self._stand_in

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None

    def _fail(self, error: Exception) -> None:
        """One notice for each outage, whatever its cause."""
        if not self.is_failing:
            log.warning("The database cannot be written", exc_info=error)
            self._tell(News.CANNOT_SAVE)
        self.is_failing = True

    def _give_up(self) -> None:
        self.is_newer = self.is_failing = True
        self._file.close()
        self._tell(News.NEWER)


def _apply(db: sqlite3.Connection, change: Change) -> None:
    """One transaction. A change that is itself at fault is dropped, or it would hold up all the others."""
    try:
        with transaction(db):
            schema.format_of(db)  # a newer version may have taken the file over since it was opened
            change(db)
    except NewerFormat:
        raise
    except Exception as error:
        if isinstance(error, sqlite3.OperationalError | OSError) or connections.is_damage(error):
            raise
        log.exception("A change cannot be saved")
