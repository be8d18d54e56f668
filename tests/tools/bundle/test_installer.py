import shutil

import pytest

from tools.bundle import installer


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "boîte de jeux"
    (folder / "_internal" / "pygame").mkdir(parents=True)
    for name in ("Jeux.exe", "_internal/$é.dll", "_internal/pygame/base.pyd"):
        (folder / name).touch()
    return folder


def test_the_uninstaller_names_each_file_and_then_its_folder(folder):
    lines = installer.removals(folder)
    lines.remove(r'Delete "$INSTDIR\Jeux.exe"')
    assert lines == [
        r'Delete "$INSTDIR\_internal\pygame\base.pyd"',
        r'RMDir "$INSTDIR\_internal\pygame"',
        r'Delete "$INSTDIR\_internal\$$é.dll"',
        r'RMDir "$INSTDIR\_internal"',
    ]


@pytest.mark.skipif(not shutil.which("makensis"), reason="NSIS is not installed")
def test_it_compiles_with_its_version_and_asks_for_no_rights(folder, tmp_path):
    setup = installer.build(folder, tmp_path / "jeux-setup.exe", "7.8.9").read_bytes()
    assert "7.8.9".encode("utf-16-le") in setup
    assert b'level="asInvoker"' in setup


def test_the_want_of_nsis_is_told(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name, path=None: None)
    with pytest.raises(SystemExit, match="winget install NSIS"):
        installer.makensis()
