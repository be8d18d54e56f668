"""Check that the dice are fair and show the value played, and time their simulation and their drawing."""

import argparse
import math
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field

from pymunk import Vec2d

from jeux.core.chance import FACES, Chance
from jeux.ui.dice import IVORY_DIE, picture
from jeux.ui.dice.cube import CORE, NORMALS, ROUNDING, DiePose, Rotation
from jeux.ui.dice.throw import REACH, simulate, within

CHI_SQUARE_LIMITS = {FACES: 15.09, FACES**2: 57.34}  # by outcomes; fair dice exceed them once in a hundred
WIDEST = CORE * math.sqrt(2) + ROUNDING  # from the centre of a die that lies flat
THROWS_A_GAME = 100
RUNS = 100
PICTURES, PIXELS = 1000, 90


@dataclass
class ThrowLog:
    shown: list[tuple[int, ...]] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    costs: list[float] = field(default_factory=list)
    faults: Counter[str] = field(default_factory=Counter)


def chi_square(seen: Iterable[Hashable], outcomes: int) -> float:
    counts = Counter(seen)
    expected = counts.total() / outcomes
    never_seen = outcomes - len(counts)
    return sum((count - expected) ** 2 / expected for count in counts.values()) + never_seen * expected


def face_up(pose: DiePose) -> int | None:
    """Read from the normals that the pips are drawn by. None for a die that does not lie flat."""
    upward = [z for _x, _y, z in pose.turn.axes]
    flat = (face for face, normal in NORMALS.items() if math.dist(normal, upward) < 1e-6)
    return next(flat, None) if pose.hop == 0 else None


def any_pose(place: Vec2d, luck: random.Random) -> DiePose:
    return DiePose(
        place, luck.random(), Rotation.about(*(luck.uniform(-math.pi, math.pi) for _axis in "xyz"))
    )


def throw_once(values: tuple[int, ...], luck: random.Random, tally: ThrowLog) -> None:
    """In a tray of any size, from anywhere in it, with anything from a nudge to a wild flick."""
    floor = Vec2d(luck.uniform(3.5, 14), luck.uniform(2, 10))
    palm = Vec2d(luck.uniform(0, floor.x), luck.uniform(0, floor.y))
    spread = Vec2d.from_polar(REACH, luck.uniform(0, math.tau))
    starts = [any_pose(within(floor, place), luck) for place in (palm + spread, palm - spread)]
    fling = Vec2d.from_polar(10 ** luck.uniform(0, 3), luck.uniform(0, math.tau))
    began = time.process_time()
    throw = simulate(floor, starts, fling, values, luck)
    tally.costs.append(time.process_time() - began)
    tally.seconds.append(throw.seconds)
    first, second = ends = throw.poses(throw.seconds)
    shown = tuple(face_up(pose) or 0 for pose in ends)
    tally.shown.append(shown)
    tally.faults["not flat with the value played on top"] += shown != values
    tally.faults["overlapping at rest"] += first.place.get_distance(second.place) < 2 * WIDEST
    tally.faults["outside the tray at rest"] += any(
        within(floor, end.place, WIDEST) != end.place for end in ends
    )


def values_of(count: int, run: int) -> list[tuple[int, ...]]:
    """No two runs have a game in common."""
    games = math.ceil(count / THROWS_A_GAME)
    numbers = (divmod(index, THROWS_A_GAME) for index in range(count))
    return [Chance(run * games + game, number).dice(2) for game, number in numbers]


def throw_many(count: int, run: int) -> ThrowLog:
    luck, tally = random.Random(run), ThrowLog()
    for values in values_of(count, run):
        throw_once(values, luck, tally)
    return tally


def report_runs(count: int, first: int) -> None:
    """One run in a hundred fails by chance. A bias would fail many, and all of them together."""
    together: Counter[Hashable] = Counter()
    over = 0
    for run in range(first, first + RUNS):
        pairs = values_of(count, run)
        over += chi_square(pairs, FACES**2) >= CHI_SQUARE_LIMITS[FACES**2]
        together.update(pairs)
    print(f"runs whose pairs are over the limit, this one included: {over} of {RUNS} (values only)")
    print(f"chi-square of their {together.total()} pairs: {chi_square(together.elements(), FACES**2):.2f}")


def drawing_cost(luck: random.Random) -> float:
    poses = [any_pose(Vec2d(0, 0), luck)._replace(hop=0.0) for _picture in range(PICTURES)]
    began = time.process_time()
    for pose in poses:
        picture.shadow(pose, PIXELS)
        picture.die(pose, PIXELS, IVORY_DIE)
    return (time.process_time() - began) / PICTURES


def report(tally: ThrowLog) -> bool:
    """Returns whether all is well."""
    is_sound = not tally.faults.total()
    faces = [face for pair in tally.shown for face in pair]
    for name, seen, outcomes in (("faces", faces, FACES), ("pairs", tally.shown, FACES**2)):
        score, limit = chi_square(seen, outcomes), CHI_SQUARE_LIMITS[outcomes]
        print(f"chi-square of the {name}: {score:.2f} (limit {limit})")
        is_sound &= score < limit
    for fault, count in tally.faults.items():
        print(f"{fault}: {count} of {len(tally.shown)}")
    print(f"a throw lasts {statistics.median(tally.seconds):.2f} s (longest {max(tally.seconds):.2f} s)")
    print(f"simulating it takes {1000 * statistics.fmean(tally.costs):.1f} ms")
    return is_sound


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throws", type=int, default=60_000)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.throws < 1:
        parser.error("there must be at least one throw")
    is_sound = report(throw_many(arguments.throws, arguments.seed))
    report_runs(arguments.throws, arguments.seed)
    cost = drawing_cost(random.Random(arguments.seed))
    print(f"drawing a tumbling die of {PIXELS} pixels, with its shadows, takes {1000 * cost:.2f} ms")
    return not is_sound


if __name__ == "__main__":
    sys.exit(main())
