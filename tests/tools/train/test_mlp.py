import numpy as np

from tools.train.mlp import Mlp


def test_a_network_learns_what_no_straight_line_fits():
    inputs = np.array([[0, 0], [0, 1], [1, 0], [1, 1]], np.float32)
    exactly_one = np.array([0, 1, 1, 0], np.float32)
    mlp = Mlp.initialised((2, 16, 8, 1), np.random.default_rng(0))
    for _step in range(400):
        activations = mlp.activations(inputs)
        mlp.adam_step(activations, activations[-1][:, 0] - exactly_one, rate=0.01)
    np.testing.assert_allclose(mlp.activations(inputs)[-1][:, 0], exactly_one, atol=0.02)
