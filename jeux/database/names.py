"""Which player each name in a match's record stands for, so that renaming one rewrites no record."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from sqlite3 import Connection

from jeux.core.match import GUEST, AnyMatch, origin_of
from jeux.core.player import Player
from jeux.database import players
from jeux.database.summary import Holders

CurrentNames = Mapping[str, str]  # by the name in the record


def link(db: Connection, match_id: str, seats: Sequence[Holders]) -> dict[str, int]:
    """Find or create the player of each person at the table. Gives their ids, by name."""
    people = [[holder.name for holder in seat if holder.is_person] for seat in seats]
    is_alone = sum(map(bool, people)) == 1
    known = dict(db.execute("SELECT name, player_id FROM names WHERE match_id = ?", (match_id,)))
    for name in dict.fromkeys(name for seat in people for name in seat):
        if not players.key_of(name) and not is_alone:
            continue  # among several people, one with no name is a visitor and not the first player
        player_id = players.find(db, name) or known.get(name)  # another window may have renamed them
        if player_id is None and origin_of(match_id) != GUEST:  # the masters in a PGN file do not move in
            player_id = players.find_or_create(db, name)
        if player_id is not None:
            known[name] = player_id
            db.execute("INSERT OR REPLACE INTO names VALUES (?, ?, ?)", (match_id, name, player_id))
    return known


def current(db: Connection, match_id: str) -> CurrentNames:
    query = "SELECT names.name, players.name FROM names JOIN players ON id = player_id WHERE match_id = ?"
    return dict(db.execute(query, (match_id,)))


def renamed(player: Player, names: CurrentNames) -> Player:
    return replace(player, name=names.get(player.name, player.name)) if player.is_person else player


def rename_in(match: AnyMatch, names: CurrentNames) -> None:
    if all(old == new for old, new in names.items()):
        return
    match.players = tuple(renamed(player, names) for player in match.players)
    for line in match.tree.lines():
        for node in line.nodes:
            step = match.tree[node]
            match.tree[node] = replace(step, player=renamed(step.player, names))
