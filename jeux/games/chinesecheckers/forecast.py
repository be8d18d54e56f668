"""The best level among three or more, where a long plan is no use: its ladders are gone a round later.

Each promising move is tried against many guesses at the others' replies, and a short plan is made from there.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

from jeux.games.chinesecheckers.fastboard import PASS, Race, mask
from jeux.games.chinesecheckers.rules import ChineseCheckersRules, Move, State

CANDIDATES, FINALISTS = 20, 4  # the worst one drops out after each guess
MOST_GUESSES = 200
LIKELY_MOVES = 4  # of a seat, from those that gain the most ground
DOUBT = 80  # by how much another seat's opinion of a move typically differs from ours
PLANNED_MOVES = 2
PATIENCE = (0.6, 0.85)  # what a gain is worth a move before it is made, by the moves planned after it

Table = tuple[int, ...]  # the pegs of each seat


@dataclass
class Candidate:
    move: Move
    table: Table  # that it leaves
    gain: int
    worth: float = 0  # summed over the guesses


class Forecast:
    def __init__(self, rules: ChineseCheckersRules, state: State, random: Random) -> None:
        self.seat, self.random = state.to_act, random
        self.rivals = [(self.seat + turn) % rules.players for turn in range(1, rules.players)]
        self.race = Race(rules, self.seat, LIKELY_MOVES)
        self.table = tuple(map(mask, state.pegs))

    def best(self, moves: Iterable[Move], is_time_up: Callable[[], bool]) -> Move:
        """However short the time, one guess is made."""
        candidates = sorted(map(self._candidate, moves), key=lambda one: one.gain, reverse=True)[:CANDIDATES]
        for _guess in range(MOST_GUESSES):
            seed = self.random.random()  # the same luck for every candidate
            for candidate in candidates:
                candidate.worth += candidate.gain + self._sequel(candidate.table, Random(seed))
            candidates.sort(key=lambda one: one.worth, reverse=True)
            if is_time_up():
                break
            if len(candidates) > FINALISTS:
                candidates.pop()
        return candidates[0].move

    def _candidate(self, move: Move) -> Candidate:
        ends = mask((move.origin, move.target))
        return Candidate(move, _after(self.table, ends), self._gains(self.table, self.seat, [ends])[ends])

    def _sequel(self, table: Table, luck: Random) -> float:
        """What we can gain once the others have moved, less what each of them could, on average."""
        theirs = 0
        for rival in self.rivals:
            gains = self._gains(table, rival, self._likely_moves(table, rival))
            theirs += max(gains.values())
            opinions = {move: luck.gauss(gain, DOUBT) for move, gain in gains.items()}
            table = _after(table, max(opinions, key=opinions.__getitem__))
        return self._plan(table, PLANNED_MOVES) - theirs / len(self.rivals)

    def _plan(self, table: Table, moves: int) -> float:
        if not moves:
            return 0
        gains = self._gains(table, self.seat, self._likely_moves(table, self.seat))
        best = max(gain + self._plan(_after(table, move), moves - 1) for move, gain in gains.items())
        return PATIENCE[moves - 1] * best

    def _likely_moves(self, table: Table, seat: int) -> list[int]:
        moves, _quiet = self.race.moves((seat, table[seat], sum(table) ^ table[seat]))
        return moves or [PASS]

    def _gains(self, table: Table, seat: int, moves: list[int]) -> dict[int, int]:
        position = seat, table[seat], sum(table) ^ table[seat]
        left = self.race.left(*position)
        return {move: left - self.race.left(*self.race.after(position, move)) for move in moves}


def _after(table: Table, move: int) -> Table:
    return tuple(pegs ^ move if pegs & move else pegs for pegs in table)
