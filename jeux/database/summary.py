"""What lists and statistics need to know of a match, so that they never replay one."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Self

from jeux.core.match import GUEST, HELP_TAG, AnyMatch, Step, origin_of
from jeux.core.outcome import SoloScore
from jeux.core.player import Player
from jeux.core.record import read_player

Holders = tuple[Player, ...]  # of one seat, in the order in which they sat down


@dataclass(frozen=True)
class Summary:
    """Of the main line."""

    id: str
    game: str
    players: tuple[Player, ...]
    moves: int
    played_at: float  # seconds since 1970
    winners: tuple[int, ...] | None = None  # None while it is unfinished
    reason: str = ""
    solo_score: SoloScore | None = None
    counts: bool = False  # in the statistics
    tags: Mapping[str, str] = field(default_factory=dict)  # of a game alone, when it is listed

    @property
    def is_guest(self) -> bool:
        return origin_of(self.id) == GUEST

    @classmethod
    def of(cls, match: AnyMatch, played_at: float) -> Self:
        game_id, result, steps = match.rules.GAME.id, match.result, match.main_line
        if result is None or not steps:
            return cls(match.id, game_id, match.players, match.cursor, played_at)
        players = tuple(seat[-1] for seat in holders_of(match, steps))
        score = match.rules.solo_score(steps[-1].after) if len(players) == 1 else None
        counts = counts_in_statistics(match)
        return cls(
            match.id, game_id, players, len(steps), played_at, result.winners, result.reason, score, counts
        )


def holders_of(match: AnyMatch, line: Sequence[Step[Any, Any]]) -> tuple[Holders, ...]:
    """By seat, who made the moves of a line. A seat that never moved is held by whoever sits there."""
    movers: list[dict[Player, None]] = [{} for _player in match.players]
    for step in line:
        movers[step.seat][step.player] = None
    return tuple(tuple(seat) or (player,) for seat, player in zip(movers, match.players, strict=True))


def counts_in_statistics(match: AnyMatch) -> bool:
    """Not if it came from elsewhere, nor if it is a puzzle or was solved with help."""
    is_puzzle = match.rules.players == 1 and match.position is not None
    return origin_of(match.id) != GUEST and not is_puzzle and HELP_TAG not in match.tags


def players_text(players: Iterable[Player]) -> str:
    return json.dumps([asdict(player) for player in players], separators=(",", ":"))


def read_players(text: str) -> tuple[Player, ...]:
    return tuple(map(read_player, json.loads(text)))
