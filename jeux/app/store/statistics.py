"""Wins, draws, losses and best results, worked out from the summaries of finished matches."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from jeux.app.store.summary import Summary
from jeux.core.match import origin_of
from jeux.core.outcome import SoloScore

ALONE, AMONG_PEOPLE = -1, 0  # what stands for the opponents' level where no computer played


class Pairing(NamedTuple):
    name: str  # of a person; empty for all who gave none
    against: int  # the level of the strongest computer at the table


@dataclass
class Tally:
    won: int = 0
    drawn: int = 0
    lost: int = 0

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost


def finished(summaries: Iterable[Summary], game_id: str) -> list[Summary]:
    """A match that was taken up again and finished another way counts once, as it ended last."""
    in_order = sorted(summaries, key=lambda summary: summary.played_at)
    ended = [
        summary
        for summary in in_order
        if summary.game == game_id and summary.winners is not None and summary.counts
    ]
    return list({origin_of(summary.id): summary for summary in ended}.values())


def tallies(games: Iterable[Summary]) -> dict[Pairing, Tally]:
    found: dict[Pairing, Tally] = {}
    for game in games:
        is_alone = len(game.players) == 1
        against = ALONE if is_alone else max(player.level or AMONG_PEOPLE for player in game.players)
        for seat, player in enumerate(game.players):
            if player.is_person:
                tally = found.setdefault(Pairing(player.name, against), Tally())
                if seat in (game.winners or ()):
                    tally.won += 1
                elif game.winners or is_alone:
                    tally.lost += 1
                else:
                    tally.drawn += 1
    return dict(sorted(found.items()))


def best_solo_scores(games: Iterable[Summary]) -> list[tuple[str, SoloScore]]:
    """Each person's best of each kind, with their name."""
    best: dict[tuple[str, str], SoloScore] = {}
    for game in games:
        player, score = game.players[0], game.feat
        if score and player.is_person:
            key, better = (player.name, score.title), min if score.lowest_wins else max
            best[key] = better(best.get(key, score), score, key=lambda one: one.value)
    return [(name, best[name, title]) for name, title in sorted(best)]
