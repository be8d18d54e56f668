"""The system's file dialogs. They run in a child process, so that the window goes on drawing."""

import itertools
import logging
import math
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Protocol

import platformdirs

from jeux.ai.worker import Job, Worker
from jeux.app.platform.dialog_request import DialogRequest
from jeux.core.language import _
from jeux.ui.screens.stack import ScreenStack
from jeux.ui.widgets.buttons import Action
from jeux.ui.widgets.card import ConfirmDialog

Chosen = Callable[[Path], object]

log = logging.getLogger(__name__)


class FolderMemory(Protocol):
    def last_folder(self) -> Path | None: ...

    def save_last_folder(self, folder: Path) -> None: ...


class FileDialogs:
    def __init__(self, stack: ScreenStack, memory: FolderMemory) -> None:
        self.stack, self.memory = stack, memory
        self.owner = 0  # the system's handle of the window
        self._child = Worker(timeout=math.inf)
        self._open: tuple[Job[str | None], Chosen] | None = None

    def ask_to_open(self, title: str, suffixes: Sequence[str], then: Chosen) -> None:
        request = DialogRequest(title, tuple(suffixes), self._folder(), owner=self.owner)
        self._ask(request, partial(self._remember, then))

    def ask_for_program(self, title: str, current: str, then: Chosen) -> None:
        """It starts beside the current one, and its folder is not one to remember for games."""
        folder = Path(current).parent if current else Path.home()
        self._ask(DialogRequest(title, (), folder, owner=self.owner), then)

    def ask_to_save(self, title: str, stem: str, suffixes: Sequence[str], then: Chosen) -> None:
        """`then` gets a path that may be written. It has the first suffix, unless another was typed."""
        request = DialogRequest(title, tuple(suffixes), self._folder(), stem + suffixes[0], self.owner)
        self._ask(request, partial(self._complete, request, partial(self._remember, then)))

    def poll(self) -> None:
        self._child.poll()
        if self._open and self._open[0].is_settled:
            job, then = self._open
            self.close()
            if job.answer is None:
                self.stack.notify(
                    _("This system has no file dialog. Drop a file on the window, or copy and paste.")
                )
            elif job.answer:
                then(Path(job.answer))

    def close(self) -> None:
        if self._open:
            self._open[0].drop()
        self._open = None
        self._child.stop()

    def _ask(self, request: DialogRequest, then: Chosen) -> None:
        if self._open:
            self.stack.notify(_("A file dialog is already open. It may be behind this window."))
        else:
            kind = _("Saved games") if request.suffixes else _("All files")
            self._open = self._child.ask(partial(show, request._replace(kind=kind))), then

    def _folder(self) -> Path:
        return self.memory.last_folder() or platformdirs.user_documents_path()

    def _remember(self, then: Chosen, path: Path) -> None:
        self.memory.save_last_folder(path.parent)
        then(path)

    def _complete(self, request: DialogRequest, then: Chosen, chosen: Path) -> None:
        """Every system's dialog asks before it replaces a file, but only about the name that it saw."""
        if chosen.suffix.lower() in request.suffixes:
            then(chosen)
            return
        path = chosen.with_name(chosen.name + request.suffixes[0])
        if _exists(path):
            replace = Action("confirm", _("Replace"), partial(then, path), is_main=True)
            text = _("{name} already exists.", name=path.name)
            self.stack.open(ConfirmDialog(self.stack, request.title, text, replace))
        else:
            then(path)


def show(request: DialogRequest) -> str | None:
    """The path chosen: empty if the player cancels, and None if no dialog can be shown."""
    from jeux.app.platform import dialog_programs, windows_dialog  # only the child needs them

    system = windows_dialog if sys.platform == "win32" else dialog_programs
    try:
        return str(system.show(fitted_to_disk(request)))
    except OSError:
        log.warning("No file dialog can be shown", exc_info=True)
        return None


def fitted_to_disk(request: DialogRequest) -> DialogRequest:
    """With a folder that is still there, and a name that is not taken."""
    folder = request.folder if _exists(request.folder) else Path.home()
    if not request.name:
        return request._replace(folder=folder)
    wanted = folder / request.name
    numbered = (wanted.with_stem(f"{wanted.stem} ({number})") for number in itertools.count(2))
    free = next(path for path in itertools.chain([wanted], numbered) if not _exists(path))
    return request._replace(folder=folder, name=free.name)


def _exists(path: Path) -> bool:
    return os.path.exists(path)  # noqa: PTH110 (Path.exists raises where it may not look)
