"""A read replica in memory, of all that the window reads as it draws: every table, less the archive."""

import sqlite3
from pathlib import Path

from jeux.database import schema
from jeux.database.connections import address_of, with_empty_tables

SMALL_TABLES = ("players", "settings", "progress", "evenings", "members", "heats")
TABLES_OF_MATCHES = ("matches", "records", "in_progress", "names", "results")


def mirror_of(path: Path) -> sqlite3.Connection:
    mirror = with_empty_tables()
    try:
        mirror.execute("ATTACH ? AS disk", (address_of(path, "mode=ro"),))
        mirror.execute("BEGIN")  # one view of the file, even while another window writes to it
        if mirror.execute("PRAGMA disk.user_version").fetchone() != (schema.FORMAT,):
            raise sqlite3.OperationalError("the database is not in this format")
        for table in SMALL_TABLES:
            mirror.execute(f"INSERT INTO main.{table} SELECT * FROM disk.{table}")
        for table in TABLES_OF_MATCHES:
            mirror.execute(
                f"""INSERT INTO main.{table} SELECT * FROM disk.{table}
                WHERE match_id IN (SELECT match_id FROM disk.in_progress)"""
            )
        mirror.commit()
        mirror.execute("DETACH disk")
    except sqlite3.Error:
        mirror.close()
        raise
    return mirror
