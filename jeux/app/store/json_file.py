"""A JSON file that is read and changed as a whole: the settings, or a game's progress."""

from collections.abc import Callable
from typing import Any

from jeux.app.store.data_folder import DataFolder, versioned
from jeux.core.record import read_versioned

FORMAT = 1

Entries = dict[str, Any]


class JsonFile:
    def __init__(
        self, data_folder: DataFolder, name: str, check: Callable[[Entries], object] = lambda entries: None
    ) -> None:
        """`check` raises BadFile for entries that make no sense."""
        self.data_folder, self.name, self.check = data_folder, name, check
        self._entries: Entries = {}
        self._text: str | None = None
        self._read_at: float | None = None

    def read(self) -> Entries:
        """Cached by modification time, so that a change by another copy of the app is seen."""
        if self._read_at != self.data_folder.changed_at(self.name):
            found = self.data_folder.read(self.name, self._parse)
            if found is not None:
                self._entries, self._text = found, versioned(FORMAT, found)
            self._read_at = self.data_folder.changed_at(self.name)
        return self._entries

    def update(self, changes: Entries) -> None:
        self.write({**self.read(), **changes})

    def write(self, entries: Entries) -> None:
        self.read()  # a damaged file is quarantined, not written over
        text = versioned(FORMAT, entries)
        if text != self._text:
            self.data_folder.write(self.name, text, self._text or text)
        self._entries, self._text, self._read_at = entries, text, self.data_folder.changed_at(self.name)

    def _parse(self, data: bytes) -> Entries:
        entries = read_versioned(data, FORMAT)
        del entries["format"]
        self.check(entries)
        return entries
