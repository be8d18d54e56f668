"""A puzzle: some pegs and a goal. It is played as a match like any other, and shared as a short code."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

from jeux.core.errors import BadPosition
from jeux.core.language import _
from jeux.core.match import Match
from jeux.core.share_codes import read_code, write_code
from jeux.games.triangle.board import APEX, HOLES, SYMMETRIES, Jump, Pegs, pegs_text
from jeux.games.triangle.goal import LEAVE_ONE, MOST_PEGS, Goal, GoalKind, goal_of
from jeux.games.triangle.puzzles import grades
from jeux.games.triangle.rules import Move, State, TriangleRules
from jeux.games.triangle.runs import RunSolver, runs_of
from jeux.games.triangle.solver import GameCounts, Layout, PegSolver

# Codes are given to friends, and progress is kept against them: none of this may change.
CODED_KINDS = (GoalKind.ONE, GoalKind.HOLE, GoalKind.WHITE, GoalKind.PATTERN, GoalKind.STUCK)
HOLE_SETS = 2 ** len(HOLES)


@dataclass(frozen=True)
class Puzzle:
    pegs: Pegs
    goal: Goal = LEAVE_ONE

    @classmethod
    def of(cls, match: Match[State, Move]) -> Self:
        """The puzzle that a match began as, say one that was saved and is now resumed."""
        return cls(match.start.pegs, goal_of(match.rules.options))

    @classmethod
    def most_stuck(cls, pegs: Pegs) -> Self:
        """The puzzle of getting stuck with as many of these pegs as can be."""
        return cls(pegs, Goal(GoalKind.STUCK, pegs_left=cls(pegs).odds.most))

    @classmethod
    def from_code(cls, code: str) -> Self:
        """Raises BadPosition, unless the code is that of a puzzle which can be solved."""
        goal_number, pegs = divmod(read_code(code), HOLE_SETS)
        kind, numbers = divmod(goal_number, HOLE_SETS)
        words = [*CODED_KINDS[kind : kind + 1], *map(str, sorted(_holes(numbers)))]
        goal = Goal.read(" ".join(words))
        if goal is None or (puzzle := cls(_holes(pegs), goal)).fault():
            raise BadPosition(_("This is not the code of a triangle puzzle."))
        return puzzle

    @property
    def code(self) -> str:
        kind, numbers = CODED_KINDS.index(self.goal.kind), _bits(Pegs(self.goal.numbers))
        return write_code((kind * HOLE_SETS + numbers) * HOLE_SETS + _bits(self.pegs))

    @cached_property
    def id(self) -> str:
        """Canonical form: the least code among its rotations and reflections. Stable across releases."""
        return min(self.turned(symmetry).code for symmetry in SYMMETRIES)

    @property
    def layout(self) -> Layout:
        return Layout(self.pegs, self.goal.white)

    @cached_property
    def odds(self) -> GameCounts:
        return self._solver.odds(self.layout)

    @cached_property
    def difficulty(self) -> float:
        return grades.difficulty(self._solver, self.layout)

    @property
    def best_runs(self) -> list[list[Jump]]:
        """A solution with as few as can be."""
        return _best_runs(self)

    @property
    def par(self) -> int:
        return len(self.best_runs)

    @cached_property
    def _solver(self) -> PegSolver:
        return PegSolver(self.goal)

    def fault(self) -> str | None:
        """Why this would not do as a puzzle, for whoever is making it up."""
        if not 1 <= len(self.pegs) <= MOST_PEGS:
            return _("The triangle needs at least one peg and one free hole.")
        if self.goal.white and self.goal.white not in self.pegs:
            return _("The white peg cannot start in a free hole.")
        if Goal.read(self.goal.text) != self.goal or not self.odds.solutions:
            return _("This puzzle has no solution.")
        if self.goal.verdict(self.pegs, has_white=True):
            return _("This puzzle is solved before the first jump.")
        return None

    def turned(self, symmetry: Mapping[int, int]) -> "Puzzle":
        return Puzzle(Pegs(symmetry[hole] for hole in self.pegs), self.goal.turned(symmetry))

    def match(self) -> Match[State, Move]:
        options = {"goal": self.goal.text, "free_hole": min(Pegs(HOLES) - self.pegs, default=APEX)}
        return Match(TriangleRules(options=options), pegs_text(self.pegs))


@lru_cache(maxsize=4)
def _best_runs(puzzle: Puzzle) -> list[list[Jump]]:
    """Shared by equal puzzles, since a full board takes a tenth of a second and every table asks."""
    return runs_of(RunSolver(puzzle._solver).solution(puzzle.layout))


def _bits(holes: Pegs) -> int:
    return sum(1 << (hole - APEX) for hole in holes)


def _holes(bits: int) -> Pegs:
    return Pegs(hole for hole in HOLES if bits >> (hole - APEX) & 1)
