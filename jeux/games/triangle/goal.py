"""What a player of the triangle sets out to do, and the short text that names it as an option."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from jeux.core.language import N_, _, ngettext
from jeux.games.triangle.board import HOLES, Pegs, open_jumps

MOST_PEGS = len(HOLES) - 1


class GoalKind(StrEnum):
    ONE = "one"  # leave one peg
    HOLE = "hole"  # `hole 13`: leave one peg, in that hole
    WHITE = "white"  # `white 5`: the peg that starts in that hole is the white one, and is left last
    PATTERN = "pattern"  # `pattern 1 11 15`: leave pegs in just those holes
    STUCK = "stuck"  # `stuck 8`: have no jump left, with that many pegs or more


KIND_NAMES = {
    GoalKind.ONE: N_("One peg left"),
    GoalKind.HOLE: N_("The marked hole"),
    GoalKind.WHITE: N_("The white peg"),
    GoalKind.PATTERN: N_("A pattern"),
    GoalKind.STUCK: N_("A dead end"),
}


@dataclass(frozen=True)
class Goal:
    kind: GoalKind = GoalKind.ONE
    holes: Pegs = frozenset()
    pegs_left: int = 1

    @classmethod
    def read(cls, text: object) -> Self | None:
        """The goal that a text names, if it names one."""
        if not isinstance(text, str) or not re.fullmatch("[a-z]+( [0-9]{1,2})*", text):
            return None
        word, *rest = text.split()
        numbers = [int(number) for number in rest]
        holes = Pegs(numbers)
        if not holes.issubset(HOLES) or len(holes) < len(numbers):
            return None
        match word, numbers:
            case GoalKind.ONE, []:
                return cls()
            case GoalKind.HOLE | GoalKind.WHITE, [_hole]:
                return cls(GoalKind(word), holes)
            case GoalKind.PATTERN, _holes if 0 < len(holes) < MOST_PEGS:
                return cls(GoalKind.PATTERN, holes, len(holes))
            case GoalKind.STUCK, [count] if count < MOST_PEGS:
                return cls(GoalKind.STUCK, pegs_left=count)
        return None

    @property
    def numbers(self) -> list[int]:
        return [self.pegs_left] if self.kind is GoalKind.STUCK else sorted(self.holes)

    @property
    def text(self) -> str:
        return " ".join([self.kind, *map(str, self.numbers)])

    @property
    def marked(self) -> Pegs:
        """The holes in which pegs must be left."""
        return Pegs() if self.kind is GoalKind.WHITE else self.holes

    @property
    def white(self) -> int | None:
        """Where the white peg starts, if the goal is to leave it last."""
        return min(self.holes) if self.kind is GoalKind.WHITE else None

    def sentence(self) -> str:
        match self.kind:
            case GoalKind.ONE:
                return _("Leave a single peg.")
            case GoalKind.HOLE:
                return _("Leave a single peg, in the marked hole.")
            case GoalKind.WHITE:
                return _("Leave only the white peg.")
            case GoalKind.PATTERN:
                return _("Leave a peg in each marked hole, and no other.")
            case GoalKind.STUCK:
                return ngettext(
                    "Get stuck with {count} peg left.", "Get stuck with {count} pegs left.", self.pegs_left
                )

    def verdict(self, pegs: Pegs, has_white: bool) -> bool | None:
        """None while play goes on. Once there is no jump, or none could help, whether the goal is met."""
        if self.kind is GoalKind.WHITE and not has_white:
            return False
        is_stuck = not open_jumps(pegs)
        if not is_stuck and len(pegs) > self.pegs_left:
            return None
        if self.kind is GoalKind.STUCK:
            return is_stuck and len(pegs) >= self.pegs_left
        return pegs == self.marked if self.marked else len(pegs) == 1

    def turned(self, symmetry: Mapping[int, int]) -> Self:
        return replace(self, holes=Pegs(symmetry[hole] for hole in self.holes))


LEAVE_ONE = Goal()


def goal_of(options: Mapping[str, object]) -> Goal:
    return Goal.read(options["goal"]) or LEAVE_ONE
