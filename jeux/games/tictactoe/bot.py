"""The computer at tic-tac-toe. At its best it never loses, and lays every trap that it safely can."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from jeux.ai.bot import Bot
from jeux.core.language import _
from jeux.games.tictactoe.board import LINES
from jeux.games.tictactoe.rules import Marks, Move, State, TicTacToeRules, lines_of

CENTRE = "b2"
CORNERS = ("a1", "a3", "c1", "c3")
RULES = TicTacToeRules()


class Awareness(NamedTuple):
    """Shares of its moves. A move in which it shows neither quality is made at random."""

    foresight: float  # it sees to the end of the game
    wariness: float  # failing that, it notices a line that must be blocked


LEVELS = {
    1: Awareness(0, 0),
    2: Awareness(0, 0.55),
    3: Awareness(0, 0.95),
    4: Awareness(0.55, 1),
    5: Awareness(1, 1),
}


class TicTacToeBot(Bot[State, Move]):
    def choose(self, state: State, level: int, seconds: float) -> Move:
        foresight, wariness = LEVELS[level]
        if _gaps(state.mine, state.theirs):
            return self.random.choice(_wary_moves(state))
        if self.random.random() < foresight:
            return self.random.choice(_best_moves(state))
        return self.random.choice(_wary_moves(state) if self.random.random() < wariness else state.free)

    def win_shares(self, state: State, seconds: float) -> tuple[float, ...]:
        share = (1 + _worth(state)) / 2
        return (share, 1 - share) if state.to_act == 0 else (1 - share, share)

    def explain(self, state: State, move: Move) -> str:
        mine = state.mine | {move}
        if lines_of(mine):
            return _("Makes three in a row.")
        if move in _gaps(state.theirs, state.mine):
            return _("Blocks your opponent's line.")
        threats = _gaps(mine, state.theirs)
        if len(threats) > 1:
            return _("Makes two threats at once.")
        if threats - _gaps(state.mine, state.theirs):
            return _("Threatens to make three in a row.")
        if len(_gaps(state.theirs | {move}, state.mine)) > 1:
            return _("Takes a square from which your opponent would make two threats.")
        if move == CENTRE:
            return _("Takes the centre, where four lines cross.")
        if move in CORNERS:
            return _("Takes a corner, where three lines meet.")
        return _("Takes the middle of a side.")


def _gaps(marks: Marks, others: Marks) -> set[str]:
    """The free squares on which one more of these marks makes a line."""
    missing = (set(line) - marks for line in LINES)
    return {square for squares in missing if len(squares) == 1 for square in squares} - others


def _wary_moves(state: State) -> list[Move]:
    return sorted(_gaps(state.mine, state.theirs) or _gaps(state.theirs, state.mine)) or state.free


@cache
def _worth(state: State) -> int:
    """To the seat to act, if neither makes a mistake: 1, 0 or -1."""
    if outcome := RULES.outcome(state):
        return -1 if outcome.winners else 0
    return max(-_worth(RULES.apply(state, move)) for move in _wary_moves(state))


@cache
def _best_moves(state: State) -> list[Move]:
    """Of the moves that give nothing away, those after which the opponent is likeliest to go wrong."""
    following = {move: RULES.apply(state, move) for move in _wary_moves(state)}
    hopes = {move: _hope(after) for move, after in following.items() if -_worth(after) == _worth(state)}
    return [move for move, hope in hopes.items() if hope == max(hopes.values())]


@cache
def _hope(state: State) -> Fraction:
    """What the seat that has just moved can expect against one who is wary, but has no foresight."""
    if RULES.outcome(state):
        return Fraction(-_worth(state))
    replies = [RULES.apply(state, move) for move in _wary_moves(state)]
    return sum(map(_hope_on_turn, replies), Fraction()) / len(replies)


def _hope_on_turn(state: State) -> Fraction:
    if RULES.outcome(state):
        return Fraction(_worth(state))
    return _hope(RULES.apply(state, _best_moves(state)[0]))
