"""Run a Windows Python from Linux, with the project's libraries: `python -m tools.wine -m pytest`.

Wine gets a folder and a virtual display of its own. What is set up there is kept for the next time.
"""

import io
import os
import platform
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import IO

from tools import ROOT, dependencies

FOLDER = ROOT / "build" / "wine"
PYTHON, PREFIX = FOLDER / "python", FOLDER / "prefix"
PACKAGES = PYTHON / "Lib" / "site-packages"
VERSION = "3.11"  # 3.12 asks WMI about the system, and aborts under Wine 8
USER = "Hélène"  # an accent in the home folder is what programs most often trip on
MARKERS = {
    "os_name": "nt",
    "sys_platform": "win32",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
    "python_version": VERSION,
    "python_full_version": f"{VERSION}.0",
}
# Each program that is needed, and its Debian package, if it has one.
PROGRAMS = {"wine": "wine wine64", "wineserver": "wine wine64", "Xvfb": "xvfb", "micromamba": ""}
STEP_SECONDS = 900  # only a hang takes this long
LAST_WORDS_SECONDS = 2

Environment = dict[str, str]


def require(**more: str) -> None:
    """Exit with the names of all the missing programs at once."""
    if sys.platform != "linux" or platform.machine() != "x86_64":
        sys.exit("--windows needs Linux on x86-64.")
    missing = {name: package for name, package in (PROGRAMS | more).items() if not shutil.which(name)}
    if not missing:
        return
    lines = [f"--windows needs these programs, which are not on the PATH: {', '.join(missing)}."]
    if packages := " ".join(dict.fromkeys(filter(None, missing.values()))):
        lines.append(f"On Debian or Ubuntu: sudo apt install {packages}")
    if "micromamba" in missing:
        lines.append("micromamba fetches the Windows Python. It is a single file, from the Mamba project.")
    sys.exit("\n".join(lines))


@contextmanager
def session(folder: Path) -> Iterator[Callable[..., int]]:
    """Gives a function that runs Python in that folder. Nothing is left running afterwards."""
    require()
    wheels = dependencies.applicable(dependencies.declared("dev"), MARKERS)
    once(PYTHON, [VERSION, *wheels.values()], partial(_install_python, wheels))
    with _virtual_display() as display:
        environment = _environment(display)
        try:
            once(PREFIX, [USER], partial(_make_prefix, environment))
            yield partial(_run_python, environment, folder)
        finally:
            for option in ("--kill", "--wait"):
                subprocess.call(["wineserver", option], env=environment)


def once(folder: Path, recipe: list[str], make: Callable[[], None]) -> None:
    """Make a folder afresh, unless it was finished before from the same recipe."""
    receipt, wanted = folder / "receipt.txt", "\n".join(recipe).encode()
    if receipt.exists() and receipt.read_bytes() == wanted:
        return
    print(f"Setting up {folder}. This is done only once.", file=sys.stderr, flush=True)
    shutil.rmtree(folder, ignore_errors=True)
    folder.parent.mkdir(parents=True, exist_ok=True)
    make()
    receipt.write_bytes(wanted)


def _install_python(wheels: dict[str, str]) -> None:
    create = ["micromamba", "create", "--yes", "--prefix", str(PYTHON), "--platform", "win-64"]
    _step([*create, "--override-channels", "-c", "conda-forge", f"python={VERSION}"])
    shutil.rmtree(PYTHON / "lib", ignore_errors=True)  # pip, laid out for Linux; Wine would take it for Lib
    # The host's pip is twenty times quicker than one under Wine, but reads the markers as Linux.
    pip = [sys.executable, "-m", "pip", "install", "--target", str(PACKAGES), "--no-compile"]
    for_windows = ["--platform", "win_amd64", "--python-version", VERSION, "--only-binary", ":all:"]
    while wheels:
        _step([*pip, *for_windows, *wheels.values()])
        wheels = unmet_requirements(PACKAGES)
    (PACKAGES / "jeux.pth").write_text(os.path.relpath(ROOT, PACKAGES))  # an editable install


def unmet_requirements(packages: Path) -> dict[str, str]:
    """What the libraries in a folder need on Windows, and is not there."""
    installed = list(metadata.distributions(path=[str(packages)]))
    present = dependencies.applicable(library.name for library in installed)
    lines = [line for library in installed for line in library.requires or ()]
    return {
        name: need for name, need in dependencies.applicable(lines, MARKERS).items() if name not in present
    }


def _make_prefix(environment: Environment) -> None:
    _step(["wine", "wineboot", "--init"], environment)
    _step(["wine", "winecfg", "-v", "win10"], environment)
    # In the registry, since a check empties the environment. numpy aborts on Wine's own C runtime, a
    # debugger would wait for ever, and the menu builder would write in the real desktop's menus.
    for library, order in {
        "ucrtbase": "native,builtin",
        "winedbg.exe": "",
        "winemenubuilder.exe": "",
    }.items():
        key = r"HKCU\Software\Wine\DllOverrides"
        _step(["wine", "reg", "add", key, "/v", library, "/d", order, "/f"], environment)
    _step(["wineserver", "--wait"], environment)
    runtime = PREFIX / "drive_c/windows/system32/ucrtbase.dll"
    runtime.unlink()
    shutil.copy(PYTHON / runtime.name, runtime)


def _environment(display: str) -> Environment:
    inherited = {name: text for name, text in os.environ.items() if not name.startswith(("WINE", "WAYLAND"))}
    return inherited | {
        "DISPLAY": display,
        "USER": USER,
        "LC_ALL": "C.UTF-8",
        "WINEPREFIX": str(PREFIX),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # or Wine offers to download the first two
        # Without these PyInstaller only warns, and leaves out Python's own DLLs.
        "WINEPATH": ";".join(f"Z:{folder}".replace("/", "\\") for folder in (PYTHON / "Library/bin", PYTHON)),
    }


@contextmanager
def _virtual_display() -> Iterator[str]:
    """Xvfb picks a free number, and prints it when it is ready."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1600x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                sys.exit("Xvfb could not start a virtual display.")
            yield f":{number}"
        finally:
            server.terminate()


def _step(command: list[str], environment: Environment | None = None) -> None:
    """Quiet unless it fails. The log is a file, since Wine's services would hold a pipe open."""
    log = FOLDER / "setup.log"
    with log.open("wb") as output:
        status = subprocess.call(command, env=environment, stdout=output, stderr=output, timeout=STEP_SECONDS)
    if status:
        sys.exit(f"{log.read_text(errors='replace')}\nThis has failed: {' '.join(command)}")


def _run_python(environment: Environment, folder: Path, *arguments: str) -> int:
    """Through a pipe, since Python dies under Wine if its output is a file."""
    process = subprocess.Popen(
        ["wine", PYTHON / "python.exe", "-u", *arguments],
        cwd=folder,
        env=environment | {"PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        bufsize=0,
    )
    relay = threading.Thread(target=_relay, args=[process.stdout], daemon=True)
    relay.start()
    status = process.wait()
    relay.join(LAST_WORDS_SECONDS)  # Wine's services may keep the pipe open
    return status


def _relay(pipe: IO[bytes]) -> None:
    while chunk := pipe.read(io.DEFAULT_BUFFER_SIZE):
        sys.stdout.buffer.write(chunk)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    with session(Path.cwd()) as python:
        sys.exit(python(*sys.argv[1:]))
