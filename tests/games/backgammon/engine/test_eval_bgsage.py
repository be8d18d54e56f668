import os
import shutil
import subprocess
import sys

import pygame as pg
import pytest

from jeux.games.backgammon.engine import eval_bgsage
from jeux.games.backgammon.model.board import SET_UP, Board
from tools import ROOT

CHECK_BACKGAMMON = (
    "import sys, jeux.catalog, jeux.__main__; jeux.catalog.GAMES = ('backgammon',);"
    "sys.exit(jeux.__main__.main(['--check']))"
)

should_load = pytest.mark.skipif(
    not (eval_bgsage.has_wheel() and eval_bgsage.is_cpu_supported()), reason="bgsage cannot run here"
)


@should_load
@pytest.mark.parametrize("name", ["Hélène", "李 محمد"])
def test_it_loads_from_a_folder_of_any_name_and_never_changes_directory(monkeypatch, tmp_path, name):
    from bgsage import weights

    folder = tmp_path / name
    folder.mkdir()
    for path in {*weights.default_weights().weight_paths_list, weights.bearoff_db_path()}:
        shutil.copy(path, folder)
    monkeypatch.setattr(weights, "_models_dir", lambda: str(folder))
    monkeypatch.setattr(weights, "_data_dir", lambda: str(folder))
    monkeypatch.delattr(os, "chdir")
    quickest, *_deeper = eval_bgsage.evaluators.__wrapped__()
    assert quickest(Board(SET_UP, SET_UP))[0] == pytest.approx(0.5, abs=0.05)


@should_load
@pytest.mark.parametrize("error", ["ImportError('no DLL')", "ModuleNotFoundError(name='bgbot_cpp')"])
def test_the_check_fails_if_it_is_broken_or_left_out(tmp_path, error):
    (tmp_path / "bgbot_cpp.py").write_text(f"raise {error}")
    command, environment = (
        [sys.executable, "-c", CHECK_BACKGAMMON],
        os.environ | {"PYTHONPATH": str(tmp_path)},
    )
    check = subprocess.run(command, env=environment, cwd=ROOT, capture_output=True)
    assert check.returncode == 1
    assert b"bgsage has failed to load" in check.stdout


def test_sdl_says_the_same_of_this_processor():
    """Or else numpy has renamed its instruction sets, and the strong player would be lost in silence."""
    instructions = pg.system.get_cpu_instruction_sets()
    assert eval_bgsage.is_cpu_supported() == (instructions["AVX2"] or instructions["NEON"])


@pytest.mark.parametrize(
    ("extensions", "is_supported"),
    [
        ({"baseline": ["SSE3"], "found": ["AVX", "FMA3", "AVX2"]}, True),
        ({"baseline": ["SSE3"], "found": ["AVX", "FMA3"], "not found": ["AVX2"]}, False),
        ({"baseline": ["X86_V2"], "not found": ["X86_V3"]}, False),
        ({"baseline": ["X86_V2", "X86_V3"]}, True),
        ({"baseline": ["NEON", "ASIMD"]}, True),
    ],
)
def test_the_processor_is_read_from_any_numpy(monkeypatch, extensions, is_supported):
    monkeypatch.setattr("numpy.show_config", lambda mode: {"SIMD Extensions": extensions})
    assert eval_bgsage.is_cpu_supported() == is_supported


@pytest.mark.parametrize("platform", ["win32", "win-arm64", "linux-aarch64"])
def test_no_wheel_is_expected_where_there_is_none(monkeypatch, platform):
    monkeypatch.setattr("sysconfig.get_platform", lambda: platform)
    assert not eval_bgsage.has_wheel()
