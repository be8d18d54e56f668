import io
import sys
from contextlib import redirect_stderr, redirect_stdout

import pygame as pg
import pytest

import jeux
from jeux.__main__ import main
from jeux.app.platform import console


@pytest.fixture
def windowed(monkeypatch):
    """Runs the command with no console. Gives its status, and the kind and text of each message box."""
    boxes = []
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(pg.display, "message_box", lambda title, text, kind: boxes.append((kind, text)))
    monkeypatch.setattr(console, "_write_to_parent_console", lambda text: None)

    def run(*arguments, pipe=None):
        with redirect_stdout(pipe), redirect_stderr(None):
            return main(["--lang", "en", *arguments]), boxes

    return run


@pytest.mark.parametrize(
    ("argument", "status", "kind", "words"),
    [
        ("--version", 0, "info", jeux.__version__),
        ("--help", 0, "info", "--install-shortcut"),
        ("--remove-shortcut", 0, "info", "It is gone."),
        ("ludo", 2, "error", "ludo is neither a file"),
        ("lost.jeux", 2, "error", "This file cannot be found: lost.jeux"),
        ("--lang=xx", 2, "error", "invalid choice"),
    ],
)
def test_the_answer_comes_in_a_box(windowed, monkeypatch, argument, status, kind, words):
    monkeypatch.setattr("jeux.app.platform.desktop_launcher.remove", lambda: "It is gone.")
    ended, [(shown_kind, text)] = windowed(argument)
    assert (ended, shown_kind) == (status, kind)
    assert words in text


@pytest.mark.parametrize(
    ("arguments", "status"),
    [(["--check"], 1), (["--che"], 1), (["--check=a", "b"], 2), (["--quiet", "ludo"], 2)],
)
def test_an_unattended_run_never_waits_on_a_box_and_keeps_its_status(
    windowed, monkeypatch, arguments, status
):
    monkeypatch.setattr("jeux.app.selftest.check.check", lambda pictures: 1 / 0)
    assert windowed(*arguments) == (status, [])


def test_one_pipe_takes_both_streams_and_there_is_no_box(windowed, monkeypatch):
    def refuse():
        raise OSError("no room")

    monkeypatch.setattr("jeux.app.platform.desktop_launcher.install", refuse)
    pipe = io.StringIO()
    assert windowed("--install-shortcut", pipe=pipe) == (1, [])
    assert pipe.getvalue() == "jeux: no room\n"


def test_a_warning_during_a_game_brings_no_box_at_its_end(windowed, monkeypatch):
    monkeypatch.setattr("jeux.__main__._run", lambda args: print("a warning", file=sys.stderr) or 0)
    assert windowed() == (0, [])
