"""What came of a drop or of a try at a stick, as the record keeps it: loading a game simulates nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from jeux.core.errors import BadPosition, IllegalMove
from jeux.core.language import _
from jeux.games.mikado.model.sticks import (
    MIKADO,
    Heap,
    Stick,
    colours_of,
    ends_of,
    heap_text,
    impossibility,
    parse_heap,
)


class Verdict(StrEnum):
    FELL = "fell"  # a good drop
    AGAIN = "again"  # a bad one
    TAKEN = "taken"
    MOVED = "moved"  # a fault: another stick moved
    RELEASED = "released"  # a fault: the player let go


FAULTS = (Verdict.MOVED, Verdict.RELEASED)
LONGEST_MOVE = 1e9  # seconds


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    seconds: float
    heap: Heap = ()
    barrier: Stick | None = None
    moved: int | None = None  # the first stick to move too far; the barrier counts after the heap

    @property
    def text(self) -> str:
        """As in `moved 7 1.25|the heap|the barrier`, with the sticks counted from 1."""
        moved = "" if self.moved is None else f" {self.moved + 1}"
        seconds = min(max(0.0, self.seconds), LONGEST_MOVE)
        barrier = f"|{heap_text((self.barrier,))}" if self.barrier else ""
        return f"{self.verdict}{moved} {seconds:.2f}|{heap_text(self.heap)}{barrier}"

    def fits_drop(self, bundle: Sequence[str]) -> bool:
        fallen = {Verdict.FELL: sorted(bundle), Verdict.AGAIN: []}.get(self.verdict)
        return sorted(colours_of(self.heap)) == fallen and not self.barrier

    def fits_pick(self, heap: Heap, barrier: Stick | None, stick: int) -> bool:
        colours = list(colours_of(heap))
        others = set(range(len(with_barrier(heap, barrier)))) - {stick}
        if self.verdict == Verdict.TAKEN:
            del colours[stick]
        return (
            self.verdict in (Verdict.TAKEN, *FAULTS)
            and list(colours_of(self.heap)) == colours
            and bool(self.barrier) == bool(barrier)
            and (self.moved is None or self.moved in others)
        )


def with_barrier(heap: Heap, barrier: Stick | None) -> Heap:
    """All that lies on the table."""
    return (*heap, barrier) if barrier else heap


def parse_result(text: str) -> Result:
    head = rf"({'|'.join(Verdict)})(?: ([1-9][0-9]?))? ([0-9]{{1,10}}(?:\.[0-9]{{1,6}})?)"
    found = re.fullmatch(rf"{head}\|([^|]*)(?:\|({MIKADO} [^|;]*))?", text)
    if not found or (found[1] == Verdict.MOVED) != bool(found[2]):
        raise misfit()
    try:
        heap, barrier = parse_heap(found[4]), parse_heap(found[5] or "")
    except BadPosition as error:
        raise misfit() from error
    if why := impossibility(ends_of(heap + barrier)):
        raise IllegalMove(why)
    moved = int(found[2]) - 1 if found[2] else None
    return Result(Verdict(found[1]), float(found[3]), heap, barrier[0] if barrier else None, moved)


def misfit() -> IllegalMove:
    return IllegalMove(_("This move cannot have left the sticks like that."))
