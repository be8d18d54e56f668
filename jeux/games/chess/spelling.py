"""How a recorded game spells its moves: in which language's letters, and whether in small ones."""

import re
from collections import Counter
from dataclasses import dataclass

import chess

from jeux.core.errors import IllegalMove
from jeux.core.language import _
from jeux.core.notation.reading import Reading
from jeux.games.chess.letters import DUTCH, ENGLISH, LANGUAGES, PIECE_LETTERS, Letters
from jeux.games.chess.rules import State

# Figurines become letters, and a promotion such as a8(Q) or a8/Q loses its punctuation.
SIGNS = str.maketrans("♔♕♖♗♘♚♛♜♝♞:", ENGLISH.pieces * 2 + "x", "♙♟\ufe0e\ufe0f(/)")
CASTLING = re.compile("[O0o](-[O0o]){1,2}")
SPELT_OUT = re.compile("(ep|ch|mate)$")
# The lookahead leaves out a move given by its two squares, such as b1c3.
SMALL_PIECE_MOVE = re.compile(rf"(?![a-h][1-8])[{PIECE_LETTERS.lower()}][a-h]?[1-8]?[-x:]?([a-h])[1-8]")


@dataclass(frozen=True)
class Spelling(Reading):
    letters: Letters
    is_small: bool  # the game writes pieces in small letters, so bxc3 may be a bishop's move

    def english(self, word: str) -> str:
        if CASTLING.fullmatch(word):
            return re.sub("[0o]", "O", word)
        return SPELT_OUT.sub("", self.letters.to_english(word).translate(SIGNS))

    def guess(self, word: str) -> str:
        return self.english(_capitalised(word) if _has_small_piece(word) else word)

    def move(self, state: State, word: str) -> str:
        if not SMALL_PIECE_MOVE.fullmatch(word):
            return self.english(word)
        if _has_small_piece(word):
            return self.guess(word)
        meanings = self.english(word), self.english(_capitalised(word))
        legal = [meaning for meaning in meanings if _is_legal(state.board, meaning)]
        if len(legal) > 1 and self.is_small:
            raise IllegalMove(_("This move is ambiguous. Say which: {choices}.", choices=", ".join(legal)))
        return legal[0] if legal else self.guess(word)

    def doubt(self, word: str, other: Reading) -> str:
        rival = other.letters if isinstance(other, Spelling) else ENGLISH
        return _(
            "This game was read in {letters}. It is also legal in {others}, where {move} is another move.",
            letters=_(self.letters.name),
            others=_(rival.name),
            move=word,
        )


def spellings(words: list[str]) -> list[Reading]:
    """The languages that account best for a game's letters, the likeliest first."""
    small = [word[0].upper() for word in words if _has_small_piece(word)]
    used = Counter(letter for word in words for letter in word if letter in PIECE_LETTERS) + Counter(small)
    # Few write P for a pawn, so it is first taken for the Dutch knight.
    languages = sorted(LANGUAGES, key=lambda letters: "P" in used and letters != DUTCH)
    foreign = {
        letters: sum(count for letter, count in used.items() if letter not in letters.pieces + letters.pawn)
        for letters in languages
    }
    return [
        Spelling(letters, bool(small)) for letters in languages if foreign[letters] == min(foreign.values())
    ]


def _has_small_piece(word: str) -> bool:
    """Whether it begins with a small letter that cannot be the file of a pawn that captures."""
    found = SMALL_PIECE_MOVE.fullmatch(word)
    if not found:
        return False
    return word[0] not in chess.FILE_NAMES or abs(ord(word[0]) - ord(found[1])) != 1


def _capitalised(word: str) -> str:
    return word[0].upper() + word[1:]


def _is_legal(board: chess.Board, san: str) -> bool:
    try:
        board.parse_san(san)
    except ValueError:
        return False
    return True
