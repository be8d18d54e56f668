"""What the table asks of the worker. Each function runs there, and its arguments and answer are pickled."""

from typing import Any, NamedTuple

from jeux.ai.bot import Bot
from jeux.ai.cancellation import cancellable_clock
from jeux.core.chance import Chance
from jeux.core.language import set_language
from jeux.core.match import Step
from jeux.core.player import BEST_LEVEL
from jeux.core.rules import Move, Rules, State

THINKING_SECONDS = 1.5
HINT_SECONDS = 1.0


class Advice(NamedTuple):
    move: str
    reason: str
    step: Step[Any, Any] | None = None  # what comes of the move, unless dice or physics decide that


def cancellable_bot(bot: type[Bot[State, Move]], rules: Rules[State, Move]) -> Bot[State, Move]:
    """A bot that stops thinking as soon as its job is dropped."""
    player = bot(rules)
    player.clock = cancellable_clock
    return player


def reply(
    bot: type[Bot[State, Move]],
    rules: Rules[State, Move],
    state: State,
    level: int,
    engine: str = "",
    seconds: float = THINKING_SECONDS,
) -> str:
    """`engine` is the path of the outside engine that the player has chosen, if any."""
    player = cancellable_bot(bot, rules)
    player.engine = engine
    level = level if bot.TAKES_ENGINE else min(level, BEST_LEVEL)
    return rules.move_text(state, player.as_played(player.choose(state, level, seconds), level))


def advice(bot: type[Bot[State, Move]], rules: Rules[State, Move], state: State, language: str) -> Advice:
    set_language(language)
    adviser = cancellable_bot(bot, rules)
    move = adviser.choose(state, BEST_LEVEL, HINT_SECONDS)
    return Advice(rules.move_text(state, move), adviser.explain(state, move), foreseen(rules, state, move))


def foreseen(rules: Rules[State, Move], state: State, move: Move) -> Step[State, Move] | None:
    """The step that a move would make. None if dice or physics decide its result."""
    if rules.result_of(state, move, Chance(0, 0)) is not None:
        return None
    after = rules.apply(state, move)
    return Step(rules.move_text(state, move), move, None, state, after, rules.outcome(after), throws=0)
