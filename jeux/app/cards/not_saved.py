"""The last chance at quitting, when the disk still refuses what was played."""

import sqlite3
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path

from pygame import FRect

from jeux.app.platform.file_dialogs import FileDialogs
from jeux.app.store.data_folder import write_copy
from jeux.app.store.database_file import STORAGE_ERRORS
from jeux.app.store.store import Store
from jeux.core.language import _
from jeux.database.reading import DATABASE_SUFFIX
from jeux.ui.gfx.canvas import Canvas
from jeux.ui.gfx.typography import BODY
from jeux.ui.screens.stack import ScreenStack
from jeux.ui.theme import INK
from jeux.ui.widgets.buttons import Action
from jeux.ui.widgets.card import Card


class NotSavedCard(Card):
    WIDTH = 760.0
    FOCUS = "elsewhere"

    def __init__(
        self, stack: ScreenStack, store: Store, dialogs: FileDialogs, leave: Callable[[], None]
    ) -> None:
        super().__init__(stack)
        self.store, self.dialogs, self._quit = store, dialogs, leave
        self.copy: Path | None = None
        self._was_unsaved = True

    def title(self) -> str:
        return _("Not everything is saved") if self._is_at_risk() else _("Everything is saved")

    def update(self, seconds: float) -> bool:
        """The store goes on trying while the card is open."""
        was_unsaved, self._was_unsaved = self._was_unsaved, self.store.has_unsaved_changes
        return was_unsaved != self._was_unsaved

    def draw_body(self, canvas: Canvas, area: FRect) -> float:
        if self._is_at_risk():
            text = _(
                "The disk is full or read-only, so your latest games would be lost. "
                "Make some room on it, or save a copy of everything somewhere else."
            )
        elif self.copy:
            text = _(
                "Your games are in {name}. To see them, open that file from My games.", name=self.copy.name
            )
        else:
            text = _("You can quit now.")
        return canvas.paragraph(text, area, BODY, INK)

    def actions(self) -> list[Action]:
        if not self._is_at_risk():
            return [Action("quit", _("Quit"), self._quit, is_main=True)]
        stem = f"Jeux {date.today()}"
        ask = partial(self.dialogs.ask_to_save, _("Save elsewhere…"), stem, [DATABASE_SUFFIX], self.save_as)
        return [
            Action("quit", _("Quit anyway"), self._quit),
            Action("cancel", _("Cancel"), self.close),
            Action("elsewhere", _("Save elsewhere…"), ask, "export", is_main=True),
        ]

    def save_as(self, path: Path) -> None:
        if path.resolve() == self.store.data_folder.database.resolve():
            self._copied(path, is_copied=False)
        else:
            self.store.ask(partial(_is_copied, path), partial(self._copied, path))

    def _is_at_risk(self) -> bool:
        return self._was_unsaved and self.copy is None

    def _copied(self, path: Path, is_copied: bool) -> None:
        if is_copied:
            self.copy = path
        else:
            self.stack.notify(_("Nothing can be written there either. Try another place."))


def _is_copied(path: Path, db: sqlite3.Connection) -> bool:
    try:
        write_copy(db, path)
    except STORAGE_ERRORS:
        return False
    return True
