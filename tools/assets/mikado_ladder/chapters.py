"""The chapters of the ladder, and how each is filled."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice, product
from typing import NamedTuple, TypedDict

from jeux.app.selftest.robot import Robot
from jeux.games.mikado.model.moves import Technique
from jeux.games.mikado.model.results import Verdict
from jeux.games.mikado.model.sticks import BUNDLE, heap_text
from tools.assets.mikado_ladder import ideas, sources
from tools.assets.mikado_ladder.cache import DISK
from tools.assets.mikado_ladder.difficulty import difficulty
from tools.assets.mikado_ladder.heaps import laid_out
from tools.assets.mikado_ladder.locks import SWING
from tools.assets.mikado_ladder.mouse import verdict_by_mouse
from tools.assets.mikado_ladder.rehearsal import RULES, wins
from tools.assets.mikado_ladder.search import costs
from tools.assets.mikado_ladder.sources import Find
from tools.assets.mikado_ladder.trials import after, falls_to_highest, proof, steps

LIFT, PULL, ROLL, TILT, PRESS, FLICK = Technique

TREMOR, UNSTEADY_MOVES = 0.4, 40  # a solution is played with that tremor until so many moves are made
KEY_TRIES = 24  # more, for each gesture that is no lift: those brush past the other sticks
WOBBLE, WOBBLY_TRIES, LEAST_LOST = 2.0, 32, 19
SHAKEN_TRIES, MOST_WON = 30, 12  # by set gestures with that tremor
HOPELESS_LEAD = 3  # of wins over losses


class Entry(TypedDict):
    chapter: str
    difficulty: float
    fall: str  # the handful or the bundle that it comes from
    position: str
    solution: list[str]


class Vacancy(NamedTuple):
    """A place in a chapter."""

    size: int  # a lock that has more sticks keeps them
    source: Callable[[int], Iterable[Find]]


class Recipe(NamedTuple):
    rungs: Sequence[Vacancy]
    techniques: Collection[Technique]  # that its solutions may use
    shows: ideas.Idea
    punishes_wobble: bool = False
    most_tried: int = 30  # heaps, for each place


def _rungs(source: Callable[[int], Iterable[Find]], *sizes: int) -> list[Vacancy]:
    return [Vacancy(size, source) for size in sizes]


def _locked(idea: str, *sizes: int) -> Recipe:
    technique = costs.OPENERS[idea]
    rungs = _rungs(partial(sources.locks, idea), *sizes)
    return Recipe(rungs, (LIFT, technique), partial(ideas.uses, technique))


KNOTS = {12: ("pull", "roll"), 14: ("tilt", "pull"), 16: ("pull", "press"), 18: ("roll", "tilt")}
RECIPES = {
    "top": Recipe(_rungs(partial(sources.sampled, costs.on_top), 3, 4, 5, 6, 8, 10), (LIFT,), ideas.is_plain),
    "pull": _locked("pull", 4, 4, 5, 6, 7, 8),
    "roll": _locked("roll", 4, 5, 5, 6, 7, 8),
    "tilt": _locked("tilt", 4, 5, 6, 6, 7, 8),
    "press": _locked("press", 4, 5, 6, 6, 7, 8),
    "seesaw": Recipe(
        _rungs(partial(sources.sampled, costs.counterweight), 4, 4, 5, 5, 6, 6), (LIFT,), ideas.has_see_saw
    ),
    "order": Recipe(
        _rungs(partial(sources.sampled, sources.temptations), 7, 7, 8, 8, 9, 10), (LIFT,), ideas.has_order
    ),
    "lever": _locked("lever", 5, 6, 7, 8, 8, 9),
    "lanes": Recipe(
        [Vacancy(4, sources.lanes)] * 5,
        (LIFT, PULL),
        partial(ideas.uses, PULL),
        punishes_wobble=True,
        most_tried=600,
    ),
    "knots": Recipe(
        [
            *(Vacancy(size, partial(sources.knots, pair)) for size, pair in KNOTS.items()),
            Vacancy(len(BUNDLE), sources.bundles),
        ],
        (LIFT, PULL, ROLL, TILT, PRESS),
        ideas.is_knot,
    ),
}


class ChapterMaker:
    def __init__(self, name: str, robot: Robot) -> None:
        self._name, self._recipe, self._robot = name, RECIPES[name], robot
        self._entries: list[Entry] = []
        self._tried: set[str] = set()  # positions

    def make(self) -> list[Entry]:
        """From the easiest. A rung for which nothing is found is left out."""
        for rung in self._recipe.rungs:
            if entry := next(self._candidates(rung), None):
                self._entries.append(entry)
        return sorted(self._entries, key=lambda entry: entry["difficulty"])

    def _candidates(self, rung: Vacancy) -> Iterator[Entry]:
        """No fall is used twice."""
        used = {entry["fall"] for entry in self._entries}
        unused = (find for find in rung.source(rung.size) if find.origin not in used)
        return filter(None, map(self._entry, islice(unused, self._recipe.most_tried)))

    def _entry(self, find: Find) -> Entry | None:
        """The tests go from the quickest to the slowest."""
        heap = laid_out(find.ends, find.mikado)
        if heap is None or (position := heap_text(heap)) in self._tried:
            return None
        self._tried.add(position)
        state, recipe = RULES.parse_position(position), self._recipe
        may_be_easy = self._name == "top" or len(heap) == len(BUNDLE)
        if not may_be_easy and falls_to_highest(state):
            return None
        solution = proof(state, recipe.techniques, SWING, find.planned)
        if not (
            solution
            and recipe.shows(list(steps(position, solution)))
            and self._suits_hands(position, solution)
        ):
            return None
        tries = difficulty(position, solution)
        return Entry(
            chapter=self._name, difficulty=tries, fall=find.origin, position=position, solution=solution
        )

    def _suits_hands(self, position: str, solution: list[str]) -> bool:
        keys = [step for step in steps(position, solution) if step[1].technique != LIFT]
        for (state, key), seed in product(keys, range(KEY_TRIES)):
            if not after(state, replace(key, tremor=TREMOR), seed):
                return False
        tries = range(max(2, UNSTEADY_MOVES // len(solution)))
        if not all(wins(position, solution, TREMOR, seed) for seed in tries):
            return False
        if self._by_mouse(position, solution) != Verdict.TAKEN:
            return False
        return not self._recipe.punishes_wobble or self._punishes_wobble(position, solution)

    def _punishes_wobble(self, position: str, solution: list[str]) -> bool:
        if sum(wins(position, solution, WOBBLE, seed) for seed in range(SHAKEN_TRIES)) > MOST_WON:
            return False
        pulled = next(index for index, move in enumerate(solution) if move.startswith(PULL))
        seeds, lane = range(WOBBLY_TRIES), solution[: pulled + 1]
        by_mouse = (self._by_mouse(position, lane, WOBBLE, seed) == Verdict.MOVED for seed in seeds)
        return _is_mostly_lost(by_mouse)

    def _by_mouse(
        self, position: str, solution: list[str], wobble: float = 0.0, seed: int = 0
    ) -> Verdict | None:
        @DISK.keeps("mouse")
        def by_mouse(position: str, solution: list[str], wobble: float, seed: int) -> Verdict | None:
            return verdict_by_mouse(self._robot, position, solution, wobble, seed)

        return by_mouse(position, solution, wobble, seed)


def _is_mostly_lost(losses: Iterable[bool]) -> bool:
    """A sequential test: it gives up early, since each try takes seconds."""
    lost = won = 0
    for is_lost in losses:
        lost, won = lost + is_lost, won + (not is_lost)
        if won - lost >= HOPELESS_LEAD or won > WOBBLY_TRIES - LEAST_LOST:
            return False
    return True
