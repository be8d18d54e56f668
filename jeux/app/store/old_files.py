"""Reading a data folder of format 1, which was a JSON file for each thing. None of them is ever changed."""

import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from jeux import catalog
from jeux.core.errors import BadFile
from jeux.core.outcome import SoloScore
from jeux.core.record import (
    UNDRAWABLE,
    damaged,
    field,
    optional_field,
    read_player,
    read_record,
    read_versioned,
)
from jeux.core.system.files import read_bytes
from jeux.database.snapshot import ScoreBy, Snapshot
from jeux.database.summary import Summary

Content = TypeVar("Content")

OLD_FORMAT = 1
YEAR_3000 = 32_503_680_000
MOST_MOVES = 20_000
BACKUP_SUFFIX = ".bak"


class OldFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.has_unreadable = False

    def exist(self) -> bool:
        names = ("settings.json", f"settings.json{BACKUP_SUFFIX}", "saves", "games", "progress")
        return any((self.folder / name).exists() for name in names)

    def settings(self) -> dict[str, Any]:
        return self._read("settings.json", _entries) or {}

    def progress(self, game_id: str) -> dict[str, Any]:
        return self._read(f"progress/{game_id}.json", _entries) or {}

    def archive_keys(self) -> list[str]:
        files = (self.folder / "games").glob("*")
        return sorted({path.stem for path in files if path.suffix in (".json", ".jeux")})

    def archived(self, key: str) -> Snapshot | None:
        """A match is replayed only if its summary is lost: replaying thousands would take minutes."""
        name = f"games/{key}.jeux"
        summary = self._read(f"games/{key}.json", _summary, is_needed=not (self.folder / name).exists())
        if summary is None:
            replayed = self._replayed(name)
            return replayed and replace(replayed, is_in_progress=False)
        record = self._read(name, _record_text)
        if record is None and summary.winners is None:
            return None  # deleted or resumed, and with no result to keep
        alone = summary.players[0]
        score = summary.solo_score if summary.counts and alone.is_person else None
        seats = tuple((player,) for player in summary.players)
        return Snapshot(summary, record, seats, solo_score=ScoreBy(alone.name, score) if score else None)

    def in_progress(self, game_id: str) -> Snapshot | None:
        return self._replayed(f"saves/{game_id}.jeux")

    def _replayed(self, name: str) -> Snapshot | None:
        path = self.folder / name
        played_at = path.stat().st_mtime if path.exists() else 0

        def parse(data: bytes) -> Snapshot:
            match = read_record(data, catalog.rules)
            match.id = UNDRAWABLE.sub("", match.id)
            return Snapshot.of(match, played_at)

        return self._read(name, parse)

    def _read(self, name: str, parse: Callable[[bytes], Content], is_needed: bool = True) -> Content | None:
        """The file, or else its backup."""
        copies = [
            path for path in (self.folder / name, self.folder / (name + BACKUP_SUFFIX)) if path.exists()
        ]
        for path in copies:
            try:
                return parse(read_bytes(path))
            except BadFile:
                continue
        self.has_unreadable |= is_needed and bool(copies)
        return None


def _entries(data: bytes) -> dict[str, Any]:
    return read_versioned(data, OLD_FORMAT)


def _record_text(data: bytes) -> str:
    field(_entries(data), "moves", list)
    return data.decode(errors="replace")


def _summary(data: bytes) -> Summary:
    entries = _entries(data)
    game, played_at = field(entries, "game", str), field(entries, "played_at", int)
    players, moves = tuple(map(read_player, field(entries, "players", list))), field(entries, "moves", int)
    winners, feat = optional_field(entries, "winners", list), optional_field(entries, "feat", dict)
    is_valid = {
        "game": game in catalog.GAMES,
        "players": bool(players),
        "moves": 0 <= moves <= MOST_MOVES,
        "played_at": 0 <= played_at < YEAR_3000,
        "winners": all(type(seat) is int and 0 <= seat < len(players) for seat in winners or ()),
    }
    for name in is_valid:
        if not is_valid[name]:
            raise damaged(name)
    return Summary(
        UNDRAWABLE.sub("", field(entries, "id", str)),
        game,
        players,
        moves,
        played_at,
        None if winners is None else tuple(winners),
        solo_score=None if feat is None else _solo_score(feat),
        counts=field(entries, "counts", bool),
    )


def _solo_score(feat: dict[str, object]) -> SoloScore:
    value = field(feat, "value", float)
    if not math.isfinite(value):
        raise damaged("value")
    title = UNDRAWABLE.sub("", field(feat, "title", str))
    return SoloScore(title, value, field(feat, "lowest_wins", bool), field(feat, "is_time", bool))
