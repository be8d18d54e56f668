"""Counter-based randomness: a throw depends only on the match's seed and on its own number."""

import hashlib
import random
from dataclasses import dataclass

FACES = 6


@dataclass(frozen=True)
class Chance:
    seed: int
    number: int

    def dice(self, count: int) -> tuple[int, ...]:
        return tuple(self._draw(die) % FACES + 1 for die in range(count))

    def generator(self) -> random.Random:
        return random.Random(self._draw(0))

    def _draw(self, index: int) -> int:
        # A hash gives the same throws on every version of Python, as a saved game needs.
        digest = hashlib.sha256(f"{self.seed}/{self.number}/{index}".encode()).digest()
        return int.from_bytes(digest)
