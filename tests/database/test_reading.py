import sqlite3
from contextlib import closing

import pytest

import jeux
from tests.storing import kept


@pytest.fixture
def database(robot, tmp_path):
    kept(robot.app.saved_games, "a7", "resign")
    kept(robot.app.saved_games, "e4", game="chess")
    return tmp_path / "home" / "jeux.db"


def test_a_script_reads_every_game_while_the_window_is_open(database):
    finished, unfinished = jeux.read(database)
    assert (finished.outcome.winners, list(unfinished.moves)) == ((0,), ["e4"])


def test_reading_leaves_no_trace(robot, database):
    robot.app.store.close()
    before = {path: path.read_bytes() for path in database.parent.iterdir()}
    jeux.read(str(database))[1].play("e5")
    assert {path: path.read_bytes() for path in database.parent.iterdir()} == before


@pytest.mark.parametrize("script", [None, "CREATE TABLE other (one)", "PRAGMA user_version = 99"])
def test_a_missing_foreign_or_newer_database_is_refused(tmp_path, script):
    path = tmp_path / "jeux.db"
    if script:
        with closing(sqlite3.connect(path)) as db:
            db.execute(script)
    with pytest.raises(jeux.BadFile, match="newer" if script and "99" in script else "cannot be read"):
        jeux.read(path)
    assert path.exists() == bool(script)


def test_a_file_that_is_no_database_is_refused(tmp_path):
    (tmp_path / "jeux.db").write_text("Dear diary" * 99)
    with pytest.raises(jeux.BadFile, match="cannot be read"):
        jeux.read(tmp_path / "jeux.db")
