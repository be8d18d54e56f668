"""The migration from format 1. The slow reading comes first, so that the transaction is short."""

from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from jeux import catalog
from jeux.app.store import setting_names
from jeux.app.store.news import News
from jeux.app.store.old_files import OldFiles
from jeux.app.store.old_progress import scores_in
from jeux.core.record import UNDRAWABLE
from jeux.database import matches, players, progress, settings
from jeux.database.snapshot import Snapshot

UNKNOWN_TIME = 0  # format 1 did not say when a star was won
STEPS_PER_GAME = 2  # it is read, then written


class Migration:
    def __init__(self, folder: Path) -> None:
        self._files = OldFiles(folder)
        self._games: list[Snapshot] | None = None
        self._news: list[News] = []
        self._is_told = False
        self._steps = self._steps_done = 0

    @property
    def share_done(self) -> float:
        """From 0 to 1. The window reads it while the store's thread works."""
        return min(1, self._steps_done / self._steps) if self._steps else 0

    def is_needed(self) -> bool:
        return self._files.exist()

    def read(self) -> None:
        if self._games is not None:
            return
        keys = self._files.archive_keys()
        self._steps = STEPS_PER_GAME * len(keys)
        archive = []
        for key in keys:
            if snapshot := self._files.archived(key):
                archive.append(snapshot)
            self._steps_done += 1
        # Of a match and its variations the first one saved counts, and in format 1 it was the latest.
        archive.sort(key=lambda snapshot: snapshot.summary.played_at, reverse=True)
        self._games = [*archive, *filter(None, map(self._files.in_progress, catalog.GAMES))]

    def write(self, db: Connection) -> None:
        games = self._games or []
        for name, value in _settings_in(self._files.settings()):
            settings.write(db, name, value)
        _create_players(db, games)
        for snapshot in games:
            matches.save(db, snapshot)
            self._steps_done += 1
        has_progress = self._write_progress(db)
        names = [profile.name for profile in players.everyone(db)]
        is_unclaimed = has_progress and "" in names and len(names) > 1
        self._news = [News.NAMELESS_PROGRESS] if is_unclaimed else []
        if self._files.has_unreadable:
            self._news.append(News.OLD_FILES_LEFT)

    def take_news(self) -> list[News]:
        """Once, even if a full disk has the migration done twice."""
        news = [] if self._is_told else self._news
        self._is_told = True
        return news

    def _write_progress(self, db: Connection) -> bool:
        """It had no names, so it goes to the first player. True if there was any."""
        has_any = False
        for game_id in catalog.GAMES:
            for section, score in scores_in(game_id, self._files.progress(game_id)):
                progress.improve(db, players.find_or_create(db, ""), game_id, section, score, UNKNOWN_TIME)
                has_any = True
        return has_any


def _settings_in(entries: dict[str, Any]) -> Iterator[tuple[str, object]]:
    if "window" in entries:
        yield setting_names.WINDOW_SIZE, entries["window"]
    for group, name_of in (("preferences", setting_names.of_preference), ("setups", setting_names.of_setup)):
        if isinstance(table := entries.get(group), dict):
            for name, value in table.items():
                yield name_of(UNDRAWABLE.sub("", name)), value


def _create_players(db: Connection, games: Iterable[Snapshot]) -> None:
    """Each under their most frequent spelling. If all who played alone gave one name, that is the first."""
    spellings: Counter[str] = Counter()
    alone = set()
    for snapshot in games:
        summary = snapshot.summary
        people = [player.name for player in summary.players if player.is_person]
        if not summary.is_guest:
            spellings.update(filter(None, map(players.tidy, people)))
            if len(people) == 1:
                alone.add(players.key_of(people[0]))
    for name in sorted(spellings, key=lambda name: (-spellings[name], name)):
        players.find_or_create(db, name)
    if len(alone) == 1:
        players.make_first(db, alone.pop())
