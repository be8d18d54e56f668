"""When the app itself goes wrong: the game is saved, a log is written, and the box stays open."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

from jeux.app.app import App
from jeux.core.language import _
from jeux.ui.widgets.card import Question

LOG = "jeux.log"
LARGEST_LOG = 500_000  # bytes

log = logging.getLogger("jeux")


def keep_a_log(folder: Path) -> None:
    """`logging` gets over a full disk by itself, so a line in the log never makes a second mishap."""
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    path = folder / LOG
    handler = RotatingFileHandler(path, maxBytes=LARGEST_LOG, backupCount=1, encoding="utf-8", delay=True)
    handler.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))
    log.addHandler(handler)


class Apology(Question):
    def __init__(self, app: App) -> None:
        text = _("Your game is saved. The details are in this file:\n{path}", path=app.cabinet.folder / LOG)
        super().__init__(app.stage, _("Something went wrong"), text)


@contextmanager
def survived(app: App) -> Iterator[None]:
    try:
        yield
    except Exception:
        log.exception("An unexpected error")
        if any(isinstance(screen, Apology) for screen in app.stage.screens):
            raise  # even the way out is broken
        sitting = app.sitting
        app.stage.screens.clear()  # they are not asked to leave: any of them may be what is broken
        if sitting:
            sitting.forget_position()
            app.keep(sitting.match)
        app.go_home()
        app.stage.open(Apology(app))
