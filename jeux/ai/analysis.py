"""Who stands better, and what a move cost. These run in the worker, for looking back and for the coach.

Their answers depend on the question alone: not on the machine's speed, nor on chance, nor on an earlier job.
"""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from jeux.ai.bot import EVEN, Bot, Shares, shares
from jeux.ai.cancellation import counting_clock
from jeux.ai.tasks import Advice, advice_of, cancellable_bot, line_of
from jeux.core.dice import Roll
from jeux.core.language import set_language
from jeux.core.match import Step
from jeux.core.rules import Move, Rules, State

DRAW_OFFER_SECONDS = 0.6


class Mistake(NamedTuple):
    loss: float  # of the mover's win share, which runs from 0 to 1
    better: Advice
    refutation: tuple[Step[Any, Any], ...] = ()  # from the opponent's best answer on, until chance steps in
    value: str = ""  # a sentence: how far behind the mistake leaves the mover, if it does

    @property
    def answer(self) -> Step[Any, Any] | None:
        return self.refutation[0] if self.refutation else None


def analyst(bot: type[Bot[State, Move]], rules: Rules[State, Move], engine: str = "") -> Bot[State, Move]:
    """A bot that thinks alike on every run. With no `engine`, it starts no outside program."""
    player = bot(rules, Random(0))
    player.clock, player.engine = counting_clock(bot.CLOCK_TICK), engine
    return player


def survey(
    bot: type[Bot[State, Move]], rules: Rules[State, Move], states: Sequence[State], engine: str = ""
) -> list[Shares]:
    """A quick estimate of the win shares in each state, where the game may be over."""
    outcomes = [rules.outcome(state) for state in states]
    unfinished = [state for state, outcome in zip(states, outcomes, strict=True) if not outcome]
    estimates = iter(analyst(bot, rules, engine).survey(unfinished))
    return [shares(outcome) if outcome else next(estimates) for outcome in outcomes]


def is_choice(rules: Rules[State, Move], step: Step[State, Move]) -> bool:
    """Nobody is to blame for the dice, nor for the only move."""
    if step.move is None or isinstance(step.move, Roll) or rules.outcome(step.before):
        return False
    return len(rules.legal_moves(step.before)) > 1


def judge(
    bot: type[Bot[State, Move]],
    rules: Rules[State, Move],
    step: Step[State, Move],
    language: str,
    engine: str = "",
    effort: float = 1.0,
) -> Mistake | None:
    """None unless the move is proved to be a mistake."""
    set_language(language)
    adviser = analyst(bot, rules, engine)
    assert step.move is not None
    proof = adviser.prove_mistake(step.before, step.move, step.after, effort)
    if proof is None:
        return None
    better = advice_of(adviser, step.before, proof.better)
    if better.step and adviser.is_true_of(better.reason, step.before, step.move):
        better = better._replace(reason="")  # it is not why that move is better
    if proof.played is None or step.after.to_act == step.seat:
        return Mistake(proof.loss, better)
    refutation = line_of(rules, step.after, proof.played.moves[1:])
    return Mistake(proof.loss, better, refutation, proof.played.value if proof.played.share < EVEN else "")


def accepts_draw(bot: type[Bot[State, Move]], rules: Rules[State, Move], state: State) -> bool:
    """Whether the opponent of the player to act takes a draw: it does unless it stands better."""
    return cancellable_bot(bot, rules).standing(state, DRAW_OFFER_SECONDS)[1 - state.to_act] <= EVEN
