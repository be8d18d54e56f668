"""What the command line says, even where it has no console, as a windowed app on Windows has none."""

import ctypes
import io
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress

PARENT_PROCESS = -1
NO_WRAPPING = "1000"  # columns, for argparse: a message box wraps its own lines


def run(command: Callable[[], int], is_unattended: bool) -> int:
    """The command's status. With no console and no pipe, what it printed is shown when it ends."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # an old console cannot show every letter
    if sys.stdout or sys.stderr:
        with redirect_stdout(sys.stdout or sys.stderr), redirect_stderr(sys.stderr or sys.stdout):
            return command()
    os.environ["COLUMNS"] = NO_WRAPPING
    with redirect_stdout(io.StringIO()) as answer, redirect_stderr(io.StringIO()) as errors:
        status = _status_of(command)
    text = answer.getvalue() + (errors.getvalue() if status else "")  # a library's warning is no answer
    if text and is_unattended:
        _write_to_parent_console(text)
    elif text:
        _show_message_box(text, is_error=status != 0)
    return status


def _status_of(command: Callable[[], int]) -> int:
    """No exception gets out, since a bundle would show it in a box of its own, and wait."""
    try:
        return command()
    except SystemExit as leaving:
        return leaving.code if isinstance(leaving.code, int) else int(bool(leaving.code))
    except Exception:
        traceback.print_exc()
        return 1


def _write_to_parent_console(text: str) -> None:
    """For whoever typed the command at a prompt."""
    if sys.platform == "win32" and ctypes.windll.kernel32.AttachConsole(PARENT_PROCESS):
        with suppress(OSError), open("CONOUT$", "w", encoding="utf-8", errors="replace") as console:  # noqa: PTH123
            console.write(text)


def _show_message_box(text: str, is_error: bool) -> None:
    import pygame as pg

    legible = text.strip().encode(errors="replace").decode()  # an argument may hold half a surrogate pair
    with suppress(pg.error):
        pg.display.message_box("Jeux", legible, "error" if is_error else "info")
