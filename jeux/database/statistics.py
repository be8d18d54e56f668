"""Wins, draws, losses and best scores, added up by SQL over the results that count."""

from sqlite3 import Connection
from typing import NamedTuple

from jeux.core.outcome import SoloScore
from jeux.database.progress import BEST
from jeux.database.results import ALONE


class Tally(NamedTuple):
    """One player's games against one kind of opponent."""

    game: str
    name: str | None  # None for all the visitors who gave none
    against: int  # the level of the strongest computer at the table
    won: int
    drawn: int
    lost: int

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


class SoloTally(NamedTuple):
    """One player's games alone, in one way of playing."""

    game: str
    name: str
    best: SoloScore | None  # None for practice, which is not scored
    played: int = 0
    goals_met: int = 0


def tallies(db: Connection) -> list[Tally]:
    query = """
        SELECT game, name, against, won, drawn, lost FROM (
            SELECT game, player_id, against,
                sum(verdict = 'won') AS won, sum(verdict = 'drawn') AS drawn, sum(verdict = 'lost') AS lost
            FROM results JOIN matches USING (match_id) WHERE against > ? GROUP BY game, player_id, against
        ) LEFT JOIN players ON id = player_id ORDER BY id IS NULL, name_key, against"""
    return [Tally(*row) for row in db.execute(query, (ALONE,))]


def solo_tallies(db: Connection) -> list[SoloTally]:
    found: dict[tuple[str, str, str], SoloTally] = {}
    bests = """SELECT game, name, title, value, lowest_wins, is_time
        FROM progress JOIN players ON id = player_id WHERE section = ?"""
    for game, name, title, value, lowest_wins, is_time in db.execute(bests, (BEST,)):
        best = SoloScore(title, value, bool(lowest_wins), bool(is_time))
        found[game, name, title] = SoloTally(game, name, best)
    games = """
        SELECT game, name, coalesce(json_extract(solo_score, '$.title'), '') AS title,
            count(*), sum(verdict = 'goal met')
        FROM results JOIN matches USING (match_id) JOIN players ON id = player_id
        WHERE against = ? GROUP BY game, id, title"""
    for game, name, title, played, goals_met in db.execute(games, (ALONE,)):
        tally = found.get((game, name, title), SoloTally(game, name, None))
        found[game, name, title] = tally._replace(played=played, goals_met=goals_met)
    return [found[key] for key in sorted(found)]
