"""What the table asks of the worker. Each function runs there, and its arguments and answer are pickled."""

from typing import Any, NamedTuple

from jeux.ai.bot import Bot, Variation, is_left_to_chance
from jeux.ai.cancellation import cancellable_clock
from jeux.core.language import set_language
from jeux.core.match import Step
from jeux.core.player import BEST_LEVEL
from jeux.core.rules import Move, Rules, State

THINKING_SECONDS = 1.5
HINT_SECONDS = 1.0


class Advice(NamedTuple):
    move: str
    reason: str
    value: str = ""  # a sentence: what the position is worth to the player, after that move
    line: tuple[Step[Any, Any], ...] = ()  # the move and the play expected to follow, until chance steps in

    @property
    def step(self) -> Step[Any, Any] | None:
        """What comes of the move, unless dice or physics decide that."""
        return self.line[0] if self.line else None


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


def advice(
    bot: type[Bot[State, Move]], rules: Rules[State, Move], state: State, language: str, engine: str = ""
) -> Advice:
    set_language(language)
    adviser = cancellable_bot(bot, rules)
    adviser.engine = engine
    return advice_of(adviser, state, adviser.advise(state, HINT_SECONDS))


def advice_of(bot: Bot[State, Move], state: State, variation: Variation[Move]) -> Advice:
    move, line = variation.moves[0], line_of(bot.rules, state, variation.moves)
    return Advice(bot.rules.move_text(state, move), bot.explain(state, move), variation.value, line)


def line_of(rules: Rules[State, Move], state: State, moves: list[Move]) -> tuple[Step[State, Move], ...]:
    """The steps that these moves would make, up to the first that is left to chance."""
    line = []
    for move in moves:
        step = foreseen(rules, state, move)
        if step is None:
            break
        line.append(step)
        state = step.after
    return tuple(line)


def foreseen(rules: Rules[State, Move], state: State, move: Move) -> Step[State, Move] | None:
    """The step that a move would make. None if dice or physics decide its result."""
    if is_left_to_chance(rules, state, move):
        return None
    after = rules.apply(state, move)
    return Step(rules.move_text(state, move), move, None, state, after, rules.outcome(after), throws=0)
