"""Where the translations, rule pages and pictures are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_BESIDE_SOURCE = _PACKAGE.parent / "assets"
_INSTALLED = _PACKAGE / "assets"

ASSETS = _INSTALLED if _INSTALLED.is_dir() else _BESIDE_SOURCE
