"""The computer at mancala."""

from dataclasses import replace
from typing import ClassVar

from jeux.ai import values
from jeux.ai.search_bot import SearchBot, SearchLevel
from jeux.core.language import _, ngettext
from jeux.core.outcome import Outcome
from jeux.games.mancala.board import STORES
from jeux.games.mancala.fastboard import STONE, MancalaBoard
from jeux.games.mancala.rules import STONES, MancalaRules, Move, State

OPENING_NOISE = 80


class MancalaBot(SearchBot[State, Move]):
    LEVELS: ClassVar = {
        1: SearchLevel(depth=0, noise=400),
        2: SearchLevel(depth=1, noise=320),
        3: SearchLevel(depth=2, noise=130),
        4: SearchLevel(depth=4, nodes=1500, noise=45),
        5: SearchLevel(noise=15),
    }
    CLEAR_LEAD = 5 * STONE

    rules: MancalaRules

    def board(self, state: State) -> MancalaBoard:
        return MancalaBoard(self.rules.options)

    def noise(self, state: State, search_level: SearchLevel) -> int:
        """More on the first move: few moves are ever nearly equal, and every game would begin alike."""
        return max(search_level.noise, OPENING_NOISE) if sum(state.stores) <= 1 else search_level.noise

    def clear_lead(self, state: State) -> float:
        """The fewer stones are left to win, the surer a lead is."""
        return self.CLEAR_LEAD * (STONES - sum(state.stores)) / STONES

    def value_text(self, state: State, value: int) -> str:
        return values.in_stones(round(value / STONE))

    def outcome_value(self, seat: int, outcome: Outcome) -> int:
        return STONE * int(outcome.scores[seat] - outcome.scores[1 - seat])

    def share(self, state: State, value: int) -> float:
        if max(state.stores) > STONES // 2:
            return float(state.stores[state.to_act] > STONES // 2)
        return super().share(state, value)

    def explain(self, state: State, move: Move) -> str:
        seat, sowing = state.to_act, self.rules.sowing(state, move)
        outcome = self.rules.outcome(sowing.after)
        if outcome and seat in outcome.winners:
            return _("This move ends the game while your store is the fuller.")
        if outcome:
            return _("This move ends the game.")
        if sowing.captured:
            return ngettext(
                "This move captures {count} stone.",
                "This move captures {count} stones.",
                sum(sowing.captured.values()),
            )
        if sowing.extra_turn:
            return _("The last stone falls in your store: you play again.")
        if self._largest_capture(sowing.after) < self._largest_capture(replace(state, to_act=1 - seat)):
            return _("This move leaves your opponent less to capture.")
        if self._largest_capture(replace(sowing.after, to_act=seat)) > self._largest_capture(state):
            return _("This move prepares a capture.")
        if stored := sowing.sown.count(STORES[seat]):
            return ngettext(
                "This move puts {count} stone in your store.",
                "This move puts {count} stones in your store.",
                stored,
            )
        return _("This move keeps these stones on your side.")

    def _largest_capture(self, state: State) -> int:
        sowings = (self.rules.sowing(state, move) for move in self.rules.legal_moves(state))
        return max(sum(sowing.captured.values()) for sowing in sowings)
