"""What a player of the triangle sets out to do, and the short text that names it as an option."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from jeux.core.language import N_, _, ngettext
from jeux.games.triangle.board import HOLES, Pegs, open_jumps

MOST_PEGS = len(HOLES) - 1


class Kind(StrEnum):
    ONE = "one"  # leave one peg
    HOLE = "hole"  # `hole 13`: leave one peg, in that hole
    WHITE = "white"  # `white 5`: the peg that starts in that hole is the white one, and is left last
    PATTERN = "pattern"  # `pattern 1 11 15`: leave pegs in just those holes
    STUCK = "stuck"  # `stuck 8`: have no jump left, with that many pegs or more


KIND_NAMES = {
    Kind.ONE: N_("One peg left"),
    Kind.HOLE: N_("The marked hole"),
    Kind.WHITE: N_("The white peg"),
    Kind.PATTERN: N_("A pattern"),
    Kind.STUCK: N_("A dead end"),
}


@dataclass(frozen=True)
class Goal:
    kind: Kind = Kind.ONE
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
            case Kind.ONE, []:
                return cls()
            case Kind.HOLE | Kind.WHITE, [_hole]:
                return cls(Kind(word), holes)
            case Kind.PATTERN, _holes if 0 < len(holes) < MOST_PEGS:
                return cls(Kind.PATTERN, holes, len(holes))
            case Kind.STUCK, [count] if count < MOST_PEGS:
                return cls(Kind.STUCK, pegs_left=count)
        return None

    @property
    def numbers(self) -> list[int]:
        return [self.pegs_left] if self.kind is Kind.STUCK else sorted(self.holes)

    @property
    def text(self) -> str:
        return " ".join([self.kind, *map(str, self.numbers)])

    @property
    def marked(self) -> Pegs:
        """The holes in which pegs must be left."""
        return Pegs() if self.kind is Kind.WHITE else self.holes

    @property
    def white(self) -> int | None:
        """Where the white peg starts, if the goal is to leave it last."""
        return min(self.holes) if self.kind is Kind.WHITE else None

    def sentence(self) -> str:
        match self.kind:
            case Kind.ONE:
                return _("Leave a single peg.")
            case Kind.HOLE:
                return _("Leave a single peg, in the marked hole.")
            case Kind.WHITE:
                return _("Leave only the white peg.")
            case Kind.PATTERN:
                return _("Leave a peg in each marked hole, and no other.")
            case Kind.STUCK:
                return ngettext(
                    "Get stuck with {count} peg left.", "Get stuck with {count} pegs left.", self.pegs_left
                )

    def verdict(self, pegs: Pegs, has_white: bool) -> bool | None:
        """None while play goes on. Once there is no jump, or none could help, whether the goal is met."""
        if self.kind is Kind.WHITE and not has_white:
            return False
        is_stuck = not open_jumps(pegs)
        if not is_stuck and len(pegs) > self.pegs_left:
            return None
        if self.kind is Kind.STUCK:
            return is_stuck and len(pegs) >= self.pegs_left
        return pegs == self.marked if self.marked else len(pegs) == 1

    def turned(self, symmetry: Mapping[int, int]) -> Self:
        return replace(self, holes=Pegs(symmetry[hole] for hole in self.holes))


LEAVE_ONE = Goal()


def goal_of(options: Mapping[str, object]) -> Goal:
    return Goal.read(options["goal"]) or LEAVE_ONE
