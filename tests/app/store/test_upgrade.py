"""A database of format 2, as the release that introduced it wrote it."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from jeux.app.store.database_file import DatabaseFile
from jeux.database import schema
from tests.app.evening.playing import begin, play_heat, totals
from tests.storing import WIN_FOR_X, on_disk, tallies
from tools import ROOT

FORMAT_2 = ROOT / "tests" / "data" / "format2" / "jeux.db"


def contents(path):
    with closing(sqlite3.connect(path)) as db:
        tables = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        rows = {table: db.execute(f"SELECT * FROM {table}").fetchall() for table in tables}
        return db.execute("PRAGMA user_version").fetchone()[0], rows


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "home").mkdir()
    shutil.copy(FORMAT_2, tmp_path / "home")
    return tmp_path / "home"


@pytest.mark.parametrize("name", ["jeux.db", "jeux.db.bak"])
def test_every_row_is_kept_whether_it_is_the_database_or_its_spare_copy(folder, launch, name):
    version, before = contents(folder / "jeux.db")
    (folder / "jeux.db").rename(folder / name)
    launch().app.store.close()
    assert version == 2
    assert contents(folder / "jeux.db") == (3, before | {"evenings": [], "members": [], "heats": []})


def test_all_is_there_and_an_evening_can_be_played(folder, launch):
    robot = launch()
    assert robot.stack.preferences.larger_text
    assert robot.app.progress("triangle", "Zoé") == {"ladder": {"1": 3}}
    robot.click("resume:chess")
    assert [player.name for player in robot.controller.match.players] == ["Papa", "Zoé"]
    begin(robot, "Zoé", "Maman")
    robot.click("tictactoe")
    play_heat(robot)
    assert totals(robot) == {"Zoé": 2, "Maman": 0}
    assert tallies(robot.app.store)["tictactoe", "Zoé", 0] == (2, 0, 0)


def test_a_script_reads_it_and_leaves_it_as_it_is(folder):
    assert on_disk(folder) == [list(WIN_FOR_X), ["e4", "e5"]]
    assert (folder / "jeux.db").read_bytes() == FORMAT_2.read_bytes()


def test_it_is_shown_whole_from_a_disk_that_cannot_be_written(folder, launch, monkeypatch):
    def refuse(_file):
        raise PermissionError

    monkeypatch.setattr(DatabaseFile, "_open", refuse)
    robot = launch()
    assert [profile.name for profile in robot.app.profiles.everyone()] == ["Zoé", "Maman", "Papa"]
    assert not robot.app.has_evening
    assert contents(folder / "jeux.db")[0] == schema.OLDEST_FORMAT
