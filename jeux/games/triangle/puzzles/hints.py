"""Graded hints, from whether the goal can still be met to the whole solution."""

from jeux.core.match import Match
from jeux.games.triangle.board import Jump
from jeux.games.triangle.goal import goal_of
from jeux.games.triangle.rules import Move, State
from jeux.games.triangle.runs import RunSolver
from jeux.games.triangle.solver import Layout, solver_for


class Hints:
    """Answers about a match as it stands when the question is asked."""

    def __init__(self, match: Match[State, Move]) -> None:
        self._match = match
        self._solver = solver_for(goal_of(match.rules.options))

    def can_be_solved(self) -> bool:
        return self._is_solvable(self._match.state)

    def fewest_pegs(self) -> int:
        return self._solver.odds(self._layout(self._match.state)).fewest

    def last_solvable(self) -> int | None:
        """The latest cursor so far at which the goal could be met. None if it never could."""
        states = [self._match.start, *(step.after for step in self._match.played)]
        return max((cursor for cursor, state in enumerate(states) if self._is_solvable(state)), default=None)

    def peg_to_move(self) -> int | None:
        """The hole of the peg that begins the solution."""
        return next((jump.origin for jump in self.solution()), None)

    def solution(self) -> list[Jump]:
        """With the fewest runs. Empty if the goal is met, or can no longer be."""
        last = self._match.last
        running = last.move.target if last and last.move else None
        return RunSolver(self._solver).solution(self._layout(self._match.state), running)

    def _is_solvable(self, state: State) -> bool:
        return self._solver.odds(self._layout(state)).solutions > 0

    def _layout(self, state: State) -> Layout:
        return self._solver.layout(state.pegs, state.white)
