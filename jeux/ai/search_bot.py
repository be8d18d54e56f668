"""The bot of every game that is played by alpha-beta search, and how its lower levels are weakened."""

import math
from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from typing import ClassVar

from jeux.ai import values
from jeux.ai.alphabeta import MAX_DEPTH, WIN_THRESHOLD, Budget, RootMove, Search
from jeux.ai.bot import LONGEST_VARIATION, Bot, Variation
from jeux.ai.search_board import DRAWN, LOST, WON, Position, SearchBoard
from jeux.core.outcome import Outcome
from jeux.core.player import BEST_LEVEL
from jeux.core.rules import Move, State

MIN_SECONDS = 0.01
VARIATION_NODES = 8000  # to follow up a move that has been chosen


@dataclass(frozen=True)
class SearchLevel:
    """How well to play. A level that is bounded by depth or nodes is the same on any machine."""

    depth: int = MAX_DEPTH  # at 0 it sees what its move gains, and nothing of the reply
    nodes: float = math.inf
    noise: int = 0  # the standard deviation of a random bias on each root move
    downgrade_rate: float = 0  # the share of its moves that it plays as the level below would


class SearchBot(Bot[State, Move]):
    """A game gives its board and its levels. The moves to choose from are always the rules' own."""

    LEVELS: ClassVar[Mapping[int, SearchLevel]]
    # How the lower levels finish a game that is won.
    MOP_UP_LEVEL: ClassVar[SearchLevel] = SearchLevel(nodes=4000, noise=1)
    CLEAR_LEAD: ClassVar[int] = 200

    @abstractmethod
    def board(self, state: State) -> SearchBoard[State]:
        """The board on which to think about this state."""

    def bias(self, state: State, after: State) -> int:
        """What a move is worth for being made now, which a search that can put it off does not see."""
        return 0

    def noise(self, state: State, search_level: SearchLevel) -> int:
        """The standard deviation of the random bias in this position."""
        return search_level.noise

    def overlooks(self, move: Move, level: int) -> bool:
        """Whether a player of that level would not think of the move. Some move must always be left."""
        return False

    def clear_lead(self, state: State) -> float:
        """The value at which the win share is about three in four."""
        return self.CLEAR_LEAD

    def share(self, state: State, value: int) -> float:
        """The win share of the seat to act: its value on a logistic curve."""
        return (1 + math.tanh(value / self.clear_lead(state) / 2)) / 2

    def value_text(self, state: State, value: int) -> str:
        if abs(value) > WIN_THRESHOLD:
            return values.as_result(value)
        return values.in_chances(self.share(state, value))

    def outcome_value(self, seat: int, outcome: Outcome) -> int:
        if not outcome.winners:
            return DRAWN
        return WON if seat in outcome.winners else LOST

    def choose(self, state: State, level: int, seconds: float) -> Move:
        started = self.clock()
        moves = list(self.rules.legal_moves(state))
        if len(moves) == 1:
            return moves[0]
        self.random.shuffle(moves)
        board = self.board(state)
        position = board.position(state)
        mopping_up = board.is_mopping_up(position)
        search_level = self._search_level(min(level, BEST_LEVEL), mopping_up)
        root_moves = [self._root_move(board, state, move, self.noise(state, search_level)) for move in moves]
        if wins := [root_move for root_move in root_moves if (root_move.terminal_value or DRAWN) > DRAWN]:
            return max(wins, key=lambda root_move: root_move.terminal_value or DRAWN).move
        root_moves = [root_move for root_move in root_moves if not self.overlooks(root_move.move, level)]
        budget = Budget(self._time_left(started, seconds), search_level.nodes, search_level.depth, self.clock)
        # The only way to the win may lead through a position that has already occurred once.
        drawn = _repeated(board.earlier_positions(state)) if mopping_up else board.earlier_positions(state)
        return Search(board, budget, drawn).best(position, root_moves).move

    def win_shares(self, state: State, seconds: float) -> tuple[float, ...]:
        started = self.clock()
        board = self.board(state)
        root_moves = [self._root_move(board, state, move, noise=0) for move in self.rules.legal_moves(state)]
        repeated = _repeated(board.earlier_positions(state))
        budget = Budget(self._time_left(started, seconds), clock=self.clock)
        value = Search(board, budget, repeated).best(board.position(state), root_moves).value
        share = self.share(state, value)
        return (share, 1 - share) if state.to_act == 0 else (1 - share, share)

    def variation(self, state: State, move: Move) -> Variation[Move]:
        board = self.board(state)
        budget = Budget(nodes=VARIATION_NODES, clock=self.clock)
        search = Search(board, budget, _repeated(board.earlier_positions(state)))
        root_move = search.best(board.position(state), [self._root_move(board, state, move, noise=0)])
        return self._variation(search, state, root_move)

    def _variation(self, search: Search, state: State, root_move: RootMove[Move]) -> Variation[Move]:
        """The search's line, in the rules' own moves."""
        rules, moves = self.rules, [root_move.move]
        reached = rules.apply(state, root_move.move)
        for position in islice(search.principal_variation(root_move.position), LONGEST_VARIATION - 1):
            if rules.outcome(reached):
                break
            following = {
                search.board.position(rules.apply(reached, m)): m for m in rules.legal_moves(reached)
            }
            if position not in following:
                break
            moves.append(following[position])
            reached = rules.apply(reached, moves[-1])
        return Variation(moves, self.share(state, root_move.value), self.value_text(state, root_move.value))

    def _search_level(self, level: int, mopping_up: bool) -> SearchLevel:
        if mopping_up and level < BEST_LEVEL:
            return self.MOP_UP_LEVEL
        while self.random.random() < self.LEVELS[level].downgrade_rate:
            level -= 1
        return self.LEVELS[level]

    def _root_move(self, board: SearchBoard[State], state: State, move: Move, noise: int) -> RootMove[Move]:
        after = self.rules.apply(state, move)
        outcome = self.rules.outcome(after)
        terminal_value = self.outcome_value(state.to_act, outcome) if outcome else None
        bias = self.bias(state, after) + round(self.random.gauss(0, noise))
        return RootMove(move, board.position(after), terminal_value, bias)

    def _time_left(self, started: float, seconds: float) -> float:
        return max(started + seconds - self.clock(), MIN_SECONDS)


def _repeated(earlier_positions: list[Position]) -> list[Position]:
    """Coming back once to a position shows that no progress was made, but only twice makes a draw."""
    return [position for position, times in Counter(earlier_positions).items() if times > 1]
