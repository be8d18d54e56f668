"""Which stone lies where. The rules only count them, but on the table each keeps its colour."""

import random
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from jeux.games.mancala.board import STORES, owner
from jeux.games.mancala.rules import STONES, Sowing, State

Heaps = tuple[tuple[int, ...], ...]  # by pit, the numbers of its stones from the bottom up


class Moment(NamedTuple):
    """The stones at some point of a move."""

    lying: Heaps
    held: dict[int, tuple[int, ...]]  # by the pit over which they are held
    taken: tuple[int, ...] = ()  # those that have just been captured


def dealt(state: State) -> Heaps:
    """Always in the same disorder, so that a saved game comes back as it was left."""
    bag = iter(random.Random(STONES).sample(range(STONES), STONES))
    return tuple(tuple(islice(bag, count)) for count in state.pits)


def lifted(heaps: Heaps, cups: list[int]) -> Moment:
    lying = tuple(() if pit in cups else heap for pit, heap in enumerate(heaps))
    return Moment(lying, {cup: heaps[cup] for cup in cups})


def moments(heaps: Heaps, cup: int, sowing: Sowing) -> Iterator[Moment]:
    """A move from the lifting of its stones to its end."""
    hand = heaps[cup]
    yield (moment := lifted(heaps, [cup]))
    for pit in sowing.sown:
        hand, stone = hand[:-1], hand[-1:]
        yield (moment := Moment(_with(moment.lying, pit, stone), {pit: hand}))
    captures = dict.fromkeys(sowing.captured, STORES[owner(cup)])
    sweep = {swept: STORES[owner(swept)] for swept in sowing.swept}
    for stores in filter(None, (captures, sweep)):
        yield (moment := lifted(moment.lying, list(stores)))
        lying, taken = moment.lying, tuple(stone for heap in moment.held.values() for stone in heap)
        for pit, heap in moment.held.items():
            lying = _with(lying, stores[pit], heap)
        yield (moment := Moment(lying, {}, taken))


def _with(heaps: Heaps, pit: int, stones: tuple[int, ...]) -> Heaps:
    return (*heaps[:pit], heaps[pit] + stones, *heaps[pit + 1 :])
