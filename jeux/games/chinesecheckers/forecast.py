"""Monte Carlo rollouts, for three players or more. A deep search is no use: its ladders are soon gone.

Each promising move is tried against many samples of the others' replies, and a short plan is made from there.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from random import Random

from jeux.games.chinesecheckers.fastboard import PASS, SoloBoard, mask
from jeux.games.chinesecheckers.rules import ChineseCheckersRules, Move, State

CANDIDATES, FINALISTS = 20, 4  # the worst one drops out after each round of rollouts
MAX_ROLLOUTS = 200
LIKELY_MOVES = 4  # of a seat, from those that gain the most ground
RIVAL_NOISE = 80  # by how much another seat's valuation of a move typically differs from ours
PLANNED_MOVES = 2
DISCOUNTS = (0.6, 0.85)  # what a gain is worth a move before it is made, by the moves planned after it

PegsBySeat = tuple[int, ...]  # a bitboard for each


@dataclass
class Candidate:
    move: Move
    pegs_by_seat: PegsBySeat  # that it leaves
    gain: int
    value: float = 0  # summed over the rollouts


class Forecast:
    def __init__(self, rules: ChineseCheckersRules, state: State, random: Random) -> None:
        self.seat, self.random = state.to_act, random
        in_turn = [(self.seat + turn) % rules.players for turn in range(1, rules.players)]
        self.rivals = [seat for seat in in_turn if seat not in state.finished]
        self.board = SoloBoard(rules, self.seat, LIKELY_MOVES)
        self.pegs_by_seat = tuple(map(mask, state.pegs))

    def best(self, moves: Iterable[Move], is_time_up: Callable[[], bool]) -> Move:
        """However short the time, each candidate gets one rollout."""
        candidates = sorted(map(self._candidate, moves), key=lambda one: one.gain, reverse=True)[:CANDIDATES]
        for _round in range(MAX_ROLLOUTS):
            seed = self.random.random()  # common random numbers, so that luck favours no candidate
            for candidate in candidates:
                candidate.value += candidate.gain + self._rollout(candidate.pegs_by_seat, Random(seed))
            candidates.sort(key=lambda one: one.value, reverse=True)
            if is_time_up():
                break
            if len(candidates) > FINALISTS:
                candidates.pop()
        return candidates[0].move

    def _candidate(self, move: Move) -> Candidate:
        ends = mask((move.origin, move.target))
        gain = self._gains(self.pegs_by_seat, self.seat, [ends])[ends]
        return Candidate(move, _after(self.pegs_by_seat, ends), gain)

    def _rollout(self, pegs_by_seat: PegsBySeat, random: Random) -> float:
        """What we can gain once the others have moved, less what each of them could, on average."""
        theirs = 0
        for rival in self.rivals:
            gains = self._gains(pegs_by_seat, rival, self._likely_moves(pegs_by_seat, rival))
            theirs += max(gains.values())
            noisy_gains = {move: random.gauss(gain, RIVAL_NOISE) for move, gain in gains.items()}
            pegs_by_seat = _after(pegs_by_seat, max(noisy_gains, key=noisy_gains.__getitem__))
        return self._plan(pegs_by_seat, PLANNED_MOVES) - theirs / len(self.rivals)

    def _plan(self, pegs_by_seat: PegsBySeat, moves: int) -> float:
        if not moves:
            return 0
        gains = self._gains(pegs_by_seat, self.seat, self._likely_moves(pegs_by_seat, self.seat))
        best = max(gain + self._plan(_after(pegs_by_seat, move), moves - 1) for move, gain in gains.items())
        return DISCOUNTS[moves - 1] * best

    def _likely_moves(self, pegs_by_seat: PegsBySeat, seat: int) -> list[int]:
        moves, _quiet = self.board.moves((seat, pegs_by_seat[seat], sum(pegs_by_seat) ^ pegs_by_seat[seat]))
        return moves or [PASS]

    def _gains(self, pegs_by_seat: PegsBySeat, seat: int, moves: list[int]) -> dict[int, int]:
        position = seat, pegs_by_seat[seat], sum(pegs_by_seat) ^ pegs_by_seat[seat]
        remaining = self.board.remaining(*position)
        return {move: remaining - self.board.remaining(*self.board.after(position, move)) for move in moves}


def _after(pegs_by_seat: PegsBySeat, move: int) -> PegsBySeat:
    return tuple(pegs ^ move if pegs & move else pegs for pegs in pegs_by_seat)
