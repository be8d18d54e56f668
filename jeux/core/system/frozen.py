"""What changes when the app runs frozen, from a PyInstaller bundle."""

import os
import sys

IS_FROZEN = bool(getattr(sys, "frozen", False))


def restore_library_path() -> None:
    """On Linux a bundle puts its own libraries first, and a program of the system must not inherit them.

    After this, the process can no longer start another copy of the app.
    """
    if IS_FROZEN and "LD_LIBRARY_PATH" in os.environ:
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
