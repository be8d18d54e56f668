"""What someone wrote about a move."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Annotation:
    comment: str = ""
    signs: tuple[int, ...] = ()  # Numeric Annotation Glyphs (NAGs), as PGN numbers them: 1 is `!`
    preface: str = ""  # a comment that is read before the move, as at the head of a variation

    def merged(self, other: Self) -> Self:
        signs = tuple(dict.fromkeys(self.signs + other.signs))
        return type(self)(both(self.comment, other.comment), signs, both(self.preface, other.preface))


def both(ours: str, theirs: str) -> str:
    """Two versions of a comment as one, which says nothing twice."""
    if theirs in ours:
        return ours
    return theirs if ours in theirs else f"{ours} {theirs}"
