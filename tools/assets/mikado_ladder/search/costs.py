"""How far a sub-heap is from showing an idea. Each whole unit is about one way round the idea.

A lock is a heap in which no stick can be lifted, and its key is a stick without which all the others can.
The cost of a lock is given for each stick as its key.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.model.moves import Technique
from tools.assets.mikado_ladder.search.survey import FAULT, ROOMY, Survey
from tools.assets.mikado_ladder.search.sweeps import TECHNIQUES

HOPELESS = 99.0

# Millimetres of air, and the odds of getting through.
ODDS_OVERHEAD = (-0.4, 0.0, 0.3, 2.0), (0.0, 0.25, 0.4, 1.0)
ODDS_BESIDE = (-0.8, 0.0, 2.5), (0.1, 0.3, 1.0)
DETOUR_COST = 0.5  # for another stick that can be taken before the key, and may be all that is in its way
GRAZE_COST, STICK_COST, CROWDING_COST = 0.1, 0.05, 2.0
LANE, WIDE = (0.3, 0.9), 1.6  # the air beside the stick
OFF_WIDTH_COST, WIDEST = 3.0, 10.0
RAISING_ODDS = 0.3  # that a player thinks of raising an end out of a lane
PLAIN_TIPPING = 4.0

LIFT, PULL, ROLL, TILT, PRESS, FLICK = Technique


def plainer_than(technique: Technique) -> list[Technique]:
    return list(Technique)[: list(Technique).index(technique)]


def needing(technique: Technique, survey: Survey) -> Floats:
    """That gesture wins the key with room to spare, and the plainer ones have as little as can be."""
    odds = _odds(survey)
    own = np.where((survey.room.overhead > ROOMY) & (technique == TECHNIQUES), 1 - odds, HOPELESS).min(axis=2)
    costs: Floats = own + _ways_round(survey, odds * np.isin(TECHNIQUES, plainer_than(technique)))
    return costs


def in_a_lane(survey: Survey) -> Floats:
    """The key must be pulled out close beside another stick."""
    overhead, beside = survey.room
    off_width = np.clip(np.maximum(LANE[0] - beside, beside - LANE[1]), 0.0, WIDEST)
    misfit = np.where(off_width > 0, OFF_WIDTH_COST + off_width / WIDEST, 0.0)
    misfit = np.where((overhead > ROOMY) & (TECHNIQUES == PULL), misfit, HOPELESS).min(axis=2)
    likelihood = np.select(
        [np.isin(TECHNIQUES, (TILT, PRESS)), TECHNIQUES == FLICK], [RAISING_ODDS, 0.0], 1.0
    )
    costs: Floats = misfit + _ways_round(survey, _odds(survey) * (beside > WIDE) * likelihood)
    return costs


LOCKS: dict[str, Callable[[Survey], Floats]] = {
    "pull": partial(needing, PULL),
    "roll": partial(needing, ROLL),
    "tilt": partial(needing, TILT),
    "press": partial(needing, PRESS),
    "lever": partial(needing, FLICK),
    "lanes": in_a_lane,
}
OPENERS = {"pull": PULL, "roll": ROLL, "tilt": TILT, "press": PRESS, "lever": FLICK, "lanes": PULL}


def on_top(survey: Survey) -> Floats:
    """Lifts clear it, with few sticks free at first, and each crossing plain to see."""
    is_cleared = survey.releases(survey.highest_free).any(axis=1)
    costs = (~survey.is_covered).sum(axis=1) + CROWDING_COST * survey.count_pairs(survey.quarry.crowds)
    return np.where(is_cleared, costs, HOPELESS)


def counterweight(survey: Survey) -> Floats:
    """The highest free stick holds another down, and yet lifts clear the heap."""
    tips = (survey.shifts(survey.highest_free) > PLAIN_TIPPING)[survey.highest_free]
    is_cleared = survey.releases(~survey.is_covered & tips[:, None]).any(axis=1)
    return np.where(is_cleared, survey.count_pairs(survey.quarry.crowds), HOPELESS)


def _ways_round(survey: Survey, rivals: Floats) -> Floats:
    """`rivals` has the odds of each gesture that ought to fail."""
    rivals = rivals * (survey.shifts(survey.is_covered) < FAULT)[..., None]
    detours = DETOUR_COST * rivals.max(axis=2)
    costs: Floats = rivals.sum(axis=2) + detours.sum(axis=1, keepdims=True) - detours
    return costs + _untidiness(survey)[:, None]


def _odds(survey: Survey) -> Floats:
    """That an unsteady hand finds its way out by each gesture."""
    overhead, beside = survey.room
    odds: Floats = np.interp(overhead, *ODDS_OVERHEAD) * np.interp(beside, *ODDS_BESIDE)
    return odds


def _untidiness(survey: Survey) -> Floats:
    flaws = survey.count_pairs(survey.quarry.grazes) + survey.count_pairs(survey.quarry.crowds)
    costs: Floats = GRAZE_COST * flaws + STICK_COST * survey.batch.shape[1]
    return costs
