"""What goes into a bundle, what is left out, and the audit that keeps it so."""

import sys
from importlib import metadata, util
from pathlib import Path

from packaging.utils import canonicalize_name

from jeux.core.assets import ASSETS
from jeux.ui.gfx.typography import Face
from tools import ROOT, dependencies
from tools.bundle import LINUX, MACOS, WINDOWS, Target

MEGABYTE = 1_000_000
MOST_MEGABYTES, MOST_FILES = 115, 400  # a little above today's, so that a stowaway is noticed
ICONS = {LINUX: "icon.png", WINDOWS: "icon.ico", MACOS: "icon.icns"}

# Some library imports each of these, on a path that the app never takes.
UNUSED_MODULES = (
    *("tkinter", "_tkinter", "readline", "doctest", "pdb", "pydoc", "pydoc_data", "unittest"),
    *("ssl", "_ssl", "ftplib", "smtplib", "webbrowser", "xmlrpc"),
    *("bz2", "_bz2", "lzma", "_lzma", "tarfile", "_pydecimal"),
    "_hashlib",  # OpenSSL: Python has a SHA-256 of its own
    *("numpy.f2py", "numpy.polynomial", "numpy.testing"),
    "wcwidth._wcwidth_c",  # it only speeds up what is also there in Python
)
UNUSED_FILES = (
    *("*.pyi", "py.typed"),
    "pygame/*.dll",  # a second copy of those at the top
    # SDL loads these on demand, for kinds of music and picture that the app does not have.
    *("libogg*.dll", "libopus*.dll", "libwavpack*.dll", "libxmp*.dll", "portmidi.dll"),
    *("libjpeg*.dll", "libtiff*.dll"),
    # Windows 10 has its own C runtime, and ignores any other.
    *("api-ms-win-*.dll", "ucrtbase.dll"),
    # Every Linux desktop has these, in the versions that its graphics drivers need.
    *("libstdc++.so*", "libgcc_s.so*", "libmvec.so*"),
    *("libx11.so*", "libxau.so*", "libxdmcp.so*", "libbsd.so*", "libmd.so*"),
)


def hidden_imports() -> list[str]:
    """The games are loaded lazily by name, which PyInstaller cannot see."""
    paths = sorted((ROOT / "jeux" / "games").rglob("*.py"))
    return [
        ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__") for path in paths
    ]


def excluded_modules() -> list[str]:
    """With the unused ones goes every library that is installed but is no dependency of the app."""
    needed = {"jeux", *dependencies.needed_to_run()}
    strangers = [
        module
        for module, owners in metadata.packages_distributions().items()
        if module.isidentifier() and needed.isdisjoint(map(canonicalize_name, owners))
    ]
    return [*UNUSED_MODULES, *sorted(set(strangers) - sys.stdlib_module_names)]


def data_files(target: Target) -> dict[Path, Path]:
    """Each file that the app reads, and its place among the bundle's libraries."""
    other_icons = set(ICONS.values()) - {ICONS[target], "icon.png"}
    assets = [path for path in ASSETS.rglob("*") if path.is_file() and path.name not in other_icons]
    places = {path: "jeux/assets" / path.relative_to(ASSETS) for path in assets}
    return places | {path: _place_in_package(path) for path in (*map(Path, Face), *_backgammon_files())}


def is_unused(path: str) -> bool:
    return any(Path(path.lower()).match(pattern) for pattern in UNUSED_FILES)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def megabytes(*files: Path) -> float:
    return sum(path.stat().st_size for path in files) / MEGABYTE


def audit(folder: Path, target: Target) -> list[str]:
    """What is wrong with a finished bundle."""
    files = files_in(folder)
    places = data_files(target).values()
    faults = [f"{place} is missing." for place in places if not (folder / target.libraries / place).exists()]
    if megabytes(*files) > MOST_MEGABYTES:
        faults.append(f"It takes {megabytes(*files):.0f} MB, which is more than {MOST_MEGABYTES}.")
    if len(files) > MOST_FILES:
        faults.append(f"It has {len(files)} files, which is more than {MOST_FILES}.")
    return faults


def _backgammon_files() -> list[Path]:
    """bgsage also comes with the networks of its older models."""
    if not util.find_spec("bgsage"):
        return []
    from bgsage.weights import bearoff_db_path, default_weights

    return [Path(path) for path in (*default_weights().weight_paths_list, bearoff_db_path())]


def _place_in_package(path: Path) -> Path:
    packages = [folder for folder in path.parents if (folder / "__init__.py").exists()]
    return path.relative_to(packages[-1].parent)
