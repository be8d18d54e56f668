"""The analysis of a game: who stood better after each move, and the moves that decided it."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import Any

from pygame.math import clamp

from jeux.ai import analysis
from jeux.ai.analysis import Mistake
from jeux.ai.bot import EVEN, AnyBot
from jeux.ai.worker import Job, Worker
from jeux.core.language import current_language
from jeux.core.match import AnyMatch

WHOLE_GAME_SECONDS = 8
QUICKEST, SLOWEST = 0.02, 0.15  # seconds on one position
SUSPECTS = 7  # the steepest falls in the graph, which are then looked at closely
TURNING_POINTS = 3
SLIGHTEST_LOSS = 0.03


class Review:
    """It asks the worker for one job at a time, so the graph is seen to grow."""

    def __init__(self, worker: Worker, bot: type[AnyBot], match: AnyMatch) -> None:
        self.worker, self.bot, self.rules = worker, bot, match.rules
        self.steps = match.played
        self.states = [match.start, *(step.after for step in self.steps)]
        self.standings: list[tuple[float, ...]] = []
        self._mistakes: dict[int, Mistake] = {}
        self._jobs = self._analyse()
        self._job: Job[Any] | None = next(self._jobs, None)

    @property
    def is_done(self) -> bool:
        return self._job is None

    @property
    def turning_points(self) -> dict[int, Mistake]:
        """By the cursor before the move, in the order of the game."""
        worst = sorted(self._mistakes, key=lambda cursor: -self._mistakes[cursor].loss)[:TURNING_POINTS]
        return {cursor: self._mistakes[cursor] for cursor in sorted(worst)} if self.is_done else {}

    def update(self) -> bool:
        if self._job is None or not self._job.is_settled:
            return False
        self._job = next(self._jobs, None)
        return True

    def drop(self) -> None:
        if self._job:
            self._job.drop()

    def _analyse(self) -> Iterator[Job[Any]]:
        """A coroutine: each job is yielded once it is submitted, and has its answer when this resumes."""
        seconds = clamp(WHOLE_GAME_SECONDS / len(self.states), QUICKEST, SLOWEST)
        standing = (EVEN,) * self.rules.players
        for state in self.states:
            win_shares = self.worker.ask(partial(analysis.standing, self.bot, self.rules, state, seconds))
            yield win_shares
            standing = win_shares.answer or standing
            self.standings.append(standing)
        for cursor in self._suspects():
            step = self.steps[cursor]
            task = partial(analysis.judge, self.bot, self.rules, step, current_language())
            verdict = self.worker.ask(task)
            yield verdict
            if verdict.answer and verdict.answer.loss >= SLIGHTEST_LOSS:
                self._mistakes[cursor] = verdict.answer

    def _suspects(self) -> list[int]:
        def gain(cursor: int) -> float:
            seat = self.steps[cursor].seat
            return self.standings[cursor + 1][seat] - self.standings[cursor][seat]

        by_gain = sorted(range(len(self.steps)), key=gain)
        choices = (cursor for cursor in by_gain if analysis.is_choice(self.rules, self.steps[cursor]))
        return list(islice(choices, SUSPECTS))
