"""A small neural network that learns by gradient descent."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

MOMENTUM, MEMORY = 0.9, 0.999  # Adam's two rates of decay
TINY = 1e-8


class Learner:
    """Layers of rectified units, and one linear output. `arrays` has each layer's weights, then biases."""

    def __init__(self, arrays: list[Floats]) -> None:
        self.arrays = arrays
        self._means = [np.zeros_like(array) for array in arrays]
        self._squares = [np.zeros_like(array) for array in arrays]
        self._steps = 0

    @classmethod
    def untaught(cls, sizes: tuple[int, ...], random: np.random.Generator) -> "Learner":
        arrays = []
        for before, after in pairwise(sizes):
            weights = random.normal(0, before**-0.5, (before, after))
            arrays += [weights.astype(np.float32), np.zeros(after, np.float32)]
        return cls(arrays)

    def layers(self, inputs: Floats) -> list[Floats]:
        """What each layer gives for a batch, from the inputs to the output."""
        layers = [inputs]
        for weights, biases in zip(self.arrays[::2], self.arrays[1::2], strict=True):
            sums = layers[-1] @ weights
            sums += biases
            layers.append(sums if biases is self.arrays[-1] else np.maximum(sums, 0, out=sums))
        return layers

    def correct(self, layers: list[Floats], errors: Floats, rate: float) -> None:
        """One step of Adam. `errors` is the slope of the loss at each output of the batch."""
        gradients: list[Floats] = []
        slopes = errors[:, None] / np.float32(len(errors))
        for weights, below in zip(self.arrays[-2::-2], layers[-2::-1], strict=True):
            gradients[:0] = [below.T @ slopes, slopes.sum(axis=0)]
            if below is not layers[0]:
                slopes = slopes @ weights.T * (below > 0)
        self._steps += 1
        rate *= (1 - MEMORY**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        for index, gradient in enumerate(gradients):
            mean, square = self._means[index], self._squares[index]
            mean += (1 - MOMENTUM) * (gradient - mean)
            square += (1 - MEMORY) * (gradient * gradient + TINY**2 - square)
            self.arrays[index] -= rate * mean / np.sqrt(square)
