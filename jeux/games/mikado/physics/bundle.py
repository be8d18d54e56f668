"""The bundle as it stands in the hand: packed like a honeycomb, and wrung into a sheaf.

The fall magnifies the last bit of these numbers, so there is no sine: processors round those differently.
"""

import math
from itertools import product
from random import Random

import numpy as np

from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.model.sticks import LENGTH, RADIUS

SPACING = 6.0  # between neighbouring axes, where they are nearest
RAGGEDNESS = 0.38  # how far an end may be out of place along x and y: too little to reach a neighbour
CLEARANCE = 0.1  # under the feet
FIST = 0.33 * LENGTH  # the height about which the sticks are wrung

# How far the outermost sticks lean for each millimetre up: outwards, and round the bundle at a full twist.
FLARE = 0.06
FULL_LEAN = 0.42

# No two bundles are packed or let go alike. Without these, every heap would be the same pinwheel.
STICKS_TO_A_GAP = 10
FULL_SPRING = 240.0  # the most speed along x and y with which a head springs from a fully wrung bundle


def _honeycomb() -> Floats:
    """Places from the middle outwards. None is in the very middle, where a stick would be left standing."""
    cells = product(range(-4, 5), repeat=2)
    places = [(column + (row - 1) / 2, (row - 1 / 3) * math.sqrt(3) / 2) for column, row in cells]
    places.sort(key=lambda place: place[0] * place[0] + place[1] * place[1])
    honeycomb: Floats = np.array(places) * SPACING
    return honeycomb


PLACES = _honeycomb()


def wrung_bundle(count: int, twist: float, random: Random) -> Floats:
    """The foot and the head of each stick. What is drawn from `random` does not depend on the twist.

    The sticks are the rulings of nested hyperboloids: every level cut is the same honeycomb, turned and
    widened, so no twist forces one into another.
    """
    places = _packing(count, random)
    x, y = places.T
    radius = math.sqrt((x * x + y * y).max())
    outwards = places * (FLARE / radius)
    around = np.column_stack((-y, x)) * (twist * FULL_LEAN / radius)
    at_foot, at_head = _scatter(count, random) * RAGGEDNESS, _scatter(count, random) * RAGGEDNESS

    feet = np.column_stack((places - around * FIST + at_foot, np.full(count, RADIUS + CLEARANCE)))
    lean_x, lean_y = (outwards + around + (at_head - at_foot) / LENGTH).T
    rise = LENGTH / np.sqrt(1 + lean_x * lean_x + lean_y * lean_y)
    heads = feet + np.column_stack((lean_x * rise, lean_y * rise, rise))
    return np.stack((feet, heads), axis=1)


def release_velocities(count: int, twist: float, random: Random) -> Floats:
    """Of each foot and head as the hand opens: the harder the bundle was wrung, the more the heads spring."""
    velocities = np.zeros((count, 2, 3))
    velocities[:, 1, :2] = _scatter(count, random) * (FULL_SPRING * abs(twist))
    return velocities


def _packing(count: int, random: Random) -> Floats:
    """Places in the honeycomb, with a few left empty, turned some way round."""
    x, y = PLACES[random.sample(range(count + count // STICKS_TO_A_GAP), count)].T
    slope = 2 * random.random() - 1  # the tangent of half the turn, which gives its sine by arithmetic alone
    cosine, sine = np.array([1 - slope * slope, 2 * slope]) / (1 + slope * slope)
    return np.column_stack((x * cosine - y * sine, x * sine + y * cosine))


def _scatter(count: int, random: Random) -> Floats:
    """An x and a y for each stick, from -1 to 1."""
    return np.reshape([2 * random.random() - 1 for _number in range(2 * count)], (count, 2))
