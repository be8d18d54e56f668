"""The transposition table: what a search remembers of the positions that it has been through."""

from jeux.ai.search_board import Position

MAX_TRANSPOSITIONS = 50_000  # entries of about 500 bytes each: more than a move at the table fills

# The depth searched, a lower and an upper bound on the value, and the best move.
Transposition = tuple[int, int, int, int | None]


class TranspositionTable(dict[Position, Transposition]):
    def store(self, position: Position, entry: Transposition) -> None:
        if len(self) >= MAX_TRANSPOSITIONS:
            self._evict_shallowest()
        self[position] = entry

    def _evict_shallowest(self) -> None:
        """Keep at most half of the table: the positions that cost the most to search."""
        depths = sorted(entry[0] for entry in self.values())
        median = depths[len(depths) // 2]
        kept = {position: entry for position, entry in self.items() if entry[0] > median}
        self.clear()
        self.update(kept)
