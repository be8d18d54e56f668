"""A multilayer perceptron, trained by backpropagation with Adam."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

BETA1, BETA2 = 0.9, 0.999  # Adam's two rates of decay
EPSILON = 1e-8


class Mlp:
    """Hidden ReLU layers, and one linear output. `arrays` has each layer's weights, then biases."""

    def __init__(self, arrays: list[Floats]) -> None:
        self.arrays = arrays
        self._means = [np.zeros_like(array) for array in arrays]
        self._squares = [np.zeros_like(array) for array in arrays]
        self._steps = 0

    @classmethod
    def initialised(cls, sizes: tuple[int, ...], random: np.random.Generator) -> "Mlp":
        arrays = []
        for before, after in pairwise(sizes):
            weights = random.normal(0, before**-0.5, (before, after))
            arrays += [weights.astype(np.float32), np.zeros(after, np.float32)]
        return cls(arrays)

    def activations(self, inputs: Floats) -> list[Floats]:
        """The forward pass: what each layer gives for a batch, from the inputs to the output."""
        activations = [inputs]
        for weights, biases in zip(self.arrays[::2], self.arrays[1::2], strict=True):
            sums = activations[-1] @ weights
            sums += biases
            activations.append(sums if biases is self.arrays[-1] else np.maximum(sums, 0, out=sums))
        return activations

    def adam_step(self, activations: list[Floats], errors: Floats, rate: float) -> None:
        """Backpropagation and one step of Adam. `errors` is the gradient of the loss at each output."""
        gradients: list[Floats] = []
        slopes = errors[:, None] / np.float32(len(errors))
        for weights, below in zip(self.arrays[-2::-2], activations[-2::-1], strict=True):
            gradients[:0] = [below.T @ slopes, slopes.sum(axis=0)]
            if below is not activations[0]:
                slopes = slopes @ weights.T * (below > 0)
        self._steps += 1
        rate *= (1 - BETA2**self._steps) ** 0.5 / (1 - BETA1**self._steps)
        for index, gradient in enumerate(gradients):
            mean, square = self._means[index], self._squares[index]
            mean += (1 - BETA1) * (gradient - mean)
            square += (1 - BETA2) * (gradient * gradient + EPSILON**2 - square)
            self.arrays[index] -= rate * mean / np.sqrt(square)
