"""The crash handler: after an exception the game is saved, the log is written, and the app stays open."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from jeux.app.app import App
from jeux.core.language import _
from jeux.ui.widgets.card import ConfirmDialog

LOG = "jeux.log"
LARGEST_LOG = 500_000  # bytes

log = logging.getLogger("jeux")


def start_logging(folder: Path) -> None:
    """`logging` gets over a full disk by itself, so a line in the log never raises a second error."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    path = folder / LOG
    handler = RotatingFileHandler(path, maxBytes=LARGEST_LOG, backupCount=1, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
    log.addHandler(handler)


class ErrorDialog(ConfirmDialog):
    def __init__(self, app: App) -> None:
        path = app.data_folder.folder / LOG
        if app.store.is_failing:
            text = _("The details are in this file:\n{path}", path=path)
        else:
            text = _("Your game is saved. The details are in this file:\n{path}", path=path)
        super().__init__(app.stack, _("Something went wrong"), text)


@contextmanager
def recover_from_errors(app: App) -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception("An unexpected error")
        if any(isinstance(screen, ErrorDialog) for screen in app.stack.screens):
            raise  # even the way out is broken
        controller = app.controller
        app.stack.screens.clear()  # they are not asked to leave: any of them may be what is broken
        if controller:
            controller.forget_position()
            app.save(controller.match)
        app.go_home()
        app.stack.open(ErrorDialog(app))
