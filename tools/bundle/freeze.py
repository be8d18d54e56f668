"""Freeze the app into one folder, for the system that this runs on."""

import re
import shutil
import subprocess
import sys
import sysconfig
from importlib import metadata
from pathlib import Path

from tools import ROOT, dependencies
from tools.bundle import HERE, LINUX, MACOS, NATIVE, contents

CREDITS_HEADING = "## Licence and credits"  # the last of the README
# These keep their debugging symbols when built from source. numpy's libraries would not survive stripping.
STRIPPED = ("libpython*", "python*/lib-dynload/*", "pymunk/*.so")


def freeze() -> None:
    folder, workshop = NATIVE.folder, NATIVE.workshop
    options = [f"--distpath={workshop}", f"--workpath={workshop / 'work'}", "--noconfirm", "--log-level=WARN"]
    subprocess.check_call([sys.executable, "-m", "PyInstaller", *options, HERE / "jeux.spec"], cwd=ROOT)
    if NATIVE is MACOS:
        shutil.rmtree(folder)
        folder.mkdir()
        (workshop / "Jeux.app").rename(folder / "Jeux.app")
    if NATIVE is LINUX and shutil.which("strip"):
        libraries = [path for pattern in STRIPPED for path in (folder / LINUX.libraries).glob(pattern)]
        subprocess.check_call(["strip", "--strip-debug", *libraries])
    shutil.copy(ROOT / "LICENSE", folder)
    gather_licences(folder / "licences")
    _manual, credits_text = (ROOT / "README.md").read_text(encoding="utf-8").split(CREDITS_HEADING)
    (folder / "licences" / "credits.txt").write_text(credits_text.lstrip(), encoding="utf-8")


def gather_licences(folder: Path) -> None:
    """One text for each library: its licence files, or else its metadata, which names its licence."""
    folder.mkdir()
    for name in dependencies.needed_to_run() | {"pyinstaller"}:
        files = metadata.files(name) or []
        licences = [file for file in files if re.search("licen[cs]e|copying|lgpl", str(file), re.IGNORECASE)]
        texts = [
            f"==> {file} <==\n\n".encode() + file.read_binary()
            for file in licences or [file for file in files if file.name == "METADATA"]
        ]
        (folder / f"{name}.txt").write_bytes(b"\n\n".join(texts))
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        for licence in Path(home).glob("LICENSE*.txt"):
            shutil.copy(licence, folder / "python.txt")


if __name__ == "__main__":
    freeze()
    if faults := contents.audit(NATIVE.folder, NATIVE):
        sys.exit("\n".join([f"{NATIVE.folder} is not fit to ship:", *faults]))
