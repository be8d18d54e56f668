"""The computer at tic-tac-toe. At its best it never loses, and lays every trap that it safely can."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from jeux.ai import values
from jeux.ai.bot import Bot, Variation
from jeux.core.language import _
from jeux.games.tictactoe.board import LINES
from jeux.games.tictactoe.rules import Marks, Move, State, TicTacToeRules, lines_of

CENTRE = "b2"
CORNERS = ("a1", "a3", "c1", "c3")
RULES = TicTacToeRules()


class TicTacToeLevel(NamedTuple):
    """Shares of its moves. Any other move is made at random, unless it can win at once."""

    perfect_rate: float  # it plays by minimax
    block_rate: float  # failing that, it notices a line that must be blocked


LEVELS = {
    1: TicTacToeLevel(0, 0),
    2: TicTacToeLevel(0, 0.55),
    3: TicTacToeLevel(0, 0.95),
    4: TicTacToeLevel(0.55, 1),
    5: TicTacToeLevel(1, 1),
}


class TicTacToeBot(Bot[State, Move]):
    def choose(self, state: State, level: int, seconds: float) -> Move:
        perfect_rate, block_rate = LEVELS[level]
        if _winning_squares(state.mine, state.theirs):
            return self.random.choice(_win_or_block_moves(state))
        if self.random.random() < perfect_rate:
            return self.random.choice(_best_moves(state))
        return self.random.choice(
            _win_or_block_moves(state) if self.random.random() < block_rate else state.free
        )

    def win_shares(self, state: State, seconds: float) -> tuple[float, ...]:
        share = (1 + _minimax(state)) / 2
        return (share, 1 - share) if state.to_act == 0 else (1 - share, share)

    def variation(self, state: State, move: Move) -> Variation[Move]:
        moves, reached = [move], RULES.apply(state, move)
        value = -_minimax(reached)
        while not RULES.outcome(reached):
            moves.append(_best_moves(reached)[0])
            reached = RULES.apply(reached, moves[-1])
        return Variation(moves, (1 + value) / 2, values.as_result(value))

    def explain(self, state: State, move: Move) -> str:
        mine = state.mine | {move}
        if lines_of(mine):
            return _("This move makes three in a row.")
        if move in _winning_squares(state.theirs, state.mine):
            return _("This move blocks your opponent's line.")
        threats = _winning_squares(mine, state.theirs)
        if len(threats) > 1:
            return _("This move makes two threats at once.")
        if threats - _winning_squares(state.mine, state.theirs):
            return _("This move threatens to make three in a row.")
        if len(_winning_squares(state.theirs | {move}, state.mine)) > 1:
            return _("This move takes a square from which your opponent would make two threats.")
        if move == CENTRE:
            return _("This move takes the centre, where four lines cross.")
        if move in CORNERS:
            return _("This move takes a corner, where three lines meet.")
        return _("This move takes the middle of a side.")


def _winning_squares(marks: Marks, others: Marks) -> set[str]:
    """The free squares on which one more of these marks makes a line."""
    missing = (set(line) - marks for line in LINES)
    return {square for squares in missing if len(squares) == 1 for square in squares} - others


def _win_or_block_moves(state: State) -> list[Move]:
    urgent = _winning_squares(state.mine, state.theirs) or _winning_squares(state.theirs, state.mine)
    return sorted(urgent) or state.free


@cache
def _minimax(state: State) -> int:
    """Memoised minimax: 1, 0 or -1 for the seat to act, if neither makes a mistake."""
    if outcome := RULES.outcome(state):
        return -1 if outcome.winners else 0
    return max(-_minimax(RULES.apply(state, move)) for move in _win_or_block_moves(state))


@cache
def _best_moves(state: State) -> list[Move]:
    """Of the moves that give nothing away, those after which the opponent is likeliest to go wrong."""
    following = {move: RULES.apply(state, move) for move in _win_or_block_moves(state)}
    trap_values = {
        move: _trap_value(after) for move, after in following.items() if -_minimax(after) == _minimax(state)
    }
    return [move for move, value in trap_values.items() if value == max(trap_values.values())]


@cache
def _trap_value(state: State) -> Fraction:
    """Expectimax, for the seat that has just moved, against one who wins or blocks but sees no further."""
    if RULES.outcome(state):
        return Fraction(-_minimax(state))
    replies = [RULES.apply(state, move) for move in _win_or_block_moves(state)]
    return sum(map(_trap_value_on_turn, replies), Fraction()) / len(replies)


def _trap_value_on_turn(state: State) -> Fraction:
    if RULES.outcome(state):
        return Fraction(_minimax(state))
    return _trap_value(RULES.apply(state, _best_moves(state)[0]))
