"""Handfuls of sticks that are let fall flat, one above another.

The bundle's sticks all cross near their inner tips. These cross anywhere, which is easier to read and makes
far more locks.
"""

import math
from typing import NamedTuple

import numpy as np

from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.model.sticks import LENGTH, RADIUS, THICKNESS

SPREAD = 42.0  # of their middles, about the middle of the table
STOREY = THICKNESS + 0.4  # from one stick to the next above it
LOWEST = RADIUS + 2.0


class Pose(NamedTuple):
    x: float
    y: float
    heading: float  # in radians
    layer: float  # only the order counts


def scattered(count: int, random: np.random.Generator, above: float = 0.0) -> tuple[Pose, ...]:
    return tuple(
        rounded(random.normal(0, SPREAD, 2), random.uniform(0, math.tau), above + random.random())
        for _stick in range(count)
    )


def rounded(middle: Floats, heading: float, layer: float) -> Pose:
    x, y = middle
    return Pose(round(float(x), 2), round(float(y), 2), round(float(heading), 4), round(float(layer), 6))


def in_the_air(poses: tuple[Pose, ...]) -> Floats:
    x, y, heading, layer = np.array(poses).T
    middles, halves = (
        np.column_stack((x, y)),
        np.column_stack((np.cos(heading), np.sin(heading))) * LENGTH / 2,
    )
    plan = np.stack((middles - halves, middles + halves), axis=1)
    return stacked(np.dstack((plan, np.column_stack((layer, layer)))))


def is_in_the_air(ends: Floats) -> bool:
    return bool(ends[..., 2].min() >= LOWEST and (ends[:, 0, 2] == ends[:, 1, 2]).all())


def stacked(ends: Floats) -> Floats:
    """Level sticks in the same order, each just clear of the one below."""
    storeys = ends[:, 0, 2].argsort(kind="stable").argsort()
    restacked = ends.copy()
    restacked[..., 2] = (LOWEST + STOREY * storeys)[:, None]
    return restacked
