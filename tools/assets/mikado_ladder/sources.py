"""The heaps that each chapter tries, the most promising first."""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, product
from typing import NamedTuple

import numpy as np

from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.moves import SIDES, Gesture, Technique
from jeux.games.mikado.model.sticks import ends_of
from tools.assets.mikado_ladder.heaps import laid_out, topped
from tools.assets.mikado_ladder.locks import bred
from tools.assets.mikado_ladder.search.costs import HOPELESS, OPENERS, PLAIN_TIPPING, counterweight
from tools.assets.mikado_ladder.search.falls import fall
from tools.assets.mikado_ladder.search.handfuls import Pose, in_the_air, rounded, scattered
from tools.assets.mikado_ladder.search.mutation import OTHER_IDEA, Lock
from tools.assets.mikado_ladder.search.planning import plan
from tools.assets.mikado_ladder.search.survey import ROOMY, Quarry, Survey
from tools.assets.mikado_ladder.search.sweeps import TECHNIQUES

LINEAGES = {"pull": 24, "roll": 14, "tilt": 14, "press": 40, "lever": 24, "lanes": 220}
HANDFUL, SAMPLES = 24, 600  # sticks to choose from, and the choices that are weighed
SPARE_STICKS, ABOVE_ALL = 24, 2.0  # to top a lock up from, and their lowest layer
APART, PLACINGS = 85.0, 12  # two locks of a knot from its middle, and the ways of turning them that are tried
LOOSE = (0.45, -0.3)  # twists; a whole bundle that is tighter can hardly ever be cleared
BUNDLES = 10
ASIDE = (0.0, 0.15, -0.15, 0.3, -0.3, 0.45, -0.45)
NARROW = (0.15, 0.42)  # millimetres of air


class Find(NamedTuple):
    origin: str  # the handful or the bundle that it comes from
    ends: Floats
    planned: Sequence[Gesture] = ()  # for the proof to try first
    mikado: int | None = None  # the black stick


def sampled(cost: Callable[[Survey], Floats], size: int) -> Iterator[Find]:
    """For an idea that is common enough to be met at random."""
    for luck in count():
        random = np.random.default_rng([luck, size])
        quarry = Quarry(in_the_air(scattered(HANDFUL, random)))
        survey = Survey(quarry, quarry.sample(size, SAMPLES, random))
        costs = cost(survey) + survey.count_pairs(quarry.grazes)
        if costs.min() < HOPELESS:
            yield Find(f"{size} sticks, luck {luck}", quarry.ends[survey.batch[costs.argmin()]])


def temptations(survey: Survey) -> Floats:
    """Lifts clear it, and the more free sticks that have to wait, the better."""
    waiting = (survey.lift_shifts > PLAIN_TIPPING) & ~survey.is_covered
    costs = counterweight(survey)
    return np.where(costs < HOPELESS, costs - 2 * waiting.sum(axis=1), HOPELESS)


def locks(idea: str, size: int) -> Iterator[Find]:
    """Topped up to that size. The lever's has one stick more at least, to be the Mikado."""
    technique = OPENERS[idea]
    has_lever = technique == Technique.FLICK
    for origin, lock in _bred(idea):
        ends = _topped_up(lock.poses, max(size, len(lock.poses) + has_lever))
        keys = [Gesture(technique, lock.key, side) for side in SIDES[technique]]
        if not has_lever:
            yield Find(origin, ends, keys)
        elif len(ends) > len(lock.poses):
            yield Find(origin, ends, [Gesture(Technique.LIFT, len(ends) - 1), *keys], len(ends) - 1)


def lanes(_size: int) -> Iterator[Find]:
    """The key is moved aside until its lane is narrow enough, since a careful hand forgives much."""
    for origin, lock in _bred("lanes"):
        pulls = [Gesture(Technique.PULL, lock.key, side) for side in SIDES[Technique.PULL]]
        handfuls = (in_the_air(_key_moved(lock, aside)) for aside in ASIDE)
        narrow = (ends for ends in handfuls if NARROW[0] < _lane_width(ends, lock.key) < NARROW[1])
        yield from (Find(origin, ends, pulls) for ends in narrow)


def knots(ideas: tuple[str, str], size: int) -> Iterator[Find]:
    """Two locks side by side, with sticks over both, that seem to need two gestures besides lifts."""
    random = np.random.default_rng(size)
    pairs = zip(*(reversed(_bred(idea)) for idea in ideas), strict=False)
    for ((first, one), (second, other)), _placing in product(pairs, range(PLACINGS)):
        ends = _topped_up((*_placed(one, -APART, random), *_placed(other, APART, random)), size)
        planned = plan(ends) or ()
        if sum(gesture.technique != Technique.LIFT for gesture in planned) >= len(ideas):
            yield Find(f"{first}; {second}", ends, planned)


def bundles(_size: int) -> Iterator[Find]:
    """The game's own falls. The Mikado is won half way."""
    for luck in range(BUNDLES):
        seed = HeapSeed(luck, LOOSE[luck % len(LOOSE)])
        if planned := plan(fall(seed)):
            yield Find(seed.code, fall(seed), planned, planned[len(planned) // 2].stick)


def _bred(idea: str) -> list[tuple[str, Lock]]:
    """From the one that most needs its gesture."""
    found = ((f"{idea}, luck {luck}", bred(idea, luck)) for luck in range(LINEAGES[idea]))
    return sorted((named for named in found if named[1].cost < OTHER_IDEA), key=lambda named: named[1].cost)


def _key_moved(lock: Lock, aside: float) -> tuple[Pose, ...]:
    x, y, heading, layer = lock.poses[lock.key]
    key = rounded(np.array([x - aside * np.sin(heading), y + aside * np.cos(heading)]), heading, layer)
    return (*lock.poses[: lock.key], key, *lock.poses[lock.key + 1 :])


def _lane_width(ends: Floats, key: int) -> float:
    """The most air beside the key on any way by which it can be pulled, once the handful has fallen."""
    if (heap := laid_out(ends)) is None:
        return np.inf
    overhead, beside = Survey(Quarry(ends_of(heap)), np.arange(len(heap))[None]).room
    is_open = (overhead[0, key] > ROOMY) & (TECHNIQUES == Technique.PULL)
    return float(beside[0, key][is_open].max(initial=-np.inf))


def _placed(lock: Lock, x: float, random: np.random.Generator) -> list[Pose]:
    """Turned at random about its own middle, which is then put at that place."""
    turn, places = random.uniform(0, 2 * np.pi), np.array([complex(pose.x, pose.y) for pose in lock.poses])
    places = x + (places - places.mean()) * np.exp(1j * turn)
    return [
        Pose(place.real, place.imag, pose.heading + turn, pose.layer)
        for pose, place in zip(lock.poses, places.tolist(), strict=True)
    ]


def _topped_up(poses: tuple[Pose, ...], size: int) -> Floats:
    """As far towards that size as there are sticks that will lie loose on it."""
    spare = scattered(SPARE_STICKS, np.random.default_rng(size), ABOVE_ALL)
    quarry, sticks = Quarry(in_the_air((*poses, *spare))), tuple(range(len(poses)))
    while len(sticks) < size and (more := topped(quarry, sticks)):
        sticks = more
    return quarry.ends[list(sticks)]
