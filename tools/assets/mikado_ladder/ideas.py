"""Whether a solved heap truly shows the idea of its chapter, by simulation."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from jeux.games.mikado.model.moves import Gesture, Technique
from jeux.games.mikado.model.results import Cause
from jeux.games.mikado.model.state import State
from jeux.games.mikado.model.sticks import BUNDLE, crossings, ends_of
from tools.assets.mikado_ladder.rehearsal import RULES, trial
from tools.assets.mikado_ladder.search.survey import Quarry, Survey
from tools.assets.mikado_ladder.search.sweeps import GESTURES
from tools.assets.mikado_ladder.trials import after, highest_free

LIFT, PULL, ROLL, TILT, PRESS, FLICK = Technique

Steps = Sequence[tuple[State, Gesture]]
Idea = Callable[[Steps], bool]


def is_plain(steps: Steps) -> bool:
    """Whatever has nothing over it may be lifted."""
    for state, _gesture in steps:
        covered = {crossing.lower for crossing in crossings(ends_of(state.heap))}
        lifts = [
            lift for lift in RULES.gestures(state) if lift.technique == LIFT and lift.stick not in covered
        ]
        if not all(after(state, lift) for lift in lifts):
            return False
    return True


def uses(technique: Technique, steps: Steps) -> bool:
    """That gesture wins a stick that cannot then be lifted."""
    lifts = (
        (state, Gesture(LIFT, gesture.stick)) for state, gesture in steps if gesture.technique == technique
    )
    return any(RULES.refusal(state, lift) or not after(state, lift) for state, lift in lifts)


def has_see_saw(steps: Steps) -> bool:
    """At some point, the stick that tempts holds another down."""
    tempting = ((state, highest_free(state)) for state, _gesture in steps)
    return any(lift and trial(state.heap, lift).cause == Cause.HELD_DOWN for state, lift in tempting)


def has_order(steps: Steps) -> bool:
    """At some point, a stick that looks free has to wait for another."""
    return not is_plain(steps)


def is_knot(steps: Steps) -> bool:
    """It takes two gestures at least besides lifts, unless it is the whole bundle."""
    return len(steps) == len(BUNDLE) or sum(gesture.technique != LIFT for _state, gesture in steps) >= 2


def lane_width(steps: Steps) -> float:
    """The least air between a stick that is drawn out and another that lies level with it."""
    widths = [np.inf]
    for state, gesture in steps:
        if gesture.technique == PULL:
            survey = Survey(Quarry(ends_of(state.heap)), np.arange(len(state.heap))[None])
            widths.append(survey.room.beside[0, gesture.stick, GESTURES.index(replace(gesture, stick=0))])
    return float(min(widths))
