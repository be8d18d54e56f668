"""`jeux.db` on the disk: opened, checked, created, restored and copied. For the writer's thread alone."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress

from jeux.app.store.data_folder import DataFolder, write_copy
from jeux.app.store.migration import Migration
from jeux.app.store.news import News
from jeux.database import connections, schema
from jeux.database.connections import open_read_only, open_without_trace, transaction
from jeux.database.schema import BLANK, DamagedDatabase

STORAGE_ERRORS = (sqlite3.Error, OSError)


class DatabaseFile:
    def __init__(self, data_folder: DataFolder, migration: Migration, tell: Callable[[News], None]) -> None:
        self.data_folder, self._migration, self._tell = data_folder, migration, tell
        self._db: sqlite3.Connection | None = None
        self._checked: int | None = None  # the identity of the file that was last checked
        self._is_sound = self._was_damaged = False

    def is_first_launch(self) -> bool:
        files = (self.data_folder.database, self.data_folder.spare)
        return not any(path.exists() for path in files) and not self._migration.is_needed()

    def refuse_newer(self) -> None:
        """A look that leaves no trace, since a newer version's files are not ours to touch."""
        for path in (self.data_folder.database, self.data_folder.spare):
            with suppress(*STORAGE_ERRORS), closing(open_without_trace(path)) as db:
                schema.format_of(db)
                return

    def connection(self) -> sqlite3.Connection:
        """Opened afresh if the file is no longer the same one, as when another window has restored it."""
        if self._db is None or self._identity() != self._checked:
            self.close()
            self._db = self._open()
        return self._db

    def close(self) -> None:
        if self._db:
            self._db.close()
        self._db = None

    def set_aside(self) -> None:
        """After damage was found. The next connection is to the spare copy's contents."""
        self.close()
        if self._checked is not None and self._identity() == self._checked:
            self.data_folder.set_aside(self.data_folder.database)
        self._is_sound, self._was_damaged = False, True

    def write_spare(self) -> None:
        self.connection().execute("PRAGMA wal_checkpoint(PASSIVE)")
        # A fresh connection reads the disk itself, where the usual one's cache could hide damage.
        with closing(open_read_only(self.data_folder.database)) as source:
            write_copy(source, self.data_folder.spare)
        self.data_folder.remove_abandoned_drafts()

    def copy_in_memory(self) -> sqlite3.Connection:
        """Whatever can still be read where nothing can be written: the file, its spare, or the old files."""
        for path in (self.data_folder.database, self.data_folder.spare):
            with suppress(*STORAGE_ERRORS), closing(open_without_trace(path)) as source:
                if schema.format_of(source) != BLANK:
                    connections.check_integrity(source)
                    return _upgraded(connections.copy_in_memory(source))
        db = connections.connect()
        self._create(db)
        return db

    def _open(self) -> sqlite3.Connection:
        self.data_folder.folder.mkdir(parents=True, exist_ok=True)
        self._check()
        db = connections.open_for_writing(self.data_folder.database)
        self._checked, self._is_sound = self._identity(), True
        try:
            if schema.format_of(db) == BLANK:
                self._fill(db)
            _upgraded(db)
        except BaseException:
            db.close()
            raise
        return db

    def _check(self) -> None:
        """Read-only and before any write, so that a damaged file can be set aside just as it was found."""
        path, identity = self.data_folder.database, self._identity()
        if identity is None or (identity == self._checked and self._is_sound):
            return
        self._checked, self._is_sound = identity, False
        if self.data_folder.spare.exists() and not path.stat().st_size:
            raise DamagedDatabase("the file is empty")
        # A blank file may hold a journal from a kill, which only a connection that writes can roll back.
        with closing(open_read_only(path)) as db:
            try:
                schema.format_of(db)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_READONLY_ROLLBACK:
                    return
                raise
            connections.check_integrity(db)

    def _fill(self, db: sqlite3.Connection) -> None:
        if self._restore(db):
            self._tell(News.RESTORED)
        else:
            self._create(db)
            if self._was_damaged:
                self._tell(News.STARTED_AFRESH)
        self._was_damaged = False

    def _restore(self, db: sqlite3.Connection) -> bool:
        path = self.data_folder.spare
        if not path.exists():
            return False
        try:
            with closing(open_read_only(path)) as spare:
                if schema.format_of(spare) == BLANK:
                    raise DamagedDatabase("the spare copy is empty")
                connections.check_integrity(spare)
                if schema.format_of(db) == BLANK:  # unless another window was quicker
                    spare.backup(db)
        except sqlite3.DatabaseError as error:
            if not connections.is_damage(error):
                raise
            self.data_folder.set_aside(path)
            self._was_damaged = True
            return False
        return True

    def _create(self, db: sqlite3.Connection) -> None:
        """The tables and the migration are one transaction: after a kill, the file is whole or blank."""
        self._migration.read()
        with transaction(db):
            if schema.format_of(db) != BLANK:
                return  # another window was quicker
            schema.create(db)
            self._migration.write(db)
        for news in self._migration.take_news():
            self._tell(news)

    def _identity(self) -> int | None:
        try:
            return self.data_folder.database.stat().st_ino
        except FileNotFoundError:
            return None


def _upgraded(db: sqlite3.Connection) -> sqlite3.Connection:
    if schema.format_of(db) < schema.FORMAT:
        with transaction(db):
            schema.upgrade(db)
    return db
