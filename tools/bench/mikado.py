"""Measure the Mikado figures of docs/mikado.md. Times are processor time, so a busy machine matters less."""

import argparse
import json
import math
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from random import Random

from jeux.core.errors import IllegalMove
from jeux.core.match import Match
from jeux.core.player import BEST_LEVEL, LEVELS
from jeux.games.mikado.bot import MikadoBot
from jeux.games.mikado.model.geometry import length
from jeux.games.mikado.model.grips import Hold, Reach
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.moves import Gesture, Move, Technique
from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.model.sticks import BUNDLE, POINTS, RADIUS, Heap, crossings, ends_of, nearest_axes
from jeux.games.mikado.physics.attempt import Attempt
from jeux.games.mikado.physics.drop import Drop
from jeux.games.mikado.physics.free_gestures import FreeAttempt
from jeux.games.mikado.physics.set_gestures import SetAttempt
from jeux.games.mikado.physics.world import STEP, STEPS_A_SECOND, World
from jeux.games.mikado.rules import MikadoRules, State
from tools import ROOT

DATA = ROOT / "tests" / "data"
MINUTE = 60 * STEPS_A_SECOND
STRICT = 0.3
APART = ((350.0, -90.0, RADIUS), (350.0, 90.0, RADIUS))
ALL_POINTS = sum(POINTS[colour] for colour in BUNDLE)
LONGEST_GAME = 2000  # moves
THINKING_SECONDS = 1.0

Figure = tuple[str, bool]  # what was measured, and whether it meets its target


def dropped(luck: int) -> Drop:
    drop = Drop(HeapSeed(luck))
    while not drop.is_over:
        drop.step()
    return drop


def some_heaps(count: int) -> list[Heap]:
    return [dropped(luck).result().heap for luck in range(count)]


def verdicts() -> Iterator[Figure]:
    for path in sorted(DATA.glob("mikado_heaps*.json")):
        tried, wrong = Counter[str](), Counter[str]()
        for heap in json.loads(path.read_text()):
            for expected in ("clean", "fault"):
                for stick in heap[expected]:
                    tried[expected] += 1
                    wrong[expected] += _lifts_cleanly(heap["position"], stick) != (expected == "clean")
        agreed = 1 - wrong.total() / tried.total()
        yield f"{path.name}: {tried.total() - wrong.total()} of {tried.total()} lifts agree", agreed >= 0.97
        false_faults = f"{wrong['clean']} false faults in {tried['clean']} clean lifts"
        yield f"{path.name}: {false_faults}", wrong["clean"] <= 0.01 * tried["clean"]


def _lifts_cleanly(position: str, stick: int) -> bool:
    match = Match(MikadoRules(1), position)
    try:
        return bool(match.play(f"lift {stick}").after.won[0])
    except IllegalMove:
        return False


def drops() -> Iterator[Figure]:
    falls = [dropped(luck) for luck in range(200)]
    heaps = [ends_of(drop.result().heap) for drop in falls]
    slowest = max(drop.steps for drop in falls) * STEP
    tangles = [len(crossings(ends)) for ends in heaps]
    highest = max(ends[..., 2].max() for ends in heaps) + RADIUS
    nearest = min(map(nearest_axes, heaps))
    at_once = sum(drop.falls == 1 for drop in falls)
    yield f"{at_once} of {len(falls)} fall well the first time", not any(drop.flaw for drop in falls)
    yield f"at rest within {slowest:.2f} s", slowest <= 3
    yield f"{min(tangles)} to {max(tangles)} crossings", min(tangles) >= 40
    yield f"at most {highest:.1f} mm high", highest < 40
    yield f"axes at least {nearest:.2f} mm apart", nearest >= 2.7
    creep = max(_creep(drop.result().heap, STEPS_A_SECOND // 2) for drop in falls)
    yield f"simulated for half a second more, no end moves over {creep:.3f} mm", creep < STRICT


def _creep(heap: Heap, steps: int) -> float:
    world = World.at_rest(ends_of(heap))
    before = world.ends
    for _step in range(steps):
        world.step()
    return float(length(world.ends - before).max())


def left_alone() -> Iterator[Figure]:
    drop = dropped(0)
    before, steps = drop.ends, drop.steps
    for _frame in range(MINUTE):
        drop.step()
    moved, cost = length(drop.ends - before).max(), drop.steps - steps
    yield f"a minute alone: moves {moved} mm in {cost} steps", moved == cost == 0
    creep = max(_creep(heap, MINUTE) for heap in some_heaps(3))
    yield f"were it simulated all that minute, it would creep {creep:.3f} mm", creep < STRICT


def lone_sticks() -> Iterator[Figure]:
    """One stick is set apart from each heap that a clumsy player leaves; others lie alone by themselves."""
    lifts = faults = 0
    for seed in range(4):
        for step in _game(1, seed).played:
            if heap := step.after.heap:
                heap = (*heap, heap[0]._replace(a=APART[0], b=APART[1]))[-len(BUNDLE) :]
                for stick in filter(Reach(heap).touches_nothing, range(len(heap))):
                    attempt = SetAttempt(heap, None, Gesture(Technique.LIFT, stick), STRICT, Random(0))
                    while attempt.verdict is None:
                        attempt.step()
                    lifts, faults = lifts + 1, faults + (attempt.verdict != Verdict.TAKEN)
    yield f"{faults} faults in {lifts} lifts at the strict tolerance", faults == 0


def speed() -> Iterator[Figure]:
    heaps = some_heaps(20)
    paces = [_pace(partial(_set_gestures, heap)) for heap in heaps]
    usual, slowest = statistics.median(paces), min(paces)
    yield f"set gestures: {usual:.1f} times real time (slowest heap {slowest:.1f})", slowest >= 4
    paces = [_pace(partial(_ploughing, heap)) for heap in heaps]
    usual, slowest = statistics.median(paces), min(paces)
    yield f"ploughing through the heap: {usual:.1f} times real time (slowest heap {slowest:.1f})", usual >= 4


def _pace(attempts: Callable[[], list[Attempt]]) -> float:
    """Simulated time over processor time, while a stick is held: the best of three runs."""
    paces = []
    for _run in range(3):
        held, began = attempts(), time.process_time()
        for attempt in held:
            while attempt.is_steered and attempt.steps < STEPS_A_SECOND:
                attempt.step()
        paces.append(sum(attempt.steps for attempt in held) * STEP / (time.process_time() - began))
    return max(paces)


def _set_gestures(heap: Heap) -> list[Attempt]:
    """Five, taken at random, most of which are faults."""
    rules = MikadoRules(1)
    gestures = Random(0).sample(list(rules.gestures(replace(rules.start(), heap=heap))), 5)
    return [SetAttempt(heap, None, gesture, rules.tolerance, Random(0)) for gesture in gestures]


def _ploughing(heap: Heap) -> list[Attempt]:
    """Worse than any play: the lowest stick is dragged right across the heap, and no fault stops it."""
    grips = (Reach(heap).nearest_grip(stick, 1.0, Hold.PINCH) for stick in range(len(heap)))
    attempt = FreeAttempt(heap, None, next(filter(None, grips)), tolerance=math.inf)
    x, y = attempt.origin
    attempt.steer(-x, -y, 0)
    return [attempt]


def games() -> Iterator[Figure]:
    successes = {}
    for level in sorted(LEVELS, reverse=True):
        matches = [_game(level, seed) for seed in range(20 if level == BEST_LEVEL else 6)]
        sound = sum(bool(match.outcome) and sum(match.state.scores) == ALL_POINTS for match in matches)
        taken = sum(len(won) for match in matches for won in match.state.won)
        successes[level] = share = taken / (taken + sum(sum(match.state.faults) for match in matches))
        meets = share >= 0.75 if level == BEST_LEVEL else share < successes[level + 1]
        ended = f"{sound} of {len(matches)} games end on {ALL_POINTS}"
        yield f"level {level}: {ended}, {share:.0%} of tries succeed", meets and sound == len(matches)


def _game(level: int, seed: int) -> Match[State, Move]:
    rules = MikadoRules(2)
    match, bot = Match(rules, seed=seed), MikadoBot(rules, Random(seed))
    bot.clock = time.process_time
    while not match.outcome and match.cursor < LONGEST_GAME:
        match.play(bot.as_played(bot.choose(match.state, level, THINKING_SECONDS), level).text)
    return match


MEASURES: dict[str, Callable[[], Iterator[Figure]]] = {
    measure.__name__: measure for measure in (verdicts, drops, left_alone, lone_sticks, speed, games)
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    missed = 0
    for name in parser.parse_args().only:
        for figure, meets in MEASURES[name]():
            print(f"{name}: {figure}{'' if meets else '  MISSED'}", flush=True)
            missed += not meets
    return min(missed, 1)


if __name__ == "__main__":
    sys.exit(main())
