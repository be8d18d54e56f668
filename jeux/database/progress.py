"""Each player's best scores and stars. A value only ever improves, so no window can undo another's."""

from sqlite3 import Connection

from jeux.core.outcome import SoloScore

BEST = "best"  # the section that holds the best of each `Rules.solo_score`

_KEEP_THE_BETTER = """
    ON CONFLICT (player_id, game, section, title)
    DO UPDATE SET value = excluded.value, set_at = excluded.set_at
    WHERE CASE WHEN lowest_wins THEN excluded.value < value ELSE excluded.value > value END
"""


def read(db: Connection, player_id: int | None, game_id: str) -> dict[str, dict[str, float]]:
    """Values by section, then by title."""
    sections: dict[str, dict[str, float]] = {}
    query = "SELECT section, title, value FROM progress WHERE player_id = ? AND game = ?"
    for section, title, value in db.execute(query, (player_id, game_id)):
        sections.setdefault(section, {})[title] = value
    return sections


def default_player(db: Connection) -> str:
    """The name of whoever made progress last, or else of the only player that there is."""
    latest = "SELECT name FROM progress JOIN players ON id = player_id ORDER BY set_at DESC LIMIT 1"
    only = "SELECT name FROM players WHERE (SELECT count(*) FROM players) = 1"
    row = db.execute(latest).fetchone() or db.execute(only).fetchone()
    return row[0] if row else ""


def improve(
    db: Connection, player_id: int, game_id: str, section: str, score: SoloScore, when: float
) -> None:
    db.execute(
        f"INSERT INTO progress VALUES (?, ?, ?, ?, ?, ?, ?, ?) {_KEEP_THE_BETTER}",
        (player_id, game_id, section, score.title, score.value, score.lowest_wins, score.is_time, when),
    )


def merge(db: Connection, leaving: int, staying: int) -> None:
    db.execute(
        f"""INSERT INTO progress SELECT ?, game, section, title, value, lowest_wins, is_time, set_at
        FROM progress WHERE player_id = ? {_KEEP_THE_BETTER}""",
        (staying, leaving),
    )
