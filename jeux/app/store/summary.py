"""What lists and statistics need to know of a match, so that they never replay one."""

import math
import time
from dataclasses import asdict, dataclass
from typing import Self

from jeux import catalog
from jeux.app.store.data_folder import versioned
from jeux.core.match import GUEST, HELP_TAG, AnyMatch, origin_of
from jeux.core.outcome import SoloScore
from jeux.core.player import Player
from jeux.core.record import damaged, field, optional_field, read_player, read_versioned

FORMAT = 1
YEAR_3000 = 32_503_680_000


@dataclass(frozen=True)
class Summary:
    id: str
    game: str
    players: tuple[Player, ...]
    moves: int
    played_at: int  # seconds since 1970
    winners: tuple[int, ...] | None  # None while it is unfinished
    feat: SoloScore | None  # named as its key on disk is
    counts: bool = True  # in the statistics

    @classmethod
    def of(cls, match: AnyMatch, played_at: float | None = None) -> Self:
        rules, outcome = match.rules, match.outcome
        score = rules.solo_score(match.state) if outcome and rules.players == 1 else None
        when = int(played_at or time.time())
        winners = outcome.winners if outcome else None
        return cls(
            match.id,
            rules.GAME.id,
            match.players,
            match.cursor,
            when,
            winners,
            score,
            counts_in_statistics(match),
        )

    @classmethod
    def parse(cls, data: bytes) -> Self:
        record = read_versioned(data, FORMAT)
        game, played_at = field(record, "game", str), field(record, "played_at", int)
        players = tuple(map(read_player, field(record, "players", list)))
        winners, score = optional_field(record, "winners", list), optional_field(record, "feat", dict)
        is_valid = {
            "game": game in catalog.GAMES,
            "players": bool(players),
            "played_at": 0 <= played_at < YEAR_3000,
            "winners": all(type(seat) is int and 0 <= seat < len(players) for seat in winners or ()),
        }
        for name in is_valid:
            if not is_valid[name]:
                raise damaged(name)
        return cls(
            field(record, "id", str),
            game,
            players,
            field(record, "moves", int),
            played_at,
            None if winners is None else tuple(winners),
            None if score is None else _solo_score(score),
            field(record, "counts", bool),
        )

    def text(self) -> str:
        return versioned(FORMAT, asdict(self))


def counts_in_statistics(match: AnyMatch) -> bool:
    """Not if it came from elsewhere, nor if it is a puzzle or was solved with help."""
    is_puzzle = match.rules.players == 1 and match.position is not None
    return origin_of(match.id) != GUEST and not is_puzzle and HELP_TAG not in match.tags


def _solo_score(record: dict[str, object]) -> SoloScore:
    value = field(record, "value", float)
    if not math.isfinite(value):
        raise damaged("value")
    lowest_wins, is_time = field(record, "lowest_wins", bool), field(record, "is_time", bool)
    return SoloScore(field(record, "title", str), value, lowest_wins, is_time)
