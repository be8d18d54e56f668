"""The up and down of the sticks: the height of each end, under gravity and on one-sided springs."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from jeux.games.mikado.model.geometry import Flags, Floats
from jeux.games.mikado.physics.contacts import Contacts

GRAVITY = 9810.0  # a stick has a mass of 1, so this is also its weight
STIFFNESS = 4e6
PROP_STIFFNESS = 3e5  # flesh is softer than wood
STICK_MASS = np.array([[1 / 3, 1 / 6], [1 / 6, 1 / 3]])

DEEPEST_MENDED = 0.8  # a deeper overlap is undone over several steps, not by a kick
ALL_BUT_TOUCHING = 0.002
BOLD_GUESSES = 3
MOST_GUESSES = 40
SHARES = np.geomspace(1e-4, 1.0, 40)


class Prop(NamedTuple):
    """A finger or a lever that keeps one place on a stick from going below a height, or else above it."""

    stick: int
    along: float
    height: float
    from_above: bool = False


class Springs(NamedTuple):
    """Each pushes as long as its row of `weights`, times the heights of the ends, is short of `least`."""

    weights: Floats
    least: Floats
    stiffness: Floats
    likely: Flags  # to be loaded


def springs_of(floor: Floats, contacts: Contacts, bore: Flags, props: Sequence[Prop] = ()) -> Springs:
    """First one under each end for the table, then one for each bearing point, then one for each prop.

    `bore` says which of the points bore a load in the last step.
    """
    ends, points = floor.size, len(contacts.pair)
    weights = np.zeros((ends + points + len(props), ends))
    np.fill_diagonal(weights[:ends], 1.0)
    rows = np.arange(ends, ends + points)
    upper, lower = 2 * contacts.upper[contacts.pair], 2 * contacts.lower[contacts.pair]
    weights[rows, upper], weights[rows, upper + 1] = 1 - contacts.along_upper, contacts.along_upper
    weights[rows, lower], weights[rows, lower + 1] = contacts.along_lower - 1, -contacts.along_lower
    least = np.concatenate((floor.ravel(), contacts.rise, np.zeros(len(props))))
    stiffness = np.full(len(least), STIFFNESS)
    for row, prop in enumerate(props, ends + points):
        sign = -1 if prop.from_above else 1
        weights[row, 2 * prop.stick : 2 * prop.stick + 2] = sign * (1 - prop.along), sign * prop.along
        least[row], stiffness[row] = sign * prop.height, PROP_STIFFNESS
    likely = np.concatenate((np.zeros(ends, bool), bore, np.ones(len(props), bool)))
    return Springs(weights, least, stiffness, likely)


def fall(heights: Floats, speeds: Floats, springs: Springs, seconds: float) -> tuple[Floats, Floats]:
    """One implicit Euler step: the new height of each end, and the load on each spring.

    It is solved for a guess at which springs are loaded, and again until the guess proves right.
    """
    weights, least, stiffness, likely = springs
    inertia = _mass(len(heights)) / seconds**2
    momentum = inertia @ (heights + speeds * seconds - GRAVITY * seconds**2).ravel()
    best: Floats = heights.ravel()
    now = weights @ best
    least = np.where(stiffness == STIFFNESS, np.minimum(least, now + DEEPEST_MENDED), least)
    squeeze = least - now
    loaded = likely | (squeeze > -ALL_BUT_TOUCHING)
    for guess in range(MOST_GUESSES):
        rows = weights[loaded]
        stiff_rows = rows.T * stiffness[loaded]
        matrix: Floats = inertia + stiff_rows @ rows
        solved = np.asarray(np.linalg.solve(matrix, momentum + stiff_rows @ least[loaded]), float)
        squeezed = least - weights @ solved
        if ((squeezed > 0) == loaded).all():
            best, squeeze = solved, squeezed
            break
        share = 1.0
        if guess >= BOLD_GUESSES:
            # Guesses can go round in circles, unless each is followed only as far as it lowers the energy.
            move, change = solved - best, squeezed - squeeze
            pulls = np.maximum(squeeze + SHARES[:, None] * change, 0.0) @ (stiffness * change)
            gradient = pulls + move @ (inertia @ best - momentum) + SHARES * (move @ inertia @ move)
            share = SHARES[min(int(np.searchsorted(gradient, 0.0)), len(SHARES) - 1)]
        best, squeeze = best + share * (solved - best), squeeze + share * (squeezed - squeeze)
        loaded = squeeze > 0
    return best.reshape(-1, 2), np.maximum(squeeze, 0.0) * stiffness


@cache
def _mass(sticks: int) -> Floats:
    return np.kron(np.eye(sticks), STICK_MASS).astype(float)
