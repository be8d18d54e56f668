"""What a file dialog is asked for, in no system's own terms."""

from pathlib import Path
from typing import NamedTuple


class DialogRequest(NamedTuple):
    title: str
    suffixes: tuple[str, ...]  # none for any file
    folder: Path
    name: str = ""  # the one suggested, with its suffix. With none, the dialog is for opening.
    owner: int = 0  # the system's handle of the window that the dialog stays in front of
    kind: str = ""  # the name of that type of file, translated before the child process gets it

    @property
    def patterns(self) -> list[str]:
        return [f"*{suffix}" for suffix in self.suffixes] or ["*"]
