"""The falls of the whole bundle."""

from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.physics.drop import Drop
from tools.assets.mikado_ladder.cache import DISK


@DISK.keeps("falls")
def fall(seed: HeapSeed) -> Floats:
    """The ends of its sticks."""
    drop = Drop(seed, place=(0, 0))
    while not drop.is_over:
        drop.step()
    return drop.ends
