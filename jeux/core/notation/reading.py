"""One way in which a game's words may be meant. A notation offers several where its writers differ."""

from typing import Any

from jeux.core.errors import IllegalMove

Meaning = tuple[str, ...]  # the text of a move, or those of two that were run together


class Reading:
    """This one takes each word as it stands."""

    def guess(self, word: str) -> str:
        """The move text, as far as it can be told without the position."""
        return word

    def meanings(self, state: Any, word: str) -> list[Meaning]:
        """What a word stands for in a position: one thing, unless several are legal. Raises IllegalMove."""
        return [(self.guess(word),)]

    def ambiguity(self, word: str) -> IllegalMove:
        """The refusal of a word that has several meanings."""
        raise NotImplementedError

    def doubt(self, word: str, other: "Reading") -> str:
        """The warning for a game that is also legal in another reading, which differs at this word."""
        return ""
