"""Fill the ladder of triangle puzzles in `assets/puzzles/`, measure each again, and put them in order.

The puzzles that are there stay, so that players keep sight of their stars. Every run gives the same ladder.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean
from typing import NamedTuple

from jeux.core.system.files import write_whole
from jeux.games.triangle.board import pegs_text
from jeux.games.triangle.goal import GoalKind
from jeux.games.triangle.puzzles import generator
from jeux.games.triangle.puzzles.ladder import FORMAT, LADDER, SWEEPS, TITLES, ladder
from jeux.games.triangle.puzzles.puzzle import Puzzle

CANDIDATES = 12  # measured for each place in the ladder
ONE, HOLE, WHITE, PATTERN, STUCK = GoalKind


class ChapterPlan(NamedTuple):
    """A chapter: the goal and the number of pegs of each puzzle, and the difficulty to climb through."""

    kinds: Sequence[GoalKind]
    counts: Sequence[int]
    easiest: float
    hardest: float
    sweeps: Sequence[int] = ()  # the jumps in each one's longest run, where that is the point

    def drafts(self, place: int, random: Random) -> Iterator[Puzzle]:
        if self.sweeps:
            return generator.sweeps(self.sweeps[place], self.counts[place], random)
        return generator.drafts([self.kinds[place]], [self.counts[place]], random)


PLANS = {
    "first": ChapterPlan([ONE] * 8, (3, 3, 4, 4, 5, 5, 6, 6), 1.0, 2.7),
    "hole": ChapterPlan([HOLE] * 8, (4, 5, 5, 6, 6, 7, 7, 8), 1.6, 5.7),
    "stuck": ChapterPlan([STUCK] * 8, (7, 8, 9, 10, 10, 11, 12, 13), 1.9, 5.8),
    "white": ChapterPlan([WHITE] * 8, (5, 6, 7, 7, 8, 9, 9, 10), 2.0, 8.0),
    SWEEPS: ChapterPlan([ONE] * 8, (5, 7, 7, 9, 9, 10, 10, 10), 2.0, 6.0, sweeps=(4, 4, 5, 5, 6, 6, 7, 9)),
    "pattern": ChapterPlan([PATTERN] * 8, (7, 8, 8, 9, 10, 10, 11, 12), 2.0, 8.0),
    "crowd": ChapterPlan([ONE] * 8, (7, 8, 9, 10, 11, 11, 12, 13), 3.5, 8.0),
    "medley": ChapterPlan(
        [ONE, STUCK, HOLE, PATTERN, WHITE, HOLE, PATTERN, WHITE], [12] * 4 + [13] * 4, 5.0, 10.5
    ),
    "full": ChapterPlan([ONE, ONE, HOLE, WHITE, PATTERN, HOLE, STUCK, WHITE], [14] * 8, 8.5, 12.0),
}


def filled(name: str, kept: Sequence[Puzzle], taken: set[str]) -> list[Puzzle]:
    """Best of several candidates for each empty place, so that difficulty climbs evenly. Adds to `taken`."""
    plan, random, puzzles = PLANS[name], Random(name), list(kept)
    for place in range(len(kept), len(plan.kinds)):
        wanted = plan.easiest + (plan.hardest - plan.easiest) * place / (len(plan.kinds) - 1)
        fresh = (
            draft
            for draft in plan.drafts(place, random)
            if draft.id not in taken and generator.is_sound(draft)
        )
        candidates = [next(fresh) for _candidate in range(CANDIDATES)]
        puzzle = min(candidates, key=lambda candidate: abs(candidate.difficulty - wanted))
        taken.add(puzzle.id)
        puzzles.append(puzzle)
    return sorted(puzzles, key=lambda puzzle: puzzle.difficulty)


def entry(puzzle: Puzzle) -> dict[str, object]:
    return {
        "id": puzzle.id,
        "position": pegs_text(puzzle.pegs),
        "goal": puzzle.goal.text,
        "difficulty": round(puzzle.difficulty, 2),
    }


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    kept = {chapter.id: [rung.puzzle for rung in chapter.rungs] for chapter in ladder().chapters}
    taken = {rung.id for rung in ladder().rungs}
    made = {name: filled(name, kept.get(name, ()), taken) for name in TITLES}
    chapters = {}
    for name in sorted(made, key=lambda name: mean(puzzle.difficulty for puzzle in made[name])):
        chapters[name] = [entry(puzzle) for puzzle in made[name]]
        print(f"{TITLES[name]:20}", *(f"{puzzle.difficulty:5.1f}" for puzzle in made[name]))
    write_whole(LADDER, json.dumps({"format": FORMAT, "chapters": chapters}, indent=1) + "\n")


if __name__ == "__main__":
    main()
