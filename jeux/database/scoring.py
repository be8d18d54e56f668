"""An evening as plain values, and the points that its places give.

Each round is worth the same to everyone in it: nothing for losing to all, 2 for each of the others for
beating all, and half of that for a draw. So no game weighs more than another, however many it seats.
"""

from dataclasses import dataclass
from typing import NamedTuple

from jeux.core.player import Player
from jeux.core.rules import places_by
from jeux.database.players import Profile

WIN, TIE = 2, 1  # points against one other player
CALLED_OFF: tuple[int, ...] = ()  # the places of a heat that will not be played, which counts as a draw


class Member(NamedTuple):
    number: int
    player: Player
    profile: Profile | None  # None for the computer, and for a player who has been removed
    is_present: bool


class Heat(NamedTuple):
    """One match of a round."""

    round: int
    number: int
    seats: tuple[int, ...]  # the number of the member in each
    match_id: str | None = None  # once it is begun
    places: tuple[int, ...] | None = None  # by seat, once it is over

    @property
    def winners(self) -> list[int]:
        """Nobody, if all have the same place."""
        if not self.places or max(self.places) == 1:
            return []
        return [member for member, place in zip(self.seats, self.places, strict=True) if place == 1]


@dataclass(frozen=True)
class Round:
    """One game of the box, played by everyone: all together, or else two by two."""

    number: int
    game: str
    heats: tuple[Heat, ...]

    @property
    def members(self) -> set[int]:
        return {member for heat in self.heats for member in heat.seats}

    @property
    def pending(self) -> list[Heat]:
        return [heat for heat in self.heats if heat.places is None]

    @property
    def is_begun(self) -> bool:
        return any(heat.match_id for heat in self.heats)

    @property
    def has_result(self) -> bool:
        return any(heat.places for heat in self.heats)

    @property
    def weight(self) -> int:
        """How many of the others each opponent stands for. It is 1 where all play together."""
        first = self.heats[0].seats[0]
        opponents = sum(len(heat.seats) - 1 for heat in self.heats if first in heat.seats)
        return (len(self.members) - 1) // opponents

    def points(self) -> dict[int, int]:
        """By member, for those who have finished a heat."""
        points: dict[int, int] = {}
        for heat in self.heats:
            if heat.places is not None:
                places = heat.places or (1,) * len(heat.seats)
                for member, place in zip(heat.seats, places, strict=True):
                    beaten, tied = sum(other > place for other in places), places.count(place) - 1
                    points[member] = points.get(member, 0) + self.weight * (WIN * beaten + TIE * tied)
        return points


class Standing(NamedTuple):
    place: int
    member: Member
    points: int


@dataclass(frozen=True)
class Evening:
    id: str
    began_at: float
    is_over: bool
    members: tuple[Member, ...]  # by number
    rounds: tuple[Round, ...]

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if member.is_present]

    @property
    def current_round(self) -> Round | None:
        """None between two games."""
        return self.rounds[-1] if self.rounds and self.rounds[-1].pending else None

    @property
    def has_result(self) -> bool:
        return any(played.has_result for played in self.rounds)

    def standings(self) -> list[Standing]:
        """The leader first. Someone who left without playing is not among them."""
        played = {member for one in self.rounds for member in one.members}
        members = [
            one for one in self.members if one.number in played or (one.is_present and not self.is_over)
        ]
        by_round = [one.points() for one in self.rounds]
        totals = [sum(points.get(member.number, 0) for points in by_round) for member in members]
        standings = map(Standing, places_by([-total for total in totals]), members, totals)
        return sorted(standings, key=lambda standing: standing.place)

    def leaders(self) -> list[Member]:
        return [standing.member for standing in self.standings() if standing.place == 1]
