"""Has a match's decisions analysed in the worker, one small job at a time, and keeps the answers."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from jeux.ai.worker import Job, Worker
from jeux.games.backgammon.bot import BackgammonBot
from jeux.games.backgammon.engine import eval_bgsage
from jeux.games.backgammon.engine.decisions import Decision, analyse
from jeux.games.backgammon.model.state import State
from jeux.games.backgammon.rules import BackgammonRules, Move


class Question(NamedTuple):
    state: State
    played: Move | None


class Answer(NamedTuple):
    decision: Decision
    is_fallback: bool  # only the worker can tell, since the window never loads bgsage


def answer(rules: BackgammonRules, question: Question) -> Answer:
    decision = analyse(rules, BackgammonBot(rules).evaluators(), *question)
    return Answer(decision, is_fallback=not eval_bgsage.evaluators())


class Analyst:
    def __init__(self, worker: Worker, rules: BackgammonRules) -> None:
        self.worker, self.rules = worker, rules
        self.decisions: dict[Question, Decision | None] = {}  # None where the worker has failed
        self.is_fallback = False
        self._asked: tuple[Question, Job[Answer]] | None = None

    def ask(self, questions: Iterable[Question]) -> None:
        """Start on the first of these that has no answer, in place of any other."""
        question = next((question for question in questions if question not in self.decisions), None)
        if self._asked and self._asked[0] == question:
            return
        self.stop()
        if question:
            self._asked = question, self.worker.ask(partial(answer, self.rules, question))

    def collect(self) -> bool:
        """True if an answer has come."""
        if self._asked is None or not self._asked[1].is_settled:
            return False
        (question, job), self._asked = self._asked, None
        self.decisions[question] = job.answer.decision if job.answer else None
        self.is_fallback = job.answer.is_fallback if job.answer else self.is_fallback
        return True

    def stop(self) -> None:
        if self._asked:
            self._asked[1].drop()
        self._asked = None
