"""The computer at checkers."""

from dataclasses import replace
from typing import ClassVar

from jeux.ai import values
from jeux.ai.alphabeta import RootMove
from jeux.ai.bot import LONGEST_VARIATION, Variation
from jeux.ai.search_board import DRAWN, SearchBoard
from jeux.ai.search_bot import SearchBot, SearchLevel
from jeux.core.language import _, ngettext
from jeux.core.player import BEST_LEVEL
from jeux.games.checkers.board import SIZE, row_and_column
from jeux.games.checkers.endgame import AT_ONCE, Prospect
from jeux.games.checkers.fastboard import CheckersBoard, EndgameBoard
from jeux.games.checkers.rules import Move, State

CENTRE = (10, 11, 14, 15, 18, 19, 22, 23)


class UnaidedBot(SearchBot[State, Move]):
    """It searches, and does not look endings up."""

    LEVELS: ClassVar = {
        1: SearchLevel(depth=0, noise=40),
        2: SearchLevel(depth=1, noise=30, downgrade_rate=0.15),
        3: SearchLevel(depth=3, noise=16),
        4: SearchLevel(depth=5, nodes=1500, noise=7),
        5: SearchLevel(noise=2),
    }
    CLEAR_LEAD = 75

    def board(self, state: State) -> CheckersBoard:
        return CheckersBoard(self.rules.options["forced_capture"])

    def explain(self, state: State, move: Move) -> str:
        after = self.rules.apply(state, move)
        if not after.mine:
            return _("This move captures all that your opponent has left.")
        if not self.rules.legal_moves(after):
            return _("This move leaves your opponent with no move.")
        if move.captured and move.crowns:
            return ngettext(
                "This move captures {count} piece and crowns a man.",
                "This move captures {count} pieces and crowns a man.",
                len(move.captured),
            )
        if move.captured:
            return ngettext(
                "This move captures {count} piece.", "This move captures {count} pieces.", len(move.captured)
            )
        if move.crowns:
            return _("This move crowns a man.")
        return self._describe_tactics(state, after, move) or _describe_step(state, move)

    def _describe_tactics(self, state: State, after: State, move: Move) -> str | None:
        seat = state.to_act
        replies = [reply for reply in self.rules.legal_moves(after) if reply.captured]
        if replies and all(self._is_recaptured(after, reply) for reply in replies):
            return _("This move offers an exchange: if your opponent captures, you capture in turn.")
        if not replies and (endangered := self._capturable(state, 1 - seat)):
            if move.route[0] in endangered:
                return _("This move gets a threatened piece out of danger.")
            return _("This move protects a piece that was threatened.")
        if not replies and self._capturable(after, seat) - self._capturable(state, seat):
            return _("This move threatens to capture a piece.")
        return None

    def _is_recaptured(self, state: State, jump: Move) -> bool:
        answers = self.rules.legal_moves(self.rules.apply(state, jump))
        return any(len(answer.captured) >= len(jump.captured) for answer in answers)

    def _capturable(self, state: State, seat: int) -> set[int]:
        """The pieces that this seat could capture, if it were its turn."""
        return {
            square for move in self.rules.legal_moves(replace(state, to_act=seat)) for square in move.captured
        }


class CheckersBot(UnaidedBot):
    """The best level, hints and the review have the endgame table. The lower levels play without it."""

    def board(self, state: State) -> EndgameBoard:
        return EndgameBoard(self.rules.options["forced_capture"])

    def choose(self, state: State, level: int, seconds: float) -> Move:
        if level >= BEST_LEVEL:
            return super().choose(state, level, seconds)
        unaided = UnaidedBot(self.rules, self.random)
        unaided.clock = self.clock
        return unaided.choose(state, level, seconds)

    def variation(self, state: State, move: Move) -> Variation[Move]:
        """In the table the line is best play for both, and the value is a certainty."""
        reached = self.rules.apply(state, move)
        value = self._root_move(self.board(state), state, move, noise=0).terminal_value
        if value is None:
            return super().variation(state, move)
        moves = [move]
        while len(moves) < LONGEST_VARIATION and not self.rules.outcome(reached):
            moves.append(self.choose(reached, BEST_LEVEL, 0))
            reached = self.rules.apply(reached, moves[-1])
        return Variation(moves, self.share(state, value), values.as_result(value))

    def _root_move(self, board: SearchBoard[State], state: State, move: Move, noise: int) -> RootMove[Move]:
        """A move into the table needs no search. Only here is it known how near the two draws are."""
        root_move, after = super()._root_move(board, state, move, noise), self.rules.apply(state, move)
        prospect = self._prospect(after)
        if prospect is None or root_move.terminal_value is not None:
            return root_move
        replies = [self.rules.apply(after, reply) for reply in self.rules.legal_moves(after)]
        value = -prospect.value(after.draw_history.plies)
        if value > DRAWN and any(self.rules.outcome(reply) for reply in replies):
            return replace(root_move, terminal_value=DRAWN, bias=0)  # the reply makes a third repetition
        return replace(root_move, terminal_value=value, bias=self._promise(prospect, replies))

    def _promise(self, prospect: Prospect, replies: list[State]) -> int:
        """Among moves that draw: the nearest to a win, or else the one that leaves most ways to go wrong."""
        if prospect.sign:
            return -prospect.sign * (AT_ONCE - prospect.plies)
        return sum(found.sign > 0 for found in map(self._prospect, replies) if found)

    def _prospect(self, state: State) -> Prospect | None:
        board = self.board(state)
        return board.prospect(board.position(state))


def _describe_step(state: State, move: Move) -> str:
    origin, target = move.route
    if origin in state.kings:
        if _distance_to_enemy(target, state) < _distance_to_enemy(origin, state):
            return _("This move brings a king closer to your opponent's pieces.")
        if _distance_to_enemy(target, state) > _distance_to_enemy(origin, state):
            return _("This move draws a king away from your opponent's pieces.")
        return _("With this move, a king keeps its distance.")
    if target in CENTRE:
        return _("This move advances a man in the centre.")
    row = row_and_column(target)[0]
    return ngettext(
        "This move brings a man within {count} row of being crowned.",
        "This move brings a man within {count} rows of being crowned.",
        row if state.to_act else SIZE - 1 - row,
    )


def _distance_to_enemy(square: int, state: State) -> int:
    """How many steps a king on this square is from the nearest enemy."""
    row, column = row_and_column(square)
    enemies = map(row_and_column, state.theirs)
    return min(max(abs(row - their_row), abs(column - their_column)) for their_row, their_column in enemies)
