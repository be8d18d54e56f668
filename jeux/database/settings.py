"""Settings: a JSON value for each name, so that two windows which change different ones keep both."""

import json
from sqlite3 import Connection


def read(db: Connection, name: str) -> object:
    """None if it was never set, or cannot be read."""
    row = db.execute("SELECT value FROM settings WHERE name = ?", (name,)).fetchone()
    try:
        return row and json.loads(row[0])
    except ValueError:
        return None


def write(db: Connection, name: str, value: object) -> None:
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value)))
