"""How hard a heap is: the tries that a modelled player needs to clear it, with each fault taken back."""

import statistics
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from jeux.games.mikado.model.moves import Gesture
from jeux.games.mikado.model.state import State
from jeux.games.mikado.puzzles.solver import worth_trying
from jeux.games.mikado.risk import RiskEstimator
from tools.assets.mikado_ladder.rehearsal import RULES
from tools.assets.mikado_ladder.trials import after, steps

PLAYERS = 5
OVERLOOKS = 0.1  # the share of the crossings that the eye misses
SEES_SEE_SAWS = 0.5  # the share of the positions in which it weighs the sticks
WHIM = 0.05  # added at random to each risk
TREMOR = 0.9
PATIENCE = 8  # tries in one position; the player is then shown the way, and goes on from the solution


def difficulty(position: str, solution: Sequence[str]) -> float:
    on_the_way = {len(state.heap): state for state, _gesture in steps(position, solution)}
    return round(statistics.mean(_tries(on_the_way, player) for player in range(PLAYERS)), 2)


def _tries(on_the_way: dict[int, State], player: int) -> int:
    random, tries = Random(player), 0
    state: State | None = None
    for left in sorted(on_the_way, reverse=True):
        before = state or on_the_way[left]
        for gesture in _choices(before, random)[:PATIENCE]:
            tries += 1
            if state := after(before, replace(gesture, tremor=TREMOR), random.getrandbits(32)):
                break
    return tries


def _choices(state: State, random: Random) -> list[Gesture]:
    eye = RiskEstimator(state.heap, random, OVERLOOKS, weighs=random.random() < SEES_SEE_SAWS)
    return sorted(worth_trying(RULES, state), key=lambda gesture: eye.risk(gesture) + random.gauss(0, WHIM))
