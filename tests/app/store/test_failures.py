"""A slow disk, a full one, a damaged database, and one from a newer version."""

import sqlite3
import threading
from contextlib import closing

import pygame as pg
import pytest

import jeux
from jeux.app.store.database_file import DatabaseFile
from jeux.app.store.news import News
from jeux.app.store.saved_games import SavedGames
from tests.storing import WIN_FOR_X, kept, on_disk, start_between, texts

PAGE = 4096
DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "not a database": lambda data: b"Dear diary" * 999,
    "garbled in the middle": lambda data: data[: 8 * PAGE] + b"\xa5" * PAGE + data[9 * PAGE :],
}


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_window_goes_on_while_the_disk_does_not_answer(robot, home, monkeypatch):
    robot.app.store.flush()
    disk, connection = threading.Event(), DatabaseFile.connection

    def stalled(file):
        assert threading.current_thread() is not threading.main_thread()
        disk.wait()
        return connection(file)

    monkeypatch.setattr(DatabaseFile, "connection", stalled)
    try:
        start_between(robot, "Zoé", "Max")
        robot.play("b2", "a1")
        robot.click("menu", "home", "settings", "coach", "close", "players", "close", "resume:tictactoe")
        assert texts(robot.controller.match.steps) == ["b2", "a1"]
        for open_card in (robot.app.open_my_games, robot.app.open_statistics):
            open_card()
            robot.stack.draw()
            assert "One moment…" in [line.text for line in robot.stack.lines]
        assert on_disk(home) == []
    finally:
        disk.set()
    robot.app.store.flush()
    assert on_disk(home) == [["b2", "a1"]]


def test_moves_made_on_a_full_disk_are_written_at_quitting(full_disk, open_store, home):
    saved_games = SavedGames(open_store())
    match = kept(saved_games, "a7")
    with full_disk():
        kept(saved_games, "d7", "g7", "a1", match=match)
        assert on_disk(home) == [["a7"]]
        assert [summary.moves for summary in saved_games.summaries()] == [4]
    saved_games.store.close()
    assert on_disk(home) == [["a7", "d7", "g7", "a1"]]


def test_a_failed_write_is_tried_again_unasked(full_disk, open_store, home, monkeypatch):
    monkeypatch.setattr("jeux.app.store.store.QUIET", 0.01)
    saved_games, is_saved = SavedGames(open_store()), threading.Event()
    with full_disk():
        kept(saved_games, "a7")
        monkeypatch.setattr(saved_games.store._writer, "_tell", lambda news: is_saved.set())
    assert is_saved.wait(60)
    assert on_disk(home) == [["a7"]]


def test_each_outage_gives_one_notice(full_disk, open_store):
    saved_games = SavedGames(open_store())
    for _outage in range(2):
        with full_disk():
            kept(saved_games, "a7", "d7")
        saved_games.flush()
    assert list(saved_games.store.news) == [News.CANNOT_SAVE, News.SAVED_AGAIN] * 2


def test_at_quitting_the_player_is_told_and_may_save_elsewhere(full_disk, launch, tmp_path):
    robot = launch()
    start_between(robot)
    kept(robot.app.saved_games, "a7")
    with full_disk():
        robot.play(*WIN_FOR_X)
        robot.app.quit()
        assert "Not everything is saved" in robot.words()
        assert not robot.app.has_quit
        robot.stack.top.save_as(tmp_path / "nowhere" / "copy.db")
        assert "Not everything is saved" in robot.words()
        (tmp_path / "copy.db").write_text("precious")
        robot.app.dialogs._ask = lambda request, then: then(tmp_path / "copy")
        robot.click("elsewhere", "confirm")
        robot.look()
        robot.step()
        robot.press(pg.K_RETURN)
    assert robot.app.has_quit
    assert [list(match.moves) for match in jeux.read(tmp_path / "copy.db")] == [["a7"], list(WIN_FOR_X)]


def test_with_everything_saved_it_quits_with_no_question(robot, home):
    start_between(robot)
    robot.play("b2")
    robot.app.quit()
    robot.look()
    assert (robot.app.has_quit, on_disk(home)) == (True, [["b2"]])


def test_play_goes_on_where_the_folder_cannot_be_made_and_is_saved_once_it_can(open_store, tmp_path):
    (tmp_path / "file").touch()
    saved_games = SavedGames(open_store(tmp_path / "file" / "home"))
    kept(saved_games, "a7", "d7", "resign")
    assert (len(saved_games.summaries()), list(saved_games.store.news)) == (1, [News.CANNOT_SAVE])
    (tmp_path / "file").unlink()
    saved_games.flush()
    assert on_disk(tmp_path / "file" / "home") == [["a7", "d7", "resign"]]


@pytest.fixture
def played_and_closed(open_store, home):
    saved_games = SavedGames(open_store())
    kept(saved_games, "a7", "d7")
    saved_games.store.close()
    return home / "jeux.db"


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_set_aside_untouched_and_the_spare_used(
    played_and_closed, open_store, home, damage
):
    damaged = DAMAGE[damage](played_and_closed.read_bytes())
    played_and_closed.write_bytes(damaged)
    saved_games = SavedGames(open_store())
    kept(saved_games, "g7", match=saved_games.resume("morris"))
    assert on_disk(home) == [["a7", "d7", "g7"]]
    assert list(contents(home / "damaged").values()) == [damaged]
    assert list(saved_games.store.news) == [News.RESTORED]


def test_a_missing_database_comes_back_from_the_spare(played_and_closed, launch):
    played_and_closed.unlink()
    robot = launch()
    robot.app.store.flush()
    robot.step()
    assert "spare copy is used" in robot.words()
    robot.click("cancel", "resume:morris")
    assert robot.controller.match.cursor == 2


def test_with_the_spare_damaged_too_both_are_set_aside(played_and_closed, open_store, home):
    for name in ("jeux.db", "jeux.db.bak"):
        (home / name).write_text(name * 99)
    saved_games = SavedGames(open_store())
    kept(saved_games, "g1")
    assert sorted(contents(home / "damaged").values()) == [b"jeux.db.bak" * 99, b"jeux.db" * 99]
    assert (on_disk(home), list(saved_games.store.news)) == ([["g1"]], [News.STARTED_AFRESH])


def test_damage_during_play_loses_nothing_and_never_reaches_the_spare(played_and_closed, open_store, home):
    saved_games = SavedGames(open_store())
    kept(saved_games, "g7", match=saved_games.resume("morris"))
    with closing(sqlite3.connect(played_and_closed)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    played_and_closed.write_bytes(DAMAGE["garbled in the middle"](played_and_closed.read_bytes()))
    saved_games.store.close()
    assert on_disk(home) == [["a7", "d7", "g7"]]
    assert len(contents(home / "damaged")) >= 1


def test_a_newer_database_is_left_alone_with_one_message(played_and_closed, launch, home):
    with closing(sqlite3.connect(played_and_closed)) as db:
        db.execute("PRAGMA user_version = 99")
    before = contents(home)
    robot = launch()
    robot.step()
    assert "newer version" in robot.words()
    robot.click("cancel")
    start_between(robot)
    robot.play(*WIN_FOR_X)
    robot.click("menu", "home", "library")
    assert len(robot.stack.top.games) == 1
    robot.app.quit()
    robot.look()
    assert (robot.app.has_quit, list(robot.stack.notices.waiting), list(robot.app.store.news)) == (
        True,
        [],
        [],
    )
    robot.app.store.close()
    assert contents(home) == before


def test_a_database_that_a_newer_version_takes_over_is_no_longer_written(open_store, home):
    saved_games = SavedGames(open_store())
    with closing(sqlite3.connect(home / "jeux.db")) as db:
        db.execute("PRAGMA user_version = 99")
        kept(saved_games, "a7")
        assert db.execute("SELECT count(*) FROM matches").fetchone() == (0,)
    assert list(saved_games.store.news) == [News.NEWER]
