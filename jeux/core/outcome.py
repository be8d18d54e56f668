"""How a game ended."""

from dataclasses import dataclass
from typing import Self

from jeux.core.language import N_

TOO_LONG = N_("too many moves")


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
    def draw(cls, reason: str, players: int = 2) -> Self:
        return cls((), (1 / players,) * players, reason)


@dataclass(frozen=True)
class SoloScore:
    """A lone player's result. Scores with the same title, which is untranslated, are compared."""

    title: str
    value: float
    lowest_wins: bool = False
    is_time: bool = False  # then the value is in seconds

    def __post_init__(self) -> None:
        object.__setattr__(self, "value", float(self.value))
