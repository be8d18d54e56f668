"""A quick guess at how a large heap can be cleared, for the proof to try first."""

from dataclasses import replace

import numpy as np

from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.moves import Gesture, Technique
from tools.assets.mikado_ladder.cache import DISK
from tools.assets.mikado_ladder.search.falls import fall
from tools.assets.mikado_ladder.search.survey import QUIET, ROOMY, Quarry, Sticks, Survey
from tools.assets.mikado_ladder.search.sweeps import GESTURES


@DISK.keeps("falls", "balance", "sweeps", "survey", "planning")
def plan(seed: HeapSeed, sticks: Sticks) -> list[Gesture] | None:
    """What seems to clear a sub-heap, by the plainest safe gesture each time. It renumbers no stick."""
    quarry, left, gestures = Quarry(fall(seed)), list(sticks), []
    while left:
        gesture = _plainest(Survey(quarry, np.array([left])))
        if gesture is None:
            return None
        gestures.append(replace(gesture, stick=sticks.index(left.pop(gesture.stick))))
    return gestures


def _plainest(survey: Survey) -> Gesture | None:
    for index, gesture in enumerate(GESTURES):
        if gesture.technique != Technique.FLICK:
            air = survey.room.overhead[..., index]
            is_safe = survey.shifts(air > ROOMY)[0] < QUIET
            if is_safe.any():
                return replace(
                    gesture, stick=int(np.where(is_safe, survey.heights[0].sum(axis=1), 0).argmax())
                )
    return None
