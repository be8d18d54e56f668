"""The file dialogs of macOS and Linux, each shown by a program that prints the path chosen."""

import os
import shutil
import sys
from collections.abc import Callable
from subprocess import PIPE, Popen

from jeux.app.platform.dialog_request import DialogRequest
from jeux.app.platform.x11_owner import adopt_window

CANCELLED = 1  # the exit code of zenity and kdialog
# The texts come as arguments, so that nothing in them is ever read as AppleScript.
APPLESCRIPT = """\
on run arguments
    set {{thePrompt, theFolder, theName}} to arguments
    set theFolder to (POSIX file theFolder) as alias
    activate
    try
        return POSIX path of ({choose} with prompt thePrompt default location theFolder)
    on error number -128
        return ""
    end try
end run"""


def show(request: DialogRequest) -> str:
    """The path chosen, which is empty if the player cancels."""
    program = _program()
    needs_adopting = program is zenity and request.owner
    environment = os.environ | {"GDK_BACKEND": "x11"} if needs_adopting else None  # as the game, on Wayland
    with Popen(program(request), stdout=PIPE, stderr=PIPE, env=environment) as dialog:
        if needs_adopting:
            adopt_window(dialog, request.owner)
        answer, complaint = map(os.fsdecode, dialog.communicate())
    if dialog.returncode == CANCELLED and program is not osascript:
        return ""
    if dialog.returncode:
        raise OSError(f"{program.__name__} has failed: {complaint}")
    return answer.removesuffix("\n")


def _program() -> Callable[[DialogRequest], list[str]]:
    """What writes the command line, for the desktop's own dialog if there is a choice."""
    if sys.platform == "darwin":
        return osascript
    is_kde = "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", "")
    return kdialog if shutil.which("kdialog") and (is_kde or not shutil.which("zenity")) else zenity


def osascript(request: DialogRequest) -> list[str]:
    types = ", ".join(f'"{suffix.removeprefix(".")}"' for suffix in request.suffixes)
    to_open = f"choose file of type {{{types}}}" if types else "choose file"
    script = APPLESCRIPT.format(choose="choose file name default name theName" if request.name else to_open)
    return ["osascript", "-e", script, request.title, str(request.folder), request.name]


def zenity(request: DialogRequest) -> list[str]:
    patterns = " ".join(request.patterns)
    return [
        *("zenity", "--file-selection", "--modal"),
        f"--title={request.title}",
        f"--filename={_start(request)}",
        f"--file-filter={request.kind} ({patterns}) | {patterns} {patterns.upper()}",
        *(("--save", "--confirm-overwrite") if request.name else ()),
    ]


def kdialog(request: DialogRequest) -> list[str]:
    owner = ["--attach", str(request.owner)] if request.owner else []
    task = "--getsavefilename" if request.name else "--getopenfilename"
    return ["kdialog", "--title", request.title, *owner, task, _start(request), " ".join(request.patterns)]


def _start(request: DialogRequest) -> str:
    """With no name it ends in a slash, which opens the folder instead of selecting it."""
    return f"{request.folder}/{request.name}"
