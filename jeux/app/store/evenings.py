"""The evening under way, and those that are over."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from sqlite3 import Connection

from jeux.app.store.store import Store
from jeux.core.match import AnyMatch, new_id
from jeux.core.player import Player
from jeux.database import evenings
from jeux.database.scoring import Evening, Heat, Round


class Evenings:
    def __init__(self, store: Store) -> None:
        self._store = store

    def current(self) -> Evening | None:
        return self.find(evenings.under_way(self._store.mirror) or "")

    def find(self, evening_id: str) -> Evening | None:
        return evenings.read(self._store.mirror, evening_id)

    def ask_past(self, then: Callable[[list[Evening]], object], name: str | None = None) -> None:
        self._store.ask(partial(evenings.past, name=name), then)

    def heat_of(self, match: AnyMatch) -> Heat | None:
        return evenings.heat_of(self._store.mirror, match.id)

    def begin(self, present: Sequence[Player]) -> None:
        evening_id, now = new_id(), time.time()

        def change(db: Connection) -> None:
            evenings.begin(db, evening_id, now)
            evenings.set_present(db, evening_id, present)

        self._store.change(change)

    def set_present(self, evening: Evening, present: Sequence[Player]) -> None:
        self._store.change(partial(evenings.set_present, evening_id=evening.id, present=present))

    def add_round(self, evening: Evening, new: Round) -> None:
        self._store.change(partial(evenings.add_round, evening_id=evening.id, new=new))

    def begin_heat(self, evening: Evening, heat: Heat, match: AnyMatch) -> None:
        self._store.change(partial(evenings.begin_heat, evening_id=evening.id, heat=heat, match_id=match.id))

    def record(self, match: AnyMatch) -> None:
        """If it has ended, and an evening was waiting for it."""
        if match.result and (heat := self.heat_of(match)) and heat.places is None:
            places = match.rules.final_places(match.main_line[-1].after, match.result)
            self._store.change(partial(evenings.record, match_id=match.id, places=places))

    def call_off(self, evening: Evening, unfinished: Round) -> None:
        self._store.change(partial(evenings.call_off, evening_id=evening.id, round_number=unfinished.number))

    def end(self, evening: Evening) -> None:
        self._store.change(partial(evenings.end, evening_id=evening.id, now=time.time()))
