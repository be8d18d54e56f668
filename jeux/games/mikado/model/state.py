"""A game of Mikado as it stands between two moves."""

from dataclasses import dataclass

from jeux.games.mikado.model.grips import Reach
from jeux.games.mikado.model.sticks import BUNDLE, MIKADO, POINTS, Heap, Stick, colours_of


@dataclass(frozen=True)
class State:
    heap: Heap  # the sticks still to be won
    to_act: int
    won: tuple[tuple[str, ...], ...]  # the colours that each seat has taken
    faults: tuple[int, ...]  # by seat
    faults_in_a_row: int = 0
    seconds: float = 0.0  # since the first drop, with the cost of the faults when against the clock
    barrier: Stick | None = None
    barrier_guards: bool = False  # see Barrier.guards
    is_laying: bool = False  # the Mikado's owner has ended their turn, and may lay it as a barrier
    forfeited: tuple[str, ...] = ()  # the colours that were set aside

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(sum(POINTS[colour] for colour in colours) for colours in self.won)

    @property
    def is_before_drop(self) -> bool:
        return not (self.heap or any(self.won) or self.forfeited)

    @property
    def has_lever(self) -> bool:
        return MIKADO in self.won[self.to_act]

    @property
    def bundle(self) -> tuple[str, ...]:
        """What a drop would let fall."""
        return colours_of(self.heap) or BUNDLE

    def reach(self) -> Reach:
        return Reach(self.heap, self.barrier, self.barrier_guards)
