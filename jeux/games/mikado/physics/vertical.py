"""The up and down of the sticks: the height of each end, under gravity and on one-sided penalty springs."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from jeux.games.mikado.model.geometry import Flags, Floats
from jeux.games.mikado.physics.contacts import BearingPoints

GRAVITY = 9810.0  # a stick has a mass of 1, so this is also its weight
STIFFNESS = 4e6
PROP_STIFFNESS = 3e5  # flesh is softer than wood
STICK_MASS = np.array([[1 / 3, 1 / 6], [1 / 6, 1 / 3]])  # the mass matrix of a rod, by its two ends

DEEPEST_CORRECTION = 0.8  # a deeper overlap is undone over several steps, not by a kick
ALL_BUT_TOUCHING = 0.002
# A spring that is wrongly stretched, or wrongly left out, by less than these is not worth another solve.
UNFELT_PULL = 1e-5
UNSEEN_OVERLAP = 0.001
FULL_NEWTON_STEPS = 1
MOST_NEWTON_STEPS = 40
STEP_LENGTHS = np.geomspace(1e-4, 1.0, 20)  # those that the line search tries


class Prop(NamedTuple):
    """A finger or a lever that keeps one place on a stick from going below a height, or else above it."""

    stick: int
    along: float
    height: float
    from_above: bool = False


class Springs(NamedTuple):
    """Each pushes as long as its row of `jacobian`, times the heights of the ends, is short of `least`."""

    jacobian: Floats
    least: Floats
    stiffness: Floats
    warm_start: Flags  # those that are likely to be loaded


def springs_of(floor: Floats, points: BearingPoints, bore: Flags, props: Sequence[Prop] = ()) -> Springs:
    """First one under each end for the table, then one for each bearing point, then one for each prop.

    `bore` says which of the points bore a load in the last step.
    """
    ends = floor.size
    first_prop = ends + len(bore)
    jacobian = np.zeros((first_prop + len(props), ends))
    np.fill_diagonal(jacobian[:ends], 1.0)
    entries, rows = jacobian.ravel(), np.arange(ends * ends, first_prop * ends, ends)
    upper, lower = rows + 2 * points.upper, rows + 2 * points.lower
    entries[upper], entries[upper + 1] = 1 - points.along_upper, points.along_upper
    entries[lower], entries[lower + 1] = points.along_lower - 1, -points.along_lower
    least = np.concatenate((floor.ravel(), points.rise, np.zeros(len(props))))
    stiffness = np.full(len(least), STIFFNESS)
    for row, prop in enumerate(props, first_prop):
        sign = -1 if prop.from_above else 1
        jacobian[row, 2 * prop.stick : 2 * prop.stick + 2] = sign * (1 - prop.along), sign * prop.along
        least[row], stiffness[row] = sign * prop.height, PROP_STIFFNESS
    warm_start = np.concatenate((np.zeros(ends, bool), bore, np.ones(len(props), bool)))
    return Springs(jacobian, least, stiffness, warm_start)


def implicit_step(heights: Floats, speeds: Floats, springs: Springs, seconds: float) -> tuple[Floats, Floats]:
    """One implicit Euler step: the new height of each end, and the load on each spring.

    Active set method: solve for a guess at which springs are loaded, and again until the guess proves right.
    """
    jacobian, least, stiffness, warm_start = springs
    inertia = _inertia(len(heights), seconds)
    momentum = inertia @ (heights + speeds * seconds - GRAVITY * seconds**2).ravel()
    best: Floats = heights.ravel()
    now = jacobian @ best
    least = np.where(stiffness == STIFFNESS, np.minimum(least, now + DEEPEST_CORRECTION), least)
    squeeze = least - now
    # The first guess: what was loaded before, and what is squeezed and is not about to part by itself.
    coasting = squeeze - jacobian @ speeds.ravel() * seconds
    active = warm_start | (np.minimum(squeeze, coasting) > -ALL_BUT_TOUCHING)
    matrix, forces, changed = inertia, momentum, active
    for newton_step in range(MOST_NEWTON_STEPS):
        # Low-rank update: only the springs that have joined or left the active set change the system.
        rows = jacobian.compress(changed, axis=0)
        stiff_rows = rows.T * np.where(active, stiffness, -stiffness)[changed]
        matrix, forces = matrix + stiff_rows @ rows, forces + stiff_rows @ least[changed]
        solved = np.asarray(np.linalg.solve(matrix, forces), float)
        squeezed = least - jacobian @ solved
        if not np.where(active, squeezed < -UNFELT_PULL, squeezed > UNSEEN_OVERLAP).any():
            best, squeeze = solved, squeezed * active
            break
        if newton_step >= FULL_NEWTON_STEPS:
            move, change = solved - best, squeezed - squeeze
            gradient, curvature = move @ (inertia @ best - momentum), move @ inertia @ move
            share = _line_search(gradient, curvature, squeeze, change, stiffness)
            solved, squeezed = best + share * move, squeeze + share * change
        best, squeeze, was_active = solved, squeezed, active
        active = squeeze > 0
        changed = active != was_active
    return best.reshape(-1, 2), np.maximum(squeeze, 0.0) * stiffness


def _line_search(
    gradient: float, curvature: float, squeeze: Floats, change: Floats, stiffness: Floats
) -> float:
    """The share of a step that lowers the energy most. Active sets can cycle if each step is taken in full.

    `gradient` and `curvature` are those of the sticks' own energy along the step, without the springs.
    """
    (felt,) = (np.maximum(squeeze, squeeze + change) > 0).nonzero()
    change = change[felt]
    squeezes = np.maximum(squeeze[felt] + STEP_LENGTHS[:, None] * change, 0.0)
    gradients = gradient + curvature * STEP_LENGTHS + squeezes @ (stiffness[felt] * change)
    return float(STEP_LENGTHS[gradients[:-1].searchsorted(0.0)])


@cache
def _inertia(sticks: int, seconds: float) -> Floats:
    return np.kron(np.eye(sticks), STICK_MASS / seconds**2).astype(float)
