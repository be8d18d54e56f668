"""The stars of a puzzle, and the degrees of help that cost them."""

from enum import IntEnum

MOST_STARS = 3


class Aid(IntEnum):
    """The degrees of help, by how many stars each costs."""

    NONE = 0
    NUDGE = 1
    CLUE = 2
    SOLUTION = 3

    @property
    def stars(self) -> int:
        """Those that can still be won."""
        return MOST_STARS - self


# As a saved match's help tag spells them.
AID_WORDS = {Aid.NUDGE: "verdict", Aid.CLUE: "peg", Aid.SOLUTION: "solution"}
