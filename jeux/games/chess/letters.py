"""The letters of the pieces. R is the rook in English, and the king (« roi ») in French."""

from typing import NamedTuple

from jeux.core.language import N_, current_language


class Letters(NamedTuple):
    name: str  # still to be translated
    pieces: str  # king, queen, rook, bishop, knight
    pawn: str = ""  # where some write it

    def to_english(self, move: str) -> str:
        return move.translate(str.maketrans(self.pieces, ENGLISH.pieces)).removeprefix(self.pawn)


ENGLISH, FRENCH = Letters(N_("English letters"), "KQRBN", "P"), Letters(N_("French letters"), "RDTFC", "P")
DUTCH = Letters(N_("Dutch letters"), "KDTLP")
LANGUAGES = (
    ENGLISH,
    FRENCH,
    Letters(N_("German letters"), "KDTLS"),
    Letters(N_("Spanish or Italian letters"), "RDTAC", "P"),
    DUTCH,
)
PIECE_LETTERS = "".join(sorted({letter for letters in LANGUAGES for letter in letters.pieces}))


def french_san(san: str) -> str:
    return san.translate(str.maketrans(ENGLISH.pieces, FRENCH.pieces))


def shown_san(san: str) -> str:
    """A move as the player reads it, in the current language."""
    return french_san(san) if current_language() == "fr" else san
