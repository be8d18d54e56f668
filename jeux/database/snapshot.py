"""A match as it is to be saved: plain values, which another thread can write while play goes on."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from jeux.core.match import AnyMatch
from jeux.core.outcome import SoloScore
from jeux.core.record import write_record
from jeux.database.results import credited
from jeux.database.summary import Holders, Summary, counts_in_statistics, holders_of


class ScoreBy(NamedTuple):
    name: str
    score: SoloScore


@dataclass(frozen=True)
class Snapshot:
    summary: Summary
    record: str | None  # None if only its result is left
    seats: tuple[Holders, ...]
    scores: tuple[float, ...] = ()  # by seat, once it is finished
    is_in_progress: bool = False
    solo_score: ScoreBy | None = None  # of the line just ended, which may be a second try on a side line

    @classmethod
    def of(cls, match: AnyMatch, played_at: float) -> Self:
        record = write_record(match).encode(errors="replace").decode()  # SQLite refuses a lone surrogate
        scores = match.result.scores if match.result else ()
        seats = holders_of(match, match.main_line)
        return cls(Summary.of(match, played_at), record, seats, scores, not match.outcome, _solo_score(match))


def _solo_score(match: AnyMatch) -> ScoreBy | None:
    if match.rules.players > 1 or not match.outcome or not counts_in_statistics(match):
        return None
    name, score = credited(holders_of(match, match.played)[0]), match.rules.solo_score(match.state)
    return None if name is None or score is None else ScoreBy(name, score)
