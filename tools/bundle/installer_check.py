"""Install, upgrade, play and uninstall, as a player would. It runs on Windows, or under Wine."""

import ctypes
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import platformdirs
import psutil

import jeux
from tools.bundle import WINDOWS, archive, contents

assert sys.platform == "win32"
import winreg  # noqa: E402

PLACE = Path(os.environ["LOCALAPPDATA"], "Programs", "Jeux")
PROGRAM, UNINSTALLER = PLACE / WINDOWS.program, PLACE / "Uninstall.exe"
SHORTCUT = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Jeux.lnk")
APP_KEY = r"Software\Microsoft\Windows\CurrentVersion\Uninstall\Jeux"
FILE_TYPE = (".jeux", "Jeux.Game")
IS_WINE = hasattr(ctypes.windll.ntdll, "wine_get_version")
STILL_OPEN = 3  # as in installer.nsi
WM_CLOSE = 0x0010
PATIENCE, POLL = 180, 0.5  # seconds


def check(earlier: Path, setup: Path) -> None:
    if registered("InstallLocation") and not IS_WINE:
        sys.exit("Jeux is installed on this computer, and the check would replace it. Uninstall it first.")
    if window():
        sys.exit("Jeux is open, and the check would take that window for its own. Close it first.")
    expect(
        silently(earlier) == 0 and registered("DisplayVersion") == "0",
        f"An earlier version installs in {PLACE}",
    )
    expect(silently(setup) == 0 and is_whole(), "This one replaces it, and leaves none of its files")
    expect(registered("DisplayVersion") == jeux.__version__, "It is listed among the apps, with its version")
    archive.self_test(PROGRAM)
    with tempfile.TemporaryDirectory() as home:
        os.environ["JEUX_HOME"] = home  # so that nobody's own games are touched
        check_shortcut(setup)
        check_file_type(Path(home))
    with players_file(Path(platformdirs.user_data_dir("jeux", appauthor=False))) as data:
        expect(silently(setup) == 0 and is_whole() and data.exists(), "It installs over itself")
        check_uninstaller()
        expect(data.exists(), "The player's data is left")


def check_shortcut(setup: Path) -> None:
    with opened(SHORTCUT, "The Start menu opens it"):
        expect(silently(setup) == STILL_OPEN and is_whole(), "While it runs, the installer changes nothing")
        in_place = subprocess.call(
            f'"{UNINSTALLER}" /S _?={PLACE}', timeout=PATIENCE
        )  # NSIS takes no quotes there
        expect(in_place == STILL_OPEN and is_whole(), "Nor does the uninstaller")


def check_file_type(home: Path) -> None:
    saved, match = home / "Partie d'été.jeux", jeux.start("tictactoe")
    match.play(match.legal_moves()[0])
    match.save(saved)
    with merged_classes(), opened(saved, "A .jeux file opens it") as app:
        expect(app.cmdline() == [str(PROGRAM), str(saved)], "It is given that file")


def check_uninstaller() -> None:
    with players_file(PLACE) as note:
        silently(UNINSTALLER)  # which starts a copy of itself, and returns at once
        expect(soon(lambda: not registered("DisplayName")), "It uninstalls")
        expect(
            list(PLACE.iterdir()) == [note], "Of its folder, only a file that the player put there is left"
        )
    PLACE.rmdir()
    file_type = [read_registry(rf"Software\Classes\{key}") for key in FILE_TYPE]
    expect(not SHORTCUT.exists() and not any(file_type), "The shortcut and the file type are gone")


@contextmanager
def opened(path: Path, claim: str) -> Iterator[psutil.Process]:
    """A double click, and afterwards a click on the window's cross."""
    os.startfile(path)
    expect(soon(window), claim)
    owner = ctypes.c_ulong()
    ctypes.windll.user32.GetWindowThreadProcessId(window(), ctypes.byref(owner))
    app = psutil.Process(owner.value)
    try:
        yield app
    finally:
        family = [app, *app.children()]
        ctypes.windll.user32.PostMessageW(window(), WM_CLOSE, 0, 0)
        _gone, left = psutil.wait_procs(family, timeout=PATIENCE)
        for process in left:
            process.kill()
    expect(not left, "It closes, and leaves no process")


@contextmanager
def merged_classes() -> Iterator[None]:
    """Windows merges the user's file types into HKEY_CLASSES_ROOT. Wine 8 has only the machine's there."""
    copied = FILE_TYPE if IS_WINE else ()
    for key in copied:
        reg("copy", rf"HKCU\Software\Classes\{key}", rf"HKCR\{key}", "/s")
    try:
        yield
    finally:
        for key in copied:
            reg("delete", rf"HKCR\{key}")


@contextmanager
def players_file(folder: Path) -> Iterator[Path]:
    folder.mkdir(exist_ok=True)
    path = folder / "installer check.txt"
    path.touch()
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


def is_whole() -> bool:
    """The installed files are those that were built, and no others."""

    def sizes(folder: Path) -> dict[Path, int]:
        files = set(contents.files_in(folder)) - {UNINSTALLER}
        return {path.relative_to(folder): path.stat().st_size for path in files}

    return UNINSTALLER.exists() and sizes(PLACE) == sizes(WINDOWS.folder)


def window() -> int:
    return int(ctypes.windll.user32.FindWindowW("pygame", "Jeux"))


def silently(program: Path) -> int:
    return subprocess.call([program, "/S"], timeout=PATIENCE)


def reg(*arguments: str) -> None:
    subprocess.run(["reg", *arguments, "/f"], capture_output=True, check=True)


def registered(name: str) -> str | None:
    return read_registry(APP_KEY, name)


def read_registry(path: str, name: str = "") -> str | None:
    with suppress(FileNotFoundError), winreg.OpenKey(winreg.HKEY_CURRENT_USER, path) as key:
        return str(winreg.QueryValueEx(key, name)[0])
    return None


def soon(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + PATIENCE
    while not condition() and time.monotonic() < deadline:
        time.sleep(POLL)
    return bool(condition())


def expect(holds: bool, claim: str) -> None:
    print("ok    " if holds else "FAILED", claim, flush=True)
    if not holds:
        sys.exit(1)


if __name__ == "__main__":
    check(*(Path(name).absolute() for name in sys.argv[1:]))
