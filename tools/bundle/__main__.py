"""Build the app, with its installer or package, in dist/."""

import argparse
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from tools import ROOT, wine
from tools.bundle import DIST, LINUX, NATIVE, WINDOWS, Target, archive, contents, debian, installer

Python = Callable[..., int]  # runs the target's own Python with these arguments, and gives its exit status


def bundle(target: Target, python: Python, check: bool) -> None:
    def run(module: str, *files: Path) -> None:
        if status := python("-m", f"tools.bundle.{module}", *(str(file.relative_to(ROOT)) for file in files)):
            sys.exit(status)

    run("freeze")
    files = contents.files_in(target.folder)
    print(f"{target.folder}: {contents.megabytes(*files):.0f} MB in {len(files)} files", flush=True)
    DIST.mkdir(exist_ok=True)
    packed = report(archive.pack(target))
    if target is LINUX and debian.can_build():
        report(debian.build(target.folder, DIST))
    if target is WINDOWS:
        report(installer.build(target.folder, installer.SETUP))
    if check:
        run("archive", packed)
    if check and target is WINDOWS:
        run("installer_check", installer.build_earlier(), installer.SETUP)


def report(download: Path) -> Path:
    print(f"{download}: {contents.megabytes(download):.0f} MB", flush=True)
    return download


def native_python(*arguments: str) -> int:
    return subprocess.call([sys.executable, *arguments], cwd=ROOT)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="bundle", description=__doc__)
    parser.add_argument("--windows", action="store_true", help="build for Windows from Linux, under Wine")
    parser.add_argument("--check", action="store_true", help="then try it as a player would get it")
    asked = parser.parse_args(arguments)
    if asked.windows and NATIVE is not WINDOWS:
        wine.require(makensis="nsis")
        with wine.session(ROOT) as python:
            bundle(WINDOWS, python, asked.check)
        return
    if NATIVE is WINDOWS:
        installer.makensis()  # so that its absence is told before the long part
    bundle(NATIVE, native_python, asked.check)


if __name__ == "__main__":
    main()
