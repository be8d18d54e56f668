"""A match's errors, and each player's error rate, counted as GNU Backgammon counts them."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from jeux.core.dice import Roll
from jeux.core.match import Step
from jeux.games.backgammon.analysis.analyst import Question
from jeux.games.backgammon.engine.decisions import Decision, PlayDecision
from jeux.games.backgammon.model.state import State
from jeux.games.backgammon.rules import BackgammonRules, Cube, Move, Play

SMALLEST_ERROR = 0.03  # in equity: a smaller loss counts in the rate, but is not listed


class JudgedMove(NamedTuple):
    cursor: int  # before the move
    game: int  # from 1
    seat: int
    decision: Decision


class ErrorRate(NamedTuple):
    lost: float
    decisions: int  # the unforced ones

    @classmethod
    def of(cls, decisions: Sequence[Decision]) -> "ErrorRate":
        return cls(sum(each.loss for each in decisions), sum(each.is_unforced for each in decisions))

    @property
    def thousandths(self) -> float | None:
        """Of equity, for each decision. None until there has been one."""
        return 1000 * self.lost / self.decisions if self.decisions else None


def is_judged(rules: BackgammonRules, step: Step[State, Move]) -> bool:
    """A throw is judged where the player could have doubled."""
    if isinstance(step.move, Play):
        return bool(step.move.steps) and not step.move.is_illegal
    return isinstance(step.move, Cube) or (isinstance(step.move, Roll) and rules.may_double(step.before))


class Report:
    """It reads `decisions` as the analyst fills it in."""

    def __init__(
        self,
        rules: BackgammonRules,
        steps: Sequence[Step[State, Move]],
        decisions: Mapping[Question, Decision | None],
    ) -> None:
        self.steps, self.decisions = steps, decisions
        self.questions = {
            cursor: Question(step.before, step.move)
            for cursor, step in enumerate(steps)
            if is_judged(rules, step)
        }
        ends = (step.after.scores != step.before.scores for step in steps)
        self.games = list(accumulate(ends, initial=1))  # by cursor
        self.verdicts: list[JudgedMove] = []
        self.waiting = 0
        self.update()

    def update(self) -> None:
        self.waiting = sum(question not in self.decisions for question in self.questions.values())
        self.verdicts = [
            JudgedMove(cursor, self.games[cursor], question.state.to_act, decision)
            for cursor, question in self.questions.items()
            if (decision := self.decisions.get(question))
        ]

    @property
    def failed(self) -> int:
        return len(self.questions) - self.waiting - len(self.verdicts)

    @property
    def errors(self) -> list[JudgedMove]:
        return [verdict for verdict in self.verdicts if verdict.decision.loss >= SMALLEST_ERROR]

    def rates(self, seat: int) -> tuple[ErrorRate, ErrorRate, ErrorRate]:
        """For checker play, for the cube, and overall."""
        made = [verdict.decision for verdict in self.verdicts if verdict.seat == seat]
        plays = [decision for decision in made if isinstance(decision, PlayDecision)]
        cubes = [decision for decision in made if not isinstance(decision, PlayDecision)]
        return ErrorRate.of(plays), ErrorRate.of(cubes), ErrorRate.of(made)
