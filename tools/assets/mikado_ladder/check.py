"""Measures the ladder as it is shipped, on seeds and windows that had no part in choosing it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from statistics import mean
from typing import NamedTuple

from jeux.games.mikado.model.moves import Technique
from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.model.sticks import ends_of
from tools.assets.mikado_ladder import ideas
from tools.assets.mikado_ladder.chapters import RECIPES, WOBBLE, Entry
from tools.assets.mikado_ladder.heaps import is_at_rest, is_readable
from tools.assets.mikado_ladder.mouse import at_the_table, verdict_by_mouse
from tools.assets.mikado_ladder.need import need
from tools.assets.mikado_ladder.rehearsal import RULES, wins
from tools.assets.mikado_ladder.search.costs import plainer_than
from tools.assets.mikado_ladder.trials import can_clear, falls_to_highest, steps

FRESH = 1000  # the first seed
MOST_EASY = 8
TREMORS = {0.2: 1, 0.3: 2, 0.4: 2}  # and the tries with each
WINDOWS = ((960, 600), (1600, 900))
WOBBLY_TRIES = 30


class Finding(NamedTuple):
    text: str
    is_met: bool = True


def soundness(entries: Sequence[Entry]) -> Iterator[Finding]:
    for name, chapter in _chapters(entries):
        tries = [entry["difficulty"] for entry in chapter]
        sizes = " ".join(str(len(entry["solution"])) for entry in chapter)
        text = f"{name}: {sizes} sticks, {tries[0]} to {tries[-1]} tries"
        yield Finding(text, all(easier <= harder for easier, harder in pairwise(tries)))
    yield _all("win", entries, lambda entry: wins(entry["position"], entry["solution"], 0.0, FRESH))
    yield _all("lie still and can be read", entries, _is_presentable)
    yield _all("show their idea", entries, lambda entry: RECIPES[entry["chapter"]].shows(_steps(entry)))


def highest(entries: Sequence[Entry]) -> Iterator[Finding]:
    easy = sum(falls_to_highest(RULES.parse_position(entry["position"])) for entry in entries)
    yield Finding(f"{easy} are cleared by lifting the highest free stick, by any reading", easy <= MOST_EASY)


def unsteady(entries: Sequence[Entry]) -> Iterator[Finding]:
    first = FRESH
    for tremor, tries in TREMORS.items():
        lost = Counter(
            entry["fall"]
            for entry in entries
            for seed in range(first, first + tries)
            if not wins(entry["position"], entry["solution"], tremor, seed + FRESH * entries.index(entry))
        )
        first += tries
        played = tries * len(entries)
        won = played - lost.total()
        yield Finding(f"~{tremor}: {won} of {played} win; lost: {dict(lost)}", won == played)


def mouse(entries: Sequence[Entry]) -> Iterator[Finding]:
    for size in WINDOWS:
        with at_the_table(size) as robot:
            verdicts = {
                entry["fall"]: verdict_by_mouse(robot, entry["position"], entry["solution"])
                for entry in entries
            }
        lost = [fall for fall, verdict in verdicts.items() if verdict != Verdict.TAKEN]
        yield Finding(f"{len(entries) - len(lost)} of {len(entries)} win at {size}; lost: {lost}", not lost)


def lanes(entries: Sequence[Entry]) -> Iterator[Finding]:
    seeds = range(FRESH, FRESH + WOBBLY_TRIES)
    with at_the_table() as robot:
        for entry in dict(_chapters(entries)).get("lanes", ()):
            puzzle = entry["position"], entry["solution"]
            shaken = sum(not wins(*puzzle, WOBBLE, seed) for seed in seeds)
            wobbled = sum(verdict_by_mouse(robot, *puzzle, WOBBLE, seed) == Verdict.MOVED for seed in seeds)
            width = ideas.lane_width(_steps(entry))
            text = f"{width:.1f} mm beside: of {len(seeds)}, ~2 loses {shaken}, a wobbling pointer {wobbled}"
            yield Finding(text, 2 * min(shaken, wobbled) >= len(seeds))


def needs(entries: Sequence[Entry]) -> Iterator[Finding]:
    """These have no target, since real falls seldom allow a gesture to be the only way."""
    for name, chapter in _chapters(entries):
        if name != "knots":
            starts = [RULES.parse_position(entry["position"]) for entry in chapter]
            locked = sum(not can_clear(state, [Technique.LIFT]) for state in starts)
            yield Finding(f"{name}: lifts alone cannot clear {locked} of {len(chapter)}")
        if name in ("roll", "tilt", "press", "lever"):
            yield Finding(f"{name}: {_need_of_gesture(chapter)}")


MEASURES = (soundness, highest, lanes, unsteady, mouse, needs)


def check(entries: Sequence[Entry]) -> bool:
    """Prints each figure, and tells whether every target is met."""
    is_met = True
    for measure in MEASURES:
        for figure in measure(entries):
            print(f"{measure.__name__}: {figure.text}{'' if figure.is_met else '  MISSED'}", flush=True)
            is_met &= figure.is_met
    return is_met


def _need_of_gesture(chapter: Sequence[Entry]) -> str:
    locks = [next(step for step in _steps(entry) if step[1].technique != Technique.LIFT) for entry in chapter]
    strict = sum(not can_clear(state, plainer_than(gesture.technique)) for state, gesture in locks)
    measured = [need(state, gesture, FRESH) for state, gesture in locks]
    own, plainer = mean(one.own_odds for one in measured), mean(one.plainer_odds for one in measured)
    return (
        f"plainer gestures cannot clear {strict} of {len(locks)}; "
        f"a clumsy hand opens the lock in {own:.0%} of tries, and by the best plainer one in {plainer:.0%}"
    )


def _all(what: str, entries: Sequence[Entry], holds: Callable[[Entry], bool]) -> Finding:
    count = sum(map(holds, entries))
    return Finding(f"{count} of {len(entries)} {what}", count == len(entries))


def _is_presentable(entry: Entry) -> bool:
    ends = ends_of(RULES.parse_position(entry["position"]).heap)
    return is_at_rest(ends) and is_readable(ends)


def _steps(entry: Entry) -> ideas.Steps:
    return list(steps(entry["position"], entry["solution"]))


def _chapters(entries: Sequence[Entry]) -> list[tuple[str, list[Entry]]]:
    return [(name, list(chapter)) for name, chapter in groupby(entries, lambda entry: entry["chapter"])]
