"""The crash-safe data folder: atomic writes, a backup of each file, and quarantine for damaged ones."""

import json
import logging
import os
import secrets
import time
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import platformdirs

from jeux.core.errors import BadFile
from jeux.core.language import N_, _
from jeux.core.system.files import read_bytes, write_whole

Content = TypeVar("Content")

BACKUP_SUFFIX = ".bak"
DAMAGED = "damaged"
CANNOT_SAVE = N_("Nothing can be saved: the disk is full or read-only. You can go on playing.")
SET_ASIDE = N_("{name} could not be opened, and is kept in the folder “damaged”. {why}")
RESTORED = N_("{name} could not be opened, so its last good copy is used. {why}")

log = logging.getLogger(__name__)


def usual_folder() -> Path:
    return Path(os.environ.get("JEUX_HOME") or platformdirs.user_data_dir("jeux", appauthor=False))


def versioned(version: int, content: Mapping[str, object]) -> str:
    return json.dumps({"format": version, **content}, ensure_ascii=False, indent=1) + "\n"


class DataFolder:
    """File names are relative to the folder. No method raises: what goes wrong joins `problems`."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.problems: deque[Callable[[], str]] = deque()  # translated late, once the language is known
        self._has_failed = False

    def holds(self, name: str) -> bool:
        return any(map(os.path.exists, self._copies(name)))

    def names(self, pattern: str) -> list[str]:
        return sorted(path.relative_to(self.folder).as_posix() for path in self.folder.glob(pattern))

    def changed_at(self, name: str) -> float:
        with suppress(OSError):
            return (self.folder / name).stat().st_mtime
        return 0

    def read(self, name: str, parse: Callable[[bytes], Content]) -> Content | None:
        """The parsed file, or else its backup. One that `parse` refuses is quarantined, untouched."""
        content, why = None, None
        for path in filter(os.path.exists, self._copies(name)):
            try:
                content = parse(read_bytes(path))
                break
            except BadFile as error:
                why = why or error
                self._quarantine(path)
        if why:
            self.problems.append(lambda: _(SET_ASIDE if content is None else RESTORED, name=name, why=why))
        return content

    def write(self, name: str, text: str, previous: str | None = None) -> bool:
        """Replace a file atomically, with its `previous` text as the backup. False if the disk refuses."""
        path, backup = self._copies(name)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if previous is not None:
                write_whole(backup, previous)
            write_whole(path, text)
        except (OSError, BadFile):
            self._report_failure()
            return False
        return True

    def remove(self, name: str) -> None:
        try:
            # The backup goes first: left alone by a crash, it would pass for the file.
            for path in reversed(self._copies(name)):
                path.unlink(missing_ok=True)
        except OSError:
            self._report_failure()

    def _copies(self, name: str) -> tuple[Path, Path]:
        return self.folder / name, self.folder / (name + BACKUP_SUFFIX)

    def _quarantine(self, path: Path) -> None:
        stamp = f"{time.strftime('%Y-%m-%d')}-{secrets.token_hex(3)}"
        try:
            (self.folder / DAMAGED).mkdir(exist_ok=True)
            path.rename(self.folder / DAMAGED / f"{stamp}-{path.name}")
        except OSError:
            self._report_failure()

    def _report_failure(self) -> None:
        if not self._has_failed:
            log.warning("The data folder cannot be written", exc_info=True)
            self.problems.append(lambda: _(CANNOT_SAVE))
        self._has_failed = True
