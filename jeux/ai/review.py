"""The review of a game: who stood better after each move, and the moves that are proved to be mistakes.

A quick survey of every position draws the graph. Each move at which it falls is then searched again, deeper.
"""

from collections.abc import Callable, Generator
from contextlib import suppress
from functools import partial
from typing import Any

from jeux.ai import analysis
from jeux.ai.analysis import Mistake
from jeux.ai.bot import EVEN, AnyBot, Shares
from jeux.core.language import current_language
from jeux.core.match import AnyMatch

STATES_A_TASK = 4  # few enough for the graph to be seen growing, and yet an engine is not started for each
# The suspects share a budget of so many full proofs, and a longer game has more in proportion.
PROOFS, USUAL_PLIES = 5, 80

Tasks = Generator[Callable[[], Any], Any, None]


class GameReview:
    """`engine` is the path of a UCI engine, for a game that takes one."""

    def __init__(self, bot: type[AnyBot], match: AnyMatch, engine: str = "") -> None:
        self.bot, self.rules, self.engine = bot, match.rules, engine
        self.steps = match.played
        self.states = [match.start, *(step.after for step in self.steps)]
        self.standings: list[Shares] = []
        self.turning_points: dict[int, Mistake] = {}  # by the cursor before the move, in the game's order
        self.effort = 1.0  # the share of a full proof that each suspect gets

    def run(self) -> None:
        """All at once, in this process."""
        tasks, answer = self.tasks(), None
        with suppress(StopIteration):
            while True:
                answer = tasks.send(answer)()

    def tasks(self) -> Tasks:
        """A coroutine: it yields a task that can be pickled, and is sent its answer, or None if it failed."""
        for start in range(0, len(self.states), STATES_A_TASK):
            states = self.states[start : start + STATES_A_TASK]
            standings = yield partial(analysis.survey, self.bot, self.rules, states, self.engine)
            unchanged = self.standings[-1] if self.standings else (EVEN,) * self.rules.players
            self.standings += standings or [unchanged] * len(states)
        analyst = analysis.analyst(self.bot, self.rules, self.engine)
        suspects = [cursor for cursor in range(len(self.steps)) if self._is_suspect(analyst, cursor)]
        proofs = PROOFS * max(1, len(self.steps) / USUAL_PLIES)
        self.effort = proofs / max(len(suspects), proofs)
        judge, mistakes = partial(analysis.judge, self.bot, self.rules), {}
        for cursor in suspects:
            mistake = yield partial(judge, self.steps[cursor], current_language(), self.engine, self.effort)
            if mistake:
                mistakes[cursor] = mistake
        self.turning_points = mistakes

    def _is_suspect(self, analyst: AnyBot, cursor: int) -> bool:
        step = self.steps[cursor]
        before, after = (standing[step.seat] for standing in self.standings[cursor : cursor + 2])
        return analyst.is_suspect(before, after) and analysis.is_choice(self.rules, step)
