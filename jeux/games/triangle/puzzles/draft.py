"""The puzzle editor's model: a puzzle that may still be incomplete or unsolvable."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from jeux.core.language import _
from jeux.games.triangle.board import Pegs
from jeux.games.triangle.goal import Goal, GoalKind
from jeux.games.triangle.puzzles.puzzle import Puzzle

MARKED_KINDS = (GoalKind.HOLE, GoalKind.WHITE, GoalKind.PATTERN)


@dataclass(frozen=True)
class Draft:
    pegs: Pegs = frozenset()
    kind: GoalKind = GoalKind.ONE
    marks: Pegs = frozenset()  # the holes that the goal names

    @classmethod
    def of(cls, puzzle: Puzzle) -> Self:
        return cls(puzzle.pegs, puzzle.goal.kind, puzzle.goal.holes)

    @property
    def takes_marks(self) -> bool:
        return self.kind in MARKED_KINDS

    def with_kind(self, kind: GoalKind) -> Self:
        return self if kind is self.kind else replace(self, kind=kind, marks=Pegs())

    def with_peg(self, hole: int) -> Self:
        """Put a peg in a hole, or take it out."""
        pegs = self.pegs ^ {hole}
        return replace(
            self, pegs=pegs, marks=self.marks & pegs if self.kind is GoalKind.WHITE else self.marks
        )

    def with_mark(self, hole: int) -> Self:
        """Mark a hole, or unmark it. Only a pattern has more than one."""
        if self.kind is GoalKind.PATTERN:
            return replace(self, marks=self.marks ^ {hole})
        pegs = self.pegs | {hole} if self.kind is GoalKind.WHITE else self.pegs
        return replace(self, pegs=pegs, marks=Pegs({hole}))

    @cached_property
    def puzzle(self) -> Puzzle:
        if self.kind is GoalKind.STUCK:
            return Puzzle.most_stuck(self.pegs)
        if not self.marks:
            return Puzzle(self.pegs)
        return Puzzle(self.pegs, Goal(self.kind, self.marks, len(self.marks)))

    @property
    def lack(self) -> str | None:
        """What is still to be done before there is anything to solve."""
        if not self.pegs:
            return _("Choose holes on the board to put pegs in them.")
        if self.marks or not self.takes_marks:
            return None
        if self.kind is GoalKind.WHITE:
            return _("Choose which peg is the white one.")
        if self.kind is GoalKind.HOLE:
            return _("Mark the hole where the last peg must end.")
        return _("Mark the holes where pegs must be left.")
