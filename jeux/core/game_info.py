"""A game's name, goal and numbers of players."""

from dataclasses import dataclass


@dataclass(frozen=True)
class GameInfo:
    """What can be said of a game without loading its rules. The texts are still to be translated."""

    id: str
    name: str
    goal: str
    fewest_players: int = 2
    most_players: int = 2
    suffix: str = ""  # of the files that other programs exchange, if its `notation.py` reads them
    daily: str = ""  # what its puzzle of the day is called, if it has puzzles
    short_name: str = ""  # for the button that leads to the next of them

    @property
    def usual_players(self) -> int:
        return min(2, self.most_players)
