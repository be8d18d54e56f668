"""Measure Mikado's physics: how well it agrees with MuJoCo, and how fast it runs in processor time."""

import json
import math
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from jeux.games.mikado.model.grips import Hold, Reach
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.moves import Gesture, Technique, read_move
from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.model.sticks import BUNDLE, Heap, ends_of, parse_heap
from jeux.games.mikado.physics.attempt import Attempt
from jeux.games.mikado.physics.drop import Drop
from jeux.games.mikado.physics.free_gestures import FreeAttempt
from jeux.games.mikado.physics.set_gestures import SetAttempt, grip_for
from jeux.games.mikado.physics.world import STEP, STEPS_A_SECOND, World
from jeux.games.mikado.rules import MikadoRules
from tools import ROOT
from tools.bench.measures import report
from tools.bench.mikado_fall import fallen

DATA = ROOT / "tests" / "data"
TOLERANCE = 1.0
TIMED_HEAPS = 20
RUNS = 3  # the best one counts: the others were slowed by whatever else the machine was doing
TIMED_GESTURES = 5


def agreement() -> Iterator[str]:
    """A gesture that leaves no room for fingers cannot be played, and is counted apart."""
    for path in sorted(DATA.glob("mikado_*.json")):
        counts = Counter(case for heap in json.loads(path.read_text()) for case in _compared(heap))
        for kind in ("lifts", "pulls and rolls"):
            clean, false_faults = counts[kind, "clean", True], counts[kind, "clean", False]
            faults, missed_faults = counts[kind, "fault", False], counts[kind, "fault", True]
            if played := clean + false_faults + faults + missed_faults:
                yield (
                    f"{path.name}, {kind}: {clean + faults} of {played} agree "
                    f"({(clean + faults) / played:.1%}); {false_faults} false faults in "
                    f"{clean + false_faults} clean; no room for {counts[kind, 'clean', None]} other clean "
                    f"ones and {counts[kind, 'fault', None]} faults"
                )


def _compared(judged: dict[str, Any]) -> Iterator[tuple[str, str, bool | None]]:
    """For each gesture: its kind, MuJoCo's verdict, and whether it takes the stick here."""
    heap = parse_heap(judged["position"])
    for expected in ("clean", "fault"):
        for move in judged[expected]:
            gesture = read_move(f"lift {move}" if isinstance(move, int) else move)
            assert isinstance(gesture, Gesture)
            kind = "lifts" if gesture.technique == Technique.LIFT else "pulls and rolls"
            yield kind, expected, _takes(heap, gesture) if grip_for(Reach(heap), gesture) else None


def _takes(heap: Heap, gesture: Gesture) -> bool:
    attempt = SetAttempt(heap, None, gesture, TOLERANCE, Random(0))
    while attempt.verdict is None:
        attempt.step()
    return attempt.verdict == Verdict.TAKEN


def speed() -> Iterator[str]:
    heaps = [plain_drop(luck) for luck in range(TIMED_HEAPS)]
    for name, attempts in (("set gestures", _set_gestures), ("ploughing", _ploughing)):
        paces = [max(_pace(attempts(heap)) for _run in range(RUNS)) for heap in heaps]
        yield f"{name}: {statistics.median(paces):.1f} times real time, {min(paces):.1f} in the slowest heap"
    wakings = [partial(World.at_rest, ends_of(heap)) for heap in heaps]
    times = [min(_seconds(waking) for _run in range(RUNS)) * 1000 for waking in wakings]
    yield f"World.at_rest: {statistics.median(times):.1f} ms, {max(times):.1f} in the slowest heap"


def plain_drop(luck: int, colours: Sequence[str] = BUNDLE) -> Heap:
    return fallen(Drop(HeapSeed(luck), colours=colours)).result().heap


def _seconds(work: Callable[[], object]) -> float:
    began = time.process_time()
    work()
    return time.process_time() - began


def _pace(attempts: list[Attempt]) -> float:
    """Simulated time over processor time, for up to a second of each attempt while its stick is held."""
    began = time.process_time()
    for attempt in attempts:
        while attempt.is_steered and attempt.steps < STEPS_A_SECOND:
            attempt.step()
    return sum(attempt.steps for attempt in attempts) * STEP / (time.process_time() - began)


def _set_gestures(heap: Heap) -> list[Attempt]:
    """Taken at random, so most are faults."""
    rules = MikadoRules(1)
    gestures = Random(0).sample(list(rules.gestures(replace(rules.start(), heap=heap))), TIMED_GESTURES)
    return [SetAttempt(heap, None, gesture, TOLERANCE, Random(0)) for gesture in gestures]


def _ploughing(heap: Heap) -> list[Attempt]:
    """Worse than any play: a stick is dragged right across the heap, and no fault stops it."""
    grips = (Reach(heap).nearest_grip(stick, 1.0, Hold.PINCH) for stick in range(len(heap)))
    attempt = FreeAttempt(heap, None, next(filter(None, grips)), tolerance=math.inf)
    x, y = attempt.origin
    attempt.steer(-x, -y, 0)
    return [attempt]


def main() -> None:
    report(__doc__, agreement, speed)


if __name__ == "__main__":
    main()
