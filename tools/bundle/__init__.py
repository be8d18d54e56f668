"""The app as a player gets it: frozen by PyInstaller, then packed for each system."""

import os
import platform
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from jeux import __version__
from tools import ROOT

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

HERE = Path(__file__).parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
WINDOWS_MACHINES = {"win32": "x86", "win-arm64": "arm64"}  # by the Python that builds


@dataclass(frozen=True)
class Target:
    """A system that the app is built for."""

    system: str
    name: str  # of the app's folder
    program: str  # within that folder
    libraries: str  # likewise

    @property
    def workshop(self) -> Path:
        return BUILD / self.system

    @property
    def folder(self) -> Path:
        return self.workshop / self.name

    def download(self, ending: str) -> Path:
        machine = (
            WINDOWS_MACHINES.get(sysconfig.get_platform(), "x64") if self is WINDOWS else platform.machine()
        )
        return DIST / f"jeux-{__version__}-{self.system}-{machine}{ending}"


LINUX = Target("linux", "jeux", "jeux", "_internal")
WINDOWS = Target("windows", "Jeux", "Jeux.exe", "_internal")
MACOS = Target("macos", "Jeux", "Jeux.app/Contents/MacOS/Jeux", "Jeux.app/Contents/Resources")
NATIVE = {"win32": WINDOWS, "darwin": MACOS}.get(sys.platform, LINUX)
