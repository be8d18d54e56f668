"""Vectorised move generation for self-play. Each position is turned so that Dark is to move.

A batch is three rows of `fastboard`'s bitboards: the mover's pieces, the other's, and the kings of both.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from jeux.games.checkers.board import SIZE, SQUARES
from jeux.games.checkers.fastboard import ALL, CROWNING, WIDTH
from jeux.games.checkers.network import INPUTS, KING, MAN, SCALE, Floats
from jeux.games.checkers.rules import DARK

Masks = NDArray[np.int64]
Batch = NDArray[np.int64]
Indices = NDArray[np.intp]

SHIFTS = (4, 5, -4, -5)  # the four diagonals, of which men have the first two
MATERIAL = (np.repeat([MAN, KING, -MAN, -KING], len(SQUARES)) / SCALE).astype(np.float32)  # of each input
REVERSED_BYTES = np.array([int(f"{byte:08b}"[::-1], 2) for byte in range(256)], np.uint8)


class BatchMoves(NamedTuple):
    parents: Indices  # the position that each is played in
    children: Batch  # the position that it leads to


def steps(batch: Batch) -> BatchMoves:
    found = []
    for shift in SHIFTS:
        for parents, origins in _members(_able_to_step(batch, shift)):
            found.append(BatchMoves(parents, _moved(batch[:, parents], origins, _shifted(origins, shift))))
    return _finished(found)


def jumps(batch: Batch, forced_capture: bool) -> BatchMoves:
    parents, jumpers = np.arange(batch.shape[1]), batch[0]
    found = []
    while len(parents):
        longer, landings = _one_jump(batch, jumpers)
        parents, batch, jumpers = parents[longer.parents], longer.children, landings
        may_stop = np.ones(len(parents), bool)
        if forced_capture:
            may_stop = ~np.any([_able_to_jump(batch, jumpers, shift) for shift in SHIFTS], axis=0)
        found.append(BatchMoves(parents[may_stop], batch[:, may_stop]))
    return _finished(found)


def legal_moves(batch: Batch, forced_capture: bool) -> tuple[BatchMoves, BatchMoves]:
    """The jumps, and the steps."""
    captures, quiet = jumps(batch, forced_capture), steps(batch)
    if forced_capture:
        allowed = ~np.isin(quiet.parents, captures.parents)
        quiet = BatchMoves(quiet.parents[allowed], quiet.children[:, allowed])
    return captures, quiet


def can_step(batch: Batch) -> NDArray[np.bool_]:
    able: Masks = np.bitwise_or.reduce([_able_to_step(batch, shift) for shift in SHIFTS])
    return able.astype(bool)


def joined(some: list[BatchMoves]) -> BatchMoves:
    some = [BatchMoves(np.empty(0, np.intp), np.empty((3, 0), np.int64)), *some]
    return BatchMoves(
        np.hstack([moves.parents for moves in some]), np.hstack([moves.children for moves in some])
    )


def inputs(batch: Batch) -> Floats:
    """For each position and square: whether it holds the mover's man or king, then the other's."""
    mine, theirs, kings = batch
    planes = np.column_stack([mine & ~kings, mine & kings, theirs & ~kings, theirs & kings])
    # A byte for every two rows, which leaves the spare bits out.
    packed = np.stack([planes >> start for start in range(0, WIDTH, SIZE + 1)], axis=-1).astype(np.uint8)
    return np.unpackbits(packed, bitorder="little").reshape(-1, INPUTS).astype(np.float32)


def _one_jump(batch: Batch, jumpers: Masks) -> tuple[BatchMoves, Masks]:
    """Each single jump of those pieces, with the board not yet turned, and where it lands."""
    found, landings = [], [jumpers[:0]]
    for shift in SHIFTS:
        for parents, origins in _members(_able_to_jump(batch, jumpers, shift)):
            landings.append(_shifted(origins, 2 * shift))
            children = _moved(batch[:, parents], origins, landings[-1])
            found.append(BatchMoves(parents, children & ~_shifted(origins, shift)))
    return joined(found), np.hstack(landings)


def _able_to_step(batch: Batch, shift: int) -> Masks:
    mine, theirs, kings = batch
    movers: Masks = mine if shift > 0 else mine & kings
    return movers & _shifted(ALL ^ mine ^ theirs, -shift)


def _able_to_jump(batch: Batch, jumpers: Masks, shift: int) -> Masks:
    mine, theirs, kings = batch
    exposed = theirs & _shifted(ALL ^ mine ^ theirs, -shift)
    return (jumpers if shift > 0 else jumpers & kings) & _shifted(exposed, -shift)


def _moved(batch: Batch, origins: Masks, targets: Masks) -> Batch:
    mine, theirs, kings = batch
    ends = origins | targets
    return np.stack([mine ^ ends, theirs, np.where(origins & kings, kings ^ ends, kings)])


def _finished(found: list[BatchMoves]) -> BatchMoves:
    """Crown the men who have arrived, and turn the board round for the other player."""
    parents, (mine, theirs, kings) = joined(found)
    masks = np.stack([theirs, mine, kings | mine & CROWNING[DARK]])
    backwards = REVERSED_BYTES[masks.view(np.uint8)].view(np.int64).byteswap()
    return BatchMoves(parents, backwards >> (np.iinfo(np.int64).bits - WIDTH) & ALL)


def _members(masks: Masks) -> Iterator[tuple[Indices, Masks]]:
    """The lowest square of every mask that has one, then the next, and so on."""
    owners = np.arange(len(masks))
    while len(left := np.flatnonzero(masks)):
        owners, masks = owners[left], masks[left]
        lowest = masks & -masks
        yield owners, lowest
        masks = masks ^ lowest


def _shifted(masks: Masks, shift: int) -> Masks:
    return masks << shift if shift > 0 else masks >> -shift
