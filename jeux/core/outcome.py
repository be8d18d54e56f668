"""How a game ended."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Outcome:
    """The winning seats, the score of each seat, and the reason in a few words of English.

    A draw has no winners. Nor has the game of a lone player who missed the goal.
    """

    winners: tuple[int, ...]
    scores: tuple[float, ...]
    reason: str

    @classmethod
    def win(cls, seat: int, reason: str, players: int = 2) -> Self:
        return cls((seat,), tuple(int(other == seat) for other in range(players)), reason)

    @classmethod
    def draw(cls, reason: str) -> Self:
        return cls((), (0.5, 0.5), reason)
