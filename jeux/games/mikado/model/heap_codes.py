"""A short name for each way in which the bundle can fall, to try a heap again or to give it to a friend."""

import datetime
from collections.abc import Mapping
from typing import NamedTuple, Self

from jeux.core.chance import Chance
from jeux.core.errors import BadPosition
from jeux.core.share_codes import CODES, read_code, write_code

HEAP_TAG = "Heap"  # on a match whose first drop is to give the heap of that code
NOTCHES = 20  # from no twist to a full one
TWISTS = (None, *(notch / NOTCHES for notch in range(-NOTCHES, NOTCHES + 1)))
LUCKS = CODES // len(TWISTS)


class HeapSeed(NamedTuple):
    """All that shapes a heap. With no twist, its luck chooses a good one."""

    luck: int
    twist: float | None = None

    @classmethod
    def drawn(cls, chance: Chance, twist: float | None = None) -> Self:
        return cls(chance.generator().getrandbits(LUCKS.bit_length() - 1), twist)

    @classmethod
    def of_day(cls, day: datetime.date) -> Self:
        return cls.drawn(Chance(day.toordinal(), 0))

    @classmethod
    def read(cls, code: str) -> Self:
        """Raises BadPosition."""
        luck, twist = divmod(read_code(code), len(TWISTS))
        return cls(luck, TWISTS[twist])

    @classmethod
    def tagged(cls, tags: Mapping[str, str]) -> Self | None:
        try:
            return cls.read(tags.get(HEAP_TAG, ""))
        except BadPosition:
            return None

    @property
    def code(self) -> str:
        return write_code(self.luck * len(TWISTS) + TWISTS.index(self.twist))


def nearest_twist(twist: float) -> float:
    """A twist is kept in whole notches, so that a code can hold it."""
    return round(twist * NOTCHES) / NOTCHES
