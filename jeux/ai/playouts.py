"""The computer player of a game that has none of its own. It knows only the rules."""

from jeux.ai.bot import EVEN, Bot, shares
from jeux.core.chance import Chance
from jeux.core.language import _
from jeux.core.match import SEED_BITS
from jeux.core.rules import Move, State

PLAYOUTS = {1: 1, 2: 4, 3: 16, 4: 64, 5: 1000}  # after each move, by level, while time lasts
MAX_PLAYOUT_MOVES = 300  # moves; then it counts as even
EXPLAINING_SECONDS = 0.2


class PlayoutBot(Bot[State, Move]):
    """Flat Monte Carlo: each move gets the same number of random playouts, and the best score wins."""

    CLEAR_LOSS = 0.3  # a few playouts say little
    CLOCK_TICK = 0.05

    def choose(self, state: State, level: int, seconds: float) -> Move:
        deadline, seat = self.clock() + seconds, state.to_act
        moves = list(self.rules.legal_moves(state))
        self.random.shuffle(moves)
        for move in moves:
            outcome = self.rules.outcome(self._after(state, move))
            if outcome and seat in outcome.winners:
                return move
        wins = [0.0] * len(moves)
        for _round in range(PLAYOUTS[level]):
            for index, move in enumerate(moves):
                wins[index] += self._playout(self._after(state, move))[seat]
            if self.clock() > deadline:
                break
        return moves[wins.index(max(wins))]

    def explain(self, state: State, move: Move) -> str:
        share = self.win_shares(self._after(state, move), EXPLAINING_SECONDS)[state.to_act]
        return _("Scores {percent}% when the rest is played at random.", percent=round(100 * share))

    def win_shares(self, state: State, seconds: float) -> tuple[float, ...]:
        deadline, results = self.clock() + seconds, [self._playout(state)]
        while self.clock() < deadline and len(results) < max(PLAYOUTS.values()):
            results.append(self._playout(state))
        return tuple(sum(seat) / len(results) for seat in zip(*results, strict=True))

    def _playout(self, state: State) -> tuple[float, ...]:
        for _move in range(MAX_PLAYOUT_MOVES):
            if outcome := self.rules.outcome(state):
                return shares(outcome)
            state = self._after(state, self.random.choice(self.rules.legal_moves(state)))
        return (EVEN,) * self.rules.players

    def _after(self, state: State, move: Move) -> State:
        """With dice of its own, if the move needs any."""
        result = self.rules.result_of(state, move, Chance(self.random.getrandbits(SEED_BITS), 0))
        return self.rules.apply(
            state, move if result is None else self.rules.with_result(state, move, result)
        )
