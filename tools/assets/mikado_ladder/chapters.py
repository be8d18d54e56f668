"""The chapters of the ladder, and how each is filled."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import filterfalse, islice
from typing import NamedTuple, TypedDict

from jeux.app.selftest.robot import Robot
from jeux.games.mikado.model.geometry import Floats
from jeux.games.mikado.model.heap_codes import HeapSeed
from jeux.games.mikado.model.moves import SIDES, Gesture, Technique
from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.model.sticks import BUNDLE, heap_text
from tools.assets.mikado_ladder import ideas
from tools.assets.mikado_ladder.cache import DISK
from tools.assets.mikado_ladder.difficulty import difficulty
from tools.assets.mikado_ladder.heaps import laid_out, topped
from tools.assets.mikado_ladder.locks import SWINGS, sure_locks
from tools.assets.mikado_ladder.mouse import verdict_by_mouse
from tools.assets.mikado_ladder.rehearsal import RULES, wins
from tools.assets.mikado_ladder.search import costs, sources
from tools.assets.mikado_ladder.search.additions import shortcuts_by
from tools.assets.mikado_ladder.search.evolution import Find
from tools.assets.mikado_ladder.search.falls import fall
from tools.assets.mikado_ladder.search.planning import plan
from tools.assets.mikado_ladder.search.survey import Quarry, Sticks, Survey
from tools.assets.mikado_ladder.trials import SWING, falls_to_highest, proof, steps

LIFT, PULL, ROLL, TILT, PRESS, FLICK = Technique

UNSTEADY_MOVES = 40  # a solution is played with a tremor until so many moves are made
WOBBLE, WOBBLY_TRIES, LEAST_LOST = 2.0, 8, 0.75
SHORT_BY = 2  # the sticks that a heap may lack, when its fall has no more to top it up with
LANES_TRIED = 40
MOST_TRIED = 30  # for each place in a chapter


class Entry(TypedDict):
    chapter: str
    difficulty: float
    fall: str  # the code of the heap that it was found in
    position: str
    solution: list[str]


class Vacancy(NamedTuple):
    """A place in a chapter. A find with fewer sticks is topped up to its size, as far as it can be."""

    size: int
    source: Callable[[int], Iterable[Find]]


class Recipe(NamedTuple):
    rungs: Sequence[Vacancy]
    technique: Technique  # what the solution tries first on the key
    shows: ideas.Idea
    besides: Collection[Technique] = (LIFT,)
    swing: float = min(SWINGS)
    tremor: float = 0.3  # with which the whole solution must win
    punishes_wobble: bool = False
    shuns_last_chapter: bool = False  # its falls; the later chapters have too few locks to be so choosy


def _rungs(source: Callable[[], Iterable[Find]], *sizes: int) -> list[Vacancy]:
    return [Vacancy(size, lambda _size: source()) for size in sizes]


def _sampled(cost: Callable[[Survey], Floats], *sizes: int) -> list[Vacancy]:
    return [Vacancy(size, partial(sources.sampled, cost)) for size in sizes]


def _gesture(idea: str, technique: Technique, tremor: float, *sizes: int) -> Recipe:
    rungs = _rungs(partial(sure_locks, idea, technique), *sizes)
    return Recipe(rungs, technique, partial(ideas.uses, technique), tremor=tremor, shuns_last_chapter=True)


def _locks() -> Iterator[Find]:
    return sure_locks("tilt", TILT)


def _lanes() -> Iterator[Find]:
    """Locks whose key runs beside another stick, and then lanes that lead out from under a lock."""
    yield from sure_locks("lanes", PULL, LANES_TRIED)
    yield from _shortcuts("lanes")


def _shortcuts(idea: str) -> Iterator[Find]:
    """Real falls have too few locks that turn on a press or a lane. So it wins a stick from under a lock."""
    return (find for lock in _locks() if (find := shortcuts_by(lock).get(idea)))


RECIPES = {
    "top": Recipe(_sampled(costs.on_top, 3, 4, 5, 6, 8, 10), LIFT, ideas.is_plain, swing=SWING, tremor=0.4),
    "pull": _gesture("pull", PULL, 0.3, 4, 5, 5, 6, 6, 7),
    "roll": _gesture("roll", ROLL, 0.3, 4, 5, 5, 6, 6, 7),
    "tilt": _gesture("tilt", TILT, 0.4, 4, 5, 5, 6, 7, 8),
    "press": Recipe(
        _rungs(partial(_shortcuts, "press"), 6, 6, 6, 6), PRESS, partial(ideas.uses, PRESS), (LIFT, TILT)
    ),
    "seesaw": Recipe(
        _sampled(costs.counterweight, 4) + _rungs(_locks, 5, 6, 6, 7, 7), TILT, ideas.has_see_saw
    ),
    "order": Recipe(_rungs(_locks, 7, 7, 8, 8, 8, 8), TILT, ideas.has_order),
    "lever": Recipe(_rungs(_locks, 5, 6, 6, 7, 7, 8), FLICK, partial(ideas.uses, FLICK)),
    "lanes": Recipe(
        _rungs(_lanes, 5, 6, 6, 7), PULL, partial(ideas.uses, PULL), (LIFT, TILT), punishes_wobble=True
    ),
    "knots": Recipe(
        [Vacancy(len(BUNDLE), sources.knots), *_rungs(_locks, 11, 11, 12, 14)], TILT, ideas.is_knot
    ),
}


@cache
def _topped(seed: HeapSeed, sticks: Sticks) -> Sticks | None:
    return topped(Quarry(fall(seed)), sticks)


class ChapterMaker:
    def __init__(self, name: str, robot: Robot, earlier: Sequence[Entry]) -> None:
        """No heap of the `earlier` chapters is used again, and no fall twice in this one."""
        self._name, self._recipe, self._robot = name, RECIPES[name], robot
        self._positions = {entry["position"] for entry in earlier}
        last = [entry for entry in earlier if entry["chapter"] == earlier[-1]["chapter"]]
        self._used = {entry["fall"] for entry in last if self._recipe.shuns_last_chapter}
        self._entries: list[Entry] = []

    def make(self) -> list[Entry]:
        """From the easiest. A rung for which nothing is found is left out."""
        for rung in self._recipe.rungs:
            if entry := next(self._candidates(rung), None):
                self._entries.append(entry)
                self._used.add(entry["fall"])
        return sorted(self._entries, key=lambda entry: entry["difficulty"])

    def _candidates(self, rung: Vacancy) -> Iterator[Entry]:
        largest = len(BUNDLE) if self._entries else rung.size + 1
        unused = (find for find in rung.source(rung.size) if find.seed.code not in self._used)
        for find in islice((find for find in unused if len(find.sticks) <= largest), MOST_TRIED):
            for sticks in self._toppings(find, rung.size):
                if entry := self._entry(find, sticks):
                    yield entry

    def _toppings(self, find: Find, size: int) -> list[Sticks]:
        """The fullest first. The lever needs one stick at least, to be the Mikado."""
        fewest = len(find.sticks) + (self._recipe.technique == FLICK)
        toppings = [find.sticks]
        while len(toppings[-1]) < max(size, fewest) and (more := _topped(find.seed, toppings[-1])):
            toppings.append(more)
        return [sticks for sticks in reversed(toppings) if len(sticks) >= max(fewest, size - SHORT_BY)]

    def _entry(self, find: Find, sticks: Sticks) -> Entry | None:
        """The tests go from the quickest to the slowest."""
        mikado, preferred = self._opening(find, sticks)
        heap = laid_out(fall(find.seed)[list(sticks)], mikado)
        if heap is None:
            return None
        position, recipe = heap_text(heap), self._recipe
        state = RULES.parse_position(position)
        may_be_easy = (
            find.key is None
        )  # those that are no lock: `top`, the first see-saw and the whole bundle
        if position in self._positions or (not may_be_easy and falls_to_highest(state)):
            return None
        techniques = {*recipe.besides, recipe.technique}
        solution = proof(state, techniques, recipe.swing, preferred)
        if not (
            solution
            and recipe.shows(list(steps(position, solution)))
            and self._suits_hands(position, solution)
        ):
            return None
        tries = difficulty(position, solution)
        if any(tries == entry["difficulty"] for entry in self._entries):
            return None
        return Entry(
            chapter=self._name, difficulty=tries, fall=find.seed.code, position=position, solution=solution
        )

    def _opening(self, find: Find, sticks: Sticks) -> tuple[int | None, list[Gesture]]:
        """Which stick is the Mikado, and the gestures that the proof tries first."""
        technique = self._recipe.technique
        if len(sticks) == len(BUNDLE):
            planned = plan(find.seed, sticks) or []
            return planned[len(planned) // 2].stick, planned
        key = (
            []
            if find.key is None
            else [Gesture(technique, sticks.index(find.key), side) for side in SIDES[technique]]
        )
        if technique == FLICK:
            return len(sticks) - 1, [Gesture(LIFT, len(sticks) - 1), *key]
        return None, key

    def _suits_hands(self, position: str, solution: list[str]) -> bool:
        tries = range(UNSTEADY_MOVES // len(solution))
        if not all(wins(position, solution, self._recipe.tremor, seed) for seed in tries):
            return False
        if self._recipe.punishes_wobble and not self._punishes_wobble(position, solution):
            return False
        return self._by_mouse(position, solution) == Verdict.TAKEN

    def _punishes_wobble(self, position: str, solution: list[str]) -> bool:
        def mostly(losses: Iterable[bool]) -> bool:
            wins_allowed = int(WOBBLY_TRIES * (1 - LEAST_LOST))
            return next(islice(filterfalse(None, losses), wins_allowed, None), None) is None

        seeds, lane = range(WOBBLY_TRIES), solution[:1]
        by_mouse = (self._by_mouse(position, lane, WOBBLE, seed) == Verdict.MOVED for seed in seeds)
        return mostly(not wins(position, solution, WOBBLE, seed) for seed in seeds) and mostly(by_mouse)

    def _by_mouse(
        self, position: str, solution: list[str], wobble: float = 0.0, seed: int = 0
    ) -> Verdict | None:
        @DISK.keeps("mouse")
        def by_mouse(position: str, solution: list[str], wobble: float, seed: int) -> Verdict | None:
            return verdict_by_mouse(self._robot, position, solution, wobble, seed)

        return by_mouse(position, solution, wobble, seed)
