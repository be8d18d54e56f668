"""Measure the fall of the Mikado bundle. Times are processor time, so a busy machine matters less."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from random import Random

import numpy as np

from jeux.games.mikado.model.geometry import Floats, closest, length, pairs, point_along
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.model.sticks import BUNDLE, RADIUS, Heap, crossings, nearest_axes
from jeux.games.mikado.physics.drop import Drop
from jeux.games.mikado.physics.set_gestures import SetAttempt
from jeux.games.mikado.risk import RiskEstimator
from jeux.games.mikado.rules import MikadoRules
from tools import ROOT
from tools.bench.measures import report

TWISTS = (0.0, 0.15, 0.3, 0.45, 0.6, 0.8, 1.0)
GATHERED = (1, 2, 3, 6, 10, 15, 22, 30)
MIDDLE = (0.0, 0.0)
BETWEEN_FRAMES = np.linspace(0, 1, 17)[:, None, None, None]

# These make OpenBLAS, numpy and the C library round as they do on a processor without AVX or FMA.
OLD_PROCESSOR = {
    "OPENBLAS_CORETYPE": "Nehalem",
    "NPY_DISABLE_CPU_FEATURES": "X86_V3 X86_V4 AVX512_ICL AVX512_SPR",
    "GLIBC_TUNABLES": "glibc.cpu.hwcaps=-AVX2,-FMA,-FMA4,-AVX",
}


@dataclass
class WatchedFall:
    drop: Drop
    step_costs: list[float] = field(default_factory=list)
    nearest_toppling: float = np.inf
    nearest_settling: float = np.inf
    passings: int = 0
    hand_over_seconds: float = 0.0
    hand_over_stride: float = 0.0  # how far an end goes in `World`'s first step


def watched(drop: Drop) -> WatchedFall:
    """Let it fall, and look at it after every step."""
    fall, settling_steps = WatchedFall(drop), 0
    while not drop.is_over:
        before, falls, began = drop.ends, drop.falls, time.process_time()
        drop.step()
        fall.step_costs.append(time.process_time() - began)
        if drop.falls == falls:
            fall.passings += passings(before, drop.ends)
        settling_steps = settling_steps + 1 if drop.is_settling else 0
        if drop.is_settling:
            fall.nearest_settling = min(fall.nearest_settling, nearest_axes(drop.ends))
        else:
            fall.nearest_toppling = min(fall.nearest_toppling, nearest_axes(drop.ends))
            fall.hand_over_seconds = drop.seconds
        if settling_steps == 2:
            fall.hand_over_stride = float(length(drop.ends - before).max())
    return fall


def passings(before: Floats, after: Floats) -> int:
    """How many pairs of sticks changed sides between two frames by going through each other."""
    first, second = pairs(len(before))
    turned = np.vecdot(_between(before[first], before[second]), _between(after[first], after[second])) < 0
    if not turned.any():
        return 0
    way = before + (after - before) * BETWEEN_FRAMES
    nearest = closest(way[:, first[turned]], way[:, second[turned]])[2].min(axis=0)
    return int((nearest < RADIUS).sum())


def _between(first: Floats, second: Floats) -> Floats:
    along_first, along_second, _apart = closest(first, second)
    return point_along(first, along_first) - point_along(second, along_second)


def fallen(drop: Drop) -> Drop:
    while not drop.is_over:
        drop.step()
    return drop


def sticks_left(heap: Heap) -> int:
    """Take sticks by the first set gesture that wins, until none does."""
    while heap and (rest := _after_a_winner(heap)) is not None:
        heap = rest
    return len(heap)


def _after_a_winner(heap: Heap) -> Heap | None:
    rules, eye = MikadoRules(1), RiskEstimator(heap, Random(0), weighs=True)
    for gesture in sorted(rules.gestures(replace(rules.start(), heap=heap)), key=eye.risk):
        attempt = SetAttempt(heap, None, gesture, rules.tolerance, Random(0))
        while attempt.verdict is None:
            attempt.step()
        if attempt.verdict == Verdict.TAKEN:
            return attempt.result().heap
    return None


def _spread(values: Sequence[float], decimals: int = 0) -> str:
    least, median, most = (f"{value:.{decimals}f}" for value in np.percentile(values, (0, 50, 100)))
    return f"{least} to {most}, median {median}"


def _tangles(drops: Sequence[Drop]) -> str:
    return f"crossings {_spread([len(crossings(drop.ends)) for drop in drops])}"


def _soundness(falls: Sequence[WatchedFall]) -> str:
    toppling = min(fall.nearest_toppling for fall in falls)
    settling = min(fall.nearest_settling for fall in falls)
    at_rest = min(nearest_axes(fall.drop.ends) for fall in falls)
    return (
        f"{sum(fall.passings for fall in falls)} sticks through another; nearest axes {toppling:.2f} mm "
        f"toppling, {settling:.2f} settling, {at_rest:.2f} at rest"
    )


def plain(lucks: range = range(200)) -> Iterator[str]:
    began = time.process_time()
    drops = [Drop(HeapSeed(luck)) for luck in lucks]
    yield f"standing the bundle up costs {(time.process_time() - began) * 1000 / len(drops):.2f} ms"
    falls = [watched(drop) for drop in drops]
    yield f"{sum(drop.falls == 1 and not drop.flaw for drop in drops)} of {len(drops)} fall well at once"
    yield _soundness(falls)
    yield _tangles(drops)
    yield f"mm high: {_spread([drop.ends[..., 2].max() + RADIUS for drop in drops])}"
    yield f"seconds to the hand-over: {_spread([fall.hand_over_seconds for fall in falls], 2)}"
    yield f"mm moved in the step after it: {_spread([fall.hand_over_stride for fall in falls], 1)}"
    yield f"seconds to rest: {_spread([drop.seconds for drop in drops], 2)}"
    yield f"a fall costs, in seconds: {_spread([sum(fall.step_costs) for fall in falls], 2)}"
    costs = np.concatenate([fall.step_costs for fall in falls]) * 1000
    yield f"a step costs, in ms: {_spread(costs.tolist(), 2)}; 99% under {np.percentile(costs, 99):.2f}"


def twists(lucks: range = range(20)) -> Iterator[str]:
    for twist in TWISTS:
        falls = [watched(Drop(HeapSeed(luck, twist * (-1) ** luck), MIDDLE)) for luck in lucks]
        drops = [fall.drop for fall in falls]
        accepted = f"{sum(not drop.flaw for drop in drops)} of {len(drops)} accepted"
        yield f"{twist:.2f}: {accepted}; {_tangles(drops)}; {_soundness(falls)}"


def gathered(lucks: range = range(10)) -> Iterator[str]:
    for count in GATHERED:
        drops = [fallen(Drop(HeapSeed(luck), colours=BUNDLE[:count])) for luck in lucks]
        accepted = f"{sum(not drop.flaw for drop in drops)} of {len(drops)} accepted"
        yield f"{count} sticks: {accepted}, in {sum(drop.falls for drop in drops)} falls; {_tangles(drops)}"


def cleared(lucks: range = range(40)) -> Iterator[str]:
    drops = [fallen(Drop(HeapSeed(luck))) for luck in lucks]
    left = [sticks_left(drop.result().heap) for drop in drops]
    yield f"{left.count(0)} of {len(drops)} plain drops with no fault; {_tangles(drops)}"
    yield f"sticks left in the others: {sorted(filter(None, left))}"


def difficulty(lucks: range = range(6)) -> Iterator[str]:
    for twist in (0.2, 0.4, 0.8, 1.0):
        drops = [fallen(Drop(HeapSeed(luck, twist))) for luck in lucks]
        left = [sticks_left(drop.result().heap) for drop in drops]
        yield f"{twist:.2f}: {left.count(0)} of {len(drops)} with no fault; sticks left {sorted(left)}"


def results(lucks: range) -> list[str]:
    """Of plain drops and knots in turn."""
    return [fallen(Drop(HeapSeed(luck, 1.0 if luck % 2 else None))).result().text for luck in lucks]


def results_on_an_old_processor(lucks: range) -> list[str]:
    script = f"from tools.bench.mikado_fall import results; print(*results({lucks}), sep='\\n')"
    command, environment = [sys.executable, "-c", script], os.environ | OLD_PROCESSOR
    return subprocess.check_output(command, env=environment, cwd=ROOT, text=True).splitlines()


def processors(lucks: range = range(60)) -> Iterator[str]:
    both = zip(results(lucks), results_on_an_old_processor(lucks), strict=True)
    yield f"{sum(here == there for here, there in both)} of {len(lucks)} codes give the same heap on both"


def main() -> None:
    report(__doc__, plain, twists, gathered, processors, cleared, difficulty)


if __name__ == "__main__":
    main()
