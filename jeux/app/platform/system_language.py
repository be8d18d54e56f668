"""Which of our languages the system speaks."""

import locale
import os
import subprocess
import sys
from contextlib import suppress

from jeux.core.language import LANGUAGES, SOURCE_LANGUAGE

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order


def system_language() -> str:
    named = next(filter(None, map(os.environ.get, VARIABLES)), "") or _from_desktop()
    wishes = (name[:2].lower() for name in named.split(":"))
    return next((language for language in wishes if language in LANGUAGES), SOURCE_LANGUAGE)


def _from_desktop() -> str:
    """Windows never sets the variables, nor does macOS for an app that is double-clicked."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    if sys.platform == "darwin":
        with suppress(OSError, subprocess.SubprocessError):
            return subprocess.check_output(["defaults", "read", "-g", "AppleLocale"], text=True, timeout=2)
    return ""
