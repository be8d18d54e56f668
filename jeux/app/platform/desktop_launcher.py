"""Adding Jeux to the desktop's applications, and taking it out again."""

import os
import plistlib
import shlex
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from jeux.core.assets import ASSETS
from jeux.core.language import _
from jeux.core.system.frozen import IS_FROZEN, restore_library_path

MEDIA_TYPE = "application/x-jeux"
DESKTOP_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Jeux
Comment=A wooden box of ten classic games
Comment[fr]=Dix jeux classiques dans un coffret en bois
Exec={command} %f
Icon={icon}
Terminal=false
Categories=Game;BoardGame;
MimeType={media_type};
StartupWMClass=jeux
"""
MEDIA_TYPES = f"""\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{MEDIA_TYPE}">
    <comment>Jeux game</comment>
    <comment xml:lang="fr">Partie de Jeux</comment>
    <glob pattern="*.jeux"/>
  </mime-type>
</mime-info>
"""
# The paths come through the environment, so that nothing in them is ever read as PowerShell.
MAKE_LINK = (
    "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:JEUX_LINK);"
    "$link.TargetPath = $env:JEUX_TARGET; $link.Arguments = $env:JEUX_ARGUMENTS;"
    "$link.IconLocation = $env:JEUX_ICON; $link.Save()"
)
NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)


def command() -> list[str]:
    """The command line that starts this copy of the app, with no console."""
    if IS_FROZEN:
        return [sys.executable]
    windowed = Path(sys.executable).with_name("pythonw.exe")
    return [str(windowed) if windowed.exists() else sys.executable, "-m", "jeux"]


class Desktop:
    """Linux and the BSDs: a freedesktop.org desktop entry, with its icon and MIME type."""

    def __init__(self) -> None:
        self.data = Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share")
        self.shortcut = self.data / "applications/jeux.desktop"
        self.icon = self.data / "icons/hicolor/256x256/apps/jeux.png"
        self.media_types = self.data / "mime/packages/jeux.xml"

    def install(self) -> None:
        words, icon = " ".join(map(_quoted, command())), str(self.icon).replace("\\", "\\\\")
        _write(self.icon, (ASSETS / "icon.png").read_bytes())
        _write(self.media_types, MEDIA_TYPES.encode())
        entry = DESKTOP_ENTRY.format(command=words, icon=icon, media_type=MEDIA_TYPE)
        _write(self.shortcut, os.fsencode(entry))
        self._update_databases()

    def remove(self) -> None:
        for path in (self.shortcut, self.icon, self.media_types):
            path.unlink(missing_ok=True)
        self._update_databases()

    def _update_databases(self) -> None:
        restore_library_path()
        for program, folder in (
            ("update-mime-database", "mime"),
            ("update-desktop-database", "applications"),
        ):
            if shutil.which(program) and (self.data / folder).is_dir():
                subprocess.run([program, self.data / folder], capture_output=True, check=False)


class StartMenu:
    """Windows: a `.lnk` shortcut, made by PowerShell."""

    def __init__(self) -> None:
        roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming")
        self.shortcut = roaming / "Microsoft/Windows/Start Menu/Programs/Jeux.lnk"

    def install(self) -> None:
        target, *arguments = command()
        draft = self.shortcut.with_stem("Jeux (new)")  # so that an older shortcut cannot pass for this one
        paths = {
            "JEUX_LINK": str(draft),
            "JEUX_TARGET": target,
            "JEUX_ARGUMENTS": " ".join(arguments),
            "JEUX_ICON": str(ASSETS / "icon.ico"),
        }
        self.shortcut.parent.mkdir(parents=True, exist_ok=True)
        draft.unlink(missing_ok=True)
        powershell = ["powershell", "-NoProfile", "-NonInteractive", "-Command", MAKE_LINK]
        with suppress(OSError):
            subprocess.run(powershell, env=os.environ | paths, capture_output=True, creationflags=NO_WINDOW)
        if not draft.is_file():  # PowerShell's exit code proves nothing
            raise OSError(_("Windows would not make the shortcut."))
        draft.replace(self.shortcut)

    def remove(self) -> None:
        self.shortcut.unlink(missing_ok=True)


class Applications:
    """macOS: an app bundle that starts the real app. Its name differs, as both may share a folder."""

    def __init__(self) -> None:
        self.shortcut = Path.home() / "Applications/Jeux Launcher.app"

    def install(self) -> None:
        contents = self.shortcut / "Contents"
        about = {"CFBundleName": "Jeux", "CFBundleExecutable": "jeux", "CFBundleIconFile": "icon.icns"}
        _write(contents / "Info.plist", plistlib.dumps(about))
        _write(contents / "Resources/icon.icns", (ASSETS / "icon.icns").read_bytes())
        _write(contents / "MacOS/jeux", os.fsencode(f"#!/bin/sh\nexec {shlex.join(command())}\n"))
        (contents / "MacOS/jeux").chmod(0o755)

    def remove(self) -> None:
        if self.shortcut.exists():
            shutil.rmtree(self.shortcut)


def install() -> str:
    launcher = _launcher()
    launcher.install()
    return _("Jeux is now among your applications: {path}", path=launcher.shortcut)


def remove() -> str:
    _launcher().remove()
    return _("Jeux is no longer among your applications. Your games are kept.")


def _launcher() -> Desktop | StartMenu | Applications:
    launchers: dict[str, type[StartMenu | Applications]] = {"win32": StartMenu, "darwin": Applications}
    return launchers.get(sys.platform, Desktop)()


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _quoted(word: str) -> str:
    """An argument of `Exec`: escaped once inside its quotes, and once more as the value of a key."""
    escaped = "".join(f"\\{letter}" if letter in '"`$\\' else letter for letter in word)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n") + '"'
