"""Every match in a database, for scripts and for Open a file. Nothing is written, not even beside it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from jeux.core.errors import BadFile
from jeux.core.language import _
from jeux.database import matches, schema
from jeux.database.connections import open_without_trace
from jeux.database.matches import StoredMatch
from jeux.database.summary import Summary

DATABASE_SUFFIX = ".db"


def read_all(path: Path) -> list[tuple[Summary, StoredMatch]]:
    """The oldest first."""
    try:
        with closing(open_without_trace(path)) as db:
            db.execute("BEGIN")  # one view of the database, even while a window is playing
            if schema.format_of(db) == schema.BLANK:
                return []
            summaries = sorted(matches.summaries(db, matches.ids(db)), key=lambda summary: summary.played_at)
            return [(summary, stored) for summary in summaries if (stored := matches.fetch(db, summary.id))]
    except (sqlite3.Error, OSError, ValueError, TypeError) as error:
        raise BadFile(_("{name} cannot be read: {why}.", name=path.name, why=error)) from error
