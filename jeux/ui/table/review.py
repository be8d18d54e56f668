"""The review of a game, run in the worker while the player looks back."""

from typing import Any

from jeux.ai.bot import AnyBot
from jeux.ai.review import GameReview
from jeux.ai.worker import Job, Worker
from jeux.core.match import AnyMatch


class Review(GameReview):
    """It asks for one job at a time, so the graph is seen to grow. `engine` is the player's own choice."""

    def __init__(self, worker: Worker, bot: type[AnyBot], match: AnyMatch, engine: str = "") -> None:
        super().__init__(bot, match, bot.engine_to_consult(engine))
        self.worker = worker
        self._tasks = self.tasks()
        self._job: Job[Any] | None = worker.ask(next(self._tasks))

    @property
    def is_done(self) -> bool:
        return self._job is None

    def update(self) -> bool:
        if self._job is None or not self._job.is_settled:
            return False
        try:
            self._job = self.worker.ask(self._tasks.send(self._job.answer))
        except StopIteration:
            self._job = None
        return True

    def drop(self) -> None:
        if self._job:
            self._job.drop()
