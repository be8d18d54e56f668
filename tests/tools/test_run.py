import ast
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tools import run


class Machine:
    """Stands in for the programs that the launcher starts."""

    def __init__(self):
        self.calls = []
        self.failing = set()

    def call(self, command, cwd=None, **_streams):
        name = command[command.index("-m") + 1] if "-m" in command else "-c"
        if name == "venv":
            run.ENVIRONMENT.mkdir(exist_ok=True)
            run.RECEIPT.unlink(missing_ok=True)
        self.calls.append((name, command, cwd))
        return int(name in self.failing)

    def run(self, *arguments):
        """The modules that are started, in order."""
        self.calls.clear()
        self.status = run.main(list(arguments))
        return [name for name, _command, _folder in self.calls if name != "-c"]


def check_out(monkeypatch, root):
    monkeypatch.setattr(run, "ROOT", root)
    monkeypatch.setattr(run, "ENVIRONMENT", root / ".venv")
    monkeypatch.setattr(run, "RECEIPT", root / ".venv" / "installed.txt")


@pytest.fixture
def machine(tmp_path, monkeypatch):
    root = tmp_path / "boîte de jeux"
    root.mkdir()
    (root / "pyproject.toml").write_text("[project]")
    check_out(monkeypatch, root)
    machine = Machine()
    monkeypatch.setattr(subprocess, "call", machine.call)
    monkeypatch.setattr(os, "execv", lambda _program, command: None)
    return machine


def test_the_first_run_installs_and_the_next_does_not(machine, capsys):
    assert machine.run() == ["venv", "pip", "jeux"]
    assert "Installing" in capsys.readouterr().err
    assert machine.run() == ["jeux"]
    assert capsys.readouterr().err == ""


def test_arguments_go_to_jeux_in_the_callers_folder(machine):
    machine.run("--lang", "fr", "my game.pgn")
    _name, command, folder = machine.calls[-1]
    assert (command[-3:], folder) == (["--lang", "fr", "my game.pgn"], None)


def test_the_tests_add_their_tools_once(machine):
    machine.run()
    assert machine.run("test", "-k", "x" * 300) == ["pip", "pytest"]
    assert machine.calls[-2][1][-1] == ".[dev]"
    assert machine.calls[-1][1:] == (
        [str(run.PYTHON), "-m", "pytest", "-n", "auto", "-k", "x" * 300],
        run.ROOT,
    )
    assert machine.run("test") + machine.run() == ["pytest", "jeux"]


def test_a_test_file_is_looked_for_where_the_caller_is(machine, monkeypatch):
    monkeypatch.chdir(Path(__file__).parent)
    machine.run("test", "test_run.py::test_something")
    assert machine.calls[-1][2] is None


def test_windows_tests_run_under_wine_except_on_windows(machine):
    machine.run("test", "--windows", "-x")
    wine = [] if os.name == "nt" else ["-m", "tools.wine"]
    assert machine.calls[-1][1][1:] == [*wine, "-m", "pytest", "-n", "auto", "-x"]


def test_a_32_bit_python_does_without_bgsage(machine, monkeypatch):
    monkeypatch.setattr(run, "IS_32_BIT", True)
    project = "[project]\ndependencies = ['bgsage==2', 'chess']\noptional-dependencies.dev = ['ruff']"
    (run.ROOT / "pyproject.toml").write_text(project)
    assert machine.run("test") == ["venv", "pip", "pip", "pytest"]
    libraries, itself = (command[6:] for name, command, _folder in machine.calls if name == "pip")
    assert (libraries, itself) == (["chess", "ruff"], ["--no-deps", "--editable", "."])


def test_new_requirements_are_installed(machine):
    machine.run()
    (run.ROOT / "pyproject.toml").write_text("[project]\ndependencies = ['more']")
    assert machine.run() == ["pip", "jeux"]


def test_a_checkout_that_was_moved_is_installed_again(machine, monkeypatch, tmp_path):
    machine.run()
    check_out(monkeypatch, run.ROOT.rename(tmp_path / "elsewhere"))
    assert machine.run() == ["venv", "pip", "jeux"]


def test_a_broken_environment_is_made_again(machine):
    machine.run()
    machine.failing = {"-c"}
    assert machine.run() == ["venv", "pip", "jeux"]


def test_an_install_cut_short_is_done_again(machine):
    machine.run()
    machine.failing = {"pip"}
    with pytest.raises(SystemExit, match="could not be installed"):
        machine.run("test")
    machine.failing = set()
    assert machine.run() == ["venv", "pip", "jeux"]


def test_a_python_without_venv_is_told_what_to_install(machine):
    machine.failing = {"venv"}
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv"):
        machine.run()
    assert not run.ENVIRONMENT.exists()


def test_every_linter_runs_and_one_failure_fails(machine):
    machine.run("lint")
    assert machine.status == 0
    machine.failing = {"ruff"}
    assert machine.run("lint") == ["ruff", "ruff", "mypy"]
    assert "importlinter" in machine.calls[-1][1][-1]
    assert machine.status == 1


def test_an_old_python_is_told_so(machine, monkeypatch):
    ast.parse(Path(run.__file__).read_text(encoding="utf-8"), feature_version=(3, 6))
    with monkeypatch.context() as old:
        old.setattr(sys, "version_info", (3, 9, 6))
        with pytest.raises(SystemExit, match=r"3\.11 or newer, and this is 3\.9"):
            machine.run()
    assert machine.calls == []
