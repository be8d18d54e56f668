"""The letters of the pieces. R is the rook in English, and the king (« roi ») in French."""

from jeux.core.language import current_language

ENGLISH, FRENCH = "KQRBN", "RDTFC"


def french_san(san: str) -> str:
    return san.translate(str.maketrans(ENGLISH, FRENCH))


def english_san(french: str) -> str:
    return french.translate(str.maketrans(FRENCH, ENGLISH))


def shown_san(san: str) -> str:
    """A move as the player reads it, in the current language."""
    return french_san(san) if current_language() == "fr" else san
