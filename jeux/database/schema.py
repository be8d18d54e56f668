"""The tables, and the format's number. A released format never changes: a later one migrates from it."""

import sqlite3

from jeux.core.errors import BadFile
from jeux.core.language import _

FORMAT = 3
OLDEST_FORMAT = 2  # format 1 was a folder of JSON files
BLANK = 0  # the format of a database with nothing in it yet
APPLICATION_ID = int.from_bytes(b"Jeux")

TABLES = {
    "players": """(
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        name_key TEXT NOT NULL UNIQUE,
        colour TEXT NOT NULL,
        emblem TEXT NOT NULL,
        is_first INTEGER NOT NULL DEFAULT 0
    )""",
    "settings": """(
        name TEXT PRIMARY KEY,
        value TEXT NOT NULL
    ) WITHOUT ROWID""",
    "progress": """(
        player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        game TEXT NOT NULL,
        section TEXT NOT NULL,
        title TEXT NOT NULL,
        value NUMERIC NOT NULL,
        lowest_wins INTEGER NOT NULL,
        is_time INTEGER NOT NULL,
        set_at REAL NOT NULL,
        PRIMARY KEY (player_id, game, section, title)
    ) WITHOUT ROWID""",
    "matches": """(
        match_id TEXT PRIMARY KEY,
        game TEXT NOT NULL,
        players TEXT NOT NULL,
        moves INTEGER NOT NULL,
        played_at REAL NOT NULL,
        finished_at REAL,
        winners TEXT,
        reason TEXT NOT NULL DEFAULT '',
        solo_score TEXT,
        counts INTEGER NOT NULL DEFAULT 0
    ) WITHOUT ROWID""",
    "records": """(
        match_id TEXT PRIMARY KEY NOT NULL REFERENCES matches,
        record TEXT NOT NULL
    )""",
    "in_progress": """(
        game TEXT PRIMARY KEY,
        match_id TEXT NOT NULL REFERENCES records ON DELETE CASCADE
    ) WITHOUT ROWID""",
    "names": """(
        match_id TEXT NOT NULL REFERENCES matches,
        name TEXT NOT NULL,
        player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        PRIMARY KEY (match_id, name)
    ) WITHOUT ROWID""",
    "results": """(
        match_id TEXT NOT NULL REFERENCES matches,
        seat INTEGER NOT NULL,
        holders TEXT NOT NULL,
        verdict TEXT NOT NULL,
        score NUMERIC,
        player_id INTEGER REFERENCES players ON DELETE SET NULL,
        against INTEGER,
        PRIMARY KEY (match_id, seat)
    ) WITHOUT ROWID""",
    "evenings": """(
        evening_id TEXT PRIMARY KEY,
        began_at REAL NOT NULL,
        ended_at REAL
    ) WITHOUT ROWID""",
    "members": """(
        evening_id TEXT NOT NULL REFERENCES evenings ON DELETE CASCADE,
        member INTEGER NOT NULL,
        player_id INTEGER REFERENCES players ON DELETE SET NULL,
        name TEXT NOT NULL,
        level INTEGER,
        is_present INTEGER NOT NULL,
        PRIMARY KEY (evening_id, member)
    ) WITHOUT ROWID""",
    "heats": """(
        evening_id TEXT NOT NULL REFERENCES evenings ON DELETE CASCADE,
        round INTEGER NOT NULL,
        heat INTEGER NOT NULL,
        game TEXT NOT NULL,
        seats TEXT NOT NULL,
        match_id TEXT,
        places TEXT,
        PRIMARY KEY (evening_id, round, heat)
    ) WITHOUT ROWID""",
}
ADDED_IN = {"evenings": 3, "members": 3, "heats": 3}  # the format, for the tables that the oldest lacks


class NewerFormat(BadFile):
    def __init__(self) -> None:
        super().__init__(_("This file was written by a newer version of Jeux."))


class DamagedDatabase(sqlite3.DatabaseError):
    """SQLite can read the file, but it is not whole, or is not ours."""


def create(db: sqlite3.Connection) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    upgrade(db)


def upgrade(db: sqlite3.Connection) -> None:
    """Migrate to FORMAT, within the caller's transaction. So far, a format has only ever added tables."""
    present = _tables_of(format_of(db))
    for name, columns in TABLES.items():
        if name not in present:
            db.execute(f"CREATE TABLE {name} {columns}")
    db.execute(f"PRAGMA user_version = {FORMAT}")


def _tables_of(version: int) -> set[str]:
    return {name for name in TABLES if ADDED_IN.get(name, OLDEST_FORMAT) <= version}


def format_of(db: sqlite3.Connection) -> int:
    """From OLDEST_FORMAT to FORMAT, or BLANK. Anything else is refused."""
    # One statement, so that both are read before another window creates the tables, or both after.
    version, names = db.execute(
        "SELECT user_version, (SELECT group_concat(name) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > FORMAT:
        raise NewerFormat
    if version == BLANK and names is None:
        return BLANK
    if version < OLDEST_FORMAT or not _tables_of(version) <= set((names or "").split(",")):
        raise DamagedDatabase("some tables are missing")
    return int(version)
