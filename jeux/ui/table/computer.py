"""The computer's seats at the table: it thinks in the worker, and always comes up with a legal move."""

import logging
import random
from contextlib import suppress
from functools import partial

from jeux.ai import tasks
from jeux.ai.bot import AnyBot
from jeux.ai.worker import Job
from jeux.core.errors import IllegalMove
from jeux.core.match import AnyMatch
from jeux.ui.services import AppServices

log = logging.getLogger(__name__)

HURRIED_SECONDS = 0.05


class Computer:
    def __init__(self, services: AppServices, match: AnyMatch, bot: type[AnyBot]) -> None:
        self.services, self.match, self.bot = services, match, bot
        self._reply: Job[str] | None = None

    @property
    def is_hurried(self) -> bool:
        """Whether every person has finished a race, and is only waiting for its end."""
        people = set(self.match.people)
        return bool(people) and people.issubset(self.match.rules.finishers(self.match.state))

    @property
    def is_thinking(self) -> bool:
        return self._reply is not None and not self._reply.is_settled

    def think(self, allowance: float) -> bool:
        """Start thinking, if a computer is to act and has not started yet. True once it has its move."""
        match = self.match
        level = None if match.to_act is None else match.players[match.to_act].level
        if level is None:
            return False
        if self._reply is None:
            engine = self.services.stack.preferences.engine
            seconds = HURRIED_SECONDS if self.is_hurried else allowance
            task = partial(tasks.reply, self.bot, match.rules, match.state, level, engine, seconds)
            self._reply = self.services.worker.ask(task)
        return self._reply.is_settled

    def move(self) -> str:
        """The bot's move. If it gave none that is legal, any move is better than a game that is stuck."""
        answer, match = self._reply.answer if self._reply else None, self.match
        if answer is not None:
            with suppress(IllegalMove):
                match.rules.parse_move(match.state, answer)
                return answer
        position = match.rules.position_text(match.state)
        log.warning("%s answered %r in %s: a random move is played", self.bot.__name__, answer, position)
        return random.choice(match.legal_moves())

    def forget(self) -> None:
        if self._reply:
            self._reply.drop()
        self._reply = None
