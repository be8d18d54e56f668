"""Set gestures from the keyboard: left and right go round the heap, up and down through the ways."""

from functools import cached_property
from itertools import groupby

import numpy as np
import pygame as pg

from jeux.core.match import Match
from jeux.games.mikado.model.geometry import Floats, from_above, length
from jeux.games.mikado.model.moves import Gesture, Move, Pick
from jeux.games.mikado.model.state import State
from jeux.games.mikado.model.sticks import ends_of
from jeux.games.mikado.rules import MikadoRules


class KeyboardChooser:
    def __init__(self, rules: MikadoRules, match: Match[State, Move]) -> None:
        self._rules, self._state, self._last = rules, match.state, match.last

    @cached_property
    def _gestures(self) -> list[list[Gesture]]:
        """By stick, clockwise from where the last one was picked."""
        plan, last = from_above(ends_of(self._state.heap)), self._last
        middle = plan.mean(axis=(0, 1))
        bearings = _bearings(plan - middle)
        if last and isinstance(last.move, Pick):
            bearings -= _bearings(from_above(ends_of([last.before.heap[last.move.stick]])) - middle)
        by_stick = groupby(self._rules.gestures(self._state), lambda gesture: gesture.stick)
        return sorted((list(some) for _stick, some in by_stick), key=lambda some: bearings[some[0].stick] % 1)

    def after(self, gesture: Gesture | None, arrow: int) -> Gesture | None:
        """None if no stick can be reached."""
        sticks, step = self._gestures, 1 if arrow in (pg.K_RIGHT, pg.K_DOWN) else -1
        at = next((at for at, some in enumerate(sticks) if gesture in some), None)
        if gesture is None or at is None:
            return sticks[min(0, step)][0] if sticks else None
        if arrow in (pg.K_LEFT, pg.K_RIGHT):
            return sticks[(at + step) % len(sticks)][0]
        return sticks[at][(sticks[at].index(gesture) + step) % len(sticks[at])]


def _bearings(plan: Floats) -> Floats:
    """Of each stick's outer end, in turns from the top."""
    outer = plan[np.arange(len(plan)), length(plan).argmax(axis=1)]
    turns: Floats = np.arctan2(outer[:, 0], outer[:, 1]) / (2 * np.pi)
    return turns
