"""How high the sticks of a sub-heap come to lie, for thousands of sub-heaps at once.

If nothing slides, it is a linear programme: the least sum of heights that keeps each end off the table and
each stick above those that it crosses. A primal-dual interior-point method solves a whole batch in step.
"""

import numpy as np

from jeux.games.mikado.model.geometry import Floats, Indices, closest, from_above, height_along
from jeux.games.mikado.model.sticks import LENGTH, RADIUS, THICKNESS

ITERATIONS = 8
CENTRING = 0.12
TO_THE_BOUNDARY = 0.98
START = 10.0


class Balance:
    """For the sub-heaps of one heap. A batch has a row of stick numbers for each, all of one length."""

    def __init__(self, ends: Floats) -> None:
        self.ends = ends
        plan = from_above(ends)
        along, along_other, apart = closest(plan[:, None], plan[None])
        rise = height_along(ends[:, None], along) - height_along(ends[None], along_other)
        self.is_over = (apart < THICKNESS) & (rise > 0) & ~np.eye(len(ends), dtype=bool)
        self._along = along
        self.from_tip = LENGTH * np.minimum.reduce([along, 1 - along, along_other, 1 - along_other])
        self._spacing = np.sqrt(np.maximum(THICKNESS**2 - apart**2, 0.0))

    def heights(self, batch: Indices) -> Floats:
        """Of each end of each stick of each sub-heap."""
        matrix, least = self._constraints(batch)
        return RADIUS + _lowest(matrix, least).reshape(*batch.shape, 2)

    def shifts(self, batch: Indices, heights: Floats, places: Indices) -> Floats:
        """How far any other end rises or falls, if each sub-heap loses the stick at that place in its row."""
        count, size = batch.shape
        if size == 1 or not count:
            return np.zeros(count)
        kept = np.arange(size) != places[:, None]
        after = self.heights(batch[kept].reshape(count, size - 1))
        shifts: Floats = abs(after - heights[kept].reshape(after.shape)).max(axis=(1, 2))
        return shifts

    def _constraints(self, batch: Indices) -> tuple[Floats, Floats]:
        """A row for each crossing, padded with rows that ask nothing."""
        count, size = batch.shape
        is_over = self.is_over[batch[:, :, None], batch[:, None]].reshape(count, -1)
        crossings = np.argsort(~is_over, axis=1, kind="stable")[:, : is_over.sum(axis=1).max()]
        is_real = np.take_along_axis(is_over, crossings, axis=1)
        places = np.divmod(crossings, size)
        upper, lower = (np.take_along_axis(batch, place, axis=1) for place in places)
        matrix = np.zeros((*crossings.shape, size, 2))
        heaps, rows = np.indices(crossings.shape)
        for place, along, sign in zip(
            places, self._along[[upper, lower], [lower, upper]], (1, -1), strict=True
        ):
            matrix[heaps, rows, place] = np.stack((1 - along, along), axis=-1) * (sign * is_real)[..., None]
        return matrix.reshape(*crossings.shape, 2 * size), np.where(
            is_real, self._spacing[upper, lower], -1.0
        )


def _lowest(matrix: Floats, least: Floats) -> Floats:
    """The x ≥ 0 with the least sum for which matrix @ x ≥ least. The duals are the loads."""
    count, rows, size = matrix.shape
    across, diagonal = matrix.transpose(0, 2, 1), np.arange(size)
    slack, load = (
        np.full((count, size + rows), START),
        np.ones((count, size + rows)),
    )  # x is the table's slack
    for _iteration in range(ITERATIONS):
        target = CENTRING * (slack * load).mean(axis=1, keepdims=True) / slack
        stiffness = load / slack
        excess = _times(matrix, slack[:, :size]) - least - slack[:, size:]
        system = across * stiffness[:, None, size:] @ matrix
        system[:, diagonal, diagonal] += stiffness[:, :size]
        force = target[:, :size] - 1 + _times(across, target[:, size:] - stiffness[:, size:] * excess)
        rise = np.linalg.solve(system, force[..., None])[..., 0]
        slack_step = np.concatenate((rise, _times(matrix, rise) + excess), axis=1)
        load = _stepped(load, target - load - stiffness * slack_step)
        slack = _stepped(slack, slack_step)
    return slack[:, :size]


def _times(matrix: Floats, vectors: Floats) -> Floats:
    return (matrix @ vectors[..., None])[..., 0]


def _stepped(values: Floats, step: Floats) -> Floats:
    """As much of the step as keeps every value positive."""
    stepped: Floats = values + step / np.maximum(
        (-step / values).max(axis=1, keepdims=True) / TO_THE_BOUNDARY, 1
    )
    return stepped
