"""Games between any two players, and what their score proves."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from jeux import catalog
from jeux.ai.search_bot import SearchBot
from jeux.core.rules import AnyRules

OPENING_PLIES = {"tictactoe": 1}
USUAL_OPENING_PLIES = 2
MAX_TURNS = 500  # for each seat; a game that is not over by then counts as a draw
CONFIDENCE = 1.96  # standard deviations, for 95%


@dataclass(frozen=True)
class TimeControl:
    """The time for a move, and the clock that measures it."""

    seconds: float
    processor_time: bool = True

    def __str__(self) -> str:
        return f"{self.seconds} s of {'processor' if self.processor_time else 'real'} time a move"

    def now(self) -> float:
        return time.process_time() if self.processor_time else time.perf_counter()


class Contestant:
    """One side of one game."""

    def choose(self, state: Any) -> Any:
        raise NotImplementedError

    def observe(self, state: Any, move: Any) -> None:
        """Hear of each move, whoever makes it."""

    def has_stopped(self) -> bool:
        """Whether its own program, which may have limits of its own, holds the game to be over."""
        return False

    def close(self) -> None:
        pass


class OwnPlayer(Contestant):
    def __init__(self, rules: AnyRules, time_control: TimeControl, level: int, seed: int) -> None:
        self.bot = catalog.bot(rules.GAME.id)(rules, Random(seed))
        if isinstance(self.bot, SearchBot):
            self.bot.clock = time_control.now
        self.level, self.seconds = level, time_control.seconds

    def choose(self, state: Any) -> Any:
        return self.bot.choose(state, self.level, self.seconds)


ContestantFactory = Callable[[int], Contestant]  # makes a contestant from a seed


@dataclass
class MatchScore:
    wins: int = 0
    draws: int = 0
    losses: int = 0
    unfinished: int = 0  # of the draws

    @property
    def games(self) -> int:
        return self.wins + self.draws + self.losses

    def __str__(self) -> str:
        cut_short = f" ({self.unfinished} cut short)" if self.unfinished else ""
        score = share_text(self.wins + self.draws / 2, self.games)
        return f"{score} in {self.games} games: +{self.wins} ={self.draws}{cut_short} -{self.losses}"


def wilson_interval(points: float, tries: int) -> tuple[float, float]:
    """The Wilson score interval, at 95%. Draws only make the true one narrower."""
    share, weight = points / tries, CONFIDENCE**2 / tries
    spread = math.sqrt(weight * share * (1 - share) + weight**2 / 4)
    return (share + weight / 2 - spread) / (1 + weight), (share + weight / 2 + spread) / (1 + weight)


def share_text(points: float, tries: int) -> str:
    least, most = wilson_interval(points, tries)
    return f"{points / tries:.1%} ({abs(least):.0%} to {most:.0%})"


@dataclass
class Contest:
    """Paired games: the two take every other seat, then change places for the same random opening."""

    rules: AnyRules
    player: ContestantFactory
    opponent: ContestantFactory
    seed: int = 0
    score: MatchScore = field(default_factory=MatchScore)

    def play(self, number: int) -> None:
        opening, first_seat = divmod(number, 2)
        seats = range(first_seat, self.rules.players, 2)
        random = Random(f"{self.seed}/{number}")
        factories = [self.player if seat in seats else self.opponent for seat in range(self.rules.players)]
        seated = [factory(random.getrandbits(31)) for factory in factories]
        try:
            outcome = self.rules.outcome(self._last_state(seated, Random(f"{self.seed}:{opening}")))
        finally:
            for contestant in seated:
                contestant.close()
        if outcome is None or not outcome.winners:
            self.score.draws += 1
            self.score.unfinished += outcome is None
        elif outcome.winners[0] in seats:
            self.score.wins += 1
        else:
            self.score.losses += 1

    def _last_state(self, seated: list[Contestant], opening: Random) -> Any:
        rules, state = self.rules, self.rules.start()
        for ply in range(MAX_TURNS * rules.players):
            if rules.outcome(state) or any(contestant.has_stopped() for contestant in seated):
                break
            if ply < OPENING_PLIES.get(rules.GAME.id, USUAL_OPENING_PLIES):
                move = opening.choice(rules.legal_moves(state))
            else:
                move = seated[state.to_act].choose(state)
            for contestant in seated:
                contestant.observe(state, move)
            state = rules.apply(state, move)
        return state
