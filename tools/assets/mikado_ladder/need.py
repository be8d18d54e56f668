"""How much a lock needs a gesture, by simulation: what the plainer gestures make of it."""

from dataclasses import replace
from typing import NamedTuple

from jeux.games.mikado.model.moves import Gesture
from jeux.games.mikado.model.state import State
from jeux.games.mikado.puzzles.solver import worth_trying
from tools.assets.mikado_ladder.rehearsal import RULES
from tools.assets.mikado_ladder.search.costs import plainer_than
from tools.assets.mikado_ladder.trials import after

CLUMSY, CLUMSY_TRIES = 1.0, 10  # millimetres of tremor


class Need(NamedTuple):
    plainer_odds: float  # of the best plainer gesture, with a clumsy hand
    own_odds: float


def need(state: State, gesture: Gesture, first_seed: int = 0) -> Need:
    def odds(way: Gesture) -> float:
        seeds = range(first_seed, first_seed + CLUMSY_TRIES)
        return sum(after(state, replace(way, tremor=CLUMSY), seed) is not None for seed in seeds) / len(seeds)

    plainer = plainer_than(gesture.technique)
    ways = [way for way in worth_trying(RULES, state) if way.technique in plainer and after(state, way)]
    return Need(max(map(odds, ways), default=0.0), odds(gesture))
