"""The data folder's files: the database, its spare copy, and the quarantine for damaged ones."""

import os
import secrets
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

import platformdirs

from jeux.database.connections import address_of, check_integrity, connect, log_of

DRAFTS = ".jeux-*.tmp"
ABANDONED_AFTER = 3600  # seconds, after which a draft can only have been left by a kill


def usual_folder() -> Path:
    return Path(os.environ.get("JEUX_HOME") or platformdirs.user_data_dir("jeux", appauthor=False))


class DataFolder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.database = folder / "jeux.db"
        self.spare = folder / "jeux.db.bak"
        self.damaged = folder / "damaged"

    def is_spare_stale(self) -> bool:
        sources = [path for path in (self.database, log_of(self.database)) if _size(path)]
        return not self.spare.exists() or any(_changed_at(path) > _changed_at(self.spare) for path in sources)

    def set_aside(self, database: Path) -> None:
        """Quarantine a database with its log, both untouched."""
        self.damaged.mkdir(exist_ok=True)
        kept = self.damaged / f"{time.strftime('%Y-%m-%d')}-{secrets.token_hex(3)}-{database.name}"
        database.rename(kept)
        if _size(log_of(database)):
            log_of(database).rename(log_of(kept))
        for leftover in (log_of(database), database.with_name(f"{database.name}-shm")):
            leftover.unlink(missing_ok=True)

    def remove_abandoned_drafts(self) -> None:
        for draft in self.folder.glob(DRAFTS):
            if time.time() - _changed_at(draft) > ABANDONED_AFTER:
                draft.unlink(missing_ok=True)


def write_copy(source: sqlite3.Connection, path: Path) -> None:
    """Back up to a draft, check it, then atomic rename: a good copy is never replaced by a bad one."""
    draft = path.with_name(DRAFTS.replace("*", secrets.token_hex(8)))
    try:
        with closing(connect(address_of(draft))) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that the copy is a single file
            check_integrity(copy)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _size(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_size
    return 0


def _changed_at(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0
