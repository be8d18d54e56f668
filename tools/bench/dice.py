"""Check that the dice are fair and show the value played, and time their simulation and their drawing.

It exits with 1 only if the pooled throws are unfair, or a simulated throw comes to rest wrongly.
"""

import argparse
import math
import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain

from pymunk import Vec2d

from jeux.core.chance import FACES, Chance
from jeux.ui.dice import IVORY_DIE, picture
from jeux.ui.dice.cube import CORE, NORMALS, ROUNDING, DiePose, Rotation
from jeux.ui.dice.throw import REACH, simulate, within

# Critical values of chi-square at p = 1e-6, by number of outcomes. Bad luck then all but never fails fair
# dice, while a bias still shows, since its chi-square grows in step with the number of throws.
CRITICAL_VALUES = {FACES: 35.89, FACES**2: 89.95}
WIDEST = CORE * math.sqrt(2) + ROUNDING  # from the centre of a die that lies flat
THROWS_A_GAME = 100
GAMES_A_RUN = 10**9  # so that no two runs share a seed
SIMULATED, POOLED = 60_000, 6_000_000
FEWEST_POOLED = 10_000  # with few throws, the statistic strays from the chi-square law
PICTURES, PIXELS = 1000, 90


@dataclass
class ThrowLog:
    shown: list[tuple[int, ...]] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    costs: list[float] = field(default_factory=list)
    faults: Counter[str] = field(default_factory=Counter)


def chi_square(counts: Collection[int], outcomes: int) -> float:
    """Pearson's statistic against equal chances. `counts` may leave out what was never seen."""
    expected = sum(counts) / outcomes
    never_seen = outcomes - len(counts)
    return sum((count - expected) ** 2 / expected for count in counts) + never_seen * expected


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


def values_of(throws: range, run: int) -> Iterator[tuple[int, ...]]:
    for index in throws:
        game, number = divmod(index, THROWS_A_GAME)
        yield Chance(run * GAMES_A_RUN + game, number).dice(2)


def throw_many(count: int, run: int) -> ThrowLog:
    luck, tally = random.Random(run), ThrowLog()
    for values in values_of(range(count), run):
        throw_once(values, luck, tally)
    return tally


def report_fairness(throws: Iterable[tuple[int, ...]]) -> bool:
    """Chi-square tests of the faces, for a loaded die, and of the ordered pairs, for dice that are linked."""
    pairs, faces = Counter(throws), Counter[int]()
    for pair, count in pairs.items():
        for face in pair:
            faces[face] += count
    is_fair = True
    for name, counts, outcomes in (("faces", faces.values(), FACES), ("pairs", pairs.values(), FACES**2)):
        score, critical = chi_square(counts, outcomes), CRITICAL_VALUES[outcomes]
        print(f"chi-square of the {name} of {pairs.total()} throws: {score:.2f} (unfair from {critical})")
        is_fair &= score < critical
    return is_fair


def drawing_cost(luck: random.Random) -> float:
    poses = [any_pose(Vec2d(0, 0), luck)._replace(hop=0.0) for _picture in range(PICTURES)]
    began = time.process_time()
    for pose in poses:
        picture.shadow(pose, PIXELS)
        picture.die(pose, PIXELS, IVORY_DIE)
    return (time.process_time() - began) / PICTURES


def report(tally: ThrowLog, unsimulated: Iterable[tuple[int, ...]] = ()) -> bool:
    """Print the figures, and return whether the dice are sound.

    Pooling: the faces shown are tested together with more values, since a value is far cheaper to draw than
    to simulate and only a large sample reveals a slight bias.
    """
    is_fair = report_fairness(chain(tally.shown, unsimulated))
    for fault, count in tally.faults.items():
        print(f"{fault}: {count} of {len(tally.shown)}")
    print(f"a throw lasts {statistics.median(tally.seconds):.2f} s (longest {max(tally.seconds):.2f} s)")
    print(f"simulating it takes {1000 * statistics.fmean(tally.costs):.1f} ms")
    return is_fair and not tally.faults.total()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throws", type=int, default=SIMULATED, help="to simulate (default: %(default)s)")
    parser.add_argument(
        "--pooled", type=int, default=POOLED, help="to test for fairness, in all (default: %(default)s)"
    )
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    if arguments.throws < 1:
        parser.error("there must be at least one throw")
    if arguments.pooled < FEWEST_POOLED:
        parser.error(f"the test of fairness needs at least {FEWEST_POOLED} pooled throws")
    unsimulated = values_of(range(arguments.throws, arguments.pooled), arguments.seed)
    is_sound = report(throw_many(arguments.throws, arguments.seed), unsimulated)
    cost = drawing_cost(random.Random(arguments.seed))
    print(f"drawing a tumbling die of {PIXELS} pixels, with its shadows, takes {1000 * cost:.2f} ms")
    return not is_sound


if __name__ == "__main__":
    sys.exit(main())
