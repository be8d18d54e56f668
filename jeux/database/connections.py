"""Opening a database, transactions, and what SQLite's errors mean."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from jeux.database import schema
from jeux.database.schema import DamagedDatabase

BUSY_TIMEOUT = 2.0  # seconds that a statement waits for another window's transaction
PRIMARY_CODE = 0xFF  # the part of an extended result code that gives its kind
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def connect(address: str = ":memory:") -> sqlite3.Connection:
    """Transactions are begun by hand. A connection may pass from one thread to another, but is not shared."""
    db = sqlite3.connect(address, BUSY_TIMEOUT, isolation_level=None, check_same_thread=False, uri=True)
    db.execute("PRAGMA foreign_keys = ON")
    return db


def address_of(path: Path, query: str = "") -> str:
    # An empty authority, since SQLite refuses the host that `as_uri` gives for a Windows network path.
    uri = path.absolute().as_uri()
    return f"{uri if uri.startswith('file:///') else uri.replace('file://', 'file:////', 1)}?{query}"


def with_empty_tables() -> sqlite3.Connection:
    db = connect()
    schema.create(db)
    return db


def copy_in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    copy = connect()
    source.backup(copy)
    return copy


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Write-ahead logging: a commit needs no fsync to outlast a kill, and readers never block it."""
    db = connect(address_of(path))
    try:
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
    except sqlite3.Error:
        db.close()
        raise
    return db


def open_read_only(path: Path) -> sqlite3.Connection:
    return connect(address_of(path, "mode=ro"))


def open_without_trace(path: Path) -> sqlite3.Connection:
    """Read-only, and creating nothing beside the file. With no log there, no window has it open."""
    return open_read_only(path) if log_of(path).exists() else connect(address_of(path, "mode=ro&immutable=1"))


def log_of(path: Path) -> Path:
    """Where SQLite keeps the latest transactions until a checkpoint moves them into the file."""
    return path.with_name(f"{path.name}-wal")


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """IMMEDIATE takes the write lock at once, so that what is read inside cannot go stale."""
    db.execute("BEGIN IMMEDIATE")
    try:
        yield
        db.commit()
    finally:
        db.rollback()


def check_integrity(db: sqlite3.Connection) -> None:
    (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise DamagedDatabase(verdict)


def is_damage(error: Exception) -> bool:
    return isinstance(error, DamagedDatabase) or _code(error) in DAMAGE


def is_busy(error: Exception) -> bool:
    return _code(error) == sqlite3.SQLITE_BUSY


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & PRIMARY_CODE
