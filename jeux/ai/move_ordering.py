"""Move ordering: alpha-beta prunes most when it tries the best move first."""

from collections import defaultdict
from collections.abc import Iterable

from jeux.ai.search_board import AnySearchBoard, Position


class MoveOrdering:
    """The search itself keeps `history` and `killers` up to date, which spares it a call for each move."""

    def __init__(self, board: AnySearchBoard) -> None:
        self.board = board
        # History heuristic: for each seat, how often and how deep each quiet move has caused a cutoff.
        self.history: defaultdict[int, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
        self.killers: dict[int, int] = {}  # killer heuristic: for each ply, the last quiet move to do so

    def moves(
        self, position: Position, hash_move: int | None, quiet_limit: int | None, ply: int
    ) -> Iterable[tuple[int, int]]:
        """The hash move, tactical moves, the killer, then quiet moves by their history.

        Each comes with its index among the quiet ones, or 0. It is lazy, as the hash move often cuts off.
        """
        if hash_move is not None:
            yield 0, hash_move
        tactical, quiet = self.board.moves(position)
        for move in tactical:
            if move != hash_move:
                yield 0, move
        if quiet_limit != 0:
            quiet.sort(key=self.history[position[0]].__getitem__, reverse=True)
            if (killer := self.killers.get(ply)) in quiet:
                quiet.insert(0, quiet.pop(quiet.index(killer)))
            for move_index, move in enumerate(quiet[:quiet_limit], 1):
                if move != hash_move:
                    yield move_index, move
