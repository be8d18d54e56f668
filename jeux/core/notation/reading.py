"""One way in which a game's words may be meant. A notation offers several where its writers differ."""

from typing import Any


class Reading:
    """This one takes each word as it stands."""

    def guess(self, word: str) -> str:
        """The move text, as far as it can be told without the position."""
        return word

    def move(self, state: Any, word: str) -> str:
        """The move text in a position. Raises IllegalMove if the word could be two moves."""
        return self.guess(word)

    def doubt(self, word: str, other: "Reading") -> str:
        """The warning for a game that is also legal in another reading, which differs at this word."""
        return ""
