"""Make the ladder of triangle puzzles, and write it to `assets/puzzles/`. Every run gives the same ladder.

A puzzle's id comes from its pegs and its goal, so a player's progress holds wherever it stands in the ladder.
"""

import argparse
import json
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from jeux.core.system.files import write_whole
from jeux.games.triangle.board import pegs_text
from jeux.games.triangle.goal import GoalKind
from jeux.games.triangle.puzzles.generator import drafts, is_sound
from jeux.games.triangle.puzzles.ladder import FORMAT, LADDER, TITLES
from jeux.games.triangle.puzzles.puzzle import Puzzle

CANDIDATES = 12  # measured for each place in the ladder
ONE, HOLE, WHITE, PATTERN, STUCK = GoalKind


class ChapterPlan(NamedTuple):
    """A chapter: the goal and the number of pegs of each puzzle, and the difficulty to climb through."""

    kinds: Sequence[GoalKind]
    counts: Sequence[int]
    easiest: float
    hardest: float


PLANS = {
    "first": ChapterPlan([ONE] * 8, (3, 3, 4, 4, 5, 5, 6, 6), 0.0, 3.0),
    "hole": ChapterPlan([HOLE] * 8, (4, 5, 5, 6, 6, 7, 7, 8), 1.9, 5.0),
    "crowd": ChapterPlan([ONE] * 8, (7, 8, 9, 10, 11, 11, 12, 13), 2.5, 6.3),
    "white": ChapterPlan([WHITE] * 8, (5, 6, 7, 7, 8, 9, 9, 10), 3.0, 7.5),
    "stuck": ChapterPlan([STUCK] * 8, (7, 8, 9, 10, 10, 11, 12, 13), 3.0, 8.5),
    "pattern": ChapterPlan([PATTERN] * 8, (7, 8, 8, 9, 10, 10, 11, 12), 4.0, 9.0),
    "medley": ChapterPlan(
        [ONE, STUCK, HOLE, PATTERN, WHITE, HOLE, PATTERN, WHITE], [12] * 4 + [13] * 4, 6.3, 11.0
    ),
    "full": ChapterPlan([ONE, ONE, HOLE, WHITE, PATTERN, HOLE, STUCK, WHITE], [14] * 8, 7.0, 14.0),
}


def chapter(name: str, taken: set[str]) -> list[Puzzle]:
    """Best of several candidates for each place, so that difficulty climbs evenly. Adds to `taken`."""
    kinds, counts, easiest, hardest = PLANS[name]
    random, puzzles = Random(name), []
    for place, (kind, count) in enumerate(zip(kinds, counts, strict=True)):
        wanted = easiest + (hardest - easiest) * place / (len(kinds) - 1)
        fresh = (
            draft for draft in drafts([kind], [count], random) if draft.id not in taken and is_sound(draft)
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
    chapters: dict[str, list[dict[str, object]]] = {}
    taken: set[str] = set()
    for name, title in TITLES.items():
        puzzles = chapter(name, taken)
        chapters[name] = [entry(puzzle) for puzzle in puzzles]
        print(f"{title:20}", *(f"{puzzle.difficulty:5.1f}" for puzzle in puzzles), flush=True)
    write_whole(LADDER, json.dumps({"format": FORMAT, "chapters": chapters}, indent=1) + "\n")


if __name__ == "__main__":
    main()
