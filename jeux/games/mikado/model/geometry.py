"""Where straight lines come closest, for many of them at once.

A segment is its two ends, so `n` of them are an array of shape (n, 2, 3), or (n, 2, 2) when seen from above.
A place `along` a segment goes from 0 at its end `a` to 1 at its end `b`.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Flags = NDArray[np.bool_]

TINY = 1e-9  # keeps parallel lines, and upright sticks seen from above, from dividing by zero


@cache
def pairs(count: int) -> tuple[Indices, Indices]:
    """Every two of so many things, the later one first."""
    later, earlier = np.tril_indices(count, -1)
    return later, earlier


def length(vectors: Floats) -> Floats:
    lengths: Floats = np.sqrt(np.vecdot(vectors, vectors))
    return lengths


def within_ends(along: Floats) -> Floats:
    return np.minimum(np.maximum(along, 0.0), 1.0)


def span(segments: Floats) -> Floats:
    """From `a` to `b`."""
    return segments[..., 1, :] - segments[..., 0, :]


def point_along(segments: Floats, along: Floats | float) -> Floats:
    points: Floats = segments[..., 0, :] + np.asarray(along)[..., None] * span(segments)
    return points


def nearest_along(segments: Floats, points: Floats) -> Floats:
    """The place on each segment that is nearest to its point."""
    axis = span(segments)
    return within_ends(np.vecdot(points - segments[..., 0, :], axis) / (np.vecdot(axis, axis) + TINY))


def closest(first: Floats, second: Floats) -> tuple[Floats, Floats, Floats]:
    """The places on two segments that are closest to each other, and the distance between them."""
    one, other, apart = span(first), span(second), first[..., 0, :] - second[..., 0, :]
    squares = np.vecdot(one, one) + TINY, np.vecdot(other, other) + TINY
    along_one, along_other = closest_places(
        *squares, np.vecdot(one, other), np.vecdot(one, apart), np.vecdot(other, apart)
    )
    between = apart + along_one[..., None] * one - along_other[..., None] * other
    return along_one, along_other, length(between)


def closest_places(
    one_squared: Floats, other_squared: Floats, shared: Floats, on_one: Floats, on_other: Floats
) -> tuple[Floats, Floats]:
    """From the dot products of two spans: with themselves, each other, and the way between their ends `a`."""
    skew = np.maximum(one_squared * other_squared - shared * shared, TINY)
    along_one = within_ends((shared * on_other - on_one * other_squared) / skew)
    along_other = within_ends((shared * along_one + on_other) / other_squared)
    return within_ends((shared * along_other - on_one) / one_squared), along_other


def from_above(segments: Floats) -> Floats:
    return segments[..., :2]


def height_along(segments: Floats, along: Floats) -> Floats:
    return segments[..., 0, 2] * (1 - along) + segments[..., 1, 2] * along


def heading(segment: Floats) -> Floats:
    """The level direction from `a` to `b`, of length 1."""
    axis = span(from_above(segment))
    return axis / (length(axis)[..., None] + TINY)


def to_the_left(direction: Floats) -> Floats:
    return np.stack((-direction[..., 1], direction[..., 0]), axis=-1)


def no_longer_than(vector: Floats, longest: float) -> Floats:
    size = float(length(vector))
    return vector * (longest / size) if size > longest else vector
