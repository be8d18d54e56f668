"""Saving and reading evenings. A change that another window has overtaken does nothing."""

import json
from collections.abc import Sequence
from itertools import groupby
from sqlite3 import Connection

from jeux.core.player import Player
from jeux.database import players
from jeux.database.players import Profile
from jeux.database.scoring import CALLED_OFF, Evening, Heat, Member, Round


def under_way(db: Connection) -> str | None:
    """The id of the evening that is not over. There is one at most."""
    row = db.execute("SELECT evening_id FROM evenings WHERE ended_at IS NULL").fetchone()
    return row[0] if row else None


def past(db: Connection, name: str | None = None) -> list[Evening]:
    """The latest first: all of them, or those in which a player took part."""
    query = """SELECT evening_id FROM evenings WHERE ended_at IS NOT NULL AND (:all OR evening_id IN (
        SELECT evening_id FROM members JOIN heats USING (evening_id), json_each(seats)
        WHERE player_id = :player AND value = member)) ORDER BY began_at DESC"""
    rows = db.execute(query, {"all": name is None, "player": players.find(db, name or "")}).fetchall()
    return [evening for (evening_id,) in rows if (evening := read(db, evening_id))]


def read(db: Connection, evening_id: str) -> Evening | None:
    row = db.execute("SELECT began_at, ended_at FROM evenings WHERE evening_id = ?", (evening_id,)).fetchone()
    if row is None:
        return None
    return Evening(evening_id, row[0], row[1] is not None, _members(db, evening_id), _rounds(db, evening_id))


def heat_of(db: Connection, match_id: str) -> Heat | None:
    """If the match belongs to the evening under way."""
    evening = read(db, under_way(db) or "")
    heats = (heat for one in evening.rounds for heat in one.heats) if evening else ()
    return next((heat for heat in heats if heat.match_id == match_id), None)


def begin(db: Connection, evening_id: str, now: float) -> None:
    if under_way(db) is None:
        db.execute("INSERT OR IGNORE INTO evenings VALUES (?, ?, NULL)", (evening_id, now))


def set_present(db: Connection, evening_id: str, present: Sequence[Player]) -> None:
    """Those who leave keep their points, and find them again if they come back."""
    if under_way(db) != evening_id:
        return
    db.execute("UPDATE members SET is_present = 0 WHERE evening_id = ?", (evening_id,))
    for player in present:
        player_id = players.find_or_create(db, player.name) if player.is_person else None
        query = """SELECT coalesce(
                min(member) FILTER (WHERE player_id = :player OR (:player IS NULL AND level IS NOT NULL)),
                count(*))
            FROM members WHERE evening_id = :evening"""
        (number,) = db.execute(query, {"evening": evening_id, "player": player_id}).fetchone()
        db.execute(
            "INSERT OR REPLACE INTO members VALUES (?, ?, ?, ?, ?, 1)",
            (evening_id, number, player_id, player.name, player.level),
        )
    excuse_absent(db)


def excuse_absent(db: Connection) -> None:
    """A heat that is not begun is called off if one of its players has gone."""
    db.execute(
        """UPDATE heats SET places = ? WHERE places IS NULL AND match_id IS NULL AND EXISTS (
            SELECT 1 FROM members, json_each(seats)
            WHERE members.evening_id = heats.evening_id AND member = value AND NOT is_present)""",
        (json.dumps(CALLED_OFF),),
    )
    _drop_unplayed_rounds(db)


def add_round(db: Connection, evening_id: str, new: Round) -> None:
    evening = read(db, evening_id)
    if evening is None or evening.is_over or evening.current_round or new.number != len(evening.rounds):
        return
    db.executemany(
        "INSERT INTO heats VALUES (?, ?, ?, ?, ?, NULL, NULL)",
        [(evening_id, new.number, heat.number, new.game, json.dumps(heat.seats)) for heat in new.heats],
    )


def begin_heat(db: Connection, evening_id: str, heat: Heat, match_id: str) -> None:
    """Compare and swap: only if the heat still has the match that `heat` names, or still has none."""
    db.execute(
        """UPDATE heats SET match_id = ? WHERE evening_id = ? AND round = ? AND heat = ?
        AND seats = ? AND match_id IS ? AND places IS NULL""",
        (match_id, evening_id, heat.round, heat.number, json.dumps(heat.seats), heat.match_id),
    )


def record(db: Connection, match_id: str, places: Sequence[int]) -> None:
    """As in the statistics, the first result stands."""
    query = "UPDATE heats SET places = ? WHERE match_id = ? AND places IS NULL"
    db.execute(query, (json.dumps(places), match_id))


def call_off(db: Connection, evening_id: str, round_number: int) -> None:
    """What is left of a round."""
    query = "UPDATE heats SET places = ? WHERE evening_id = ? AND round = ? AND places IS NULL"
    db.execute(query, (json.dumps(CALLED_OFF), evening_id, round_number))
    _drop_unplayed_rounds(db)


def end(db: Connection, evening_id: str, now: float) -> None:
    """An evening in which no game was finished leaves no trace."""
    evening = read(db, evening_id)
    if evening is None or evening.is_over:
        return
    if evening.current_round:
        call_off(db, evening_id, evening.current_round.number)
    if evening.has_result:
        db.execute("UPDATE evenings SET ended_at = ? WHERE evening_id = ?", (now, evening_id))
    else:
        db.execute("DELETE FROM evenings WHERE evening_id = ?", (evening_id,))


def _drop_unplayed_rounds(db: Connection) -> None:
    db.execute(
        """DELETE FROM heats WHERE (evening_id, round) IN (
            SELECT evening_id, round FROM heats GROUP BY evening_id, round HAVING min(places IS ?))""",
        (json.dumps(CALLED_OFF),),
    )


def _members(db: Connection, evening_id: str) -> tuple[Member, ...]:
    query = """SELECT member, coalesce(players.name, members.name), level, colour, emblem, is_present
        FROM members LEFT JOIN players ON id = player_id WHERE evening_id = ? ORDER BY member"""
    return tuple(
        Member(number, Player(name, level), colour and Profile(name, colour, emblem), bool(is_present))
        for number, name, level, colour, emblem, is_present in db.execute(query, (evening_id,))
    )


def _rounds(db: Connection, evening_id: str) -> tuple[Round, ...]:
    query = """SELECT round, game, heat, seats, match_id, places FROM heats
        WHERE evening_id = ? ORDER BY round, heat"""
    rounds = []
    for (number, game), rows in groupby(db.execute(query, (evening_id,)), key=lambda row: row[:2]):
        heats = [
            Heat(number, heat, tuple(json.loads(seats)), match_id, places and tuple(json.loads(places)))
            for _round, _game, heat, seats, match_id, places in rows
        ]
        rounds.append(Round(number, game, tuple(heats)))
    return tuple(rounds)
