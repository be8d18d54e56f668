"""Saved matches: an autosave for each game, and an archive of those that are finished or put aside."""

import hashlib
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from jeux import catalog
from jeux.app.store.data_folder import DataFolder
from jeux.app.store.summary import Summary
from jeux.core.match import AnyMatch
from jeux.core.record import damaged, read_record, write_record

KEY_LENGTH = 20


class Saved(NamedTuple):
    """A game's autosave as this process last read or wrote it."""

    match_id: str
    text: str


class SavedGames:
    """Write-behind: one background thread writes the matches, so the window never waits for the disk."""

    def __init__(self, data_folder: DataFolder) -> None:
        self.data_folder = data_folder
        self._saved: dict[str, Saved] = {}
        self._writer = ThreadPoolExecutor(1, "writer")
        self._writing: Future[None] | None = None

    def flush(self) -> None:
        writing, self._writing = self._writing, None
        if writing:
            writing.result()

    def save(self, match: AnyMatch) -> None:
        self.flush()  # so that a crash can lose one move, and never two
        self._writing = self._writer.submit(self._save_now, match.at(match.cursor))

    def is_in_progress(self, game_id: str) -> bool:
        self.flush()
        return self.data_folder.holds(_autosave_name(game_id))

    def resume(self, game_id: str) -> AnyMatch | None:
        self.flush()
        return self._read_autosave(game_id)

    def summaries(self) -> list[Summary]:
        """Of every archived match, the latest first. Deleted ones are among them."""
        self.flush()
        names = [*self.data_folder.names("games/*.json"), *self.data_folder.names("games/*.jeux")]
        keys = {name.rpartition(".")[0] for name in names}
        found = filter(None, map(self._summary, keys))
        return sorted(found, key=lambda summary: (-summary.played_at, summary.id))

    def in_progress(self) -> list[Summary]:
        saves = [(game, self.resume(game)) for game in catalog.GAMES]
        return [
            Summary.of(match, self.data_folder.changed_at(_autosave_name(game)))
            for game, match in saves
            if match
        ]

    def abandon(self, game_id: str) -> None:
        """Delete the match in progress."""
        self.flush()
        self.data_folder.remove(_autosave_name(game_id))

    def holds(self, match_id: str) -> bool:
        return self.data_folder.holds(f"{_archive_stem(match_id)}.jeux")

    def fetch(self, match_id: str) -> AnyMatch | None:
        self.flush()
        return self.data_folder.read(f"{_archive_stem(match_id)}.jeux", _parse)

    def delete(self, match_id: str) -> None:
        """Its summary stays, so that the statistics do not change."""
        self.data_folder.remove(f"{_archive_stem(match_id)}.jeux")

    def _save_now(self, match: AnyMatch) -> None:
        game_id = match.rules.GAME.id
        name = _autosave_name(game_id)
        on_disk = self.data_folder.read(name, _decoded)
        is_ours = on_disk is not None and self._saved.get(game_id) == Saved(match.id, on_disk)
        if match.outcome:
            if self._archive(match) and is_ours:
                self.data_folder.remove(name)
        elif is_ours:
            self._write_autosave(match, on_disk)
        else:
            self._replace_autosave(match)

    def _replace_autosave(self, match: AnyMatch) -> None:
        """The autosave is an earlier match's, or another copy of the app wrote it: archive it first."""
        game_id = match.rules.GAME.id
        name, earlier = _autosave_name(game_id), self._read_autosave(game_id)
        if earlier and self._archive(earlier, self.data_folder.changed_at(name)):
            self.data_folder.remove(name)
        if self.data_folder.holds(name) or not match.steps:
            return
        if self._write_autosave(match) and not (earlier and earlier.id == match.id):
            self.delete(match.id)  # in progress again, so it leaves the archive

    def _write_autosave(self, match: AnyMatch, previous: str | None = None) -> bool:
        game_id, text = match.rules.GAME.id, _decoded(write_record(match).encode(errors="replace"))
        is_written = self.data_folder.write(_autosave_name(game_id), text, previous or text)
        if is_written:
            self._saved[game_id] = Saved(match.id, text)
        return is_written

    def _archive(self, match: AnyMatch, played_at: float | None = None) -> bool:
        key = _archive_stem(match.id)
        is_written = self.data_folder.write(f"{key}.jeux", write_record(match))
        return is_written and self.data_folder.write(f"{key}.json", Summary.of(match, played_at).text())

    def _read_autosave(self, game_id: str) -> AnyMatch | None:
        def parse(data: bytes) -> AnyMatch:
            match = _parse(data)
            if game_id != match.rules.GAME.id:
                raise damaged("game")
            self._saved[game_id] = Saved(match.id, _decoded(data))
            return match

        return self.data_folder.read(_autosave_name(game_id), parse)

    def _summary(self, key: str) -> Summary | None:
        summary = self.data_folder.read(f"{key}.json", Summary.parse)
        if summary is None and (match := self.data_folder.read(f"{key}.jeux", _parse)):
            summary = Summary.of(match, self.data_folder.changed_at(f"{key}.jeux"))
            self.data_folder.write(f"{key}.json", summary.text())
        return summary


def _parse(data: bytes) -> AnyMatch:
    return read_record(data, catalog.rules)


def _decoded(data: bytes) -> str:
    return data.decode(errors="replace")


def _autosave_name(game_id: str) -> str:
    return f"saves/{game_id}.jeux"


def _archive_stem(match_id: str) -> str:
    """A hash of the id, which may come from anyone's file and so is never trusted as a path."""
    return f"games/{hashlib.sha256(match_id.encode(errors='replace')).hexdigest()[:KEY_LENGTH]}"
