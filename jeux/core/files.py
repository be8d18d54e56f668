"""Reading and writing files so that nothing is lost on the way."""

import os
import secrets
from pathlib import Path

from jeux.core.errors import BadFile
from jeux.core.language import _

MEGABYTE = 1024 * 1024
LARGEST_FILE = 50 * MEGABYTE


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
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
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except (OSError, ValueError) as error:
        raise BadFile(_("{name} cannot be written: {why}.", name=path.name, why=_cause(error))) from error


def _cause(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)
