"""Who has the seats while a card is open, and which seat goes to someone who joins."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count

from jeux.app.store.profiles import Profiles
from jeux.core.player import Player
from jeux.database.players import key_of, tidy
from jeux.ui.widgets.text_field import TextField


@dataclass
class Sitter:
    player: Player
    arrival: int  # the lowest has sat longest
    field: TextField | None = None  # for a person who is not a known player

    @property
    def name(self) -> str:
        return tidy(self.field.text) if self.field else self.player.name

    @property
    def is_blank(self) -> bool:
        return self.player.is_person and not self.name


class Roster:
    def __init__(self, profiles: Profiles, players: Sequence[Player], counts: range, level: int) -> None:
        """`counts` is how many seats there may be, and `level` that of a computer which joins."""
        self.profiles, self.counts, self.level = profiles, counts, level
        self.keeps_colours = False  # in a game under way, the pieces stay as they are whoever takes the seat
        self._clock = count()
        self.sitters = [self._sitter(player) for player in reversed(players)][::-1]

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(replace(sitter.player, name=sitter.name) for sitter in self.sitters)

    def seat_of(self, name: str) -> int | None:
        keys = [key_of(player.name) if player.is_person else None for player in self.players]
        return keys.index(key_of(name)) if key_of(name) in keys else None

    def toggle(self, name: str) -> None:
        seat = self.seat_of(name)
        if seat is None:
            self.join(Player(name))
        else:
            self.leave(seat)

    def seat_for(self, player: Player) -> int | None:
        """A blank seat, or a new one, or else that of whoever has sat longest. None if all are the same."""
        seats = range(len(self.sitters))
        blanks = [seat for seat in seats if self.sitters[seat].is_blank]
        computers = [seat for seat in seats if not self.sitters[seat].player.is_person]
        is_fewest, has_room = len(seats) == self.counts[0], len(seats) + 1 in self.counts
        if player.name and blanks:
            return blanks[0]
        if player.is_person and computers and (is_fewest or not has_room):
            return computers[-1]  # it was only making up the number
        if not player.is_person and blanks and is_fewest and len(seats) - len(computers) > 1:
            return blanks[-1]
        if has_room:
            return len(seats)
        alike = blanks if player.is_person else computers
        others = [seat for seat in seats if seat not in alike]
        return min(others, key=lambda seat: self.sitters[seat].arrival, default=None)

    def join(self, player: Player) -> None:
        if (seat := self.seat_for(player)) is not None:
            self._give(seat, player)

    def add_blank(self) -> None:
        self.sitters.append(self._sitter(Player()))

    def can_leave(self, seat: int) -> bool:
        return len(self.sitters) > self.counts[0] or not self.sitters[seat].is_blank

    def leave(self, seat: int) -> None:
        """A seat that the game cannot do without stays, blank."""
        if len(self.sitters) == self.counts[0]:
            self._give(seat, Player())
        else:
            del self.sitters[seat]

    def clear(self) -> None:
        self.sitters = [self._sitter(Player()) for _seat in range(self.counts[0])]

    def swap(self) -> None:
        self.sitters.reverse()

    def set_level(self, seat: int, level: int) -> None:
        self.level = level
        self.sitters[seat].player = replace(self.sitters[seat].player, level=level)

    def set_colours(self, colours: Sequence[int]) -> None:
        for sitter, colour in zip(self.sitters, colours, strict=True):
            sitter.player = replace(sitter.player, colour=colour)

    def _give(self, seat: int, player: Player) -> None:
        if self.keeps_colours:
            player = replace(player, colour=self.sitters[seat].player.colour)
        self.sitters[seat : seat + 1] = [self._sitter(player)]

    def _sitter(self, player: Player) -> Sitter:
        is_known = bool(player.name) and self.profiles.find(player.name) is not None
        field = TextField("name", player.name) if player.is_person and not is_known else None
        return Sitter(player, next(self._clock), field)
