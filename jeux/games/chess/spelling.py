"""How a recorded game spells its moves: in which language's letters, and whether in small ones."""

import re
from collections import Counter
from dataclasses import dataclass

import chess

from jeux.core.errors import IllegalMove
from jeux.core.language import _
from jeux.core.notation.movetext import NULL_MOVES
from jeux.core.notation.reading import Meaning, Reading
from jeux.games.chess.letters import DUTCH, ENGLISH, LANGUAGES, PIECE_LETTERS, Letters
from jeux.games.chess.rules import State

# Figurines become letters, and a promotion such as a8(Q) or a8/Q loses its punctuation.
SIGNS = str.maketrans("♔♕♖♗♘♚♛♜♝♞:", ENGLISH.pieces * 2 + "x", "♙♟\ufe0e\ufe0f(/)")
CASTLING = re.compile("[O0o](-?[O0o]){1,2}")
SPELT_OUT = re.compile("(ep|ch|mate)$")
# The lookahead leaves out a move given by its two squares, such as b1c3.
SMALL_PIECE_MOVE = re.compile(rf"(?![a-h][1-8])[{PIECE_LETTERS.lower()}][a-h]?[1-8]?[-x:]?([a-h])[1-8]")
# English letters are left out: they are understood as they are, and UCI writes them in any language.
SMALL_PROMOTION = re.compile(rf"(?:(?<=[a-h][18])|(?<=[18]=))(?![qrbn])[{PIECE_LETTERS.lower()}]$")
TWO_MOVES = re.compile("(.*([a-h][1-8]))([a-h][1-8].*)")  # or one move, given by its two squares


@dataclass(frozen=True)
class Spelling(Reading):
    letters: Letters
    is_small: bool  # the game writes pieces in small letters, so bxc3 may be a bishop's move

    def english(self, word: str) -> str:
        if CASTLING.fullmatch(word):
            return "-".join("O" * len(word.replace("-", "")))
        return SPELT_OUT.sub("", self.letters.to_english(_with_capital_promotion(word)).translate(SIGNS))

    def guess(self, word: str) -> str:
        return self.english(_capitalised(word) if _has_small_piece(word) else word)

    def meanings(self, state: State, word: str) -> list[Meaning]:
        if word in NULL_MOVES:
            raise IllegalMove(_("This is a null move, which cannot be played: nobody may pass at chess."))
        if pair := self._run_together(state.board, word):
            return [pair]
        if word[0].upper() not in self.letters.pieces or not _may_be_pawn_or_piece(word):
            return [(self.guess(word),)]
        pawn, piece = self.english(word), self.english(_capitalised(word))
        legal: list[Meaning] = [(move,) for move in (pawn, piece) if _are_legal(state.board, move)]
        return (legal if self.is_small else legal[:1]) or [(pawn,)]

    def _run_together(self, board: chess.Board, word: str) -> Meaning | None:
        """`c4c6` is two moves if the player has no piece on c4 to move."""
        found = TWO_MOVES.fullmatch(word)
        if not found or board.color_at(chess.parse_square(found[2])) == board.turn:
            return None
        pair = self.guess(found[1]), self.guess(found[3])
        return pair if _are_legal(board, *pair) else None

    def ambiguity(self, word: str) -> IllegalMove:
        choices = f"{word}, {_capitalised(word)}"
        return IllegalMove(_("This move is ambiguous. Say which: {choices}.", choices=choices))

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
    capitals = "".join(map(_with_capital_promotion, words))
    used = Counter(letter for letter in capitals if letter in PIECE_LETTERS) + Counter(small)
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


def _may_be_pawn_or_piece(word: str) -> bool:
    return bool(SMALL_PIECE_MOVE.fullmatch(word)) and not _has_small_piece(word)


def _capitalised(word: str) -> str:
    return word[0].upper() + word[1:]


def _with_capital_promotion(word: str) -> str:
    return SMALL_PROMOTION.sub(lambda found: found[0].upper(), word)


def _are_legal(board: chess.Board, *moves: str) -> bool:
    board = board.copy(stack=False)
    try:
        for move in moves:
            board.push_san(move)
    except ValueError:
        return False
    return True
