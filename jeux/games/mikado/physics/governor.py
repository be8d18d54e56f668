"""The speed limits of a careful hand, which feels resistance.

A feedback loop: each limit grows by a share at every step, and is cut at once in proportion when a neighbour
stirs faster than STIR. A stick that is being disturbed therefore takes over a second to become a fault.
"""

from dataclasses import dataclass

from jeux.games.mikado.physics.world import STEP

STIR = 0.55 * STEP  # the share of the tolerance by which a neighbour may move in a step
STILL = 1e-12  # a stir below this is rounding, and dividing by it could overflow
TREMBLING = 0.15  # the share of the tolerance from which a neighbour is seen to tremble
GROWTH = 1.075
CREEP = 0.01  # mm/s
APPROACH = 8.0  # feed-forward: the speed for each millimetre of air under a stick overhead
IN_CONTACT = 0.02


@dataclass
class SpeedLimit:
    """In millimetres a second."""

    start: float
    wary: float  # the most while a neighbour trembles
    top: float

    def __post_init__(self) -> None:
        self.speed = self.start

    def adapt(self, stir: float, strain: float, is_pressing: bool) -> None:
        """It grows only while the hand is held back by it, so that waiting earns no speed."""
        if is_pressing:
            self.speed = max(CREEP, self.speed * min(GROWTH, STIR / stir if stir > STILL else GROWTH))
        self.speed = min(self.speed, self.wary if strain > TREMBLING else self.top)


class Governor:
    def __init__(self) -> None:
        self.rising = SpeedLimit(start=0.8, wary=5.0, top=26.0)
        self.sliding = SpeedLimit(start=3.0, wary=30.0, top=240.0)

    def free(self) -> None:
        """For a stick that touches nothing, there is nothing to feel for."""
        self.rising.speed, self.sliding.speed = self.rising.top, self.sliding.top

    def adapt(self, stir: float, strain: float, headroom: float, is_rising: bool, is_sliding: bool) -> None:
        """`stir` is how much `strain` grew in the last step, and `headroom` the air over the held stick."""
        self.sliding.adapt(stir, strain, is_sliding)
        self.rising.adapt(stir, strain, is_rising)
        if not is_rising:
            self.rising.speed = min(self.rising.speed, self.rising.start)
        elif headroom > IN_CONTACT:
            self.rising.speed = min(self.rising.speed, self.rising.start + APPROACH * headroom)
