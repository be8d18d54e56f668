"""The computer player of every game in which looking ahead is what counts."""

import math
from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar

from jeux.ai.alphabeta import DEEPEST, Budget, Choice, Search
from jeux.ai.bot import Bot
from jeux.ai.search_board import DRAWN, LOST, WON, Position, SearchBoard
from jeux.core.outcome import Outcome
from jeux.core.player import BEST_LEVEL
from jeux.core.rules import Move, State

LEAST_SECONDS = 0.01


@dataclass(frozen=True)
class SearchLevel:
    """How well to play. A level that is bounded by depth or nodes is the same on any machine."""

    depth: int = DEEPEST  # at 0 it sees what its move gains, and nothing of the reply
    nodes: float = math.inf
    whim: int = 0  # by how much it typically misjudges a move
    lapses: float = 0  # the share of its moves that it plays as the level below would


class SearchBot(Bot[State, Move]):
    """A game gives its board and its levels. The moves to choose from are always the rules' own."""

    LEVELS: ClassVar[Mapping[int, SearchLevel]]
    FINISHER: ClassVar[SearchLevel] = SearchLevel(
        nodes=4000, whim=1
    )  # how the lower levels end a game that is won
    CLEAR_LEAD: ClassVar[int] = 200

    @abstractmethod
    def board(self, state: State) -> SearchBoard[State]:
        """The board on which to think about this state."""

    def leaning(self, state: State, after: State) -> int:
        """What a move is worth for being made now, which a search that can put it off does not see."""
        return 0

    def whim(self, state: State, way: SearchLevel) -> int:
        """By how much a move is typically misjudged here."""
        return way.whim

    def overlooks(self, move: Move, level: int) -> bool:
        """Whether a player of that level would not think of the move. Some move must always be left."""
        return False

    def clear_lead(self, state: State) -> float:
        """The value at which prospects are about three in four."""
        return self.CLEAR_LEAD

    def final_value(self, seat: int, outcome: Outcome) -> int:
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
        way = self._way_of_playing(min(level, BEST_LEVEL), mopping_up)
        choices = [self._choice(board, state, move, self.whim(state, way)) for move in moves]
        if wins := [choice for choice in choices if (choice.final or DRAWN) > DRAWN]:
            return max(wins, key=lambda choice: choice.final or DRAWN).move
        choices = [choice for choice in choices if not self.overlooks(choice.move, level)]
        budget = Budget(self._time_left(started, seconds), way.nodes, way.depth, self.clock)
        # The only way to the win may lead through a position in which the hunt has already been.
        drawn = _repeated(board.earlier(state)) if mopping_up else board.earlier(state)
        return Search(board, budget, drawn).best(position, choices).move

    def win_shares(self, state: State, seconds: float) -> tuple[float, ...]:
        started = self.clock()
        board = self.board(state)
        choices = [self._choice(board, state, move, whim=0) for move in self.rules.legal_moves(state)]
        repeated = _repeated(board.earlier(state))
        budget = Budget(self._time_left(started, seconds), clock=self.clock)
        value = Search(board, budget, repeated).best(board.position(state), choices).value
        share = (1 + math.tanh(value / self.clear_lead(state) / 2)) / 2
        return (share, 1 - share) if state.to_act == 0 else (1 - share, share)

    def _way_of_playing(self, level: int, mopping_up: bool) -> SearchLevel:
        if mopping_up and level < BEST_LEVEL:
            return self.FINISHER
        while self.random.random() < self.LEVELS[level].lapses:
            level -= 1
        return self.LEVELS[level]

    def _choice(self, board: SearchBoard[State], state: State, move: Move, whim: int) -> Choice[Move]:
        after = self.rules.apply(state, move)
        outcome = self.rules.outcome(after)
        final = self.final_value(state.to_act, outcome) if outcome else None
        leaning = self.leaning(state, after) + round(self.random.gauss(0, whim))
        return Choice(move, board.position(after), final, leaning)

    def _time_left(self, started: float, seconds: float) -> float:
        return max(started + seconds - self.clock(), LEAST_SECONDS)


def _repeated(earlier: list[Position]) -> list[Position]:
    """Coming back once to a position shows that no progress was made, but only twice makes a draw."""
    return [position for position, times in Counter(earlier).items() if times > 1]
