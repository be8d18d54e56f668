"""The result of a finished match. It is written once, and nothing played afterwards changes it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from enum import StrEnum
from sqlite3 import Connection

from jeux.core.match import origin_of
from jeux.database.summary import Holders, Summary, players_text

ALONE, AMONG_PEOPLE = -1, 0  # what stands for the opponents' level where no computer played


class SeatResult(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    GOAL_MET = "goal met"  # someone alone neither wins nor loses
    ENDED = "ended"


def is_recorded(db: Connection, match_id: str) -> bool:
    query = "SELECT 1 FROM matches WHERE match_id = ? AND finished_at IS NOT NULL"
    return db.execute(query, (match_id,)).fetchone() is not None


def record(
    db: Connection,
    summary: Summary,
    seats: Sequence[Holders],
    scores: Sequence[float],
    player_ids: Mapping[str, int],
) -> None:
    """`scores` is empty if they are not known."""
    counts = summary.counts and not _has_counted_variation(db, summary.id)
    solo_score = summary.solo_score and json.dumps(asdict(summary.solo_score))
    db.execute(
        """UPDATE matches SET finished_at = ?, winners = ?, reason = ?, solo_score = ?, counts = ?
        WHERE match_id = ?""",
        (summary.played_at, json.dumps(summary.winners), summary.reason, solo_score, counts, summary.id),
    )
    for seat, holders in enumerate(seats):
        name = credited(holders)
        player_id = None if name is None else player_ids.get(name)
        against = _against(seats, seat) if counts and name is not None else None
        score = scores[seat] if scores else None
        db.execute(
            "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
            (summary.id, seat, players_text(holders), _verdict(summary, seat), score, player_id, against),
        )


def credited(holders: Holders) -> str | None:
    """The name of the person who finished in a seat. None if the computer made any of its moves."""
    return holders[-1].name if all(holder.is_person for holder in holders) else None


def _against(seats: Sequence[Holders], seat: int) -> int:
    """The level of the strongest opponent. A seat that changed hands is as strong as its weakest holder."""
    opponents = (holders for other, holders in enumerate(seats) if other != seat)
    levels = (min(holder.level or AMONG_PEOPLE for holder in holders) for holders in opponents)
    return max(levels, default=ALONE)


def _verdict(summary: Summary, seat: int) -> SeatResult:
    if len(summary.players) == 1:
        return SeatResult.GOAL_MET if summary.winners else SeatResult.ENDED
    if not summary.winners:
        return SeatResult.DRAWN
    return SeatResult.WON if seat in summary.winners else SeatResult.LOST


def _has_counted_variation(db: Connection, match_id: str) -> bool:
    """A match and its variations count as one. Their ids sort together, since "0" comes just after "/"."""
    query = """SELECT 1 FROM matches WHERE counts
        AND (match_id = :origin OR (match_id > :origin || '/' AND match_id < :origin || '0'))"""
    return db.execute(query, {"origin": origin_of(match_id)}).fetchone() is not None
