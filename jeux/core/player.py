"""A player: a person, or the computer at some level."""

from dataclasses import dataclass

from jeux.core.language import N_

LEVELS = {1: N_("Beginner"), 2: N_("Casual"), 3: N_("Seasoned"), 4: N_("Strong"), 5: N_("Expert")}
BEST_LEVEL = max(LEVELS)
ENGINE_LEVEL = BEST_LEVEL + 1  # an external engine such as Stockfish, where a game can use one


@dataclass(frozen=True)
class Player:
    name: str = ""
    level: int | None = None  # None for a person
    colour: int | None = None  # among those that the game offers; None for the seat's own

    @property
    def is_person(self) -> bool:
        return self.level is None
