"""File access: reads with a size limit, atomic writes, and retries."""

import errno
import os
import secrets
import stat
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from jeux.core.errors import BadFile
from jeux.core.language import _

Result = TypeVar("Result")

MEGABYTE = 1024 * 1024
LARGEST_FILE = 50 * MEGABYTE
RETRY_DELAYS = (0.01, 0.04, 0.15)  # seconds between tries at a file that another program holds


def read_bytes(path: Path) -> bytes:
    try:
        with _with_retries(lambda: path.open("rb")) as file:
            size = os.fstat(file.fileno()).st_size or LARGEST_FILE  # a pipe does not know its size
            data = file.read(min(size, LARGEST_FILE) + 1)
    except (OSError, ValueError) as error:
        raise BadFile(_("{name} cannot be read: {why}.", name=path.name, why=_cause(error))) from error
    if len(data) > LARGEST_FILE:
        raise BadFile(_("{name} is larger than {size} MB.", name=path.name, size=LARGEST_FILE // MEGABYTE))
    return data


def write_whole(path: Path, text: str) -> None:
    """Write, fsync, then atomic rename: after a crash the file holds the old text or the new, whole."""
    try:
        # A rename would replace a symbolic link itself, so it aims at the file that the link names.
        _replace(Path(os.path.realpath(path)), text)
    except (OSError, ValueError) as error:
        raise BadFile(_("{name} cannot be written: {why}.", name=path.name, why=_cause(error))) from error


def _replace(path: Path, text: str) -> None:
    temporary = path.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        with temporary.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
            with suppress(FileNotFoundError):
                _take_over(path.stat(), file.fileno())
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        _with_retries(lambda: temporary.replace(path))
    finally:
        temporary.unlink(missing_ok=True)


def _take_over(old: os.stat_result, descriptor: int) -> None:
    """Give a new file the owner and the permissions of the one it replaces, before it holds any text."""
    if not stat.S_ISREG(old.st_mode):
        raise OSError(errno.EINVAL, _("it is not an ordinary file"))
    if sys.platform == "win32":
        return  # where a file has the permissions of its folder
    # Only root may give a file away, and a FAT disk has no permissions: neither should stop a save.
    for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
        with suppress(OSError):
            os.fchown(descriptor, owner, group)
    with suppress(OSError):
        os.fchmod(descriptor, stat.S_IMODE(old.st_mode))


def _with_retries(do: Callable[[], Result]) -> Result:
    """Retry with backoff: Windows locks a file while a virus scanner or another window has it open."""
    for pause in RETRY_DELAYS:
        with suppress(PermissionError):
            return do()
        time.sleep(pause)
    return do()


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
