import numpy as np

from jeux.games.mikado.physics.governor import GROWTH, SpeedLimit


def test_the_faintest_stir_is_no_brake_and_does_not_overflow():
    limit = SpeedLimit(start=1, wary=5, top=10)
    with np.errstate(over="raise"):
        limit.adapt(np.float64(5e-324), 0, is_pressing=True)
    assert limit.speed == GROWTH
