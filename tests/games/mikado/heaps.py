"""Small heaps whose fate is plain, and ways to play on them."""

import json

import numpy as np

from jeux.core.match import Match
from jeux.games.mikado.model.geometry import closest, length, pairs, span
from jeux.games.mikado.rules import MikadoRules
from tools import ROOT

HEAPS = json.loads((ROOT / "tests" / "data" / "mikado_heaps.json").read_text())
# The red stick lies across the blue one.
CROSS = "blue -90,0,1.5 90,0,1.5;red 0,-120,1.5 0,59.94,6"
WITH_MIKADO = f"{CROSS};black 150,-90,1.5 150,90,1.5"


def table(position=None, moves=(), players=1, seed=0, **options):
    match = Match(MikadoRules(players, options=options), position, seed)
    for move in moves:
        match.play(move)
    return match


def verdict(match, move):
    return match.play(move).move.result.verdict


def to_the_end(action):
    while not action.is_over:
        action.step()
    return action


def sides(ends):
    """For each two sticks that pass each other at an angle, on which side: 1 or -1. For the others, 0."""
    first, second = (ends[sticks] for sticks in pairs(len(ends)))
    along = np.array(closest(first, second)[:2])
    normal = np.cross(span(first), span(second))
    is_passing = ((along > 0.01) & (along < 0.99)).all(axis=0) & (length(normal) > 0.1 * 180**2)
    return np.sign(np.vecdot(normal, first[:, 0] - second[:, 0])) * is_passing
