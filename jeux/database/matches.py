"""Saving, listing, fetching and deleting matches."""

import json
from collections.abc import Iterable
from dataclasses import replace
from sqlite3 import Connection
from typing import NamedTuple

from jeux import catalog
from jeux.core.errors import BadFile
from jeux.core.match import AnyMatch
from jeux.core.outcome import SoloScore
from jeux.core.record import read_record
from jeux.database import names, progress, results
from jeux.database.snapshot import Snapshot
from jeux.database.summary import Summary, players_text, read_players


class StoredMatch(NamedTuple):
    record: str
    names: names.CurrentNames

    def replay(self) -> AnyMatch:
        match = read_record(self.record.encode(), catalog.rules)
        names.rename_in(match, self.names)
        return match


def save(db: Connection, snapshot: Snapshot, last_seen: str | None = None) -> None:
    """Optimistic concurrency: a stored record that is not the one `last_seen` is merged, never replaced."""
    stored = fetch(db, snapshot.summary.id)
    if stored and snapshot.record and stored.record not in (last_seen, snapshot.record):
        snapshot = _merged(db, snapshot, snapshot.record, stored)
    _write(db, snapshot)


def put_aside(db: Connection, game_id: str) -> None:
    """The match in progress loses its badge, and stays among the others."""
    db.execute("DELETE FROM in_progress WHERE game = ?", (game_id,))


def delete(db: Connection, match_id: str) -> None:
    """Its result stays, so that the statistics do not change."""
    db.execute("DELETE FROM records WHERE match_id = ?", (match_id,))
    if not results.is_recorded(db, match_id):
        db.execute("DELETE FROM names WHERE match_id = ?", (match_id,))
        db.execute("DELETE FROM matches WHERE match_id = ?", (match_id,))


def in_progress(db: Connection) -> dict[str, str]:
    """Match ids, by game."""
    return dict(db.execute("SELECT game, match_id FROM in_progress"))


def fetch(db: Connection, match_id: str) -> StoredMatch | None:
    row = db.execute("SELECT record FROM records WHERE match_id = ?", (match_id,)).fetchone()
    return StoredMatch(row[0], names.current(db, match_id)) if row else None


def ids(db: Connection) -> list[str]:
    """Of every match that was not deleted: those in progress, then the latest."""
    # One row for them all: after each row Python must win its lock back from the drawing thread.
    query = """SELECT json_group_array(match_id) FROM (
        SELECT match_id FROM matches JOIN records USING (match_id)
        ORDER BY match_id IN (SELECT match_id FROM in_progress) DESC, played_at DESC)"""
    found: list[str] = json.loads(db.execute(query).fetchone()[0])
    return found


def summaries(db: Connection, match_ids: Iterable[str]) -> list[Summary]:
    """With the names that their players have now."""
    return [summary for match_id in match_ids if (summary := _summary(db, match_id))]


def _summary(db: Connection, match_id: str) -> Summary | None:
    query = """SELECT game, players, moves, played_at, winners, reason, solo_score, counts
        FROM matches WHERE match_id = ?"""
    row = db.execute(query, (match_id,)).fetchone()
    if row is None:
        return None
    game, seated, moves, played_at, winners, reason, solo_score, counts = row
    current = names.current(db, match_id)
    players = tuple(names.renamed(player, current) for player in read_players(seated))
    winners = None if winners is None else tuple(json.loads(winners))
    solo_score = None if solo_score is None else SoloScore(**json.loads(solo_score))
    tags = _tags(db, match_id) if len(players) == 1 else {}
    return Summary(match_id, game, players, moves, played_at, winners, reason, solo_score, bool(counts), tags)


def _tags(db: Connection, match_id: str) -> dict[str, str]:
    query = """SELECT tag.key, tag.value FROM records, json_each(record, '$.tags') AS tag
        WHERE match_id = ? AND json_valid(record) AND tag.type = 'text'"""
    return dict(db.execute(query, (match_id,)))


def _write(db: Connection, snapshot: Snapshot) -> None:
    summary = snapshot.summary
    db.execute(
        """INSERT INTO matches (match_id, game, players, moves, played_at) VALUES (?, ?, ?, ?, ?)
        ON CONFLICT (match_id) DO UPDATE SET played_at = excluded.played_at,
            players = CASE WHEN finished_at IS NULL THEN excluded.players ELSE players END,
            moves = CASE WHEN finished_at IS NULL THEN excluded.moves ELSE moves END""",
        (summary.id, summary.game, players_text(summary.players), summary.moves, summary.played_at),
    )
    if snapshot.record:
        db.execute(
            "INSERT INTO records VALUES (?, ?) ON CONFLICT (match_id) DO UPDATE SET record = excluded.record",
            (summary.id, snapshot.record),
        )
    if snapshot.is_in_progress:
        db.execute("INSERT OR REPLACE INTO in_progress VALUES (?, ?)", (summary.game, summary.id))
    else:
        db.execute("DELETE FROM in_progress WHERE match_id = ?", (summary.id,))
    seated = [(*holders, player) for holders, player in zip(snapshot.seats, summary.players, strict=True)]
    player_ids = names.link(db, summary.id, seated)
    if summary.winners is not None and not results.is_recorded(db, summary.id):
        results.record(db, summary, snapshot.seats, snapshot.scores, player_ids)
    if snapshot.solo_score and (player_id := player_ids.get(snapshot.solo_score.name)):
        score = snapshot.solo_score.score
        progress.improve(db, player_id, summary.game, progress.BEST, score, summary.played_at)


def _merged(db: Connection, snapshot: Snapshot, record: str, stored: StoredMatch) -> Snapshot:
    """Both windows' moves in one tree. The line that was finished first stays the main line."""
    try:
        ours, theirs = StoredMatch(record, {}).replay(), stored.replay()
    except BadFile:
        return snapshot  # what is stored is garbled, and ours is whole
    kept, other = (theirs, ours) if theirs.result and ours.result else (ours, theirs)
    played_at = snapshot.summary.played_at
    if not kept.merge(other):  # too many moves for one record, so theirs becomes a match of its own
        _write(db, replace(Snapshot.of(theirs.variation(), played_at), is_in_progress=False))
        return snapshot
    return replace(Snapshot.of(kept, played_at), solo_score=snapshot.solo_score)
