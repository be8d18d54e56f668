"""What the computer has to say to a person: a hint, the coach's warning, and its answer to a draw offered."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from jeux.ai import analysis, tasks
from jeux.ai.analysis import Mistake
from jeux.ai.bot import AnyBot
from jeux.ai.tasks import Advice
from jeux.ai.worker import Answer, Job
from jeux.core.language import _, current_language
from jeux.core.match import Step
from jeux.core.rules import DRAW
from jeux.ui.scenes.scene import AnyScene

BLUNDER = 0.2  # the share of a win that a move must throw away for the coach to speak
COACH_EFFORT = 0.5  # of a review's fullest proof, since the game waits for it


class _Request(NamedTuple):
    job: Job[Any]
    on_answer: Callable[[Any], None]


class Adviser:
    """It runs one job at a time, about the position that the scene shows."""

    def __init__(self, scene: AnyScene, bot: type[AnyBot]) -> None:
        self.scene, self.host, self.bot = scene, scene.host, bot
        self.advice: Advice | None = None
        self.is_hint = False  # whether the advice was asked for, and is not the review's better move
        self.is_warning = False  # about the last move, which nobody answers meanwhile
        self.threat: Step[Any, Any] | None = None  # the answer that the coach fears
        self._request: _Request | None = None

    @property
    def is_thinking(self) -> bool:
        return self._request is not None

    @property
    def _engine(self) -> str:
        return self.bot.engine_to_consult(self.host.services.stack.preferences.engine)

    def update(self) -> bool:
        """True if an answer has come."""
        request = self._request
        if request is None or not request.job.is_settled:
            return False
        self._request = None
        request.on_answer(request.job.answer)
        return True

    def forget(self) -> None:
        self._cancel_request()
        self.advice = self.threat = self.scene.hint = None
        self.is_warning = self.is_hint = False

    def point_out(self, advice: Advice, is_hint: bool = False) -> None:
        self.advice, self.scene.hint, self.is_hint = advice, advice.move, is_hint

    def ask_hint(self) -> None:
        """About the position shown, whoever is to act in it. It may be an earlier one, or in a side line."""
        rules, state = self.scene.rules, self.scene.state
        if rules.outcome(state):
            self.host.refuse(_("The game is over."))
            return
        task = partial(tasks.advice, self.bot, rules, state, current_language(), self._engine)
        self._ask(task, self._on_hint)

    def _on_hint(self, advice: Advice | None) -> None:
        if advice:
            self.point_out(advice, is_hint=True)
        else:
            self.host.refuse(_("No hint could be found."))

    def coach(self, step: Step[Any, Any]) -> None:
        """Warn the person who has just played, if that was a blunder."""
        rules = self.scene.rules
        if step.result is None and analysis.is_choice(rules, step):
            task = partial(
                analysis.judge, self.bot, rules, step, current_language(), self._engine, COACH_EFFORT
            )
            self._ask(task, self._on_judgement)

    def _on_judgement(self, mistake: Mistake | None) -> None:
        if mistake and mistake.loss >= BLUNDER:
            self.scene.take_back()
            self.is_warning, self.threat = True, mistake.answer
            self.scene.hint = self.threat.text if self.threat else None

    def offer_draw(self) -> None:
        task = partial(analysis.accepts_draw, self.bot, self.scene.rules, self.scene.state)
        self._ask(task, self._on_draw_answer)

    def _on_draw_answer(self, accepts: bool | None) -> None:
        if accepts:
            self.host.play(DRAW)
        else:
            self.host.refuse(_("The computer declines the draw, and wants to play on."))

    def _ask(self, task: Callable[[], Answer], on_answer: Callable[[Answer | None], None]) -> None:
        self._cancel_request()
        self._request = _Request(self.host.services.worker.ask(task), on_answer)
        self.is_warning = False
        self.host.refuse("")

    def _cancel_request(self) -> None:
        if self._request:
            self._request.job.drop()
        self._request = None
