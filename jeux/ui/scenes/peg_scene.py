"""What the two peg games do alike."""

from pygame import Vector2

from jeux.core.move_paths import Place
from jeux.core.rules import Move, State
from jeux.ui.audio.sounds import Sound
from jeux.ui.scenes.board_scene import BoardScene


class PegScene(BoardScene[State, Move]):
    """A board whose holes lie in staggered rows."""

    LANDING = Sound.PEG

    def towards(self, direction: tuple[int, int], start: Place) -> Place | None:
        """Up and Down go to the very next row, though no hole there is straight ahead. They lean inwards."""
        _across, down = direction
        if not down:
            return super().towards(direction, start)
        costs = {}
        for hole, spot in self.spots().items():
            way = Vector2(spot) - self.spots()[start]
            if way.y * down > 1:
                costs[hole] = round(way.y * down), round(abs(way.x)), round(abs(spot[0] - self.SIZE[0] / 2))
        return min(costs, key=costs.__getitem__, default=None)
