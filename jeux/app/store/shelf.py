"""Where matches are kept: one in progress for each game, and all that are finished or put aside."""

import hashlib
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from jeux import catalog
from jeux.app.store.cabinet import Cabinet
from jeux.app.store.summary import Summary
from jeux.core.match import AnyMatch
from jeux.core.record import damaged, read_record, write_record

LONGEST_KEY = 20


class Saved(NamedTuple):
    """A game's save as this process last read or wrote it."""

    match_id: str
    text: str


class Shelf:
    """Matches are written on another thread, one at a time, so that the window never waits for the disk."""

    def __init__(self, cabinet: Cabinet) -> None:
        self.cabinet = cabinet
        self._saved: dict[str, Saved] = {}
        self._scribe = ThreadPoolExecutor(1, "scribe")
        self._writing: Future[None] | None = None

    def flush(self) -> None:
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def keep(self, match: AnyMatch) -> None:
        self.flush()  # so that a crash can lose one move, and never two
        self._writing = self._scribe.submit(self._keep, match.at(match.cursor))

    def is_in_progress(self, game_id: str) -> bool:
        self.flush()
        return self.cabinet.holds(_save(game_id))

    def resume(self, game_id: str) -> AnyMatch | None:
        self.flush()
        match = self._read_save(game_id)
        if match:
            self._saved[game_id] = Saved(match.id, write_record(match))
        return match

    def summaries(self) -> list[Summary]:
        """Of every match that was finished or put aside, the latest first. Deleted ones are among them."""
        self.flush()
        keys = {name.rpartition(".")[0] for name in self.cabinet.names("games/*.j*") if name.count(".") == 1}
        found = filter(None, map(self._summary, keys))
        return sorted(found, key=lambda summary: (-summary.played_at, summary.id))

    def holds(self, match_id: str) -> bool:
        return self.cabinet.holds(f"{_key(match_id)}.jeux")

    def fetch(self, match_id: str) -> AnyMatch | None:
        self.flush()
        return self.cabinet.read(f"{_key(match_id)}.jeux", _parse)

    def delete(self, match_id: str) -> None:
        """Its summary stays, so that the statistics do not change."""
        self.cabinet.remove(f"{_key(match_id)}.jeux")

    def _keep(self, match: AnyMatch) -> None:
        game_id = match.rules.GAME.id
        name, saved = _save(game_id), self._saved.get(game_id)
        on_disk = self.cabinet.read(name, lambda data: data.decode(errors="replace"))
        is_ours = on_disk is not None and saved == Saved(match.id, on_disk)
        if match.outcome:
            if self._put_aside(match) and is_ours:
                self.cabinet.remove(name)
            return
        if not is_ours and not self._make_room(game_id):
            return
        if match.steps:
            text = write_record(match).encode(errors="replace").decode()
            if self.cabinet.write(name, text, on_disk if is_ours else text):
                self._saved[game_id] = Saved(match.id, text)
                if saved is None or saved.match_id != match.id or not on_disk:
                    self.delete(match.id)  # it has been taken down from the shelf

    def _make_room(self, game_id: str) -> bool:
        """Put aside the save of an earlier match, or one that another copy of the app has written."""
        name = _save(game_id)
        earlier = self._read_save(game_id)
        if earlier and not self._put_aside(earlier, self.cabinet.changed_at(name)):
            return False
        if earlier:
            self.cabinet.remove(name)
        return not self.cabinet.holds(name)

    def _put_aside(self, match: AnyMatch, played_at: float | None = None) -> bool:
        key = _key(match.id)
        is_written = self.cabinet.write(f"{key}.jeux", write_record(match))
        return is_written and self.cabinet.write(f"{key}.json", Summary.of(match, played_at).text())

    def _read_save(self, game_id: str) -> AnyMatch | None:
        def parse(data: bytes) -> AnyMatch:
            match = _parse(data)
            if game_id != match.rules.GAME.id:
                raise damaged("game")
            return match

        return self.cabinet.read(_save(game_id), parse)

    def _summary(self, key: str) -> Summary | None:
        summary = self.cabinet.read(f"{key}.json", Summary.parse)
        if summary is None and (match := self.cabinet.read(f"{key}.jeux", _parse)):
            summary = Summary.of(match, self.cabinet.changed_at(f"{key}.jeux"))
            self.cabinet.write(f"{key}.json", summary.text())
        return summary


def _parse(data: bytes) -> AnyMatch:
    return read_record(data, catalog.rules)


def _save(game_id: str) -> str:
    return f"saves/{game_id}.jeux"


def _key(match_id: str) -> str:
    """An id may come from anyone's file, so it never becomes part of a path as it is."""
    return f"games/{hashlib.sha256(match_id.encode(errors='replace')).hexdigest()[:LONGEST_KEY]}"
