"""The people who play. A name finds its player whatever its case, spacing or Unicode form.

No name at all finds the first player, so that someone alone never has to give one.
"""

import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from jeux.core.record import UNDRAWABLE
from jeux.database import progress

COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "teal", "pink")
EMBLEMS = ("star", "heart", "moon", "crown", "fish", "cat", "boat", "leaf", "bolt", "flower")


@dataclass(frozen=True)
class Profile:
    name: str  # empty for a first player who has given none
    colour: str
    emblem: str


def tidy(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", UNDRAWABLE.sub("", name)).split())


def key_of(name: str) -> str:
    """Unicode's caseless matching: equal for two ways of typing one name. Accents do count."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", tidy(name)).casefold())


def everyone(db: Connection) -> list[Profile]:
    rows = db.execute("SELECT name, colour, emblem FROM players ORDER BY is_first DESC, id")
    return [Profile(*row) for row in rows]


def profile(db: Connection, name: str) -> Profile | None:
    row = db.execute("SELECT name, colour, emblem FROM players WHERE id = ?", (find(db, name),)).fetchone()
    return Profile(*row) if row else None


def find(db: Connection, name: str) -> int | None:
    query = "SELECT id FROM players WHERE name_key = :key OR (:key = '' AND is_first)"
    row = db.execute(query, {"key": key_of(name)}).fetchone()
    return row[0] if row else None


def newcomer(others: Sequence[Profile], name: str) -> Profile:
    """With the colour and the emblem that the fewest others have."""
    colour = _least_used(COLOURS, [other.colour for other in others])
    return Profile(tidy(name), colour, _least_used(EMBLEMS, [other.emblem for other in others]))


def find_or_create(db: Connection, name: str) -> int:
    if found := find(db, name):
        return found
    new = newcomer(everyone(db), name)
    created = db.execute(
        "INSERT INTO players (name, name_key, colour, emblem, is_first) VALUES (?, ?, ?, ?, ?)",
        (new.name, key_of(name), new.colour, new.emblem, not new.name),
    )
    assert created.lastrowid
    return created.lastrowid


def make_first(db: Connection, name: str) -> None:
    db.execute("UPDATE players SET is_first = (id = ?)", (find_or_create(db, name),))


def edit(db: Connection, name: str, wanted: Profile) -> None:
    """Nothing changes if another player has the new name, as another window may just have arranged."""
    db.execute(
        "UPDATE OR IGNORE players SET name = ?, name_key = ?, colour = ?, emblem = ? WHERE id = ?",
        (tidy(wanted.name), key_of(wanted.name), wanted.colour, wanted.emblem, find_or_create(db, name)),
    )


def merge(db: Connection, name: str, into: str) -> None:
    """The second player takes over the games and results of the first, and the better of their records."""
    leaving, staying = find(db, name), find(db, into)
    if leaving is None or staying is None or leaving == staying:
        return
    if leaving == find(db, ""):
        make_first(db, into)
    progress.merge(db, leaving, staying)
    db.execute("UPDATE names SET player_id = ? WHERE player_id = ?", (staying, leaving))
    db.execute("UPDATE results SET player_id = ? WHERE player_id = ?", (staying, leaving))
    # Someone who is in an evening under both names keeps both lines of its sheet, and plays on under one.
    db.execute(
        """UPDATE members SET player_id = :staying, is_present = is_present AND evening_id NOT IN (
            SELECT evening_id FROM members WHERE player_id = :staying AND is_present)
        WHERE player_id = :leaving""",
        {"staying": staying, "leaving": leaving},
    )
    db.execute("DELETE FROM players WHERE id = ?", (leaving,))


def remove(db: Connection, name: str) -> None:
    """Their statistics and progress go with them. Their games and evenings stay, for the others' sake."""
    player_id = find(db, name)
    db.execute("UPDATE results SET against = NULL WHERE player_id = ?", (player_id,))
    db.execute(
        """UPDATE members SET is_present = 0, name = (SELECT name FROM players WHERE id = player_id)
        WHERE player_id = ?""",
        (player_id,),
    )
    db.execute("DELETE FROM players WHERE id = ?", (player_id,))


def _least_used(choices: Sequence[str], taken: Sequence[str]) -> str:
    uses = Counter(taken)
    return min(choices, key=lambda choice: uses[choice])
