"""Move picking: a prefix tree of the legal paths, narrowed as the player picks each place."""

from collections.abc import Callable, Mapping
from typing import Generic

from jeux.core.move_paths import MovePath, Place
from jeux.core.rules import Move


class Picker(Generic[Move]):
    def __init__(
        self, paths: Mapping[MovePath, Move], effect: Callable[[Move], object] = lambda move: move
    ) -> None:
        self.paths = paths
        self.effect = effect  # two routes are one move if this is the same for both
        self.path: MovePath = ()
        self._following: dict[MovePath, dict[Place, None]] = {}  # dicts as ordered sets
        for path in paths:
            for length, place in enumerate(path):
                self._following.setdefault(path[:length], {})[place] = None

    @property
    def move(self) -> Move | None:
        """The move that the places picked so far make, if they make one."""
        return self.paths.get(self.path)

    def following(self, path: MovePath | None = None) -> list[Place]:
        """The places that may come next after a path, or after those picked so far."""
        return list(self._following.get(self.path if path is None else path, ()))

    def ends(self) -> dict[Place, MovePath]:
        """Where the move could end, each by its shortest path. An end that two moves share is left out."""
        onward = [path for path in self.paths if path[: len(self.path)] == self.path and path != self.path]
        shortest: dict[Place, MovePath] = {}
        shared = set()
        for path in sorted(onward, key=len):
            first = shortest.setdefault(path[-1], path)
            if first != path and self.effect(self.paths[first]) != self.effect(self.paths[path]):
                shared.add(path[-1])
        return {place: path for place, path in shortest.items() if place not in shared}

    def path_of(self, move: Move) -> MovePath | None:
        return min((path for path, found in self.paths.items() if found == move), key=len, default=None)
