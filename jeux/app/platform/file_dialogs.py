"""The system's file dialogs. They run in a child process, so that the window goes on drawing."""

import logging
import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from jeux.ai.worker import Job, Worker
from jeux.core.language import _

Chosen = Callable[[Path], object]

log = logging.getLogger(__name__)


class FileDialogs:
    def __init__(self, notify: Callable[[str], None]) -> None:
        self.notify = notify
        self._child = Worker(timeout=math.inf)
        self._open: tuple[Job[str | None], Chosen] | None = None

    def ask_to_open(self, title: str, suffixes: Sequence[str], then: Chosen) -> None:
        self._ask(partial(show, "open_file", title, suffixes), then)

    def ask_to_save(self, title: str, suffix: str, then: Chosen) -> None:
        self._ask(partial(show, "save_file", title, [suffix]), then)

    def poll(self) -> None:
        self._child.poll()
        if self._open and self._open[0].is_settled:
            job, then = self._open
            self.close()
            if job.answer is None:
                self.notify(
                    _("This system has no file dialog. Drop a file on the window, or copy and paste.")
                )
            elif job.answer:
                then(Path(job.answer))

    def close(self) -> None:
        if self._open:
            self._open[0].drop()
        self._open = None
        self._child.stop()

    def _ask(self, task: Callable[[], str | None], then: Chosen) -> None:
        if self._open:
            self.notify(_("A file dialog is already open. It may be behind this window."))
        else:
            self._open = self._child.ask(task), then


def show(kind: str, title: str, suffixes: Sequence[str]) -> str | None:
    """The path chosen: empty if the player cancels, and None if no dialog can be shown."""
    patterns = " ".join(f"*{suffix} *{suffix.upper()}" for suffix in suffixes) or "*"
    try:
        import xdialog

        return str(getattr(xdialog, kind)(title, [(", ".join(suffixes) or "*", patterns)]) or "")
    except Exception:  # each system's dialog has its own ways of failing
        log.warning("No file dialog can be shown", exc_info=True)
        return None
