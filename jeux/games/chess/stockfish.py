"""Finding an installed Stockfish, which plays the sixth level unless the player chooses another engine."""

import os
import shutil
from pathlib import Path

NAME = "stockfish"
# A program that is started from the desktop often has a shorter PATH than a terminal has.
USUAL_FOLDERS = (
    "/usr/games",
    "/usr/local/games",
    "/usr/local/bin",
    "/opt/homebrew/bin",
    "/opt/local/bin",
    "/snap/bin",
)
WINDOWS_ROOTS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
# Its makers name the program after the processor, as in stockfish-windows-x86-64-avx2.exe.
WINDOWS_PATTERNS = (
    "[Ss]tockfish*/stockfish*.exe",
    "[Ss]tockfish*/*/stockfish*.exe",
    "Microsoft/WinGet/Packages/Stockfish*/*/stockfish*.exe",
)


def find_stockfish() -> str | None:
    """The path of an installed Stockfish."""
    found = shutil.which(NAME) or shutil.which(NAME, path=os.pathsep.join(USUAL_FOLDERS))
    if found:
        return found
    roots = [Path(os.environ[name]) for name in WINDOWS_ROOTS if name in os.environ]
    programs = (path for root in roots for pattern in WINDOWS_PATTERNS for path in sorted(root.glob(pattern)))
    return next(map(str, programs), None)
