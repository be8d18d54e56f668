"""The Windows installer, compiled by NSIS from installer.nsi."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path, PureWindowsPath

from PIL import Image, ImageOps

from jeux import __version__
from jeux.core.assets import ASSETS
from tools.bundle import HERE, NATIVE, WINDOWS, contents, identity

SETUP = WINDOWS.download("-setup.exe")
PICTURE_SIZE, ICON_PLACE = (328, 628), (36, 96)  # twice NSIS's own size, for dense screens
NO_NSIS = (
    "The installer is made by NSIS, and makensis was not found. Install it with: winget install NSIS.NSIS"
)


def makensis() -> str:
    """NSIS's own installer does not put it on the path."""
    usual = Path(os.environ.get("PROGRAMFILES(X86)", "C:/Program Files (x86)")) / "NSIS"
    return shutil.which("makensis") or shutil.which("makensis", path=usual) or sys.exit(NO_NSIS)


def build(folder: Path, setup: Path, version: str = __version__) -> Path:
    with tempfile.TemporaryDirectory() as scratch:
        picture, removal_list = Path(scratch, "side.bmp"), Path(scratch, "removals.nsh")
        side_picture().save(picture)
        removal_list.write_text("\n".join(removals(folder)), encoding="utf-8")
        defines = {
            "VERSION": version,
            "VERSION_NUMBERS": ".".join(map(str, identity.version_numbers(version))),
            "LICENCE": identity.LICENCE,
            "KILOBYTES": round(contents.megabytes(*contents.files_in(folder)) * 1000),
            "FOLDER": folder,
            "SETUP": setup,
            "ICON": ASSETS / contents.ICONS[WINDOWS],
            "PICTURE": picture,
            "REMOVALS": removal_list,
        }
        options = [
            "-V2",
            "-WX",
            "-INPUTCHARSET",
            "UTF8",
            *(f"-D{name}={text}" for name, text in defines.items()),
        ]
        if NATIVE is not WINDOWS:
            options.append(
                "-XTarget amd64-unicode"
            )  # Wine may be 64-bit only; NSIS for Windows is 32-bit only
        subprocess.check_call([makensis(), *options, HERE / "installer.nsi"])
    return setup


def build_earlier() -> Path:
    """For the check to upgrade from: a version 0 with a file that no later one has."""
    folder = WINDOWS.workshop / "earlier"
    for name in (WINDOWS.program, f"{WINDOWS.libraries}/dropped/library.dll"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("version 0")
    return build(folder, folder.with_suffix(".exe"), "0")


def removals(folder: Path) -> list[str]:
    """The uninstaller's instructions, with each folder after what it holds."""
    lines = []
    for path in sorted(folder.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(folder))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"')
    return lines


def side_picture() -> Image.Image:
    """The icon on the box's lining, beside the first and last pages."""
    with Image.open(ASSETS / "box/lining-2.4.webp") as lining, Image.open(ASSETS / "icon.png") as icon:
        width, height = lining.size
        cloth = lining.crop((width // 8, height // 8, width * 7 // 8, height * 7 // 8))  # without its shadow
        picture = ImageOps.fit(cloth.convert("RGB"), PICTURE_SIZE)
        picture.paste(icon, ICON_PLACE, icon)
    return picture
