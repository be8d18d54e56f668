"""From a sub-heap to a position: topped up, settled again, laid in the middle, and fit to be looked at."""

import numpy as np

from jeux.games.mikado.model.geometry import Flags, Floats, from_above, length, nearest_along, point_along
from jeux.games.mikado.model.grips import SPOTS
from jeux.games.mikado.model.sticks import (
    COUNTS,
    MIKADO,
    THICKNESS,
    Heap,
    crossings,
    heap_of,
    impossibility,
    nearest_axes,
)
from jeux.games.mikado.physics.drop import HIGHEST_HEAP, NEAREST_AXES
from jeux.games.mikado.physics.world import STEPS_A_SECOND, World
from tools.assets.mikado_ladder.cache import DISK
from tools.assets.mikado_ladder.search.costs import CROWDING_COST
from tools.assets.mikado_ladder.search.handfuls import is_in_the_air, stacked
from tools.assets.mikado_ladder.search.survey import FAULT, Quarry, Sticks, Survey

CREEP = 0.1  # the most that an end may move in a second, in a heap at rest
WEIGHTLESS = 0.2  # the most that a stick laid on top may move the others
WIDEST = 430.0
SMALL = 12  # sticks
MOST_HIDDEN = 0.35  # of the length of any stick in a small heap: over or under others, or hard beside them

# One of each in turn while they last, so that a hint can name a stick of a small heap by its colour.
COLOURS = [
    colour
    for turn in range(max(COUNTS.values()))
    for colour in COUNTS
    if colour != MIKADO and turn < COUNTS[colour]
]


def topped(quarry: Quarry, sticks: Sticks) -> Sticks | None:
    """With one more stick of the fall, which lies on top and frees nothing. It comes last."""
    others = [stick for stick in range(len(quarry.ends)) if stick not in sticks]
    before = Survey(quarry, np.array([sticks]))
    survey = Survey(quarry, np.array([(*sticks, other) for other in others]))
    shifts = survey.lift_shifts
    frees: Flags = ((shifts[:, :-1] < FAULT) & (before.lift_shifts > FAULT)).sum(axis=1) > 0
    crosses = quarry.crosses[others][:, sticks].sum(axis=1)
    merits = np.minimum(crosses, 2) - CROWDING_COST * quarry.crowds[others][:, sticks].sum(axis=1)
    for index in np.argsort(-merits, kind="stable").tolist():
        is_loose = shifts[index, -1] < WEIGHTLESS and not frees[index]
        if is_loose and is_readable(quarry.ends[survey.batch[index]]):
            return (*sticks, others[index])
    return None


def laid_out(ends: Floats, mikado: int | None = None) -> Heap | None:
    """None if it does not come to rest, or cannot be read. `mikado` is the black stick, if there is one."""
    rest = _settled(ends.tolist())
    if rest is None:
        return None
    colours = COLOURS[: len(ends) - (mikado is not None)]
    if mikado is not None:
        colours.insert(mikado, MIKADO)
    return heap_of(colours, rest)


@DISK.keeps("heaps", "handfuls")
def _settled(ends: list[list[list[float]]]) -> Floats | None:
    world = _let_fall(_centred(np.array(ends)))
    while not world.settle():
        pass
    rest = np.round(world.ends, 2)
    return rest if is_readable(rest) and is_at_rest(rest) else None


def _let_fall(ends: Floats) -> World:
    """A handful falls from where it is held. What is kept of a bundle has only to find its balance."""
    if not is_in_the_air(ends):
        return World.at_rest(ends)
    world = World()
    for stick in stacked(ends):
        world.add(stick, np.zeros(2), np.zeros(2), 0.0)
    return world


def is_at_rest(ends: Floats) -> bool:
    if impossibility(ends) or ends[..., 2].max() > HIGHEST_HEAP or nearest_axes(ends) < NEAREST_AXES:
        return False
    world = World.at_rest(ends)
    for _step in range(STEPS_A_SECOND // 2):
        world.step()
    return bool(length(world.ends - ends).max() < CREEP)


def is_readable(ends: Floats) -> bool:
    """A small heap hangs together, and none of its sticks hides another. Any heap fits the cloth."""
    plan = from_above(ends)
    tips = plan.reshape(-1, 2)
    if length(tips[:, None] - tips).max() > WIDEST:
        return False
    return len(ends) > SMALL or (_hangs_together(ends) and _most_hidden(plan) <= MOST_HIDDEN)


def _most_hidden(plan: Floats) -> float:
    spots = point_along(plan[:, None, None], SPOTS[:, None])
    apart = length(point_along(plan, nearest_along(plan, spots)) - spots)
    is_hidden = (apart < THICKNESS).sum(axis=2) > 1  # each spot is on its own stick
    return float(is_hidden.mean(axis=1).max())


def _hangs_together(ends: Floats) -> bool:
    joined = np.eye(len(ends))
    for upper, lower, _gap in crossings(ends):
        joined[upper, lower] = joined[lower, upper] = 1
    return bool(np.linalg.matrix_power(joined, len(ends)).all())


def _centred(ends: Floats) -> Floats:
    """And turned so that it is widest from left to right, as the cloth is."""
    places = ends[..., 0] + 1j * ends[..., 1]
    places -= places.mean()
    places *= np.exp(-0.5j * np.angle((places**2).sum()))
    return np.stack((places.real, places.imag, ends[..., 2]), axis=-1)
