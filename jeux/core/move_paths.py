"""Games in which a move is a path of places: from, via, to, the man to remove."""

from abc import abstractmethod
from collections.abc import Mapping

from jeux.core.errors import IllegalMove
from jeux.core.language import _
from jeux.core.rules import Move, Rules, State

Place = int | str
MovePath = tuple[Place, ...]


class PathRules(Rules[State, Move]):
    """Rules whose moves a player can pick on the board, one place after another."""

    @abstractmethod
    def paths(self, state: State) -> Mapping[MovePath, Move]:
        """Every path that picks a legal move. One may be a prefix of another, as in a chain of jumps."""

    @abstractmethod
    def refusal(self, state: State, path: MovePath) -> str:
        """Which rule refuses the last place of a path that was legal until then."""

    def unfinished(self, state: State, path: MovePath) -> str:
        """Why a move cannot stop at the end of a path that only begins one."""
        return _("This move is not finished.")

    def move_along(self, state: State, path: MovePath) -> Move:
        """The move that a whole path picks. Raises IllegalMove at the place where it goes wrong."""
        paths = self.paths(state)
        if path in paths:
            return paths[path]
        for length in range(1, len(path) + 1):
            if not any(legal[:length] == path[:length] for legal in paths):
                raise IllegalMove(self.refusal(state, path[:length]))
        raise IllegalMove(self.unfinished(state, path))
