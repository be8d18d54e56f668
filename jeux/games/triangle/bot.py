"""The triangle played by the solver. The lower levels now and then jump without thinking."""

from jeux.ai.bot import Bot
from jeux.core.language import _, ngettext
from jeux.games.triangle.goal import LEAVE_ONE
from jeux.games.triangle.rules import Move, State, TriangleRules
from jeux.games.triangle.solver import GameCounts, Layout, PegSolver, solver_for

RANDOM_MOVE_RATE = {1: 0.9, 2: 0.5, 3: 0.25, 4: 0.1, 5: 0.0}  # by level, the share of jumps made at random


class TriangleBot(Bot[State, Move]):
    rules: TriangleRules

    @property
    def solver(self) -> PegSolver:
        return solver_for(self.rules.goal)

    def choose(self, state: State, level: int, seconds: float) -> Move:
        layout = self._layout(state)
        jumps = self.solver.odds_by_jump(layout)
        winning = [jump for jump in jumps if self.solver.verdict(layout.after(jump))]
        if winning:
            return self.random.choice(winning)
        if self.random.random() < RANDOM_MOVE_RATE[level]:
            return self.random.choice(list(jumps))
        best = max(map(_win_share, jumps.values()))
        return self.random.choice([jump for jump, odds in jumps.items() if _win_share(odds) == best])

    def explain(self, state: State, move: Move) -> str:
        layout = self._layout(state)
        jumps = self.solver.odds_by_jump(layout)
        good = [jump for jump, odds in jumps.items() if odds.solutions]
        if not good:
            return self._explain_lost_goal(jumps[move])
        if move not in good:
            return _("After this jump, the goal can no longer be met.")
        if self.solver.verdict(layout.after(move)):
            return _("This jump meets the goal.")
        if len(good) == 1 and len(jumps) > 1:
            return _("This is the only jump after which the goal can still be met.")
        return ngettext(
            "After this jump, there is {count} way to meet the goal.",
            "After this jump, there are {count} ways to meet the goal.",
            jumps[move].solutions,
        )

    def win_shares(self, state: State, seconds: float) -> tuple[float, ...]:
        return (_win_share(self.solver.odds(self._layout(state))),)

    def _layout(self, state: State) -> Layout:
        return self.solver.layout(state.pegs, state.white)

    def _explain_lost_goal(self, odds: GameCounts) -> str:
        if self.rules.goal != LEAVE_ONE:
            return _("No jump can meet the goal any more: take some back.")
        return ngettext(
            "A single peg is out of reach, but after this jump you can get down to {count} peg.",
            "A single peg is out of reach, but after this jump you can get down to {count} pegs.",
            odds.fewest,
        )


def _win_share(odds: GameCounts) -> float:
    """1 while the goal can be met. Otherwise a half at most, and less for each peg that must stay."""
    return 1.0 if odds.solutions else 1 / (1 + odds.fewest)
