"""Tools for developers. Each is run from the root of the checkout, as `python -m tools.<name>`."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
