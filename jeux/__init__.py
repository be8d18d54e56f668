"""Jeux: a wooden box of ten classic games.

What this module exports is the whole public interface, with the command line. It needs no display.
"""

import os

from jeux.catalog import GAMES
from jeux.core.errors import BadFile, BadOption, BadPosition, Error, IllegalMove
from jeux.core.outcome import Outcome
from jeux.public import Match, read, start

__version__ = "1.1.0"
__all__ = [
    "GAMES",
    "BadFile",
    "BadOption",
    "BadPosition",
    "Error",
    "IllegalMove",
    "Match",
    "Outcome",
    "read",
    "start",
]

# numpy reads this as it loads. Our matrices are so small that threads only slow them down.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
