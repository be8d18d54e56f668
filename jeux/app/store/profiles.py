"""The players and their progress. Changes go by name, which means the same in every window."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from sqlite3 import Connection

from jeux import catalog
from jeux.app.seating import coloured
from jeux.app.store import setting_names
from jeux.app.store.store import Store
from jeux.core.outcome import SoloScore
from jeux.core.player import Player
from jeux.database import evenings, players, progress, settings
from jeux.database.players import Profile


class Profiles:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._solo_name: str | None = None

    def everyone(self) -> list[Profile]:
        return players.everyone(self._store.mirror)

    def find(self, name: str) -> Profile | None:
        return players.profile(self._store.mirror, name)

    def newcomer(self) -> Profile:
        return players.newcomer(self.everyone(), "")

    def of(self, seated: Sequence[Player]) -> list[Profile | None]:
        """Each named person's profile: for a new name, the one that `seat` would create."""
        known = {players.key_of(profile.name): profile for profile in self.everyone()}
        keys = [players.key_of(player.name) if player.is_person else "" for player in seated]
        for key, player in zip(keys, seated, strict=True):
            if key and key not in known:
                known[key] = players.newcomer(list(known.values()), player.name)
        return [known[key] if key else None for key in keys]

    def in_own_colours(self, seated: Sequence[Player], game_id: str) -> tuple[Player, ...]:
        own = [profile.colour if profile else "" for profile in self.of(seated)]
        return coloured(seated, own, catalog.description(game_id).colours)

    def seat(self, seated: Sequence[Player]) -> tuple[Player, ...]:
        """Each typed name finds or creates its player, and is then spelt as they spell it."""
        return tuple(map(self._seat, seated))

    def edit(self, name: str, wanted: Profile) -> None:
        """A player of that name is created if there is none."""

        def change(db: Connection) -> None:
            players.edit(db, name, wanted)
            _rename_in_setups(db, name, wanted.name)

        self._store.change(change)

    def merge(self, name: str, into: str) -> None:
        def change(db: Connection) -> None:
            players.merge(db, name, into)
            evenings.excuse_absent(db)
            _rename_in_setups(db, name, into)

        self._store.change(change)

    def remove(self, name: str) -> None:
        def change(db: Connection) -> None:
            players.remove(db, name)
            evenings.excuse_absent(db)
            _rename_in_setups(db, name, "")

        self._store.change(change)

    @property
    def solo_name(self) -> str:
        """Whoever was chosen in this window, if they are still there, or else the default player."""
        if self._solo_name is None:
            return progress.default_player(self._store.mirror)
        if found := self.find(self._solo_name):
            return found.name
        return self._solo_name and progress.default_player(self._store.mirror)

    def choose_solo(self, name: str) -> None:
        self._solo_name = self._seat(Player(name)).name

    def progress(self, game_id: str, name: str) -> dict[str, dict[str, float]]:
        mirror = self._store.mirror
        return progress.read(mirror, players.find(mirror, name), game_id)

    def improve(self, game_id: str, name: str, section: str, score: SoloScore) -> None:
        now = time.time()

        def change(db: Connection) -> None:
            progress.improve(db, players.find_or_create(db, name), game_id, section, score, now)

        self._store.change(change)

    def _seat(self, player: Player) -> Player:
        if not player.is_person or not players.key_of(player.name):
            return player
        if found := self.find(player.name):
            return replace(player, name=found.name)
        self._store.change(partial(players.find_or_create, name=player.name))
        return replace(player, name=players.tidy(player.name))


def _rename_in_setups(db: Connection, name: str, new_name: str) -> None:
    """Or else the next game, set up as last time, would bring the old name back as a new player."""
    if not (key := players.key_of(name)):
        return
    company = settings.read(db, setting_names.COMPANY)
    if isinstance(company, list):
        settings.write(db, setting_names.COMPANY, _renamed_company(company, key, new_name))
    for setting in map(setting_names.of_setup, catalog.GAMES):
        match setup := settings.read(db, setting):
            case {"players": list(seats)}:
                for seat in seats:
                    if isinstance(seat, dict) and players.key_of(str(seat.get("name"))) == key:
                        seat["name"] = new_name
                settings.write(db, setting, setup)


def _renamed_company(company: list[object], key: str, new_name: str) -> list[object]:
    """Someone who was removed, or merged with another who is there, is left out."""
    if new_name and (new_name not in company or players.key_of(new_name) == key):
        return [new_name if players.key_of(str(name)) == key else name for name in company]
    return [name for name in company if players.key_of(str(name)) != key]
