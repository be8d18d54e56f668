"""The app as one archive, to unpack anywhere."""

import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from tools.bundle import NATIVE, WINDOWS, Target

GZIP_LEVEL = 6  # tarfile's own 9 is far slower, and saves next to nothing
CHECK_SECONDS = 1200  # only a hang takes this long


def pack(target: Target) -> Path:
    """A tarball, except for Windows: a zip would lose the links and permissions that the others need."""
    if target is WINDOWS:
        return Path(shutil.make_archive(str(target.download("")), "zip", target.workshop, target.name))
    archive = target.download(".tar.gz")
    with tarfile.open(archive, "w:gz", compresslevel=GZIP_LEVEL) as tarball:
        tarball.add(target.folder, target.name)
    return archive


def check(archive: Path) -> None:
    """Smoke test as a player might have it: read-only, in an awkwardly named folder."""
    with tempfile.TemporaryDirectory(suffix=" Mes jeux d'été [1]") as place:
        shutil.unpack_archive(archive, place)
        for path in Path(place).rglob("*"):
            if not path.is_symlink():
                path.chmod(path.stat().st_mode & ~0o222)
        self_test(Path(place) / NATIVE.name / NATIVE.program)


def self_test(program: Path) -> None:
    """`jeux --check`, with no Python on the path."""
    bare = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
    # A Windows app has no console, and Wine's desktop would hold a pipe open: hence a file.
    with tempfile.TemporaryDirectory() as empty, tempfile.TemporaryFile("w+", errors="replace") as log:
        status = subprocess.call(
            [program, "--check"],
            cwd=empty,
            env={**bare, "PATH": empty},
            stdout=log,
            stderr=log,
            timeout=CHECK_SECONDS,
        )
        log.seek(0)
        print(log.read(), end="", flush=True)
    if status:
        sys.exit(f"{program} --check has failed.")


if __name__ == "__main__":
    check(Path(sys.argv[1]))
