import ctypes
import sys
from datetime import date
from pathlib import Path

import pytest

from jeux import catalog
from jeux.app.platform import dialog_programs, file_dialogs, windows_dialog
from jeux.app.platform.dialog_request import DialogRequest
from jeux.core.language import LANGUAGES, _, set_language

SAVE = DialogRequest('Say "hello"', (".pgn", ".jeux"), Path("/Hélène"), "Échecs.pgn", owner=77)

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="Linux only")


def answer_with(robot, path):
    """Stands in for the system's dialog. Gives the list of what it is asked."""
    requests = []
    robot.app.dialogs._ask = lambda request, then: (requests.append(request), then(path))
    return requests


@pytest.fixture
def zenity(monkeypatch, tmp_path):
    """Makes a shell script the only dialog program that there is."""

    def install(script):
        (tmp_path / "zenity").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "zenity").chmod(0o755)

    monkeypatch.setenv("PATH", str(tmp_path))
    return install


def test_an_export_suggests_a_name_and_its_folder_is_remembered_after_a_restart(launch, robot, sit, tmp_path):
    robot.app.dialogs.owner = 77
    requests = answer_with(robot, tmp_path / "a.pgn")
    sit("chess")
    robot.click("menu", "export", ".pgn")
    assert (requests[0].name, requests[0].owner) == (f"Chess {date.today()}.pgn", 77)
    restarted = launch()
    requests = answer_with(restarted, tmp_path / "a.pgn")
    restarted.click("library", "open")
    assert (requests[0].folder, requests[0].name) == (tmp_path, "")


def test_the_engines_folder_is_not_remembered_for_games(robot, tmp_path):
    answer_with(robot, tmp_path / "stockfish")
    robot.click("settings", "engine")
    assert (robot.stack.preferences.engine, robot.app.settings.last_folder()) == (
        str(tmp_path / "stockfish"),
        None,
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_games_name_can_be_a_files(language):
    set_language(language)
    assert not set('<>:"/\\|?*.') & set("".join(_(catalog.game(game).name) for game in catalog.GAMES))


def test_a_taken_name_is_numbered_and_a_lost_folder_gives_way_to_home(tmp_path):
    for name in ("Échecs.pgn", "Échecs (2).pgn"):
        (tmp_path / name).touch()
    assert file_dialogs.fitted_to_disk(SAVE._replace(folder=tmp_path)).name == "Échecs (3).pgn"
    assert file_dialogs.fitted_to_disk(SAVE._replace(folder=tmp_path / "gone")).folder == Path.home()


@on_linux
def test_zenity_gets_an_owner_a_folder_and_a_name(zenity, monkeypatch, tmp_path):
    owners = []
    monkeypatch.setattr(dialog_programs, "adopt_window", lambda program, owner: owners.append(owner))
    zenity('printf "%s\\n" "$@"')
    told = file_dialogs.show(SAVE._replace(folder=tmp_path, kind="Parties")).split("\n")
    assert "--file-filter=Parties (*.pgn *.jeux) | *.pgn *.jeux *.PGN *.JEUX" in told
    assert {f"--filename={tmp_path}/Échecs.pgn", "--save", "--confirm-overwrite"} <= set(told)
    assert owners == [77]


@on_linux
@pytest.mark.parametrize(
    ("script", "answer"), [("echo '/a b '", "/a b "), ("exit 1", ""), ("exit 255", None)]
)
def test_a_choice_a_cancel_and_a_failure_are_told_apart(zenity, script, answer):
    zenity(script)
    assert file_dialogs.show(SAVE._replace(owner=0)) == answer


@on_linux
def test_a_system_with_no_dialog_says_so(robot, zenity):
    robot.app.import_export.choose_file()
    while not robot.stack.notices.waiting:
        robot.step()
    assert "no file dialog" in robot.stack.notices.waiting[0]


def test_macos_gets_the_name_with_one_suffix_and_no_text_in_its_script():
    _program, _option, script, *texts = dialog_programs.osascript(SAVE)
    assert texts == [SAVE.title, str(SAVE.folder), "Échecs.pgn"]
    assert "default name theName" in script
    assert "pgn" not in script
    assert 'of type {"pgn", "jeux"}' in dialog_programs.osascript(SAVE._replace(name=""))[2]


def test_windows_structure_has_the_size_that_it_expects():
    assert ctypes.sizeof(windows_dialog.OpenFileName) == (152 if sys.maxsize > 2**32 else 88)
