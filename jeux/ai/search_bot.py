"""The bot of every game that is played by alpha-beta search, and how its lower levels are weakened."""

import math
from abc import abstractmethod
from collections import Counter, deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from operator import attrgetter
from typing import ClassVar

from jeux.ai import values
from jeux.ai.alphabeta import RootMove, Search
from jeux.ai.bot import LONGEST_VARIATION, Bot, Proof, Shares, Variation
from jeux.ai.negamax import MAX_DEPTH, WIN_THRESHOLD, Budget
from jeux.ai.search_board import DRAWN, LOST, WON, Position, SearchBoard
from jeux.core.outcome import Outcome
from jeux.core.player import BEST_LEVEL
from jeux.core.rules import Move, State

MIN_SECONDS = 0.01
VARIATION_NODES = 8000  # to follow up a move that has been chosen
ACQUITTING_SURVEYS = 3  # a move that is no suspect after a search as long as so many surveys is let off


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
    CLEAR_LOSS = 0.1
    SURVEY_NODES: ClassVar[int] = 2000  # for each point of a review's graph
    PROOF_NODES: ClassVar[int] = 30_000  # at most, for a move that is suspected
    AGREEING_DEPTHS: ClassVar[int] = 2  # the last ones of a proof, which must all find the gap clear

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

    def win_shares(self, state: State, seconds: float) -> Shares:
        return self._estimate(state, Budget(max(seconds, MIN_SECONDS), clock=self.clock))

    def survey(self, states: Sequence[State]) -> list[Shares]:
        return [self._estimate(state, Budget(nodes=self.SURVEY_NODES, clock=self.clock)) for state in states]

    def shares(self, state: State, value: int) -> Shares:
        """By seat, from the value for the seat to act."""
        share = self.share(state, value)
        return (share, 1 - share) if state.to_act == 0 else (1 - share, share)

    def variation(self, state: State, move: Move) -> Variation[Move]:
        search = self.search(state, Budget(nodes=VARIATION_NODES, clock=self.clock))
        best = search.best(search.board.position(state), self.root_moves(search, state, [move]))
        return self._variation(search, state, best)

    def prove_mistake(self, state: State, move: Move, after: State, effort: float) -> Proof[Move] | None:
        """The move and the best of the others are searched to the same depth, ever deeper.

        The last depths must agree, since a value swings with the side that has the last word.
        """
        search = self.search(state, Budget(nodes=self.PROOF_NODES * effort, clock=self.clock))
        (played,) = self.root_moves(search, state, [move])
        others = self.root_moves(search, state, self.rules.legal_moves(state))
        others = [other for other in others if other.position != played.position]
        if not others:
            return None
        verdicts: deque[bool] = deque(maxlen=self.AGREEING_DEPTHS)
        doubts: deque[bool] = deque(maxlen=self.AGREEING_DEPTHS)
        for mine, best in search.side_by_side(search.board.position(state), played, others):
            line = [mine.position, *islice(search.principal_variation(mine.position), LONGEST_VARIATION)]
            verdicts.append(self.is_clear(state, mine.value, best.value, line))
            doubts.append(self.is_suspect(self.share(state, best.value), self.share(state, mine.value)))
            if not any(verdicts + doubts) and search.nodes >= ACQUITTING_SURVEYS * self.SURVEY_NODES:
                break
        if sum(verdicts) < self.AGREEING_DEPTHS:
            return None
        return Proof.of(self._variation(search, state, mine), self._variation(search, state, best))

    def is_clear(self, state: State, played: int, best: int, line: Sequence[Position]) -> bool:
        """Whether a gap is too wide to be the search's own error. `line` comes of the move played."""
        return self.share(state, best) - self.share(state, played) >= self.CLEAR_LOSS

    def _estimate(self, state: State, budget: Budget) -> Shares:
        search = self.search(state, budget)
        root_moves = self.root_moves(search, state, self.rules.legal_moves(state))
        return self.shares(state, search.best(search.board.position(state), root_moves).value)

    def search(self, state: State, budget: Budget) -> Search:
        board = self.board(state)
        return Search(board, budget, _repeated(board.earlier_positions(state)))

    def root_moves(self, search: Search, state: State, moves: Iterable[Move]) -> list[RootMove[Move]]:
        """Without noise, and sorted, since the rules' own order may change from one run to the next."""
        root_moves = (self._root_move(search.board, state, move, noise=0) for move in moves)
        return sorted(root_moves, key=attrgetter("position"))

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
