"""Measure how Mikado plays: the warning before a fault, dead ends, the barrier and the computer's levels.

Nothing here depends on the machine's speed, except how much `games` lets the computer rehearse.
"""

import math
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count, islice
from random import Random

import numpy as np

from jeux.core.match import Match
from jeux.core.player import BEST_LEVEL, LEVELS
from jeux.games.mikado.bot import MikadoBot
from jeux.games.mikado.model.grips import Hold, Reach
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.moves import Gesture, Move, Pass, Technique
from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.model.state import State
from jeux.games.mikado.model.sticks import BUNDLE, MIKADO, POINTS, RADIUS, Heap, heap_text
from jeux.games.mikado.physics.drop import Drop
from jeux.games.mikado.physics.free_gestures import PointerAttempt
from jeux.games.mikado.physics.governor import TREMBLING
from jeux.games.mikado.physics.hand import HIGHEST
from jeux.games.mikado.physics.set_gestures import SetAttempt
from jeux.games.mikado.rules import STRICT, USUAL, MikadoRules
from tools.bench.measures import report
from tools.bench.mikado_fall import fallen
from tools.bench.mikado_physics import plain_drop

SEE_SAW = (
    "blue -45.38,-20.04,1.50 -112.44,-187.08,1.50;blue -51.15,15.34,1.50 -78.32,-162.47,8.13;"
    "blue -10.72,25.67,8.86 -131.83,-107.29,1.50"
)
DEAD_ENDS, FEW_STICKS, HARD_TWISTS = 40, (6, 12), (0.6, 0.8, 1.0)
LIFTED_HEAPS, BARRIER_HEAPS = 8, 10
HALF_A_SECOND = 0.5
APART = ((350.0, -90.0, RADIUS), (350.0, 90.0, RADIUS))
ALL_POINTS = sum(POINTS[colour] for colour in BUNDLE)
LONGEST_GAME = 2000  # moves
THINKING_SECONDS = 1.0


def warnings() -> Iterator[str]:
    """Every stick of some plain drops is lifted by the player's careful hand, with the button held down."""
    heaps = [plain_drop(luck) for luck in range(LIFTED_HEAPS)]
    lifts = (_warning(heap, stick) for heap in heaps for stick in range(len(heap)))
    seconds = sorted(warning for warning in lifts if warning is not None)
    enough = sum(warning >= HALF_A_SECOND for warning in seconds)
    yield f"{enough} of {len(seconds)} faults come half a second or more after the first tremor"
    yield f"{statistics.median(seconds):.2f} s at the median, and {seconds[0]:.2f} s at the least"


def _warning(heap: Heap, stick: int) -> float | None:
    """From the first tremor to the fault. None if there is no room to lift it, or no fault."""
    grip = Reach(heap).nearest_grip(stick, 0.5, Hold.PINCH)
    if grip is None:
        return None
    attempt, first_tremor = PointerAttempt(heap, None, grip, USUAL), None
    attempt.lift_to(HIGHEST)
    while attempt.verdict is None:
        attempt.step()
        if first_tremor is None and attempt.strain.max() > TREMBLING:
            first_tremor = attempt.seconds
    return attempt.seconds - first_tremor if first_tremor and attempt.verdict == Verdict.MOVED else None


def dead_ends() -> Iterator[str]:
    """A dead end is a position in which every set gesture is a fault."""
    see_saws = [_faults_to_clear(SEE_SAW, seed)[1] for seed in range(10)]
    yield f"the see-saw is cleared with {min(see_saws)} to {max(see_saws)} faults, on 10 seeds"
    runs = Counter(_faults_to_clear(position, 0)[0] for position in islice(_dead_ends(), DEAD_ENDS))
    counts = ", ".join(f"{faults} in {times}" for faults, times in sorted(runs.items()))
    yield f"faults before the next stick is won, in {DEAD_ENDS} dead ends: {counts}"


def _dead_ends() -> Iterator[str]:
    for luck in count():
        random = Random(luck)
        colours = BUNDLE[1 : 1 + random.randint(*FEW_STICKS)]
        drop = fallen(Drop(HeapSeed(luck, random.choice(HARD_TWISTS)), (0, 0), colours))
        if heap := drop.result().heap:
            match = Match(MikadoRules(1), heap_text(heap))
            while not match.outcome and not match.state.faults[0]:
                _play_best(match, random)
            if match.last and match.state.faults[0]:
                yield heap_text(match.last.before.heap)


def _faults_to_clear(position: str, seed: int) -> tuple[int, int]:
    """Those before the first stick is won, and all of them."""
    match, random = Match(MikadoRules(1), position), Random(seed)
    while not match.state.won[0]:
        _play_best(match, random)
    first = match.state.faults[0]
    while not match.outcome:
        _play_best(match, random)
    return first, match.state.faults[0]


def _play_best(match: Match[State, Move], random: Random) -> None:
    match.play(MikadoBot(match.rules, random).choose(match.state, BEST_LEVEL, math.inf).text)


def barrier() -> Iterator[str]:
    """The Mikado's owner ends a turn, and level 3 plays the next two: with the barrier laid, and without."""
    rounds = np.array([pair for luck in range(BARRIER_HEAPS) for pair in _rounds(luck)])
    for name, (owner, other) in zip(("laid", "kept in hand"), rounds.mean(axis=0), strict=True):
        yield f"{name}: the other player's turn wins {other:.1f} points, and the owner's next {owner:.1f}"
    gains = (rounds[:, 0] - rounds[:, 1]) @ (1, -1)
    error = gains.std(ddof=1) / math.sqrt(len(gains))
    yield f"its owner gains {gains.mean():.1f} ± {error:.1f} points a round, over {len(gains)} rounds"


def _rounds(luck: int) -> Iterator[list[tuple[int, int]]]:
    rules = MikadoRules(2)
    match = Match(rules, heap_text(plain_drop(luck, BUNDLE[1:])), seed=luck)
    bot = MikadoBot(rules, Random(luck))
    while not match.outcome:
        step = match.play(bot.as_played(bot.choose(match.state, 3, 0), 3).text)
        if step.after.faults != step.before.faults:
            state = replace(step.after, to_act=0, won=((MIKADO,), ()), faults_in_a_row=0, is_laying=True)
            yield [_round_after(rules, state, move) for move in (bot.choose(state, 3, 0), Pass())]


def _round_after(rules: MikadoRules, state: State, move: Move) -> tuple[int, int]:
    """The points that each seat wins, until the owner's next turn ends."""
    match, bot = Match(rules, seed=0), MikadoBot(rules, Random(0))
    match.start = rules.apply(state, move)
    while not (match.outcome or match.state.is_laying):
        match.play(bot.as_played(bot.choose(match.state, 3, 0), 3).text)
    return match.state.scores[0] - POINTS[MIKADO], match.state.scores[1]


def lone_sticks() -> Iterator[str]:
    """One stick is set apart from each heap that a clumsy player leaves; others lie alone by themselves."""
    lifts = faults = 0
    for step in _game(1, seed=0).played:
        if heap := step.after.heap:
            heap = (*heap, heap[0]._replace(a=APART[0], b=APART[1]))[-len(BUNDLE) :]
            for stick in filter(Reach(heap).touches_nothing, range(len(heap))):
                attempt = SetAttempt(heap, None, Gesture(Technique.LIFT, stick), STRICT, Random(0))
                while attempt.verdict is None:
                    attempt.step()
                lifts, faults = lifts + 1, faults + (attempt.verdict != Verdict.TAKEN)
    yield f"{faults} faults in {lifts} lifts at the strict tolerance"


def games() -> Iterator[str]:
    for level in LEVELS:
        matches = [_game(level, seed) for seed in range(6)]
        sound = sum(bool(match.outcome) and sum(match.state.scores) == ALL_POINTS for match in matches)
        taken = sum(len(won) for match in matches for won in match.state.won)
        share = taken / (taken + sum(sum(match.state.faults) for match in matches))
        yield f"level {level}: {sound} of {len(matches)} end on {ALL_POINTS}, {share:.0%} of tries win"


def _game(level: int, seed: int) -> Match[State, Move]:
    rules = MikadoRules(2)
    match, bot = Match(rules, seed=seed), MikadoBot(rules, Random(seed))
    bot.clock = time.process_time
    while not match.outcome and match.cursor < LONGEST_GAME:
        match.play(bot.as_played(bot.choose(match.state, level, THINKING_SECONDS), level).text)
    return match


def main() -> None:
    report(__doc__, warnings, dead_ends, barrier, lone_sticks, games)


if __name__ == "__main__":
    main()
