"""Saved matches: one in progress for each game, and all those that are finished or put aside."""

import time
from collections.abc import Callable
from functools import partial
from sqlite3 import Connection

from jeux.app.store.store import Store
from jeux.core.match import AnyMatch
from jeux.database import matches
from jeux.database.matches import StoredMatch
from jeux.database.snapshot import Snapshot
from jeux.database.summary import Summary


class SavedGames:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._last_seen: dict[str, str | None] = {}  # by id, the record as this window read or wrote it

    def save(self, match: AnyMatch, even_unplayed: bool = False) -> None:
        """A match with no move yet is not kept, but it does put the one in progress aside."""
        if not match.line and not even_unplayed and match.id not in self._last_seen:
            self.store.change(partial(matches.put_aside, game_id=match.rules.GAME.id))
            return
        snapshot = Snapshot.of(match, time.time())
        self.store.change(partial(matches.save, snapshot=snapshot, last_seen=self._last_seen.get(match.id)))
        self._last_seen[match.id] = snapshot.record

    def in_progress(self) -> dict[str, str]:
        """Match ids, by game."""
        return matches.in_progress(self.store.mirror)

    def is_in_progress(self, game_id: str) -> bool:
        return game_id in self.in_progress()

    def resume(self, game_id: str) -> AnyMatch | None:
        stored = matches.fetch(self.store.mirror, self.in_progress().get(game_id, ""))
        return None if stored is None else self.replay(stored)

    def fetch(self, match_id: str, then: Callable[[StoredMatch | None], object]) -> None:
        self.store.ask(partial(matches.fetch, match_id=match_id), then)

    def replay(self, stored: StoredMatch) -> AnyMatch:
        """Raises BadFile if the record is garbled."""
        match = stored.replay()
        self._last_seen[match.id] = stored.record
        return match

    def delete(self, match_id: str) -> None:
        self.store.change(partial(matches.delete, match_id=match_id))

    # These wait for the disk, so the window never calls them.

    def flush(self) -> None:
        self.store.flush()

    def summaries(self) -> list[Summary]:
        """Those in progress, then the latest."""
        found: list[Summary] = []
        self.store.ask(_all_summaries, found.extend)
        self.store.wait_for_answers()
        return found


def _all_summaries(db: Connection) -> list[Summary]:
    return matches.summaries(db, matches.ids(db))
