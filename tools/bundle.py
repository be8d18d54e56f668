"""Build the app for this system with PyInstaller, as one archive in dist/."""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from importlib import metadata, util
from pathlib import Path

from jeux import __version__
from tools import ROOT

BUILD, DIST, ASSETS = ROOT / "build", ROOT / "dist", ROOT / "assets"
MEGABYTE = 1_000_000
LARGEST = 160  # megabytes, unpacked
IS_WINDOWS, IS_MAC = sys.platform == "win32", sys.platform == "darwin"
IS_LINUX = not (IS_WINDOWS or IS_MAC)
NAME = "jeux" if IS_LINUX else "Jeux"
PROGRAM = "Jeux.app/Contents/MacOS/Jeux" if IS_MAC else "Jeux.exe" if IS_WINDOWS else "jeux"

WITH_DATA = ("font_source_sans_pro", "font_source_serif_pro", "bgsage")
# Excluded modules: some library imports each of these, on a path that the app never takes.
UNUSED = ("PIL", "babel", "hypothesis", "mypy", "psutil", "pytest", "setuptools", "readline", "ssl", "yaml")
# Left to the system: every Linux desktop has these, in the versions that its other libraries need.
SYSTEM_LIBRARIES = ("stdc++", "gcc_s", "mvec", "X11", "Xau", "Xdmcp", "Xext", "Xrender", "fontconfig")


def build() -> Path:
    """The folder that goes into the archive."""
    options = [
        f"--name={NAME}",
        f"--distpath={BUILD / 'app'}",
        f"--workpath={BUILD / 'work'}",
        f"--specpath={BUILD}",
        f"--paths={ROOT}",
        f"--add-data={ASSETS}{os.pathsep}jeux/assets",
        "--noconfirm",
        "--log-level=WARN",
        *(f"--hidden-import={module}" for module in our_modules()),
        *(f"--collect-data={package}" for package in WITH_DATA if util.find_spec(package)),
        *(f"--exclude-module={package}" for package in UNUSED),
    ]
    if not IS_LINUX:
        options += ["--windowed", f"--icon={ASSETS / ('icon.icns' if IS_MAC else 'icon.ico')}"]
    subprocess.check_call([sys.executable, "-m", "PyInstaller", *options, ROOT / "jeux" / "__main__.py"])
    folder = BUILD / "app" / NAME
    if IS_MAC:
        shutil.rmtree(folder)
        folder.mkdir()
        (BUILD / "app" / "Jeux.app").rename(folder / "Jeux.app")
    if IS_LINUX:
        lighten(folder / "_internal")
    shutil.copy(ASSETS / "icon.png", folder)
    for document in ("README.md", "LISEZMOI.md", "LICENSE"):
        shutil.copy(ROOT / document, folder)
    gather_licences(folder / "licences")
    return folder


def lighten(folder: Path) -> None:
    for name in SYSTEM_LIBRARIES:
        for library in folder.glob(f"lib{name}.so*"):
            library.unlink()
    # Strip debugging symbols, which a Python built from source keeps. numpy's libraries would not survive it.
    pythons = [*folder.glob("libpython*"), *folder.glob("python*/lib-dynload/*")]
    if pythons and shutil.which("strip"):
        subprocess.check_call(["strip", "--strip-debug", *pythons])


def our_modules() -> list[str]:
    """Hidden imports: the games are loaded lazily by name, which PyInstaller cannot see."""
    paths = sorted((ROOT / "jeux" / "games").rglob("*.py"))
    return [
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__") for path in paths
    ]


def libraries(name: str) -> set[str]:
    """A distribution's transitive run-time dependencies, among those installed."""
    installed = {distribution.name.lower().replace("_", "-") for distribution in metadata.distributions()}
    needs = (need for need in metadata.requires(name) or () if "extra ==" not in need)
    direct = {re.split(r"[^\w.-]", need)[0].lower().replace("_", "-") for need in needs} & installed
    return direct.union(*map(libraries, direct))


def gather_licences(folder: Path) -> None:
    """Each library's own files, or else its metadata, which names its licence."""
    for name in libraries("jeux") | {"pyinstaller"}:
        files = metadata.files(name) or []
        licences = [file for file in files if re.search("licen[cs]e|copying|lgpl", str(file), re.IGNORECASE)]
        (folder / name).mkdir(parents=True)
        for file in licences or [file for file in files if file.name == "METADATA"]:
            shutil.copy(str(file.locate()), folder / name / "-".join(file.parts[1:]))
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (Path(home) / "LICENSE.txt").exists():
            shutil.copy(Path(home) / "LICENSE.txt", folder / "python.txt")


def pack(folder: Path) -> Path:
    """A tarball, except on Windows: a zip would lose the links and permissions that the others need."""
    stem = DIST / f"jeux-{__version__}-{platform.system()}-{platform.machine()}".lower()
    return Path(shutil.make_archive(str(stem), "zip" if IS_WINDOWS else "gztar", folder.parent, folder.name))


def megabytes(folder: Path) -> float:
    return sum(path.lstat().st_size for path in folder.rglob("*")) / MEGABYTE


def check(archive: Path) -> int:
    """Smoke test as a player might have it: read-only, in an awkwardly named folder, with no Python."""
    with tempfile.TemporaryDirectory(suffix=" Mes jeux d'été [1]") as place:
        shutil.unpack_archive(archive, place)
        for path in Path(place).rglob("*"):
            if not path.is_symlink():
                path.chmod(path.stat().st_mode & ~0o222)
        bare = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
        return subprocess.call(
            [Path(place) / NAME / PROGRAM, "--check"], cwd=place, env={**bare, "PATH": place}
        )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="then unpack it elsewhere and run its --check")
    asked = parser.parse_args()
    folder = build()
    size, archive = megabytes(folder), pack(folder)
    print(f"{archive}: {archive.stat().st_size / MEGABYTE:.0f} MB, and {size:.0f} MB unpacked", flush=True)
    if size > LARGEST:
        sys.exit(f"That is more than {LARGEST} MB.")
    return check(archive) if asked.check else 0


if __name__ == "__main__":
    sys.exit(main())
