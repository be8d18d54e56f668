"""The computer at Chinese checkers, for two to six players."""

import math
from typing import ClassVar

from jeux.ai.searching import Level, SearchingBot
from jeux.core.language import _, ngettext
from jeux.games.chinesecheckers.fastboard import STEP, Race, course, mask
from jeux.games.chinesecheckers.rules import PASS, ChineseCheckersRules, Move, State, is_swap

WIDTH = 10


class ChineseCheckersBot(SearchingBot[State, Move]):
    LEVELS: ClassVar = {
        1: Level(depth=0, whim=260),
        2: Level(depth=0, whim=120),
        3: Level(depth=0, whim=20),
        4: Level(depth=2, nodes=1500, whim=20),
        5: Level(whim=5),
    }
    CLEAR_LEAD = 8 * STEP

    rules: ChineseCheckersRules

    def board(self, state: State) -> Race:
        return Race(self.rules, state.to_act, WIDTH)

    def leaning(self, state: State, after: State) -> int:
        return (self._left(state, state.to_act) - self._left(after, state.to_act)) // 4

    def prospects(self, state: State, seconds: float) -> tuple[float, ...]:
        left = [self._left(state, seat) for seat in range(self.rules.players)]
        odds = [math.exp((min(left) - own) / self.CLEAR_LEAD) for own in left]
        return tuple(own / sum(odds) for own in odds)

    def _left(self, state: State, seat: int) -> int:
        race = Race(self.rules, seat, WIDTH)
        return race.left(*race.position(state))

    def explain(self, state: State, move: Move) -> str:
        if move == PASS:
            return _("None of your pegs can move.")
        seat, after = state.to_act, self.rules.apply(state, move)
        goal = self.rules.goal(seat)
        if after.pegs[seat] == goal:
            return _("Brings your last peg home.")
        if is_swap(state, move):
            return _("Changes places with a foreign peg in your goal.")
        if move.target in goal and move.origin not in goal:
            return _("Brings a peg into your goal.")
        rows = course(self.rules.homes[seat]).rows
        gained = rows[mask([move.origin])] - rows[mask([move.target])]
        if move.origin in goal:
            return (
                _("Moves a peg deeper into your goal.") if gained > 0 else _("Moves a peg within your goal.")
            )
        if gained > 0:
            return ngettext(
                "Brings a peg {count} step nearer to the tip of your goal.",
                "Brings a peg {count} steps nearer to the tip of your goal.",
                gained,
            )
        return _("Moves a peg aside.") if gained == 0 else _("Moves a peg back.")
