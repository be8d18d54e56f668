import platform
import shutil
import sys

import pytest

from tools import dependencies, wine


@pytest.fixture
def linux(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(platform, "machine", lambda: "x86_64")


def test_all_the_missing_programs_are_named_with_their_packages(linux, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: name == "Xvfb")
    with pytest.raises(SystemExit) as refusal:
        wine.require(makensis="nsis")
    names, packages, micromamba = str(refusal.value).splitlines()
    assert names.endswith(": wine, wineserver, micromamba, makensis.")
    assert packages.endswith("apt install wine wine64 nsis")
    assert micromamba.startswith("micromamba")


def test_another_processor_is_refused(linux, monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "aarch64")
    with pytest.raises(SystemExit, match="x86-64"):
        wine.require()


def test_a_folder_is_made_again_only_for_another_recipe_or_after_a_failure(tmp_path):
    folder, made = tmp_path / "wine" / "python", []

    def make():
        folder.mkdir()
        made.append(folder)

    def fail():
        folder.mkdir()
        raise OSError

    for recipe in (["numpy"], ["numpy"], ["numpy", "pygame"]):
        wine.once(folder, recipe, make)
    assert len(made) == 2
    with pytest.raises(OSError):  # noqa: PT011
        wine.once(folder, ["chess"], fail)
    wine.once(folder, ["chess"], make)
    assert len(made) == 3


def test_what_only_windows_needs_is_found(tmp_path):
    libraries = {
        "pytest": ["colorama>=0.4; sys_platform == 'win32'", "Py_Gments", "mock; extra == 'dev'"],
        "py-gments": ["macholib; sys_platform == 'darwin'", "jeepney; sys_platform == 'linux'"],
    }
    for name, needs in libraries.items():
        (tmp_path / f"{name}.dist-info").mkdir()
        lines = [f"Name: {name}", *(f"Requires-Dist: {need}" for need in needs)]
        (tmp_path / f"{name}.dist-info" / "METADATA").write_text("\n".join(lines))
    assert wine.unmet_requirements(tmp_path) == {"colorama": "colorama>=0.4"}


def test_windows_gets_the_strong_backgammon_player():
    assert "bgsage" in dependencies.applicable(dependencies.declared(), wine.MARKERS)
