"""Who stands better, and what a move cost. These run in the worker, for looking back and for the coach."""

from typing import Any, NamedTuple

from jeux.ai.bot import EVEN, Bot, shares
from jeux.ai.tasks import Advice, cancellable_bot, foreseen
from jeux.core.dice import Roll
from jeux.core.language import set_language
from jeux.core.match import Step
from jeux.core.player import BEST_LEVEL
from jeux.core.rules import Move, Rules, State

JUDGING_SECONDS = 0.6


class Mistake(NamedTuple):
    loss: float  # of the mover's win share, which runs from 0 to 1
    better: Advice
    answer: Step[Any, Any] | None  # the opponent's best, where nothing is left to chance


def standing(
    bot: type[Bot[State, Move]], rules: Rules[State, Move], state: State, seconds: float
) -> tuple[float, ...]:
    """Each seat's win share, in a game that may be over."""
    outcome = rules.outcome(state)
    return shares(outcome) if outcome else cancellable_bot(bot, rules).win_shares(state, seconds)


def is_choice(rules: Rules[State, Move], step: Step[State, Move]) -> bool:
    """Nobody is to blame for the dice, nor for the only move."""
    if step.move is None or isinstance(step.move, Roll) or rules.outcome(step.before):
        return False
    return len(rules.legal_moves(step.before)) > 1


def judge(
    bot: type[Bot[State, Move]], rules: Rules[State, Move], step: Step[State, Move], language: str
) -> Mistake | None:
    """None if the best level finds nothing better."""
    set_language(language)
    adviser, seconds = cancellable_bot(bot, rules), JUDGING_SECONDS / 3
    best = adviser.choose(step.before, BEST_LEVEL, seconds)
    text = rules.move_text(step.before, best)
    if text == step.text:
        return None
    # A move that is left to chance is worth what the position was worth before it.
    better = foreseen(rules, step.before, best)
    after_best = better.after if better else step.before
    best_share = standing(bot, rules, after_best, seconds)[step.seat]
    played_share = standing(bot, rules, step.after, seconds)[step.seat]
    if best_share <= played_share:
        return None
    answer = None
    if step.result is None and not step.outcome and step.after.to_act != step.seat:
        answer = foreseen(rules, step.after, adviser.choose(step.after, BEST_LEVEL, seconds))
    return Mistake(
        best_share - played_share,
        Advice(text, adviser.explain(step.before, best), "", (better,) if better else ()),
        answer,
    )


def accepts_draw(bot: type[Bot[State, Move]], rules: Rules[State, Move], state: State) -> bool:
    """Whether the opponent of the player to act takes a draw: it does unless it stands better."""
    return standing(bot, rules, state, JUDGING_SECONDS)[1 - state.to_act] <= EVEN
