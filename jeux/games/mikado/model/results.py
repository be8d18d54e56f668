"""What came of a drop or of a try at a stick, as the record keeps it: loading a game simulates nothing."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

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


class Cause(StrEnum):
    """What passed between the held stick and a neighbour."""

    LAY_ON = "lay"
    HELD_DOWN = "held"
    DRAGGED = "dragged"
    KNOCKED = "knocked"


class Blame(NamedTuple):
    cause: Cause
    stick: int  # that neighbour: the stick that moved too far, or else one that moved it


SIMULATED = "simulated"  # marks a fall; release 1.0 toppled the same code into another heap
FAULTS = (Verdict.MOVED, Verdict.RELEASED)
LONGEST_MOVE = 1e9  # seconds
RESULT = re.compile(
    rf"(?P<verdict>{'|'.join(Verdict)})(?: (?P<moved>[1-9][0-9]?))?"
    r" (?P<seconds>[0-9]{1,10}(?:\.[0-9]{1,6})?)"
    rf"(?: (?P<cause>{'|'.join(Cause)}) (?P<blamed>[1-9][0-9]?)| (?P<simulated>{SIMULATED}))?"
    rf"\|(?P<heap>[^|]*)(?:\|(?P<barrier>{MIKADO} [^|;]*))?"
)


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    seconds: float
    heap: Heap = ()
    barrier: Stick | None = None
    moved: int | None = None  # the first stick to move too far; the barrier counts after the heap
    blame: Blame | None = None
    is_simulated_fall: bool = False

    @property
    def text(self) -> str:
        """As in `moved 7 1.25 knocked 7|the heap|the barrier`, with the sticks counted from 1."""
        moved = "" if self.moved is None else f" {self.moved + 1}"
        seconds = min(max(0.0, self.seconds), LONGEST_MOVE)
        detail = f" {self.blame.cause} {self.blame.stick + 1}" if self.blame else ""
        detail += f" {SIMULATED}" if self.is_simulated_fall else ""
        barrier = f"|{heap_text((self.barrier,))}" if self.barrier else ""
        return f"{self.verdict}{moved} {seconds:.2f}{detail}|{heap_text(self.heap)}{barrier}"

    def fits_drop(self, bundle: Sequence[str]) -> bool:
        fallen = {Verdict.FELL: sorted(bundle), Verdict.AGAIN: []}.get(self.verdict)
        return sorted(colours_of(self.heap)) == fallen and not self.barrier

    def fits_pick(self, heap: Heap, barrier: Stick | None, stick: int, forfeits: bool) -> bool:
        colours = list(colours_of(heap))
        others = set(range(len(with_barrier(heap, barrier)))) - {stick}
        if self.verdict == Verdict.TAKEN or forfeits:
            del colours[stick]
        return (
            self.verdict in (Verdict.TAKEN, *FAULTS)
            and list(colours_of(self.heap)) == colours
            and bool(self.barrier) == bool(barrier)
            and (self.moved is None or self.moved in others)
            and (self.blame is None or self.blame.stick in others)
        )


def with_barrier(heap: Heap, barrier: Stick | None) -> Heap:
    """All that lies on the table."""
    return (*heap, barrier) if barrier else heap


def parse_result(text: str) -> Result:
    found = RESULT.fullmatch(text)
    if not found or (found["verdict"] == Verdict.MOVED) != bool(found["moved"]):
        raise misfit()
    try:
        heap, barrier = parse_heap(found["heap"]), parse_heap(found["barrier"] or "")
    except BadPosition as error:
        raise misfit() from error
    if why := impossibility(ends_of(heap + barrier)):
        raise IllegalMove(why)
    return Result(
        Verdict(found["verdict"]),
        float(found["seconds"]),
        heap,
        barrier[0] if barrier else None,
        int(found["moved"]) - 1 if found["moved"] else None,
        Blame(Cause(found["cause"]), int(found["blamed"]) - 1) if found["cause"] else None,
        bool(found["simulated"]),
    )


def misfit() -> IllegalMove:
    return IllegalMove(_("This move cannot have left the sticks like that."))
