"""A position in the making. Unlike a state it may be anything, even what the rules forbid."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from jeux.core.move_paths import Place


class PieceKind(NamedTuple):
    seat: int
    rank: int = 0  # tells a seat's pieces apart, where they are not all alike


@dataclass(frozen=True)
class Sketch:
    piles: Mapping[Place, tuple[PieceKind, ...]]  # each of one kind, and none empty
    to_act: int = 0
    extras: Mapping[str, int] = field(default_factory=dict)  # what the pieces do not show, by name

    def kind_at(self, place: Place) -> PieceKind | None:
        return self.piles[place][0] if place in self.piles else None

    def count_at(self, place: Place) -> int:
        return len(self.piles.get(place, ()))

    def count_of(self, seat: int) -> int:
        return sum(len(pile) for pile in self.piles.values() if pile[0].seat == seat)

    def with_pile(self, place: Place, kind: PieceKind, count: int = 1) -> Self:
        others = {other: pile for other, pile in self.piles.items() if other != place}
        return replace(self, piles=others | {place: (kind,) * count} if count else others)

    def without_top(self, place: Place) -> Self:
        kind = self.kind_at(place)
        return self if kind is None else self.with_pile(place, kind, self.count_at(place) - 1)

    def with_extra(self, name: str, value: int) -> Self:
        return replace(self, extras={**self.extras, name: value})


class SketchHistory:
    """The sketch, and its undo and redo stacks."""

    def __init__(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.past: list[Sketch] = []
        self.undone: list[Sketch] = []

    def change(self, sketch: Sketch) -> None:
        if sketch != self.sketch:
            self.past.append(self.sketch)
            self.sketch, self.undone = sketch, []

    def undo(self) -> None:
        if self.past:
            self.undone.append(self.sketch)
            self.sketch = self.past.pop()

    def redo(self) -> None:
        if self.undone:
            self.past.append(self.sketch)
            self.sketch = self.undone.pop()
