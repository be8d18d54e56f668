"""What the player has chosen in the settings."""

from dataclasses import dataclass

from jeux.core.language import N_

SPEEDS = {0.6: N_("Slow"), 1.0: N_("Normal"), 1.8: N_("Fast")}


@dataclass
class Preferences:
    language: str = ""  # empty to follow the system's
    volume: float = 0.7
    is_muted: bool = False
    larger_text: bool = False
    reduced_motion: bool = False
    speed: float = 1.0  # of animations
    turn_board: bool = False  # towards whoever is to act, when people share the screen
    coach: bool = False
    engine: str = ""  # the path of a UCI engine; empty to look for Stockfish
