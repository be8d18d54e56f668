import logging

import pytest

from jeux.app import crash_handler
from jeux.app.selftest.check import check
from jeux.games.morris.scene import MorrisScene


def broken(*arguments):
    raise ZeroDivisionError("on purpose")


def test_an_exception_in_a_scene_saves_the_game_writes_a_log_and_leads_home(robot, sit, monkeypatch):
    monkeypatch.setattr(logging.getLogger("jeux"), "handlers", [])
    crash_handler.start_logging(robot.app.data_folder.folder)
    sit("morris")
    monkeypatch.setattr(MorrisScene, "animate", broken)
    with crash_handler.recover_from_errors(robot.app):
        robot.play("d7")
    assert "Your game is saved" in robot.words()
    assert "on purpose" in (robot.app.data_folder.folder / crash_handler.LOG).read_text(encoding="utf-8")
    robot.click("cancel", "resume:morris")
    assert robot.controller.match.last.text == "d7"


def test_a_log_that_cannot_be_written_is_no_second_mishap(robot, tmp_path, monkeypatch):
    monkeypatch.setattr(logging.getLogger("jeux"), "handlers", [])
    (tmp_path / "file").touch()
    crash_handler.start_logging(tmp_path / "file" / "home")
    with crash_handler.recover_from_errors(robot.app):
        broken()
    assert "Something went wrong" in robot.words()


def test_a_second_exception_behind_the_apology_is_not_swallowed_for_ever(robot):
    with crash_handler.recover_from_errors(robot.app):
        broken()
    with pytest.raises(ZeroDivisionError), crash_handler.recover_from_errors(robot.app):
        broken()


def test_the_check_fails_on_an_exception_in_a_scene(monkeypatch, capsys):
    monkeypatch.setattr("jeux.catalog.GAMES", ("morris", "tictactoe"))
    monkeypatch.setattr(MorrisScene, "animate", broken)
    assert not check(None)
    assert [line.split()[:2] for line in capsys.readouterr().out.splitlines()] == [
        ["morris", "FAILED"],
        ["tictactoe", "ok"],
    ]


def test_the_check_fails_if_the_computer_cannot_play(monkeypatch):
    monkeypatch.setattr("jeux.catalog.GAMES", ("tictactoe",))
    monkeypatch.setattr("jeux.ai.tasks.reply", slice)  # which the worker cannot call like that
    assert not check(None)
