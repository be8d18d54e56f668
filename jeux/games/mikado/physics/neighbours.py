"""How a stick stands to the others: what lies on it, what it rests on and holds down, and why one moved."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from jeux.games.mikado.model.geometry import Flags, Floats, closest, from_above, length, point_along
from jeux.games.mikado.model.results import Blame, Cause
from jeux.games.mikado.model.sticks import LEVEL, THICKNESS
from jeux.games.mikado.physics.vertical import Prop
from jeux.games.mikado.physics.world import World

RESTING = THICKNESS + 0.1  # between the axes of two sticks that bear on each other
TRIAL_LIFTS = ((0.1,), (0.2, 0.3, 0.4), (0.4, 0.4, 0.4))  # one a step, in slices; the first step is slow
FOLLOWING = 0.15  # a stick below that rises this far with the trial lift was being held down
LEAST_SLIDE = 0.25  # of a neighbour's level movement: a hand that slid less did not drag it


class Relation(Enum):
    """Of another stick to the one in question."""

    LIES_ON = auto()
    PASSES_OVER = auto()
    SUPPORTS = auto()
    HELD_DOWN = auto()  # a see-saw: it supports the stick, and would tip without its weight
    PASSES_UNDER = auto()


class Neighbour(NamedTuple):
    stick: int
    relation: Relation
    along: float  # on the stick in question
    point: Floats  # on the neighbour's own axis


def neighbours(ends: Floats, stick: int, see_saws: Collection[int] = ()) -> list[Neighbour]:
    """The sticks that cross one, or bear on it. `see_saws` are those that it is known to hold down."""
    along, along_other, apart = closest(ends[stick], ends)
    along_plan, along_other_plan, apart_plan = closest(from_above(ends[stick]), from_above(ends))
    touches = apart < RESTING
    along, along_other = np.where(touches, (along, along_other), (along_plan, along_other_plan))
    points = point_along(ends, along_other)
    rises = points[:, 2] - point_along(ends[stick], along)[:, 2]
    found = []
    for other in np.flatnonzero((apart_plan < THICKNESS) & (abs(rises) > LEVEL)).tolist():
        if rises[other] > 0:
            relation = Relation.LIES_ON if touches[other] else Relation.PASSES_OVER
        elif touches[other]:
            relation = Relation.HELD_DOWN if other in see_saws else Relation.SUPPORTS
        else:
            relation = Relation.PASSES_UNDER
        found.append(Neighbour(other, relation, float(along[other]), points[other]))
    return found


def held_down(ends: Floats, stick: int) -> Iterator[frozenset[int] | None]:
    """The see-saws under a stick, found by simulating a very small lift: they follow it up.

    That takes most of a frame, so it is time-sliced: it yields None at each pause, and the answer last.
    """
    supports = [one for one in neighbours(ends, stick) if one.relation is Relation.SUPPORTS]
    if not supports:
        yield frozenset()
        return
    yield None
    world = World.at_rest(ends)
    rest = world.ends
    for lifts in TRIAL_LIFTS:
        yield None
        for lift in lifts:
            world.step([Prop(stick, end, rest[stick, end, 2] + lift) for end in (0, 1)], held=stick)
    rises = point_along(world.ends - rest, closest(rest[stick], rest)[1])[:, 2]
    yield frozenset(one.stick for one in supports if rises[one.stick] > FOLLOWING)


def blame(before: Floats, now: Floats, held: int, touched: Flags, moved: int) -> Blame | None:
    """What the held stick did to make another move. `touched` says which it has met since `before`."""
    if not touched.any():
        return None
    shifts = now - before
    travel = length(shifts).max(axis=1)
    # A stick that it never met was moved through one that it did.
    stick = moved if touched[moved] else int(np.where(touched, travel, -1).argmax())
    relations = {one.stick: one.relation for one in neighbours(before, held)}
    level, upright = length(from_above(shifts)).max(axis=1), abs(shifts[..., 2]).max(axis=1)
    is_dragged = level[stick] > upright[stick] and level[held] > LEAST_SLIDE * level[stick]
    match relations.get(stick):
        case Relation.LIES_ON:
            return Blame(Cause.DRAGGED if is_dragged else Cause.LAY_ON, stick)
        case Relation.SUPPORTS:
            return Blame(Cause.DRAGGED if is_dragged else Cause.HELD_DOWN, stick)
    return Blame(Cause.KNOCKED, stick)
