"""A quick guess at how a large heap can be cleared, for the proof to try first."""

from dataclasses import replace

import numpy as np

from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.model.moves import Gesture, Technique
from tools.assets.mikado_ladder.search.survey import QUIET, ROOMY, Quarry, Survey
from tools.assets.mikado_ladder.search.sweeps import GESTURES


def plan(ends: Floats) -> list[Gesture] | None:
    """What seems to clear it, by the plainest safe gesture each time. It renumbers no stick."""
    quarry, left, gestures = Quarry(ends), list(range(len(ends))), []
    while left:
        gesture = _plainest(Survey(quarry, np.array([left])))
        if gesture is None:
            return None
        gestures.append(replace(gesture, stick=left.pop(gesture.stick)))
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
