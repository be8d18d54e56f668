"""Reading and writing files so that nothing is lost on the way."""

import os
import secrets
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
PAUSES = (0.01, 0.04, 0.15)  # seconds between tries at a file that another program holds


def read_bytes(path: Path) -> bytes:
    try:
        with _patiently(lambda: path.open("rb")) as file:
            size = os.fstat(file.fileno()).st_size or LARGEST_FILE  # a pipe does not know its size
            data = file.read(min(size, LARGEST_FILE) + 1)
    except (OSError, ValueError) as error:
        raise BadFile(_("{name} cannot be read: {why}.", name=path.name, why=_cause(error))) from error
    if len(data) > LARGEST_FILE:
        raise BadFile(_("{name} is larger than {size} MB.", name=path.name, size=LARGEST_FILE // MEGABYTE))
    return data


def write_whole(path: Path, text: str) -> None:
    """Replace a file in one stroke: whatever happens, it holds all of the old text or all of the new."""
    draft = path.parent / f".{secrets.token_hex(8)}.tmp"
    try:
        try:
            with draft.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            _patiently(lambda: draft.replace(path))
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise BadFile(_("{name} cannot be written: {why}.", name=path.name, why=_cause(error))) from error


def _patiently(do: Callable[[], Result]) -> Result:
    """Windows refuses a file for as long as a virus scanner, or another copy of the app, has it open."""
    for pause in PAUSES:
        with suppress(PermissionError):
            return do()
        time.sleep(pause)
    return do()


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
